package render

import (
	"context"
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
)

// story is a report in the making.
type story struct {
	writer
	s *campaign.Session
	// fights are the encounters met so far, and here the one whose title is the last.
	fights []*fight
	here   *fight
	// lastLink is the highest index of the dice chain that the events name.
	lastLink int64
}

// fight is an encounter as it now stands, and how far the story has told it.
type fight struct {
	campaign.EncounterView
	round, step int
	// summed is set once the round's end has told everyone's state.
	summed bool
	// awaited are the notices that still stand, and asked is their round.
	awaited []campaign.Awaited
	asked   int
}

func newStory(s *campaign.Session) *story {
	return &story{writer: writer{lang: s.Lang(), flowing: true}, s: s}
}

func tell(ctx context.Context, s *campaign.Session, events []campaign.EventView) (*story, error) {
	st := newStory(s)
	for i, e := range events {
		st.lastLink = max(st.lastLink, e.Proof)
		if e.Voided {
			continue
		}
		if e.Encounter == nil {
			st.outside(e)
			continue
		}
		f, err := st.fight(ctx, *e.Encounter)
		if err != nil {
			return nil, err
		}
		f.note(e.Fact)
		if st.acting != "" && st.windsUp(f, events[i:]) {
			st.block, st.acting = "", ""
		}
		st.inside(f, e)
	}
	return st, nil
}

// windsUp reports whether the next events belong to the end of a fight or of a
// round, and so not to the turn that has been told last.
func (st *story) windsUp(f *fight, next []campaign.EventView) bool {
	if next[0].Step != f.step {
		for i := 0; i < len(next) && next[i].Step == next[0].Step; i++ {
			if _, ends := next[i].Fact.(campaign.EncounterEnded); ends {
				return true
			}
		}
	}
	if !lapses(next[0]) || next[0].Fact.Concerns()[0].ID == st.acting {
		return false
	}
	after := slices.IndexFunc(next, func(e campaign.EventView) bool { return !lapses(e) })
	return after > 0 && next[after].Kind == game.RoundEnded{}.Kind()
}

// lapses reports whether an event is the end of something that may have been timed.
func lapses(e campaign.EventView) bool {
	switch fact := e.Fact.(type) {
	case d100.ConditionChanged:
		return !fact.Added
	case d100.ModifierChanged:
		return !fact.Added
	case d6.ConditionChanged:
		return !fact.Gained
	case d6.BonusChanged:
		return fact.Value == 0
	}
	return false
}

func (st *story) fight(ctx context.Context, id domain.ID) (*fight, error) {
	if i := slices.IndexFunc(st.fights, func(f *fight) bool { return f.ID == id }); i >= 0 {
		return st.fights[i], nil
	}
	view, err := st.s.Encounter(ctx, id)
	if err != nil {
		return nil, err
	}
	f := &fight{EncounterView: view}
	st.fights = append(st.fights, f)
	return f, nil
}

// outside tells an event that belongs to no encounter.
func (st *story) outside(e campaign.EventView) {
	if st.here != nil {
		st.here, st.block = nil, ""
	}
	switch f := e.Fact.(type) {
	case campaign.MemberChanged:
	case campaign.TestRolled:
		st.roll(e, f.RollHead)
	case campaign.DiceRolled:
		st.roll(e, f.RollHead)
	default:
		st.event(e)
	}
}

func (st *story) roll(e campaign.EventView, head campaign.RollHead) {
	st.event(e)
	// Anyone but the GM sees a secret roll only once it has a page.
	if !head.Secret || st.s.Role() != campaign.GM {
		st.link("Проверить бросок", "Check the roll", st.s.RollURL(head.ID))
	}
}

// inside tells an event of an encounter.
func (st *story) inside(f *fight, e campaign.EventView) {
	switch fact := e.Fact.(type) {
	case game.OrdersChanged:
	case campaign.Awaiting:
		f.asked = e.Round
	case campaign.EncounterCreated:
		st.here = f
		st.event(e)
	case game.RoundOpened:
		st.enter(f, fact.Round)
	case game.RoundEnded:
		st.enter(f, e.Round)
		st.event(e)
		st.standings(fact.Standings)
		f.summed = true
	default:
		st.enter(f, e.Round)
		st.leaveBlock(f, e)
		st.event(e)
	}
}

// leaveBlock keeps an event from under a heading that is not its own: that of an
// earlier command's ruling, or of someone who acted between two parts of a turn.
func (st *story) leaveBlock(f *fight, e campaign.EventView) {
	if st.block == (campaign.Ruled{}).Kind() && e.Step != f.step {
		st.block = ""
	}
	f.step = e.Step
	switch e.Fact.(type) {
	case d6.Attacked, d6.EscapeTried, d6.Reloaded, d6.AbilityUsed, d6.FinishedOff, d6.CarriedOut, d6.Improvised, d6.Skipped:
		if actor := e.Fact.Concerns()[0]; actor.ID != st.acting {
			st.open(Heading)
			st.say("{1} продолжает ход", "{1} goes on", actor)
			st.block, st.acting = game.TurnBegan{}.Kind(), actor.ID
		}
	}
}

// enter gives a round its title, unless the story is in that round already.
func (st *story) enter(f *fight, round int) {
	if st.here == f && f.round == round {
		return
	}
	st.here, f.round = f, round
	st.open(Title)
	st.write(f.Name)
	st.maybe(" — раунд {1}", " — round {1}", round)
}

// note keeps track of the notices that still stand.
func (f *fight) note(fact game.Fact) {
	answered := func(who game.Ref) {
		f.awaited = slices.DeleteFunc(f.awaited, func(a campaign.Awaited) bool { return a.ID == who.ID })
	}
	switch fact := fact.(type) {
	case campaign.Awaiting:
		for _, a := range fact.Awaited {
			answered(a.Ref)
			f.awaited = append(f.awaited, a)
		}
	case campaign.DeadlineNear:
		for _, who := range fact.Concerns() {
			answered(who)
		}
	case d100.PlanDeclared, d100.PlanSealed, d100.Reacted, game.TurnBegan, game.Left:
		answered(fact.Concerns()[0])
	case game.RoundEnded, campaign.EncounterEnded, campaign.Undone:
		f.awaited = nil
	}
}

// end closes the story with what proves it.
func (st *story) end(ctx context.Context) (*Report, error) {
	if len(st.lines) == 0 {
		return st.report(), nil
	}
	st.legend()
	st.open(Lead)
	if st.lastLink > 0 {
		proof, err := st.s.Proof(ctx, st.lastLink)
		if err != nil {
			return nil, err
		}
		st.pin(&proof)
	}
	for _, f := range st.fights {
		url := f.URL
		if url != "" && f.round > 0 && f.round <= f.Round {
			url += "?round=" + strconv.Itoa(f.round)
		}
		st.link("Проверить бой", "Check the fight", url)
	}
	if len(st.last().Spans) == 0 {
		st.lines = st.lines[:len(st.lines)-1]
	}
	return st.report(), nil
}
