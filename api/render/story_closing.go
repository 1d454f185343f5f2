package render

// This file writes the closing part of a story: what a player needs for his next post.

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/prose"
)

// closeNow closes a story with how things now stand. If it has told of nothing but
// plans and notices, it repeats none of that.
func (st *teller) closeNow(ctx context.Context, f *fight) error {
	if f.changed {
		if err := st.recallPlans(ctx, f); err != nil {
			return err
		}
		st.situation(f, lists.Map(f.Combatants, func(c game.Figure) state { return st.stateIn(f, c) }))
		if f.Status != campaign.Ended {
			st.distances(f)
		}
	}
	past := f.TurnOrder[:max(slices.Index(f.TurnOrder, f.Acting), 0)]
	f.plans = slices.DeleteFunc(f.plans, func(plan game.Fact) bool {
		id := plan.Concerns()[0].ID
		return f.figure(id).Down || slices.Contains(past, id)
	})
	st.declared(f)
	st.waiting(f)
	awaited := func(id string) bool {
		return slices.ContainsFunc(f.WaitingFor, func(p campaign.PromptView) bool { return p.Combatant == id && p.Kind == game.PromptPlan })
	}
	if i := slices.IndexFunc(f.PlanningOrder, awaited); i >= 0 && len(f.WaitingFor) > 1 {
		st.Say(" Сначала заявляет {1}", " {1} declares first", f.figure(f.PlanningOrder[i]).Ref)
	}
	return nil
}

// closeRound closes the story of a round: with the present, unless a later turn has been played.
func (st *teller) closeRound(ctx context.Context, f *fight, round int) error {
	current := f.Round == round
	if f.Round == round+1 {
		next, err := st.s.Round(ctx, f.ID, f.Round)
		if err != nil {
			return err
		}
		current = !slices.ContainsFunc(next.Events, func(e campaign.EventView) bool { return !e.Voided && e.Kind == game.TurnBegan{}.Kind() })
	}
	if current {
		return st.closeNow(ctx, f)
	}
	st.closeThen(f)
	return nil
}

// closeThen closes a story with how things stood when it ended, as far as its events say.
func (st *teller) closeThen(f *fight) {
	if f.ended != nil {
		inBrief := func(s game.Standing) state { return state{s, stateOf(st.Lang, st.s.Reference(), s, true)} }
		st.situation(f, lists.Map(f.ended, inBrief))
	}
	st.declared(f)
}

// recallPlans adds the plans that were declared before the story began, and are yet to be played.
func (st *teller) recallPlans(ctx context.Context, f *fight) error {
	if !slices.ContainsFunc(f.Combatants, func(c game.Figure) bool { return c.Plan != nil }) || f.Status == campaign.Ended {
		return nil
	}
	round, err := st.s.Round(ctx, f.ID, f.Round)
	if err != nil {
		return err
	}
	// Inside a command, the latest events are in hand and not yet in the log.
	events, stored := round.Events, int64(0)
	if len(events) > 0 {
		stored = events[len(events)-1].Seq
	}
	for _, e := range st.events {
		if e.Seq > stored && e.Encounter != nil && *e.Encounter == f.ID {
			events = append(events, e)
		}
	}
	var all progress
	for _, e := range events {
		if !e.Voided {
			all.follow(e)
		}
	}
	f.plans, f.planned = all.plans, all.planned
	return nil
}

func (f *fight) figure(id string) game.Figure {
	figure, _ := lists.Find(f.Combatants, func(c game.Figure) bool { return c.ID == id })
	return figure
}

// state is how someone fares, in words.
type state struct {
	game.Standing
	words string
}

// stateIn is a combatant's state and cover; and where there is no map to show it, his melee.
func (st *teller) stateIn(f *fight, c game.Figure) state {
	words := stateOf(st.Lang, st.s.Reference(), c.Standing, true)
	switch {
	case c.Down:
	case c.Position == nil && len(c.Engaged) > 0:
		enemies := lists.Map(c.Engaged, func(id string) string { return f.figure(id).Name })
		words += st.Pick(", в ближнем бою (", ", in melee (") + strings.Join(enemies, ", ") + ")"
	case c.Cover != "" && c.Position == nil:
		words += ", " + prose.StatesOf(st.s.Reference()).Covers.Word(st.Lang, c.Cover)
	case c.Cover != "":
		words += st.Pick(", в укрытии", ", in cover")
	}
	return state{c.Standing, words}
}

