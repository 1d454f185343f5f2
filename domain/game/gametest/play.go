package gametest

import (
	"maps"
	"slices"

	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// maxCommands is far more than any small fight needs, so reaching it means that
// answers are not moving play on.
const maxCommands = 2000

// play is one fight in progress.
type play struct {
	*series
	opening, fight game.Fight
	pace           game.Pace
	audited        bool
	history        []game.Event
	// written is the history as it was encoded at the time, in an audited fight.
	written []wire.Raw
	// lastTurn is the round in which each combatant last began a turn.
	lastTurn map[string]int
	// secretSheet and seen are by combatant id. Those seen have at some time not
	// been hidden.
	secretSheet, seen map[string]bool
}

// begin sets the series' fight up.
func (r *series) begin() *play {
	p := &play{series: r, pace: game.PaceRound, lastTurn: map[string]int{}, secretSheet: map[string]bool{}, seen: map[string]bool{}}
	table, thrown := p.table(r.rng.Uint64())
	var err error
	p.fight, err = r.rules.NewFight(table, r.setup.Body, r.cast)
	must(err, "the setup is refused")
	p.fight.Advance(table)
	p.opening = p.fight
	p.check(Begin, table.Events, thrown.dice, p.fight.Roster())
	return p
}

// again returns a fresh start of the same fight.
func (p *play) again(audited bool) *play {
	return &play{
		series: p.series, opening: p.opening, fight: p.opening.Clone(), audited: audited,
		pace:     pick(p.rng, []game.Pace{game.PaceTurn, game.PaceRound, game.PaceContinuous}),
		history:  slices.Clone(p.history),
		lastTurn: map[string]int{}, secretSheet: maps.Clone(p.secretSheet), seen: maps.Clone(p.seen),
	}
}

func (p *play) playOut() {
	for range maxCommands {
		if p.oneIn(8) {
			p.meddle()
			continue
		}
		status := p.fight.Status()
		if status.Phase == game.BetweenRounds && (status.Decided || status.Round >= p.Rounds) || p.oneIn(300) {
			p.end()
			return
		}
		p.respond(status)
	}
	violate("after %d commands the fight is still in round %d", maxCommands, p.fight.Status().Round)
}

// respond answers one of the present prompts.
func (p *play) respond(status game.Status) {
	prompt := pick(p.rng, filter(p.fight.Prompts(), func(q game.Prompt) bool { return q.Blocking || q.Kind == game.PromptPlan }))
	hasDeadline := prompt.Kind != game.PromptContinue && prompt.Kind != game.PromptGM
	switch {
	case hasDeadline && prompt.Blocking && p.oneIn(6):
		p.send(infallible(Default, prompt, func(f game.Fight, t *game.Table) { f.Default(t, prompt) }))
	case prompt.Kind == game.PromptPlan:
		p.act(prompt.Combatant, sealing(status.Round, prompt.Combatant, p.microActions()))
	case prompt.Kind == game.PromptTurn:
		p.act(prompt.Combatant, takingTurn(prompt.Combatant, !p.oneIn(4)))
	case status.Phase == game.BetweenRounds && p.oneIn(2):
		p.send(command{kind: OpenRound, run: game.Fight.OpenRound})
	case len(prompt.Choices) == 0:
		violate("the prompt %s has no choices", wire.Encode(prompt))
	default:
		if p.audited {
			p.checkAnswers(prompt)
		}
		p.send(answering(prompt, pick(p.rng, prompt.Choices)))
	}
}

func answering(prompt game.Prompt, choice string) command {
	return command{kind: Answer, body: []any{choice, prompt}, run: func(f game.Fight, t *game.Table) error {
		return f.Answer(t, prompt, choice)
	}}
}

// meddle sends a command that nobody is waiting for.
func (p *play) meddle() {
	roster := p.fight.Roster()
	if len(roster) == 0 {
		return
	}
	c := pick(p.rng, roster)
	switch n := p.rng.IntN(16); {
	case n == 0:
		p.send(infallible(Remove, c.ID, func(f game.Fight, t *game.Table) { f.Remove(t, c.ID) }))
	case n < 3:
		p.reinforce()
	case n < 8:
		p.rule()
	case n < 11:
		p.changeOrders(c.ID)
	case !c.Down:
		p.planAhead(c.ID)
		p.turnEarly(c.ID)
	}
}

func (p *play) reinforce() {
	if p.Reinforcements == nil {
		return
	}
	entries := p.Reinforcements(p.rng, p.setup, p.fight)
	join := func(f game.Fight, t *game.Table) error { return f.Join(t, entries, p.cast) }
	if len(entries) > 0 && p.try(command{kind: Join, body: entries, run: join}) {
		p.reinforced.Store(true)
	}
}

func (p *play) rule() {
	if p.Ruling == nil {
		return
	}
	changes := p.Ruling(p.rng, p.setup, p.fight)
	rule := func(f game.Fight, t *game.Table) error { return f.Rule(t, changes) }
	if len(changes) > 0 && p.try(command{kind: Rule, body: changes, run: rule}) {
		p.ruled.Store(true)
	}
}

// changeOrders sets one of the fields that the game's form offers.
func (p *play) changeOrders(id string) {
	if len(p.orders) == 0 {
		return
	}
	field := pick(p.rng, p.orders)
	value := wire.Raw("null")
	switch field.Type {
	case game.FieldFlag:
		value = wire.Encode(p.oneIn(2))
	case game.FieldChoice:
		value = wire.Encode(pick(p.rng, field.Choices).ID)
	}
	patch := wire.Encode(map[string]wire.Raw{field.ID: value})
	p.send(command{kind: SetOrders, body: []any{id, patch}, run: func(f game.Fight, t *game.Table) error {
		return f.SetOrders(t, id, patch)
	}})
}

// planAhead replaces or withdraws a sealed plan, or seals one for the next round.
func (p *play) planAhead(id string) {
	planner, ok := p.fight.(game.Planner)
	if !ok {
		return
	}
	round := p.fight.Status().Round
	if _, sealed := planner.Sealed(round, id); !sealed {
		round++
	}
	if _, sealed := planner.Sealed(round, id); !sealed || p.oneIn(2) {
		p.act(id, sealing(round, id, nil))
		return
	}
	p.send(infallible(Withdraw, []any{round, id}, func(f game.Fight, t *game.Table) {
		planner := f.(game.Planner)
		planner.Withdraw(t, round, id)
		if _, sealed := planner.Sealed(round, id); sealed {
			violate("a withdrawn plan is still sealed")
		}
	}))
}

// turnEarly sends a turn for this round or the next, or withdraws one.
func (p *play) turnEarly(id string) {
	taker, ok := p.fight.(game.EarlyTurnTaker)
	if !ok {
		return
	}
	round := p.fight.Status().Round + p.rng.IntN(2)
	if sent, sealed := taker.SealedTurn(round, id); sealed && p.oneIn(2) {
		p.send(infallible(Withdraw, []any{round, sent}, func(f game.Fight, t *game.Table) {
			taker := f.(game.EarlyTurnTaker)
			taker.Withdraw(t, round, id)
			if _, sealed := taker.SealedTurn(round, id); sealed {
				violate("a withdrawn turn is still sealed")
			}
		}))
		return
	}
	p.try(sealingTurn(round, id, !p.oneIn(4))(p.improvise(p.repertoire[id])))
}

// end closes the fight, leaving nobody behind if the game asks.
func (p *play) end() {
	for i, written := range p.written {
		now := wire.Encode(p.history[len(p.history)-len(p.written)+i])
		same(written, now, "later play changed an event, which must share no memory with the fight")
	}
	table, thrown := p.table(p.rng.Uint64())
	fates, err := p.fight.Clone().End(table, nil)
	if err != nil {
		table, thrown = p.table(p.rng.Uint64())
		fates, err = p.fight.Clone().End(table, []string{})
	}
	must(err, "the fight cannot be ended")
	p.checkEvents(table.Events, thrown.dice, p.fight.Roster())
	for _, fate := range fates {
		if p.audited || p.oneIn(8) {
			p.checkSheet(fate.Sheet)
		}
	}
}
