// Package kittest words the rulings on gear for the scenarios of every game.
package kittest

import (
	"fmt"
	"strings"

	"roundkeeper/domain/game"
)

// Line returns a scenario's line for a fact, or "" if it is not about gear or rest.
func Line(fact game.Fact) string {
	switch f := fact.(type) {
	case game.WeaponChanged:
		if f.Added {
			return f.Actor.ID + " gains " + f.Weapon.ID
		}
		return f.Actor.ID + " loses " + f.Weapon.ID
	case game.AmmunitionChanged:
		line := fmt.Sprintf("%s gets %+d for %s: %d loaded", f.Actor.ID, f.Change, f.Weapon.ID, f.Loaded)
		if f.Spare != nil {
			line += fmt.Sprintf(", %d spare", *f.Spare)
		}
		return line
	case game.HandedOver:
		what := f.Weapon.ID
		if f.Item.ID != "" {
			what = fmt.Sprint(f.Count, " ", f.Item.ID)
		} else if f.Count > 0 {
			what = fmt.Sprint(f.Count, " rounds for ", f.Into.ID)
		}
		return f.Actor.ID + " hands " + f.Target.ID + " " + what
	case game.Rested:
		parts := []string{f.Actor.ID + " rests"}
		for _, g := range f.Gauges {
			parts = append(parts, fmt.Sprint(g.ID, " ", g.Value))
		}
		return strings.Join(parts, ", ")
	}
	return ""
}
