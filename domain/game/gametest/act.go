package gametest

import (
	"errors"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// maxActions ends a plan or a turn in which some actions are free.
const maxActions = 5

var (
	voice = domain.Voice{Lang: domain.English, Terms: domain.Russian}
	gm    = game.Omniscient(voice)
)

// sender wraps actions in a plan or a turn.
type sender func(actions []wire.Raw) command

func sealing(round int, id string, micro []string) sender {
	return func(actions []wire.Raw) command {
		plan := game.Plan{Combatant: id, Actions: actions, Micro: micro}
		return command{kind: Seal, body: []any{round, plan}, run: func(f game.Fight, t *game.Table) error {
			return f.(game.Planner).Seal(t, round, id, plan)
		}}
	}
}

func takingTurn(id string, ends bool) sender {
	return func(actions []wire.Raw) command {
		turn := game.Turn{Combatant: id, Actions: actions, EndTurn: new(ends || len(actions) == 0)}
		return command{kind: TakeTurn, body: turn, run: func(f game.Fight, t *game.Table) error {
			return f.(game.TurnTaker).TakeTurn(t, id, turn)
		}}
	}
}

func sealingTurn(round int, id string, ends bool) sender {
	return func(actions []wire.Raw) command {
		turn := game.Turn{Combatant: id, Actions: actions, EndTurn: &ends, Early: true}
		return command{kind: Seal, body: []any{round, turn}, run: func(f game.Fight, t *game.Table) error {
			return f.(game.EarlyTurnTaker).SealTurn(t, round, id, turn)
		}}
	}
}

func (p *play) microActions() []string {
	if !p.oneIn(6) {
		return nil
	}
	return slices.Repeat([]string{"Кричит"}, 1+p.rng.IntN(3))
}

// act sends a plan or a turn. Listing options is costly, so most are drawn from
// those that the combatant was offered earlier; if that is refused, none at all
// must be accepted.
func (p *play) act(id string, wrap sender) {
	if p.repertoire[id] != nil && p.oneIn(5) && p.tryFallbacks(id, wrap) {
		return
	}
	if p.audited || p.repertoire[id] == nil || p.oneIn(50) {
		p.send(wrap(p.compose(id, wrap)))
		return
	}
	for range 3 {
		if p.try(wrap(p.improvise(p.repertoire[id]))) {
			return
		}
	}
	p.send(wrap(nil))
}

// tryFallbacks sends actions that each carry another as a fallback, and reports
// whether they were accepted. A game that has no fallbacks refuses them.
func (p *play) tryFallbacks(id string, wrap sender) bool {
	actions := p.improvise(p.repertoire[id])
	for i := range actions {
		fallback, _ := p.choose(p.repertoire[id])
		var err error
		actions[i], err = wire.Merge(actions[i], wire.Encode(map[string]wire.Raw{"otherwise": fallback.Action}))
		must(err, "an offered action cannot be patched")
	}
	if outsider, hidden := p.outsider(); p.audited && outsider.Commands(id) {
		before := p.fight.Snapshot()
		if preview, err := p.fight.Preview(outsider, id, actions); err == nil {
			checkSums(preview)
			p.checkDiscreet("an outsider's preview", wire.Encode(preview), hidden)
		}
		same(before, p.fight.Snapshot(), "Preview changed the fight")
	}
	return p.try(wrap(actions))
}

// compose builds actions as a client would: the first from Options, and each
// further one from what Preview says remains.
func (p *play) compose(id string, wrap sender) []wire.Raw {
	var before wire.Raw
	if p.audited {
		before = p.fight.Snapshot()
	}
	options := p.fight.Options(gm, id).Actions
	p.repertoire[id] = options
	var actions []wire.Raw
	for len(actions) < maxActions {
		if p.audited && p.oneIn(2) {
			p.checkOptions(options, actions, wrap)
		}
		choice, ok := p.choose(options)
		if !ok {
			break
		}
		actions = append(actions, choice.Action)
		if !p.audited {
			break
		}
		preview, err := p.fight.Preview(gm, id, actions)
		must(err, "Preview refuses what was offered to "+id+", "+string(wire.Encode(actions)))
		checkSums(preview)
		if options = preview.Options; p.oneIn(4) {
			break
		}
	}
	if p.audited {
		p.checkOutsidersForecast(id, wrap)
		same(before, p.fight.Snapshot(), "Options or Preview changed the fight")
	}
	return actions
}

// choose picks a legal action, and one of its forms. Half the time it prefers
// those with a chance to hit, or few fights would come to blows.
func (p *play) choose(options []game.Option) (game.Choice, bool) {
	var legal, attacks []int
	for i, o := range options {
		if len(o.Choices) == 0 || !o.Legal {
			continue
		}
		if legal = append(legal, i); o.Choices[0].Chance != nil {
			attacks = append(attacks, i)
		}
	}
	if len(attacks) > 0 && p.oneIn(2) {
		legal = attacks
	}
	if len(legal) == 0 {
		return game.Choice{}, false
	}
	return pick(p.rng, options[pick(p.rng, legal)].Choices), true
}

// improvise strings a few choices together, with no promise that they are legal.
func (p *play) improvise(options []game.Option) []wire.Raw {
	var actions []wire.Raw
	for spent := 0; spent < 2 && len(actions) < maxActions; {
		choice, ok := p.choose(options)
		if !ok || spent > 0 && choice.AP > 1 && !p.oneIn(4) {
			break
		}
		actions, spent = append(actions, choice.Action), spent+choice.AP
	}
	return actions
}

// checkOptions sends every choice, after the actions chosen so far, to a clone.
func (p *play) checkOptions(options []game.Option, chosen []wire.Raw, wrap sender) {
	for _, o := range options {
		if o.Legal && len(o.Choices) == 0 {
			violate("%s is legal, but has no choice", o.Action)
		}
		if !o.Legal && o.Reason == nil {
			violate("%s is not legal, but has no reason", o.Action)
		}
		for _, choice := range o.Choices {
			c := wrap(append(slices.Clone(chosen), choice.Action))
			if err := p.probe(c); err != nil {
				violate("an offered choice is refused: %s: %v", wire.Encode(c.body), err)
			}
		}
	}
}

func (p *play) checkAnswers(prompt game.Prompt) {
	before := p.fight.Snapshot()
	for _, choice := range prompt.Choices {
		must(p.probe(answering(prompt, choice)), "an offered choice is refused: "+choice)
		same(before, p.fight.Snapshot(), "an answer on a clone changed the fight")
	}
	if err := p.probe(answering(prompt, "whistle")); !errors.Is(err, game.ErrBadChoice) {
		violate("a choice that was not offered gives %v, not %v", err, game.ErrBadChoice)
	}
}
