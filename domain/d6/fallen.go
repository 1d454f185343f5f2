package d6

import "roundkeeper/domain"

// killing finishes off someone unconscious (W7). It costs what an attack with
// the weapon would, in AP and in ammunition.
type killing struct{ diceless }

func (killing) forms(d *draft, def *actionDef) []Action {
	return d.aimed(d.weaponForms(def, anyWeapon)...)
}

func (killing) fill(_ *fight, act *boundAction, a Action) error {
	if err := act.chooseWeapon(a.Weapon, anyWeapon, func(w *Weapon) bool { return !w.empty() }); err != nil {
		return err
	}
	act.ap = act.weapon.class().ap
	return act.needsOther()
}

func (killing) blocked(f *fight, act boundAction) error {
	if err := act.target.requireUnconscious(); err != nil {
		return domain.Under(err, "target")
	}
	return attack{}.blocked(f, act)
}

func (killing) begin(p play, act boundAction) {
	attack{}.begin(p, act)
	log(p, FinishedOff{About: act.actor.about(act.target), Weapon: act.weapon.term(), AP: act.ap})
	p.kill(act.target, causeFinishedOff)
}

// rescue takes an unconscious ally off the field. The rescuer stays on it.
// He needs a sound arm (W5), and must be free to move.
type rescue struct{ diceless }

func (rescue) forms(d *draft, _ *actionDef) []Action { return d.aimed(Action{Action: carryOut}) }

func (rescue) fill(_ *fight, act *boundAction, _ Action) error { return act.needsOther() }

func (rescue) blocked(_ *fight, act boundAction) error {
	switch c, err := act.actor, act.target.requireUnconscious(); {
	case c.Sheet.soundArms == 0:
		return ErrArmsDisabled.New(c.Name, act.Term)
	case c.is(immobilised):
		return c.cannotMove(immobilised)
	case act.target.Side != c.Side:
		return ErrNotAlly.New(act.target.Name).At("target")
	case err != nil:
		return domain.Under(err, "target")
	case len(c.Engaged) > 0:
		return ErrEngaged.New(c.Name)
	}
	return nil
}

func (rescue) begin(p play, act boundAction) {
	act.target.Carried, act.target.Cover = true, ""
	log(p, CarriedOut{About: act.actor.about(act.target)})
}
