package campaign

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/armoury"
)

// maxLoot keeps an encounter's view small, however many have fallen.
const maxLoot = 500

// loot is a weapon or an item that one of the fallen carried when a fight ended.
type loot struct {
	Combatant game.Ref  `json:"combatant"`
	Character domain.ID `json:"character,omitzero" doc:"Whose sheet it went back to, and from whom a change of kind give takes it. Absent for a copy: add his things with weapon and item."`
	Name      string    `json:"name"`
	armoury.Gear
	Summary string `json:"summary" doc:"Its numbers in words."`
}

// spoils lists what the dead, and those of the GM's who are down, carried.
func (sc scene) spoils() (all []loot) {
	for _, c := range sc.roster {
		if !c.Dead && (!c.Down || !sc.cast[c.ID].isGMs()) {
			continue
		}
		for _, g := range armoury.Carried(sc.fight.Sheet(c.ID)) {
			found := loot{Combatant: c.Ref, Name: g.Term().Name, Gear: g, Summary: sc.s.describeGear(g)}
			if !c.Copy {
				found.Character = c.Character
			}
			if all = append(all, found); len(all) == maxLoot {
				return all
			}
		}
	}
	return all
}
