package render

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/declension"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/prose"
)

// progress is what a story has met of one fight, and owes its closing part.
type progress struct {
	names map[string]campaign.Named
	// first and last are the rounds in which something has been told.
	first, last int
	// changed is set by anything that may have changed how people stand.
	changed bool
	// ended has everyone's state, if nothing has changed since a round's end.
	ended []game.Standing
	// plans have been declared and not yet played, and planned is their round.
	plans   []game.Fact
	planned int
}

// narrate tells an event of an encounter as a story does.
func (st *teller) narrate(f *fight, e campaign.EventView) {
	f.follow(e)
	st.entered = st.entered || isEntered(e)
	switch fact := e.Fact.(type) {
	case game.OrdersChanged, game.RoundOpened:
	case campaign.Awaiting, campaign.EncounterCreated:
		if _, notice := fact.(campaign.Awaiting); !notice {
			st.tale.Flush()
		}
		st.inside(f, e)
	case game.RoundEnded:
		st.resume(f, e)
		if st.tale.Flush(); fact.Winner != "" {
			st.Open(Lead)
			st.Say("В строю остаётся только сторона «{1}»", "Only the side “{1}” still stands", fact.Winner)
		}
	case campaign.Undone: // a story has no steps to name
		st.resume(f, e)
		st.tale.Flush()
		sayUndone(st.Writer, fact, prose.Text("Мастер переигрывает часть боя", "The GM replays part of the fight"))
	default:
		if isPlan(fact) || prose.IsUntold(fact) {
			return
		}
		st.resume(f, e)
		if ruled, ok := fact.(campaign.Ruled); ok && ruled.Narration {
			st.narration(ruled.Reason)
		} else if !st.tale.Tell(fact) {
			st.tale.Flush()
			tellEvent(st.Writer, campaign.EventView{Kind: e.Kind, Fact: fact})
		}
	}
}

// resume puts the story under the title of an event's round, and out from under
// the heading of an earlier command's ruling.
func (st *teller) resume(f *fight, e campaign.EventView) {
	if st.here != f || f.round != e.Round || st.Block == (campaign.Ruled{}).Kind() && e.Step != f.step {
		st.tale.Flush()
		st.Block = ""
	}
	st.enter(f, e.Round)
	f.first, f.last, f.step = cmp.Or(f.first, e.Round), e.Round, e.Step
	st.tale.Setting = f
}

// narration gives the GM's own words, in his own paragraphs.
func (st *teller) narration(text string) {
	st.tale.Flush()
	role := Lead
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(prose.OneLine(line)); line == "" {
			role = Lead
			continue
		}
		st.Open(role)
		st.Span(Span{Text: line, Style: Aside})
		st.Verbatim()
		role = Prose
	}
}

func isPlan(fact game.Fact) bool {
	filed, ok := fact.(game.Filed)
	return ok && filed.Heading() == game.HeadingPlans
}

// follow keeps track of what the closing part will need.
func (p *progress) follow(e campaign.EventView) {
	forget := func(who game.Ref) {
		p.plans = slices.DeleteFunc(p.plans, func(plan game.Fact) bool { return plan.Concerns()[0].ID == who.ID })
	}
	switch fact := e.Fact.(type) {
	case campaign.Awaiting, campaign.DeadlineNear, campaign.DeadlinePassed, campaign.EncounterChanged, campaign.EncounterPaused,
		campaign.Ruled, game.Confidence:
	case game.RoundOpened:
		p.changed = true
	case game.RoundEnded:
		p.changed, p.ended, p.plans = true, fact.Standings, nil
	case campaign.EncounterEnded:
		p.changed, p.plans = true, nil
	case game.TurnBegan, game.Left:
		p.changed, p.ended = true, nil
		forget(fact.Concerns()[0])
	default:
		if isPlan(fact) {
			forget(fact.Concerns()[0])
			p.plans, p.planned = append(p.plans, fact), e.Round
		} else if !prose.IsUntold(fact) {
			p.changed, p.ended = true, nil
		}
	}
}

// Decline gives the cases of a combatant's name. Those that were set for his
// character hold if he fights under its name, or as a numbered copy of it.
func (p *progress) Decline(who game.Ref) declension.Forms {
	named := p.names[who.ID]
	forms := declension.Name(who.Name, p.Gender(who))
	number, same := strings.CutPrefix(who.Name, named.Name)
	if !same || strings.Trim(number, "-0123456789 ") != "" {
		return forms
	}
	set := named.NameForms
	for c, form := range (declension.Forms{set.Genitive, set.Dative, set.Accusative, set.Instrumental, set.Prepositional}) {
		if form != "" {
			forms[c] = form + number
		}
	}
	return forms
}

// Gender is the one that was set for a combatant's character, if any.
func (p *progress) Gender(who game.Ref) declension.Gender {
	return p.names[who.ID].Gender
}

// PlaceAt names the nearest place or door that a point is in or beside, if any.
func (f *fight) PlaceAt(at game.Point) (id string) {
	const beside = 1.5 // metres
	least := beside
	consider := func(name string, centre game.Point, radius float64) {
		if away := math.Hypot(at.X-centre.X, at.Y-centre.Y) - radius; away <= least {
			id, least = name, away
		}
	}
	for _, place := range f.Places {
		consider(place.ID, place.At, place.Radius)
	}
	for _, wall := range f.Walls {
		if a, b := wall.Points[0], wall.Points[len(wall.Points)-1]; wall.Kind == game.WallDoor {
			consider(wall.ID, game.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}, 0)
		}
	}
	return id
}

// fold marks the end of the story proper, after which a forum may fold its workings.
func (st *teller) fold(ctx context.Context) error {
	st.foldAt = len(st.Lines)
	inFights := lists.Without(st.events, func(e campaign.EventView) bool { return e.Encounter == nil || e.Voided })
	if !slices.ContainsFunc(inFights, func(e campaign.EventView) bool { return len(e.Dice) > 0 }) {
		return nil
	}
	full := newTeller(st.s, Full)
	full.fights = lists.Map(st.fights, func(f *fight) *fight { return &fight{EncounterView: f.EncounterView} })
	if err := full.tell(ctx, inFights); err != nil {
		return err
	}
	full.Legend()
	st.workings = full.Finish()
	return nil
}

// markThrough adds the last seq that a story takes in to its last link, so that a
// forum's script can learn from the topic itself what has been posted.
func (st *teller) markThrough() {
	for _, line := range slices.Backward(st.Lines) {
		for i, span := range slices.Backward(line.Spans) {
			if span.Style == Link && st.through > 0 {
				line.Spans[i].URL = withParam(span.URL, "through", st.through)
				return
			}
		}
	}
}

func withParam[N int | int64](address, name string, value N) string {
	separator := "?"
	if strings.Contains(address, "?") {
		separator = "&"
	}
	return address + separator + name + "=" + strconv.FormatInt(int64(value), 10)
}

func isEntered(e campaign.EventView) bool {
	return slices.ContainsFunc(e.Dice, func(d campaign.Thrown) bool { return d.Proof == 0 })
}
