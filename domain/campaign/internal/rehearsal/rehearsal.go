// Package rehearsal tries out the states of an imported fight. A game's snapshot
// has no schema, so using one is the only way to learn that the game can work
// with it. A fault usually shows as a panic, which is the caller's to recover.
package rehearsal

import (
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// A round, and everyone's options, each cost the square of the number of
// combatants. Fights up to these sizes get all of that in every state. Larger
// ones get a share in each, so that the work grows only as the file does.
const (
	playedAlways = 12
	listedAlways = 6
)

// Run tries the nth state of a fight, counting from 0, and leaves it unchanged.
// State 0 is always played on.
func Run(fight game.Fight, gm game.Viewer, n int) error {
	roster := fight.Roster()
	played, first, count := share(len(roster), n)
	for i := range count {
		wire.Encode(fight.Options(gm, roster[(first+i)%len(roster)].ID))
	}
	if !played {
		return nil
	}
	return playOn(fight)
}

// share says whether the nth state is played on, and whose options are listed in
// it: count combatants, from the first, going round the roster.
func share(combatants, n int) (played bool, first, count int) {
	if combatants == 0 {
		return true, 0, 0
	}
	count = min(combatants, max(1, listedAlways*listedAlways/combatants))
	return n%((combatants+playedAlways-1)/playedAlways) == 0, n * count % combatants, count
}

// playOn plays copies of a fight on, by every answer that it offers, to the end
// of the next round.
func playOn(fight game.Fight) error {
	// One that is held after an undo may be waiting for nobody.
	var prompt game.Prompt
	if prompts := fight.Prompts(); len(prompts) > 0 {
		prompt = prompts[0]
	}
	// The empty choice leaves the prompt to the autopilot.
	for seed, choice := range append([]string{""}, prompt.Choices...) {
		twin := fight.Clone()
		table := &game.Table{Dice: &boundedDice{Fast: dice.NewFast(0, uint64(seed))}, Pace: game.PaceRound}
		if choice != "" {
			if twin.Answer(table, prompt, choice) != nil {
				continue // as a decided fight refuses to go on
			}
			twin.Advance(table)
		}
		table.Unattended = true
		if twin.Advance(table); twin.OpenRound(table) == nil {
			twin.Advance(table)
		}
		if _, err := twin.End(table, []string{}); err != nil {
			return err
		}
		twin.Snapshot()
	}
	return nil
}

// boundedDice stop a fight that would roll for ever.
type boundedDice struct {
	*dice.Fast
	thrown int
}

// maxDice is more than two rounds of the largest fight can throw.
const maxDice = 20_000_000

func (r *boundedDice) Roll(d dice.Die) int {
	if r.thrown++; r.thrown > maxDice {
		panic("a round never ends")
	}
	return r.Fast.Roll(d)
}
