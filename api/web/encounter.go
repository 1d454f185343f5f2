package web

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/fieldmap"
)

const (
	// maxLog is how many of the latest events a page shows when no round is chosen.
	maxLog = 3 * campaign.MaxPageSize
	// nearRounds is how many rounds a page links to on each side of its own.
	nearRounds = 10
)

type encounterPage struct {
	frame
	Campaign string
	Fight    campaign.EncounterView
	Waiting  render.Line
	Moment   string
	Sides    []side
	Map      *fieldmap.Picture

	// Round is the one that was asked for, or 0 for the latest events.
	Round int
	// Past is set if play has gone on since that round. Sides and Map are then as it
	// left them, unless MapLost is set: a fight that ended under the first format
	// has only its log, which holds no map.
	Past, MapLost bool
	Rounds        []int
	// Story and Log tell the same events, without their numbers and with them.
	Story, Log []render.Line
	// Cut is set if the latest events do not go back to the start.
	Cut    bool
	Proofs []proof
}

type side struct {
	Name    string
	Tint    fieldmap.Colour
	Members []member
}

type member struct {
	game.Figure
	// Mark is what stands for him on the map.
	Mark  string
	State string
	// Notes are what else changes his rolls.
	Notes  []string
	Acting bool
}

// Encounter serves the page of a fight. With ?round=n, it shows that round, and how it ended.
func (p Pages) Encounter(w http.ResponseWriter, r *http.Request, id domain.ID) {
	p.serve(w, r, id, func(s *campaign.Session) (content, error) {
		fight, err := s.Encounter(r.Context(), id)
		if err != nil {
			return content{}, err
		}
		data := encounterPage{
			frame:    frame{Lang: s.Lang(), Title: render.OneLine(fight.Name), URL: fight.URL},
			Campaign: s.Campaign().Name, Fight: fight, Waiting: render.Waiting(s.Lang(), fight), Sides: sidesOf(s, fight.View),
		}
		data.Description, data.Moment, data.Map = data.Waiting.Text(), momentOf(fight).In(s.Lang()), fieldmap.Map(fight.View, s.Lang())
		// A round that has been undone still has links to it on the forum.
		if n, err := strconv.Atoi(r.URL.Query().Get("round")); err == nil && n >= 1 && n <= fight.Round {
			data.Round = n
		}
		if data.Image = fight.URL + ".png"; data.Round > 0 {
			data.Image += "?round=" + strconv.Itoa(data.Round)
		}
		if err := data.readLog(r.Context(), s); err != nil {
			return content{}, err
		}
		return page("encounter.html", data)
	})
}

func sidesOf(s *campaign.Session, fight game.View) []side {
	var sides []side
	tokens := fieldmap.Tokens(fight)
	for i, c := range fight.Combatants {
		k := slices.IndexFunc(sides, func(known side) bool { return known.Name == c.Side })
		if k < 0 {
			k, sides = len(sides), append(sides, side{Name: c.Side, Tint: tokens[i].Colour})
		}
		sides[k].Members = append(sides[k].Members, member{
			Figure: c, Mark: tokens[i].Mark, State: render.State(s.Lang(), s.Reference(), c.Standing), Notes: notesOn(c.Sheet, s.Lang()), Acting: c.ID == fight.Acting,
		})
	}
	return sides
}

var jammedText = domain.Text{RU: "заклинило: ", EN: "jammed: "}

// notesOn tells of a sheet's jammed weapons and ruled modifiers, which no gauge
// or condition shows. It reads them from the sheet's JSON, as the table page does.
func notesOn(sheet game.Sheet, lang domain.Lang) (notes []string) {
	var shown struct {
		Weapons []struct {
			Name   string `json:"name"`
			Jammed bool   `json:"jammed"`
		} `json:"weapons"`
		Modifiers []game.CustomModifier `json:"modifiers"`
	}
	if sheet == nil || wire.Unmarshal(wire.Encode(sheet), &shown) != nil {
		return nil // it is secret, or of a game that has neither
	}
	for _, weapon := range shown.Weapons {
		if weapon.Jammed {
			notes = append(notes, jammedText.In(lang)+weapon.Name)
		}
	}
	for _, m := range shown.Modifiers {
		notes = append(notes, m.Name+" "+render.Signed(m.Value))
	}
	return notes
}

