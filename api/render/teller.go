package render

import (
	"context"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/prose"
)

// teller is a report in the making.
type teller struct {
	*prose.Writer
	s *campaign.Session
	// fights are the encounters met so far, and here the one whose title is the last.
	fights []*fight
	here   *fight
	// lastLink is the highest index of the dice chain that the events name.
	lastLink int64
	// turns are the indexes of the lines that head a turn.
	turns []int

	// tale is nil in a full report, and the rest is for a story alone.
	tale   *prose.Tale
	events []campaign.EventView
	// through is the last seq that it takes in.
	through int64
	// entered is set if any of its fights' dice were entered by hand.
	entered bool
	// workings may be folded in before the line with the index foldAt.
	workings []Line
	foldAt   int
}

// fight is an encounter as it now stands, and how far the report has told it.
type fight struct {
	campaign.EncounterView
	round, step int
	// summed is set once the round's end has told everyone's state.
	summed bool
	// awaited are the notices that still stand, and asked is their round.
	awaited []campaign.Awaited
	asked   int
	progress
}

func newTeller(s *campaign.Session, style Telling) *teller {
	st := &teller{Writer: &prose.Writer{Lang: s.Lang(), Flowing: true}, s: s}
	if style == Story {
		st.tale = prose.NewTale(st.Writer)
	}
	return st
}

// tell starts a report with some events.
func (t Telling) tell(ctx context.Context, s *campaign.Session, events []campaign.EventView) (*teller, error) {
	st := newTeller(s, t)
	if err := st.tell(ctx, events); err != nil || t != Story {
		return st, err
	}
	return st, st.fold(ctx)
}

func (st *teller) tell(ctx context.Context, events []campaign.EventView) error {
	st.events = events
	for i, e := range events {
		st.lastLink, st.through = max(st.lastLink, e.Proof), max(st.through, e.Seq)
		if e.Voided {
			continue
		}
		// A character's death is logged when it happens, and again when he is buried.
		if buried, ok := e.Fact.(campaign.CharacterDied); ok && st.HasDied(buried.Actor.Name) {
			continue
		}
		if e.Encounter == nil {
			st.flush()
			st.outside(e)
			continue
		}
		f, err := st.fight(ctx, *e.Encounter)
		if err != nil {
			return err
		}
		f.note(e.Fact)
		if st.tale != nil {
			if acting := st.tale.Acting(); acting != "" && f.windsUp(acting, events[i:]) {
				st.tale.Break()
			}
			st.narrate(f, e)
			continue
		}
		if st.Acting != "" && f.windsUp(st.Acting, events[i:]) {
			st.Block, st.Acting = "", ""
		}
		st.inside(f, e)
	}
	st.flush()
	st.fillIdleTurns()
	return nil
}

func (st *teller) flush() {
	if st.tale != nil {
		st.tale.Flush()
	}
}

// fillIdleTurns says so under the heading of each turn in which nothing was done.
func (st *teller) fillIdleTurns() {
	for _, at := range slices.Backward(st.turns) {
		if at+1 == len(st.Lines) || st.Lines[at+1].Role != Item {
			st.Lines = slices.Insert(st.Lines, at+1, Line{Role: Item, Spans: []Span{{Text: st.Pick("без действий", "no action")}}})
		}
	}
}

// windsUp reports whether the next events belong to the end of a fight or of a
// round, and so not to the turn of acting, which has been told last.
func (f *fight) windsUp(acting string, next []campaign.EventView) bool {
	if next[0].Step != f.step {
		for i := 0; i < len(next) && next[i].Step == next[0].Step; i++ {
			if _, ends := next[i].Fact.(campaign.EncounterEnded); ends {
				return true
			}
		}
	}
	if named := next[0].Fact.Concerns(); !prose.Lapses(next[0].Fact) || len(named) > 0 && named[0].ID == acting {
		return false
	}
	after := slices.IndexFunc(next, func(e campaign.EventView) bool { return !prose.Lapses(e.Fact) })
	return after > 0 && (next[after].Kind == game.RoundEnded{}.Kind() || next[after].Kind == game.EffectApplied{}.Kind())
}

func (st *teller) fight(ctx context.Context, id domain.ID) (*fight, error) {
	if f, met := lists.Find(st.fights, func(f *fight) bool { return f.ID == id }); met {
		return f, nil
	}
	view, err := st.s.Encounter(ctx, id)
	if err != nil {
		return nil, err
	}
	f := &fight{EncounterView: view}
	st.fights = append(st.fights, f)
	if st.tale != nil {
		f.names, err = st.s.Names(ctx, view)
	}
	return f, err
}

// outside tells an event that belongs to no encounter.
func (st *teller) outside(e campaign.EventView) {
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

func (st *teller) roll(e campaign.EventView, head campaign.RollHead) {
	tellEvent(st.Writer, e)
	// Anyone but the GM sees a secret roll only once it has a page.
	if !head.Secret || st.s.Role() != campaign.GM {
		link(st.Writer, "Проверить бросок", "Check the roll", st.s.RollURL(head.ID))
	}
}

// inside tells an event of an encounter.
func (st *teller) inside(f *fight, e campaign.EventView) {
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
	case game.TurnBegan:
		st.enter(f, e.Round)
		f.step, st.turns = e.Step, append(st.turns, len(st.Lines))
		tellEvent(st.Writer, e)
	default:
		st.enter(f, e.Round)
		st.leaveBlock(f, e)
		tellEvent(st.Writer, e)
	}
}

// leaveBlock keeps an event from under a heading that is not its own: that of an
// earlier command's ruling, or of someone who acted between two parts of a turn.
func (st *teller) leaveBlock(f *fight, e campaign.EventView) {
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

// enter gives a round its title, unless the report is in that round already.
func (st *teller) enter(f *fight, round int) {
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

// end closes the report with what proves it.
func (st *teller) end(ctx context.Context) (*Report, error) {
	if len(st.Lines) == 0 {
		return reportOf(st.Writer), nil
	}
	st.Legend()
	st.Open(Lead)
	if st.entered {
		st.Say("Есть кубики, введённые вручную", "Some dice were entered by hand")
	}
	if st.entered && st.lastLink > 0 {
		st.Put(". ")
	}
	if st.lastLink > 0 {
		proof, err := st.s.Proof(ctx, st.lastLink)
		if err != nil {
			return nil, err
		}
		pin(st.Writer, &proof)
	}
	for _, f := range st.fights {
		st.linkFight(f)
	}
	if len(st.Last().Spans) == 0 {
		st.Lines = st.Lines[:len(st.Lines)-1]
	}
	if st.tale != nil {
		st.markThrough()
	}
	return &Report{lines: st.Finish(), workings: st.workings, foldAt: st.foldAt, foldTitle: st.Pick("Расчёты", "Workings")}, nil
}

// linkFight leads to a fight's page: to the round that was told, if there is one such.
func (st *teller) linkFight(f *fight) {
	url, round := f.URL, f.round
	if st.tale != nil && f.last > 0 {
		if round = f.last; f.first != f.last {
			round = 0
		}
	}
	if url != "" && round > 0 && round <= f.Round {
		url = withParam(url, "round", round)
	}
	if st.tale == nil {
		link(st.Writer, "Проверить бой", "Check the fight", url)
	} else {
		link(st.Writer, "Все броски", "All the rolls", url)
	}
}
