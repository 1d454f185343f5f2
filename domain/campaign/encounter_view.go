package campaign

import (
	"context"
	"strconv"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/game"
)

// EncounterView is a fight as one viewer may see it.
type EncounterView struct {
	ID domain.ID `json:"id"`
	Terms
	Status     EncounterStatus `json:"status" enum:"open,ended"`
	Round      int             `json:"round" doc:"The one in play; between rounds, the one just played."`
	Phase      game.Phase      `json:"phase" enum:"between_rounds,planning,turns"`
	Step       int             `json:"step" doc:"Counts commands. It only ever rises, even through an undo."`
	Winner     *string         `json:"winner" doc:"The side that alone still stands."`
	Paused     bool            `json:"paused" doc:"The clocks are stopped. Commands are still taken."`
	Revealed   bool            `json:"revealed,omitzero" doc:"The GM has shown who was hidden in it."`
	DueAt      *time.Time      `json:"due_at" doc:"The earliest deadline among waiting_for."`
	WaitingFor []PromptView    `json:"waiting_for"`
	Absent     []string        `json:"absent,omitzero" doc:"The combatants whom absent_after has put on autopilot."`
	Warnings   []joinWarning   `json:"warnings,omitzero" doc:"Only in the answer to the command by which they joined."`
	Loot       []loot          `json:"loot,omitzero" doc:"For the GM, once it has ended: the first 500 things that the dead, and his own who were down, carried."`
	game.View
	URL       string    `json:"url,omitzero" doc:"Its public page, if it has one."`
	CreatedAt time.Time `json:"created_at"`

	tag string
}

// Tag changes whenever the encounter does.
func (v EncounterView) Tag() string { return v.tag }

// PromptTest is the kind of prompt that a test request makes.
const PromptTest game.PromptKind = "test"

// PromptView is a question that waits for someone.
type PromptView struct {
	ID        string          `json:"id" doc:"In an encounter, a number that only ever rises. For a test, the request's id."`
	Kind      game.PromptKind `json:"kind" enum:"plan,reaction,turn,continue,gm,test" doc:"continue and gm wait for the GM."`
	Encounter domain.ID       `json:"encounter,omitzero"`
	Round     int             `json:"round,omitzero"`
	Combatant string          `json:"combatant,omitzero"`
	Character domain.ID       `json:"character,omitzero"`
	Name      string          `json:"name,omitzero" doc:"The combatant's or the character's."`
	Blocking  bool            `json:"blocking" doc:"False if play goes on without it for now."`
	Yours     bool            `json:"yours" doc:"Whether you may answer it."`
	DueAt     *time.Time      `json:"due_at"`
	Choices   []string        `json:"choices,omitzero" doc:"Shown to those who may answer."`
	Hit       *game.Hit       `json:"hit,omitzero"`
	Request   *RequestView    `json:"request,omitzero"`
	*game.Matter
}

func (sc scene) view() EncounterView {
	status := sc.fight.Status()
	v := EncounterView{
		ID: sc.ID, Terms: sc.Terms, Status: sc.Status, Round: status.Round, Phase: status.Phase, Step: sc.Step,
		Winner: optional(sc.openWinner()), Paused: sc.paused(), WaitingFor: sc.promptViews(), View: sc.field(),
		Absent: sc.absent(), Revealed: sc.Revealed, URL: sc.s.EncounterURL(sc.ID), CreatedAt: sc.CreatedAt, tag: sc.tag(),
	}
	if sc.s.isGM() {
		v.Winner = optional(status.Winner)
	}
	if sc.s.isGM() && !sc.open() {
		v.Loot = sc.spoils()
	}
	for _, p := range v.WaitingFor {
		if p.DueAt != nil && (v.DueAt == nil || p.DueAt.Before(*v.DueAt)) {
			v.DueAt = p.DueAt
		}
	}
	return v
}

// field is the game's own view. Once an encounter is revealed, everyone sees the
// hidden as their players do, bar their orders.
func (sc scene) field() game.View {
	viewer := sc.viewer()
	if sc.Revealed {
		viewer.Commands = func(string) bool { return true }
	}
	v := sc.fight.View(viewer)
	byID := sc.rosterByID()
	for i, f := range v.Combatants {
		v.Combatants[i].Down = byID[f.ID].Down
		if sc.Revealed && !sc.commands(f.ID) {
			v.Combatants[i].Orders, v.Combatants[i].Sealed = nil, nil
		}
	}
	return v
}

// promptViews shows the viewer whose answer is awaited. While play waits for
// combatants who are hidden from him, it seems to wait for the GM.
func (sc scene) promptViews() []PromptView {
	byID := sc.rosterByID()
	prompts, masked := sc.promptsByKey(), false
	views := make([]PromptView, 0, len(sc.Asked))
	for _, asked := range sc.Asked {
		p := prompts[asked.Key]
		v := PromptView{ID: strconv.Itoa(asked.ID), Kind: p.Kind, Encounter: sc.ID, Round: sc.fight.Status().Round, Blocking: p.Blocking}
		c := byID[p.Combatant]
		if !sc.sees(c) {
			if p.Blocking && !masked {
				v.Kind, masked = game.PromptGM, true
				views = append(views, v)
			}
			continue
		}
		v.Combatant, v.Character, v.Name, v.Yours = c.ID, c.Character, c.Name, sc.mayAnswer(p)
		if asked.Timed() && !sc.paused() {
			v.DueAt = optional(asked.DueAt)
		}
		if v.Yours {
			v.Choices, v.Matter = p.Choices, p.Matter
		}
		if p.Hit != nil {
			v.Hit = &game.Hit{Action: p.Hit.Action, Hits: p.Hit.Hits}
			if sc.sees(byID[p.Hit.Attacker.ID]) {
				v.Hit.Attacker = p.Hit.Attacker
			}
			if v.Yours {
				v.Hit.Reactions = p.Hit.Reactions
			}
		}
		views = append(views, v)
	}
	return views
}

func (sc scene) mayAnswer(p game.Prompt) bool {
	return sc.s.isGM() || !stored.ForGM(p.Kind) && sc.commands(p.Combatant)
}

// Encounter returns one encounter.
func (s *Session) Encounter(ctx context.Context, id domain.ID) (EncounterView, error) {
	sc, err := s.scene(ctx, id)
	if err != nil {
		return EncounterView{}, err
	}
	return sc.view(), nil
}

// Encounters lists encounters.
func (s *Session) Encounters(ctx context.Context, q EncounterQuery) (Page[EncounterView], error) {
	q.Bare = true // a fight may be large, so each is read only if the page has room
	return collect(q.Range,
		func(r Range[domain.ID]) ([]Encounter, error) {
			q.Range = r
			return s.svc.store.Encounters(ctx, s.campaign.ID, q)
		},
		func(e Encounter) domain.ID { return e.ID },
		func(e Encounter) (EncounterView, bool, error) {
			v, err := s.Encounter(ctx, e.ID)
			return v, true, err
		})
}