// situation shows the picture, and lists everyone's state by sides. Those of the
// GM's who fare alike share a line.
func (st *teller) situation(f *fight, states []state) {
	if st.here != f {
		st.enter(f, cmp.Or(f.last, f.Round))
	}
	st.Open(Heading)
	st.Say("Положение", "How things stand")
	st.picture(f)
	type line struct{ side, words, player string }
	lineOf := func(s state) line {
		if f.names[s.ID].Played {
			return line{player: s.ID}
		}
		return line{side: s.Side, words: s.words}
	}
	for _, alike := range lists.GroupBy(bySide(states, func(s state) string { return s.Side }), lineOf) {
		st.Open(Item)
		st.Write(game.Ref{Name: strings.Join(lists.Map(alike, func(s state) string { return s.Name }), ", ")})
		st.Write(": " + alike[0].words)
	}
}

func (st *teller) picture(f *fight) {
	if f.URL == "" {
		return
	}
	address, round := f.URL+".png", min(cmp.Or(f.last, f.Round), f.Round)
	if round > 0 {
		address = withParam(address, "round", round)
	}
	if round == f.Round && f.ended == nil { // it will change, and forums keep copies of pictures
		address = withParam(address, "step", f.Step)
	}
	label := st.Pick("Участники боя", "The line-up")
	if slices.ContainsFunc(f.Combatants, func(c game.Figure) bool { return c.Position != nil }) {
		label = st.Pick("Поле боя", "The field")
	}
	st.Open(prose.Picture)
	st.Span(Span{Text: label, Style: Link, URL: address})
}

// distances says, for each player who stands, how far each standing enemy is, the nearest first.
func (st *teller) distances(f *fight) {
	sees := f.Sight()
	for _, c := range f.Combatants {
		if !f.names[c.ID].Played || c.Down || c.Position == nil {
			continue
		}
		var inLine, outOfLine []enemy
		for _, e := range f.Combatants {
			if e.Side == c.Side || e.Down || e.Position == nil {
				continue
			}
			found := enemy{e.Name, rounded(math.Hypot(e.Position.X-c.Position.X, e.Position.Y-c.Position.Y))}
			switch {
			case slices.Contains(c.Engaged, e.ID):
				inLine = append(inLine, enemy{e.Name, inReach})
			case sees(*c.Position, *e.Position):
				inLine = append(inLine, found)
			default:
				outOfLine = append(outOfLine, found)
			}
		}
		if len(inLine)+len(outOfLine) == 0 {
			continue
		}
		st.Heading(st.Pick("До противников", "How far the enemies are"))
		st.By(c.Ref)
		st.enemies(inLine)
		if len(outOfLine) > 0 {
			st.Either(len(inLine) > 0, ". Вне линии огня: ", ". Out of line: ", "все вне линии огня: ", "all out of line: ")
			st.enemies(outOfLine)
		}
	}
}

// enemy is someone so many metres away, or [inReach].
type enemy struct {
	name   string
	metres float64
}

const inReach = -1

// rounded is a distance to the metre; or under ten, where a step counts, rounded up to a tenth.
func rounded(metres float64) float64 {
	const slack = 1e-6 // for the error in working it out
	if metres >= 10 {
		return math.Round(metres)
	}
	return math.Ceil(metres*10-slack) / 10
}

// enemies lists them by distance.
func (st *teller) enemies(all []enemy) {
	slices.SortStableFunc(all, func(a, b enemy) int { return cmp.Compare(a.metres, b.metres) })
	prose.Join(st.Writer, lists.GroupBy(all, func(e enemy) float64 { return e.metres }), "; ", func(asFar []enemy) {
		prose.Join(st.Writer, asFar, ", ", func(e enemy) { st.Write(e.name) })
		st.Either(asFar[0].metres == inReach, " — вплотную", " — in reach", " — {1} м", " — {1} m", st.Decimal(asFar[0].metres))
	})
}

// declared lists the plans that have been made known and are yet to be played.
func (st *teller) declared(f *fight) {
	if len(f.plans) == 0 {
		return
	}
	st.enter(f, f.planned)
	st.tale.Setting = f
	for _, plan := range f.plans {
		if !st.tale.Tell(plan) {
			st.Tell(plan)
		}
	}
	st.tale.Listed(st.Pick("Уже заявлено", "Declared so far"))
}
