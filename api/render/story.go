package render

import (
	"context"
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

// story is a report in the making.
type story struct {
	*prose.Writer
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
	return &story{Writer: &prose.Writer{Lang: s.Lang(), Flowing: true}, s: s}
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
		if st.Acting != "" && st.windsUp(f, events[i:]) {
			st.Block, st.Acting = "", ""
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
	if !prose.Lapses(next[0].Fact) || next[0].Fact.Concerns()[0].ID == st.Acting {
		return false
	}
	after := slices.IndexFunc(next, func(e campaign.EventView) bool { return !prose.Lapses(e.Fact) })
	return after > 0 && next[after].Kind == game.RoundEnded{}.Kind()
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
		st.here, st.Block = nil, ""
	}
	switch f := e.Fact.(type) {
	case campaign.MemberChanged:
	case campaign.TestRolled:
		st.roll(e, f.RollHead)
	case campaign.DiceRolled:
		st.roll(e, f.RollHead)
	default:
		tellEvent(st.Writer, e)
	}
}

func (st *story) roll(e campaign.EventView, head campaign.RollHead) {
	tellEvent(st.Writer, e)
	// Anyone but the GM sees a secret roll only once it has a page.
	if !head.Secret || st.s.Role() != campaign.GM {
		link(st.Writer, "Проверить бросок", "Check the roll", st.s.RollURL(head.ID))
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
		tellEvent(st.Writer, e)
	case game.RoundOpened:
		st.enter(f, fact.Round)
	case game.RoundEnded:
		st.enter(f, e.Round)
		tellEvent(st.Writer, e)
		st.standings(fact.Standings)
		f.summed = true
	default:
		st.enter(f, e.Round)
		st.leaveBlock(f, e)
		tellEvent(st.Writer, e)
	}
}

// leaveBlock keeps an event from under a heading that is not its own: that of an
// earlier command's ruling, or of someone who acted between two parts of a turn.
func (st *story) leaveBlock(f *fight, e campaign.EventView) {
	if st.Block == (campaign.Ruled{}).Kind() && e.Step != f.step {
		st.Block = ""
	}
	f.step = e.Step
	if prose.IsDeed(e.Fact) {
		if actor := e.Fact.Concerns()[0]; actor.ID != st.Acting {
			st.Open(Heading)
			st.Say("{1} продолжает ход", "{1} goes on", actor)
			st.Block, st.Acting = game.TurnBegan{}.Kind(), actor.ID
		}
	}
}

// enter gives a round its title, unless the story is in that round already.
func (st *story) enter(f *fight, round int) {
	if st.here == f && f.round == round {
		return
	}
	st.here, f.round = f, round
	st.Open(Title)
	st.Write(f.Name)
	st.Maybe(" — раунд {1}", " — round {1}", round)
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
	case game.RoundEnded, campaign.EncounterEnded, campaign.Undone:
		f.awaited = nil
	default:
		if prose.IsAnswer(fact) {
			answered(fact.Concerns()[0])
		}
	}
}

// end closes the story with what proves it.
func (st *story) end(ctx context.Context) (*Report, error) {
	if len(st.Lines) == 0 {
		return reportOf(st.Writer), nil
	}
	st.Legend()
	st.Open(Lead)
	if st.lastLink > 0 {
		proof, err := st.s.Proof(ctx, st.lastLink)
		if err != nil {
			return nil, err
		}
		pin(st.Writer, &proof)
	}
	for _, f := range st.fights {
		url := f.URL
		if url != "" && f.round > 0 && f.round <= f.Round {
			url += "?round=" + strconv.Itoa(f.round)
		}
		link(st.Writer, "Проверить бой", "Check the fight", url)
	}
	if len(st.Last().Spans) == 0 {
		st.Lines = st.Lines[:len(st.Lines)-1]
	}
	return reportOf(st.Writer), nil
}
