package d100

import (
	"math"

	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/caution"
)

// caution is set for an attack on the actor's own side.
func (fc *forecaster) caution(act boundAction) *game.Refusal {
	if hostile := act.weaponUse == toStrike || act.weaponUse == toShoot || act.weaponUse == toBurst; hostile && act.target != nil && act.target.Side == act.actor.Side {
		return caution.Ally(fc.viewer.Voice.Lang)
	}
	return nil
}

// travel measures a move that can be made. It is nil for any other action.
func (f *fight) travel(act boundAction) *game.Travel {
	// boundless is farther than any two points of the field lie apart.
	const boundless = 1_000_000 * metre
	if act.strides == 0 || act.grip != "" {
		return nil
	}
	from, end := act.actor.At, f.endOfMove(act)
	travel := &game.Travel{Distance: metres(int(math.Round(from.distance(end))))}
	shelter := f.findCover(act.plan.Cover, from, act.ID == actDash)
	if act.ID == actCharge || act.plan.AwayFrom != "" || shelter != nil && shelter.contains(end) {
		return travel
	}
	goal, _ := f.heading(act.plan, from, boundless)
	travel.Short = metres(int(math.Round(end.distance(goal))))
	return travel
}
