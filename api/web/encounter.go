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
)

const (
	// maxLog is how many of the latest events a page shows when no round is chosen.
	maxLog = 3 * campaign.MaxPageSize
	// nearRounds is how many rounds a page links to on each side of its own.
	nearRounds = 10
	sideTints  = 6 // as many as page.css has
)

type encounterPage struct {
	frame
	Campaign string
	Fight    campaign.EncounterView
	Waiting  render.Line
	Sides    []side
	Map      *fieldMap

	// Round is the one that was asked for, or 0 for the latest events.
	Round int
	// Past is set if play has gone on since that round. Sides and Map are then as it
	// left them, unless MapLost is set: the log, which is all that an ended fight
	// keeps, has no map.
	Past, MapLost bool
	Rounds        []int
	Log           []render.Line
	// Cut is set if the latest events do not go back to the start.
	Cut    bool
	Proofs []proof
}

type side struct {
	Name    string
	Tint    int
	Members []member
}

type member struct {
	game.Figure
	// Number is what stands for him on the map.
	Number int
	State  string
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
		data.Description, data.Map = data.Waiting.Text(), drawMap(data.Sides, fight.View)
		// A round that has been undone still has links to it on the forum.
		if n, err := strconv.Atoi(r.URL.Query().Get("round")); err == nil && n >= 1 && n <= fight.Round {
			data.Round = n
		}
		if err := data.readLog(r.Context(), s); err != nil {
			return content{}, err
		}
		return page("encounter.html", data)
	})
}

func sidesOf(s *campaign.Session, fight game.View) []side {
	var sides []side
	for i, c := range fight.Combatants {
		k := slices.IndexFunc(sides, func(known side) bool { return known.Name == c.Side })
		if k < 0 {
			k, sides = len(sides), append(sides, side{Name: c.Side, Tint: len(sides) % sideTints})
		}
		sides[k].Members = append(sides[k].Members, member{
			Figure: c, Number: i + 1, State: render.State(s.Lang(), s.Reference(), c.Standing), Notes: notesOn(c.Sheet, s.Lang()), Acting: c.ID == fight.Acting,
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
		then, kept, err := s.FieldAfter(ctx, p.Fight.ID, e.Step)
		if err != nil {
			return err
		}
		if !kept {
			p.MapLost = p.Map != nil
			for _, standing := range ended.Standings {
				then.Combatants = append(then.Combatants, game.Figure{Standing: standing, Down: standing.Health == game.Down})
			}
		}
		p.Past, p.Sides, p.Waiting, p.Description = true, sidesOf(s, then), render.Line{}, e.Text
		p.Map = drawMap(p.Sides, then)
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
