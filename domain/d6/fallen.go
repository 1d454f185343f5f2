package d6

import "roundkeeper/domain"

// killing finishes off someone unconscious (W7). It costs what an attack with
// the weapon would, in AP and in ammunition.
type killing struct{ diceless }

func (killing) forms(d *draft, act *action) []Action {
	return d.aimed(d.weaponForms(act, anyWeapon)...)
}

func (killing) fill(_ *fight, m *move, a Action) error {
	if err := m.arm(a.Weapon, anyWeapon, func(w *Weapon) bool { return !w.empty() }); err != nil {
		return err
	}
	m.ap = m.weapon.class().ap
	return m.needsOther()
}

func (killing) blocked(f *fight, m move) error {
	if err := m.target.atMercy(); err != nil {
		return domain.Under(err, "target")
	}
	return attack{}.blocked(f, m)
}

func (killing) begin(p play, m move) {
	attack{}.begin(p, m)
	log(p, FinishedOff{About: m.actor.about(m.target), Weapon: m.weapon.term(), AP: m.ap})
	p.kill(m.target, causeFinishedOff)
}

// rescue takes an unconscious ally off the field. The rescuer stays on it.
// He needs a sound arm (W5), and must be free to move.
type rescue struct{ diceless }

func (rescue) forms(d *draft, _ *action) []Action { return d.aimed(Action{Action: carryOut}) }

func (rescue) fill(_ *fight, m *move, _ Action) error { return m.needsOther() }

func (rescue) blocked(_ *fight, m move) error {
	switch c, err := m.actor, m.target.atMercy(); {
	case c.Sheet.soundArms == 0:
		return ErrArmsDisabled.New(c.Name, m.Term)
	case c.is(immobilised):
		return c.cannotMove(immobilised)
	case m.target.Side != c.Side:
		return ErrNotAlly.New(m.target.Name).At("target")
	case err != nil:
		return domain.Under(err, "target")
	case len(c.Engaged) > 0:
		return ErrEngaged.New(c.Name)
	}
	return nil
}

func (rescue) begin(p play, m move) {
	m.target.Carried, m.target.Cover = true, ""
	log(p, CarriedOut{About: m.actor.about(m.target)})
}
