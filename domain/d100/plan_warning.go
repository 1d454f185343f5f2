package d100

import "roundkeeper/domain/game"

// lineWarnings lists the actions of a plan that would have no line as things stand,
// once he has made the moves and worked the door that come before them (F9).
func (f *fight) lineWarnings(c *fighter, pl *plan) (warnings []PlanWarning) {
	if f.floor.Empty() {
		return nil
	}
	stage := play{f.clone(), &game.Table{Unattended: true}}
	actor, actions := stage.fighter(c.ID), f.withZones(c, pl).Actions
	for i := range actions {
		a := &actions[i]
		if _, why := stage.givesWay(actor, a, (*fight).bind); why != nil {
			a = a.Otherwise
		}
		if i == len(actions)-1 && f.actions[a.Action].strides > 0 && a.Action != actCharge {
			break // nothing hangs on its way, which is costly to find
		}
		switch act, why := stage.bind(actor, a.parts()[0]); {
		case why == noLine:
			warnings = append(warnings, PlanWarning{f.actions[a.Action].Term, *why})
		case why != nil:
		case act.strides > 0 && act.grip == "":
			actor.At = stage.endOfMove(act)
		case act.ID == actDoor, act.Term == readyTerm, act.ID == actReload:
			act.resolve(stage, act)
		}
	}
	return warnings
}
