package d100

import (
	"math"

	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/caution"
)

// caution is set for an attack on the actor's own side.
func (o *oracle) caution(u use) *game.Refusal {
	if hostile := u.arm == toStrike || u.arm == toShoot || u.arm == toBurst; hostile && u.target != nil && u.target.Side == u.actor.Side {
		return caution.Ally(o.viewer.Voice.Lang)
	}
	return nil
}

// travel measures a move that can be made. It is nil for any other action.
func (f *fight) travel(u use) *game.Travel {
	// boundless is farther than any two points of the field lie apart.
	const boundless = 1_000_000 * metre
	if u.strides == 0 || u.grip != "" {
		return nil
	}
	from, end := u.actor.At, f.endOfMove(u)
	travel := &game.Travel{Distance: metres(int(math.Round(from.distance(end))))}
	shelter := f.findCover(u.plan.Cover, from, u.ID == actDash)
	if u.ID == actCharge || u.plan.AwayFrom != "" || shelter != nil && shelter.contains(end) {
		return travel
	}
	goal, _ := f.heading(u.plan, from, boundless)
	travel.Short = metres(int(math.Round(end.distance(goal))))
	return travel
}
