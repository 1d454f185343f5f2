package gametest

import (
	"context"
	"reflect"

	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// inspectedPerKind is how many facts of a kind get the costly checks in each
// series, audited or not, so that rare kinds are not missed.
const inspectedPerKind = 10

// check follows every command. rosters are those from before, during and after it.
func (p *play) check(kind Command, events []game.Event, thrown []dice.Die, rosters ...[]game.Combatant) {
	p.history = append(p.history, events...)
	p.checkPrompts()
	p.checkEvents(events, thrown, rosters...)
	step := Step{Setup: p.setup, Opening: p.opening, Fight: p.fight, Command: kind, Events: events, History: p.history}
	for _, invariant := range p.Invariants {
		must(invariant(step), "an invariant is broken")
	}
	if !p.audited {
		return
	}
	for _, e := range events {
		p.written = append(p.written, wire.Encode(e))
	}
	p.checkReads()
}

func (p *play) checkPrompts() {
	prompts := p.fight.Prompts()
	if len(prompts) == 0 || !prompts[0].Blocking {
		violate("the fight waits for nobody: %+v, prompts %s", p.fight.Status(), wire.Encode(prompts))
	}
	for i, prompt := range prompts {
		for _, earlier := range prompts[:i] {
			if earlier.Key == prompt.Key || prompt.Blocking && !earlier.Blocking {
				violate("prompts need keys of their own, and those that block come first: %s", wire.Encode(prompts))
			}
		}
		if prompt.Hit != nil {
			checkSums(prompt.Hit)
		}
	}
}

func (p *play) checkEvents(events []game.Event, thrown []dice.Die, rosters ...[]game.Combatant) {
	hidden := p.note(rosters...)
	logged := 0
	for _, e := range events {
		logged += e.Thrown
		p.checkFact(e, hidden)
	}
	if logged != len(thrown) {
		violate("%d dice were thrown, and %d belong to events; the last was %+v", len(thrown), logged, thrown[max(len(thrown)-1, 0):])
	}
	for _, d := range thrown {
		if _, ok := hidden[d.Combatant]; ok && !d.Secret {
			violate("a hidden combatant's die is not secret: %+v", d)
		}
	}
}

func (p *play) checkFact(e game.Event, hidden map[string]game.Combatant) {
	kind := e.Fact.Kind()
	if p.kinds[kind] != reflect.TypeOf(e.Fact) {
		violate("%T, of kind %s, is not among the declared facts", e.Fact, kind)
	}
	checkSums(e.Fact)
	switch fact := e.Fact.(type) {
	case game.Joined:
		delete(p.lastTurn, fact.Actor.ID)
	case game.TurnBegan:
		if p.lastTurn[fact.Actor.ID] == e.Round {
			violate("%s begins a second turn in round %d", fact.Actor.ID, e.Round)
		}
		p.lastTurn[fact.Actor.ID] = e.Round
	}
	if p.inspected[kind]++; p.audited || p.inspected[kind] <= inspectedPerKind {
		p.checkPublicFact(e, stored(e.Fact), hidden)
	}
}

// stored returns a fact as it comes back from the log.
func stored(fact game.Fact) game.Fact {
	raw, err := wire.Marshal(fact)
	must(err, "a fact cannot be stored")
	read := reflect.New(reflect.TypeOf(fact))
	must(wire.Unmarshal(raw, read.Interface()), "a stored fact cannot be read")
	same(raw, wire.Encode(read.Interface()), "a fact of kind "+fact.Kind()+" changes in storage")
	return read.Elem().Interface().(game.Fact)
}

// checkSums finds every target number in v, and adds its parts up.
func checkSums(v any) {
	eachTarget(reflect.ValueOf(v), func(t game.Target) {
		if t.Base+game.Sum(t.Modifiers) != t.Number {
			violate("the parts do not add up to the target number in %T: %s", v, wire.Encode(t))
		}
	})
}

func eachTarget(v reflect.Value, visit func(game.Target)) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		eachTarget(v.Elem(), visit)
	case reflect.Slice, reflect.Array:
		if v.Type().Elem().Kind() == reflect.Uint8 {
			return
		}
		for i := range v.Len() {
			eachTarget(v.Index(i), visit)
		}
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[game.Target]() && v.CanInterface() {
			visit(v.Interface().(game.Target))
			return
		}
		for i := range v.NumField() { //nolint:modernize // Fields would describe every field of every fact.
			eachTarget(v.Field(i), visit)
		}
	}
}

// checkReads calls the methods that must change nothing.
func (p *play) checkReads() {
	before := p.fight.Snapshot()
	view := wire.Encode(p.fight.View(gm))
	same(view, wire.Encode(p.load(before).View(gm)), "a reloaded twin looks different")
	p.checkOutsidersView()
	if roster := p.fight.Roster(); len(roster) > 0 {
		p.checkSheet(p.fight.Sheet(pick(p.rng, roster).ID))
	}
	if p.oneIn(10) {
		_, err := game.Simulate(context.Background(), p.fight, 1, p.rng.Uint64())
		must(err, "the fight cannot be simulated")
	}
	checkKeptBytes(p.fight)
	same(before, p.fight.Snapshot(), "a read or a simulation changed the fight")
}

// checkKeptBytes compares each sheet's JSON, which a game may have kept from an
// earlier encoding, with that of a copy of its exported fields alone. Kept bytes
// would otherwise hide a write through a sheet that clones share.
func checkKeptBytes(fight game.Fight) {
	for _, c := range fight.Roster() {
		sheet := fight.Sheet(c.ID)
		kept := reflect.Indirect(reflect.ValueOf(sheet))
		if kept.Kind() != reflect.Struct {
			continue
		}
		fresh := reflect.New(kept.Type())
		for field, value := range kept.Fields() {
			if field.IsExported() {
				fresh.Elem().FieldByIndex(field.Index).Set(value)
			}
		}
		same(wire.Encode(fresh.Interface()), wire.Encode(sheet), "something wrote through the sheet of "+c.ID)
	}
}

func (p *play) checkSheet(sheet game.Sheet) {
	raw := wire.Encode(sheet)
	_, err := p.rules.ParseSheet(raw)
	must(err, "ParseSheet refuses "+string(raw))
	loaded, err := p.rules.LoadSheet(raw)
	must(err, "LoadSheet refuses "+string(raw))
	same(raw, wire.Encode(loaded), "a sheet changes in storage")
}
