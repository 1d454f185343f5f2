package gametest

import (
	"bytes"
	"errors"
	"math/rand/v2"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// command can be sent to a fight or to any copy of it.
type command struct {
	kind Command
	body any // for the transcript
	run  func(game.Fight, *game.Table) error
}

func infallible(kind Command, body any, run func(game.Fight, *game.Table)) command {
	return command{kind: kind, body: body, run: func(f game.Fight, t *game.Table) error {
		run(f, t)
		return nil
	}}
}

// recorder is a seeded roller that remembers what it was asked for.
type recorder struct {
	rng  *rand.Rand
	dice []dice.Die
}

// Roll implements [dice.Roller].
func (r *recorder) Roll(d dice.Die) int {
	if d.Sides < 1 || d.Purpose == "" {
		violate("a die needs sides and a purpose: %+v", d)
	}
	r.dice = append(r.dice, d)
	return r.rng.IntN(d.Sides) + 1
}

func (p *play) table(seed uint64) (*game.Table, *recorder) {
	roller := &recorder{rng: seeded(seed)}
	return &game.Table{Dice: roller, Pace: p.pace}, roller
}

// probe sends a command to a clone.
func (p *play) probe(c command) error {
	table, _ := p.table(0)
	return c.run(p.fight.Clone(), table)
}

// send plays a command that must be accepted.
func (p *play) send(c command) { must(p.execute(c), "a legal command is refused") }

// try plays a command that may be refused, and reports whether it was accepted.
func (p *play) try(c command) bool {
	before := p.fight.Clone()
	err := p.execute(c)
	if err == nil {
		return true
	}
	if e, ok := errors.AsType[*domain.Error](err); !ok || e.Code.Class == domain.Internal {
		violate("a refusal must be a code that its reader may see, not: %v", err)
	}
	p.fight, p.transcript = before, p.transcript[:len(p.transcript)-1]
	return false
}

func (p *play) execute(c command) error {
	p.transcript = append(p.transcript, c)
	seed := p.rng.Uint64()
	var before wire.Raw
	var clone game.Fight
	if p.audited {
		before, clone = p.fight.Snapshot(), p.fight.Clone()
	}
	rosters := [][]game.Combatant{p.fight.Roster(), nil, nil}
	table, thrown := p.table(seed)
	if err := c.run(p.fight, table); err != nil {
		if len(thrown.dice) > 0 {
			violate("a command threw dice and was then refused: %v", err)
		}
		return err
	}
	rosters[1] = p.fight.Roster()
	p.fight.Advance(table)
	rosters[2] = p.fight.Roster()
	if p.audited {
		checkKeptBytes(clone)
		checkKeptBytes(p.fight)
		same(before, clone.Snapshot(), "a command changed a clone that was made before it")
		p.checkCopy("a clone", c, seed, table.Events, clone, game.Fight.Clone)
		p.checkCopy("a reloaded twin", c, seed, table.Events, p.load(before), func(f game.Fight) game.Fight { return p.load(f.Snapshot()) })
	}
	p.check(c.kind, table.Events, thrown.dice, rosters...)
	return nil
}

// checkCopy sends a command that the fight has played to a copy from before it,
// and copies that again before Advance.
func (p *play) checkCopy(name string, c command, seed uint64, events []game.Event, twin game.Fight, recopy func(game.Fight) game.Fight) {
	after := p.fight.Snapshot()
	table, _ := p.table(seed)
	must(c.run(twin, table), name+" refuses what the fight accepted")
	twin = recopy(twin)
	twin.Advance(table)
	same(after, p.fight.Snapshot(), "a command on "+name+" changed the original")
	same(wire.Encode(events), wire.Encode(table.Events), name+" logs other events")
	same(after, twin.Snapshot(), name+" reaches another state")
	same(wire.Encode(p.fight.Prompts()), wire.Encode(recopy(twin).Prompts()), name+" has other prompts")
}

func (p *play) load(snapshot wire.Raw) game.Fight {
	fight, err := p.rules.LoadFight(snapshot)
	must(err, "a snapshot cannot be loaded")
	return fight
}

// same shows where two encodings part, if they do.
func same(want, got wire.Raw, problem string) {
	if bytes.Equal(want, got) {
		return
	}
	at := 0
	for at < min(len(want), len(got)) && want[at] == got[at] {
		at++
	}
	violate("%s:\nwant …%s…\n got …%s…", problem, around(want, at), around(got, at))
}

func around(text []byte, at int) []byte {
	const context = 300
	return bytes.ToValidUTF8(text[max(at-context, 0):min(at+context, len(text))], nil)
}
