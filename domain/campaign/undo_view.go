package campaign

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// StepView is a command that stands, and so can be undone.
type StepView struct {
	Step   int        `json:"step"`
	ToStep int        `json:"to_step" doc:"What an undo needs to take back this command and all since. After an earlier undo it need not be step less 1."`
	Round  int        `json:"round" doc:"0 before the first."`
	At     time.Time  `json:"at,omitzero"`
	Member *domain.ID `json:"member" nullable:"true" doc:"Who sent it; null for a timer, and for a command that logged nothing."`
	Kind   string     `json:"kind,omitzero" doc:"That of its first event."`
	Text   string     `json:"text" doc:"What it did first, in words."`
	Events int        `json:"events" doc:"How many it logged."`
}

var (
	openingText = domain.Text{RU: "Раунд %d открыт", EN: "Round %d opens"}
	silentText  = domain.Text{RU: "Бой продолжается", EN: "Play goes on"}
)

// Steps lists the commands of an open encounter that an undo can take back. Its
// cursor is a step. Only the GM may.
func (s *Session) Steps(ctx context.Context, id domain.ID, r Range[int64]) (Page[StepView], error) {
	sc, err := s.sceneToChange(ctx, id, s.requireGM())
	if err != nil {
		return Page[StepView]{}, err
	}
	steps, err := s.svc.store.Steps(ctx, s.campaign.ID, id)
	if len(steps) == 0 {
		return Page[StepView]{}, cmp.Or[error](err, ErrEnded.New())
	}
	standing := map[int]bool{}
	for _, step := range commandsAmong(lineage(steps, len(steps)-1)) {
		standing[step.Number] = true
	}
	page, err := collectNumbered(r, len(steps)-1, func(n int) (int, bool, error) { return n, standing[n], nil })
	if err != nil {
		return Page[StepView]{}, err
	}
	views, err := sc.viewSteps(ctx, lists.Map(page.Items, func(n int) Step { return steps[n] }))
	return Page[StepView]{Items: views, Next: page.Next}, err
}

// commandsAmong leaves out the set-up and the undos.
func commandsAmong(steps []Step) []Step {
	return lists.Without(steps, func(step Step) bool { return step.Number == 0 || step.Undo })
}

func (sc scene) viewSteps(ctx context.Context, steps []Step) ([]StepView, error) {
	events, err := sc.eventsOf(ctx, steps)
	if err != nil {
		return nil, err
	}
	byStep := map[int][]Event{}
	for _, e := range events {
		byStep[e.Step] = append(byStep[e.Step], e)
	}
	views := make([]StepView, len(steps))
	for i, step := range steps {
		logged := byStep[step.Number]
		v := StepView{Step: step.Number, ToStep: step.Parent, Text: silentText.In(sc.s.Lang()), Events: len(logged)}
		if len(logged) > 0 {
			first, _, err := sc.s.viewEvent(ctx, logged[0])
			if err != nil {
				return nil, err
			}
			v.Round, v.At, v.Member, v.Kind, v.Text = first.Round, first.At, optional(logged[0].Member), first.Kind, first.Text
			if _, opens := first.Fact.(game.RoundOpened); opens {
				v.Text = fmt.Sprintf(openingText.In(sc.s.Lang()), v.Round)
			}
		}
		views[i] = v
	}
	return views, nil
}

// UndoPreview is what an undo would do.
type UndoPreview struct {
	Step         int            `json:"step" doc:"The encounter's present step. The preview holds for as long as that does."`
	ToStep       int            `json:"to_step"`
	Round        int            `json:"round" doc:"With phase, where the fight would stand."`
	Phase        game.Phase     `json:"phase" enum:"between_rounds,planning,turns"`
	Commands     int            `json:"commands" doc:"How many it would take back."`
	Events       []EventView    `json:"events" doc:"The first 200 of those that it would void."`
	MoreEvents   int            `json:"more_events" doc:"How many others it would void."`
	Kept         []Contribution `json:"kept" doc:"What would come back. Any that can no longer be played is dropped then, and its player told."`
	Lost         []Contribution `json:"lost"`
	SecretReason bool           `json:"secret_reason" doc:"Only the GM would read the reason."`
}

// PreviewUndo tells what [Session.Undo] would do, and refuses what it would.
func (s *Session) PreviewUndo(ctx context.Context, id domain.ID, in UndoInput) (preview UndoPreview, err error) {
	sc, err := s.sceneToChange(ctx, id, s.requireGM())
	if err != nil {
		return preview, err
	}
	c, err := s.nextCommand(ctx, sc, Throw{})
	if err != nil {
		return preview, err
	}
	u, err := c.goBack(ctx, in)
	if errors.Is(err, ErrOutdated) {
		return preview, domain.ErrUnavailable.New() // a command came between the two reads
	} else if err != nil {
		return preview, err
	}
	events, err := c.eventsOf(ctx, slices.Concat(u.undone, u.redone))
	if err != nil {
		return preview, err
	}
	status := c.fight.Status()
	preview = UndoPreview{
		Step: c.step.Number - 1, ToStep: u.ToStep, Round: status.Round, Phase: status.Phase, Commands: len(commandsAmong(u.undone)),
		Kept: u.kept.listed, Lost: u.lost, SecretReason: s.tellOfSecrets(events),
	}
	events = slices.DeleteFunc(events, func(e Event) bool { return e.Voided })
	preview.MoreEvents = max(len(events)-MaxPageSize, 0)
	preview.Events, err = s.viewEvents(ctx, events[:len(events)-preview.MoreEvents])
	return preview, err
}
