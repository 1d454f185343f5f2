package d6

import (
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

// play is a fight during one command, when it has dice and a log.
type play struct {
	*fight
	table *game.Table
}

func (f *fight) on(t *game.Table) play { return play{f, t} }

// The purposes of dice. Undo finds a die's old face by them, so they never change.
const (
	forOrder      = "turn_order"
	forHit        = "hit"
	forDefence    = "defence"
	forEscape     = "escape"
	forCheck      = "check"
	forHealing    = "healing"
	forDamage     = "damage"
	forResistance = "resistance"
	forLocation   = "location"
	forInjury     = "injury"
	forDeath      = "death"
	forLimb       = "lost_limb"
)

// die describes one that c throws.
func (p play) die(c *fighter, purpose string) dice.Die {
	if p.betweenFights {
		return dice.Die{Purpose: purpose}
	}
	return dice.Die{Purpose: purpose, Round: p.Round, Combatant: c.ID, Secret: c.Hidden}
}

// roll throws a single die.
func (p play) roll(c *fighter, sides int, purpose string) int {
	die := p.die(c, purpose)
	die.Sides = sides
	return p.table.Roll(die)
}

// log records a fact for everyone, unless it names someone hidden: then it is
// for his player. A simulation keeps no log, and the type parameter spares it
// even the fact's allocation.
func log[F game.Fact](p play, fact F) {
	if p.table.Unattended {
		return
	}
	event := game.Event{Fact: fact, Round: p.Round, Audience: game.Everyone}
	for _, ref := range event.Fact.Concerns() {
		if c := p.fighter(ref.ID); c != nil && c.Hidden {
			event.Audience, event.Insiders = game.Owners, append(event.Insiders, c.ID)
		}
	}
	p.table.Log(event)
}

// logToOwner tells a fact to one combatant's player.
func (p play) logToOwner(c *fighter, fact game.Fact) {
	p.table.Log(game.Event{Fact: fact, Round: p.Round, Audience: game.Owners, Insiders: []string{c.ID}})
}
