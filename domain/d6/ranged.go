package d6

import (
	"cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// shot is an attack with a gun or a thrown weapon (B1).
type shot struct{ attack }

// shotCheck takes the cover off the target number, which comes to the same as
// adding it to the dice.
func (f *fight) shotCheck(c, target *fighter) check {
	cover := covers.get(target.Cover)
	lines := addLine(c.Sheet.statLines(shooting), coverLine(cover), -cover.value, "B1")
	return f.combatCheck(c.Sheet.Stats.Shooting, c.Sheet.addBonuses(lines, shooting))
}

func coverLine(cover row) domain.Term { return domain.NewTerm("cover", cover.Name, cover.NameEN) }

func (shot) forecast(o *oracle, m move) []game.RollForecast {
	aim := o.shotCheck(m.actor, m.target)
	roll := aim.forecast(forHit, m.target)
	if loss, known := o.loss(m.actor.hit(m.weapon), m.target); known {
		roll.Damage = new(aim.branch(loss, noLoss).Spread())
	}
	return []game.RollForecast{roll}
}

func (shot) resolve(p play, m move) {
	if p.rollToHit(m, p.shotCheck(m.actor, m.target)) {
		p.harm(m.target, m.actor.hit(m.weapon))
	}
}

// reloading fills a gun's magazine from the spare rounds.
type reloading struct{ diceless }

func isGun(w *Weapon) bool { return w.class().reloadAP > 0 }

func (reloading) forms(d *draft, act *action) []Action { return d.weaponForms(act, isGun) }

func (reloading) fill(_ *fight, m *move, a Action) error {
	if err := m.arm(a.Weapon, isGun, func(w *Weapon) bool { return w.refill() > 0 }); err != nil {
		return err
	}
	m.ap = m.weapon.class().reloadAP
	return nil
}

func (reloading) blocked(_ *fight, m move) error {
	switch w := m.weapon; {
	case !w.counted() || *w.Loaded == w.Magazine:
		return ErrWeaponFull.New(w.term()).At("weapon")
	case w.refill() == 0:
		return ErrNoSpare.New(w.term()).At("weapon")
	}
	return nil
}

func (reloading) begin(p play, m move) {
	w, rounds := *m.weapon, m.weapon.refill()
	w.Loaded = new(*w.Loaded + rounds)
	if w.Spare != nil {
		w.Spare = new(*w.Spare - rounds)
	}
	m.actor.Sheet.Weapons = replacing(m.actor.Sheet.Weapons, m.weapon, w)
	log(p, Reloaded{About: m.actor.about(nil), Weapon: w.term(), AP: m.ap, Loaded: *w.Loaded, Spare: w.Spare})
}

// sheltering is taking cover, or leaving it (B5).
type sheltering struct{ diceless }

func (sheltering) forms(*draft, *action) []Action {
	var forms []Action
	for i := range covers {
		forms = append(forms, Action{Action: takeCover, Cover: covers[len(covers)-1-i].ID})
	}
	return forms
}

// fill defaults to the best to be had, which may be what the GM has put him in.
func (sheltering) fill(f *fight, m *move, a Action) (err error) {
	best := f.MaxCover
	if covers.get(m.actor.Cover).value > covers.get(best).value {
		best = m.actor.Cover
	}
	m.cover, err = covers.find(cmp.Or(a.Cover, best))
	return domain.Under(err, "cover")
}

func (sheltering) blocked(f *fight, m move) error {
	best := covers.get(f.MaxCover)
	switch {
	case m.actor.is(immobilised):
		return m.actor.cannotMove(immobilised)
	case m.cover.value > best.value && m.cover.ID != m.actor.Cover, best.value == 0 && m.actor.Cover == "":
		return ErrNoSuchCover.New(best.Term).At("cover")
	case len(m.actor.Engaged) > 0:
		return ErrEngaged.New(m.actor.Name)
	}
	return nil
}

func (sheltering) begin(p play, m move) { p.setCover(m.actor, m.cover) }

func (p play) setCover(c *fighter, cover row) {
	c.Cover = unless(cover.ID == noCover, cover.ID)
	log(p, CoverChanged{About: c.about(nil), Cover: cover.Term})
}

// cannotMove names the first of these conditions that he has.
func (c *fighter) cannotMove(set conditions) error {
	return ErrCannotMove.New(c.Name, (c.conditions() & set).rows()[0].Term)
}
