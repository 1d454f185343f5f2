package d100

import (
	"math"

	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/caution"
	"roundkeeper/internal/lists"
)

// caution is set for an attack on the actor's own side or on someone who is down, and for a use on the wrong people.
func (fc *forecaster) caution(act boundAction) reason {
	if act.use != nil {
		return fc.useCaution(act)
	}
	switch hostile := act.weaponUse == toStrike || act.weaponUse == toShoot || act.weaponUse == toBurst; {
	case !hostile || act.target == nil:
	case act.target.Side == act.actor.Side:
		return caution.Ally
	case act.target.Down:
		return caution.Down
	}
	return nil
}

// travel measures a move that can be made. It is nil for any other action.
func (f *fight) travel(act boundAction) *game.Travel {
	if act.strides == 0 || act.grip != "" {
		return nil
	}
	from, walked := act.actor.At, f.wayOf(act)
	travel := &game.Travel{Distance: wholeMetres(walked.length()), To: walked.to.public(), Way: lists.Map(walked.points(), point.public)}
	goal, _ := f.placeFor(act.plan, from, act.ID == actDash)
	if act.ID == actCharge || act.plan.AwayFrom != "" || goal != nil && goal.contains(walked.to) {
		return travel
	}
	if whole, _ := f.heading(act.plan, from, math.MaxInt); whole.to != walked.to {
		rest := whole.after(walked)
		travel.Short, travel.Rest = wholeMetres(rest.length()), lists.Map(rest.points(), point.public)
	}
	return travel
}