func (p *encounterPage) readLog(ctx context.Context, s *campaign.Session) error {
	centre := p.Round
	if centre == 0 {
		centre = p.Fight.Round
	}
	for n := max(1, centre-nearRounds); n <= min(p.Fight.Round, centre+nearRounds); n++ {
		p.Rounds = append(p.Rounds, n)
	}
	events, err := p.events(ctx, s)
	if err != nil {
		return err
	}
	if err := p.turnBack(ctx, s, events); err != nil {
		return err
	}
	if p.Story, err = render.Story.Log(ctx, s, events); err != nil {
		return err
	}
	if p.Log, err = render.Log(ctx, s, events); err != nil {
		return err
	}
	p.Proofs, err = p.proofsOf(ctx, s, events)
	return err
}

// turnBack shows everyone as the chosen round left him, if that is not as he is.
func (p *encounterPage) turnBack(ctx context.Context, s *campaign.Session, events []campaign.EventView) error {
	for _, e := range events {
		ended, ok := e.Fact.(game.RoundEnded)
		if !ok || e.Voided || ended.Round != p.Round || e.Step == p.Fight.Step {
			continue
		}
		then, kept, err := fieldAtEnd(ctx, s, p.Fight.ID, e)
		if err != nil {
			return err
		}
		p.Past, p.Sides, p.Waiting, p.Description = true, sidesOf(s, then), render.Line{}, e.Text
		p.MapLost, p.Map = !kept && p.Map != nil, fieldmap.Map(then, s.Lang())
	}
	return nil
}

func (p *encounterPage) events(ctx context.Context, s *campaign.Session) ([]campaign.EventView, error) {
	if p.Round > 0 {
		round, err := s.Round(ctx, p.Fight.ID, p.Round)
		return round.Events, err
	}
	var events []campaign.EventView
	q := campaign.EventQuery{Encounter: p.Fight.ID, Range: campaign.Range[int64]{Descending: true, Limit: campaign.MaxPageSize}}
	for p.Cut = true; p.Cut && len(events) < maxLog; {
		batch, err := s.Events(ctx, q)
		if err != nil {
			return nil, err
		}
		events = append(events, batch.Items...)
		if p.Cut = batch.Next != nil; p.Cut {
			q.After = events[len(events)-1].Seq
		}
	}
	slices.Reverse(events)
	return events, nil
}

// proofsOf returns the links that drew the events' dice. Between two of them may
// lie any number that belong to other rolls.
func (p *encounterPage) proofsOf(ctx context.Context, s *campaign.Session, events []campaign.EventView) ([]proof, error) {
	var wanted []int64
	for _, e := range events {
		wanted = append(wanted, e.Proof)
		for _, die := range e.Dice {
			wanted = append(wanted, die.Proof)
		}
	}
	slices.Sort(wanted)
	wanted = slices.DeleteFunc(slices.Compact(wanted), func(index int64) bool { return index == 0 })

	var proofs []proof
	for len(wanted) > 0 {
		span := min(wanted[len(wanted)-1]-wanted[0]+1, campaign.MaxPageSize)
		links, err := s.Proofs(ctx, campaign.Range[int64]{After: wanted[0] - 1, Limit: int(span)})
		if err != nil {
			return nil, err
		}
		for _, link := range links.Items {
			if slices.Contains(wanted, link.Index) {
				proofs = append(proofs, proof{p.frame, link})
			}
		}
		// The chain has no gaps, and a page of large links may stop short.
		next, _ := slices.BinarySearch(wanted, wanted[0]+max(int64(len(links.Items)), 1))
		wanted = wanted[next:]
	}
	return proofs, nil
}
