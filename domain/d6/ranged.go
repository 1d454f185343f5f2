package d6

import (
	"cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/kit"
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

func (shot) forecast(fc *forecaster, act boundAction) []game.RollForecast {
	aim := fc.shotCheck(act.actor, act.target)
	roll := aim.forecast(forHit, act.target)
	if loss, known := fc.loss(act.actor.hit(act.weapon), act.target); known {
		roll.Damage = new(aim.branch(loss, noLoss).Spread())
	}
	return []game.RollForecast{roll}
}

func (shot) resolve(p play, act boundAction) {
	if p.rollToHit(act, p.shotCheck(act.actor, act.target)) {
		p.harm(act.target, act.actor.hit(act.weapon))
	}
}

// reloading fills a gun's magazine from the spare rounds.
type reloading struct{ diceless }

func isGun(w *Weapon) bool { return w.class().reloadAP > 0 }

func (reloading) forms(d *draft, def *actionDef) []Action { return d.weaponForms(def, isGun) }

func (reloading) fill(_ *fight, act *boundAction, a Action) error {
	if err := act.chooseWeapon(a.Weapon, isGun, func(w *Weapon) bool { return w.refill() > 0 }); err != nil {
		return err
	}
	act.ap = act.weapon.class().reloadAP
	return nil
}

func (reloading) blocked(_ *fight, act boundAction) error {
	switch w := act.weapon; {
	case !w.counted() || *w.Loaded == w.Magazine:
		return ErrWeaponFull.New(w.term()).At("weapon")
	case w.refill() == 0:
		return ErrNoSpare.New(w.term()).At("weapon")
	}
	return nil
}

func (reloading) begin(p play, act boundAction) {
	w := *act.weapon
	w.Loaded, w.Spare = kit.Refill(w.Magazine, w.Loaded, w.Spare)
	act.actor.Sheet.Weapons = replacing(act.actor.Sheet.Weapons, act.weapon, w)
	log(p, Reloaded{About: act.actor.about(nil), Weapon: w.term(), AP: act.ap, Loaded: *w.Loaded, Spare: w.Spare})
}

// sheltering is taking cover, or leaving it (B5).
type sheltering struct{ diceless }

func (sheltering) forms(*draft, *actionDef) []Action {
	var forms []Action
	for i := range covers {
		forms = append(forms, Action{Action: takeCover, Cover: covers[len(covers)-1-i].ID})
	}
	return forms
}

// fill defaults to the best to be had, which may be what the GM has put him in.
func (sheltering) fill(f *fight, act *boundAction, a Action) (err error) {
	best := f.MaxCover
	if covers.get(act.actor.Cover).value > covers.get(best).value {
		best = act.actor.Cover
	}
	act.cover, err = covers.find(cmp.Or(a.Cover, best))
	return domain.Under(err, "cover")
}

func (sheltering) blocked(f *fight, act boundAction) error {
	best := covers.get(f.MaxCover)
	switch {
	case act.actor.is(immobilised):
		return act.actor.cannotMove(immobilised)
	case act.cover.value > best.value && act.cover.ID != act.actor.Cover, best.value == 0 && act.actor.Cover == "":
		return ErrNoSuchCover.New(best.Term).At("cover")
	case len(act.actor.Engaged) > 0:
		return ErrEngaged.New(act.actor.Name)
	}
	return nil
}

func (sheltering) begin(p play, act boundAction) { p.setCover(act.actor, act.cover) }

func (p play) setCover(c *fighter, cover row) {
	c.Cover = zeroIf(cover.ID == noCover, cover.ID)
	log(p, CoverChanged{About: c.about(nil), Cover: cover.Term})
}

// cannotMove names the first of these conditions that he has.
func (c *fighter) cannotMove(set conditions) error {
	return ErrCannotMove.New(c.Name, (c.conditions() & set).rows()[0].Term)
}
