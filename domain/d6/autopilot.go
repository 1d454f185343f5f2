package d6

import "roundkeeper/domain/game"

// autopilot plays the rest of c's turn. It reads c's own sheet and, of the
// others, only what any player sees. docs/rules-d6.md describes its tactic.
func (p play) autopilot(c *fighter) {
	p.beginTurn(c)
	for foe := p.foe(c); foe != nil && c.apLeft() > 0; {
		act, found := p.tactic(c, foe)
		if !found {
			break
		}
		if p.perform(act); p.Held != nil { // one who is always on autopilot goes on after the GM's word
			p.Held.Ends = c.Orders.Autopilot != game.AutopilotAlways
			return
		}
		if !foe.canAct() || act.use != nil {
			foe = p.foe(c)
		}
	}
	p.endTurn(c)
}

// foe picks the enemy to attack: one in melee with c, or else the one in the
// least cover, the worse hurt first and then in join order.
func (f *fight) foe(c *fighter) *fighter {
	if len(c.Engaged) > 0 {
		return f.fighter(c.Engaged[0])
	}
	var foe *fighter
	least := 0
	for _, other := range f.Fighters {
		if other.Side == c.Side || other.Hidden || !other.canAct() {
			continue
		}
		if rank := covers.get(other.Cover).value + hardiness(other.Sheet.Health()); foe == nil || rank < least {
			foe, least = other, rank
		}
	}
	return foe
}

// hardiness is below the step between two covers, so it only breaks their ties.
func hardiness(h game.Health) int {
	if h == game.BadlyWounded {
		return 0
	}
	return 1
}

// tactic chooses c's next action against foe, if he has one.
func (f *fight) tactic(c, foe *fighter) (boundAction, bool) {
	if !c.Now.Acted {
		if act, found := f.harmfulUse(c, foe); found {
			return act, true
		}
	}
	shot, blow := f.shotCheck(c, foe).passingTotals(), f.blowCheck(c).passingTotals()
	worth := func(w *Weapon) int {
		if w.melee() {
			return blow * w.damagePerAP(c.Sheet.modifier(strength))
		}
		return shot * w.damagePerAP(0)
	}
	favourite := c.Sheet.best(worth, func(w *Weapon) bool { return w.Class != unarmed && c.Sheet.serviceable(w) })
	keepsDistance := favourite != nil && !favourite.melee() && len(c.Engaged) == 0

	if best := covers.get(f.MaxCover); keepsDistance && best.value > covers.get(c.Cover).value {
		if act := (boundAction{actionDef: actionNamed(takeCover), actor: c, cover: best}); f.allows(act) == nil {
			return act, true
		}
	}
	if favourite != nil && favourite.empty() {
		if act := (boundAction{actionDef: actionNamed(reload), actor: c, weapon: favourite, ap: favourite.class().reloadAP}); f.allows(act) == nil {
			return act, true
		}
	}
	weapon := c.Sheet.best(worth, func(w *Weapon) bool {
		return w.class().ap <= c.apLeft() && (!keepsDistance || !w.melee()) && f.allows(c.attackOn(foe, w)) == nil
	})
	if weapon == nil {
		return boundAction{}, false
	}
	return c.attackOn(foe, weapon), true
}

func (c *fighter) attackOn(foe *fighter, w *Weapon) boundAction {
	return boundAction{actionDef: actionNamed(w.class().attack), actor: c, target: foe, weapon: w, ap: w.class().ap}
}

// passingTotals is a rough measure of a check's chance.
func (c check) passingTotals() int {
	count := 0
	for total := c.dice; total <= 6*c.dice; total++ {
		if c.passes(total) {
			count++
		}
	}
	return count
}

// damagePerAP is the middle of the weapon's damage, scaled to stay a whole
// number. It is 0 only if the weapon can do no damage at all.
func (w *Weapon) damagePerAP(bonus int) int {
	const scale = 6 // every cost divides it
	low, high := w.Damage.Bounds()
	return (max(low+bonus, 0) + max(high+bonus, 0)) * scale / w.class().ap
}

// serviceable reports whether he can attack with a weapon, if only after a reload.
func (s *Sheet) serviceable(w *Weapon) bool {
	ap := s.Effective.ActionPoints
	return s.wields(w) && w.class().ap <= ap && (!w.empty() || w.refill() > 0 && w.class().reloadAP <= ap)
}

// best returns the first of the worthiest eligible weapons, or nil if none is worth anything.
func (s *Sheet) best(worth func(*Weapon) int, eligible func(*Weapon) bool) *Weapon {
	var best *Weapon
	most := 0
	for w := range s.arsenal {
		if value := worth(w); value > most && eligible(w) {
			best, most = w, value
		}
	}
	return best
}
