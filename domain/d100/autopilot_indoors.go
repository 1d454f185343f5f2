package d100

import (
	"slices"

	"roundkeeper/internal/lists"
)

// This file holds what the autopilot does only on a field with walls.

func (p *pilot) indoors() bool { return !p.floor.Empty() }

// lookAround picks his enemy from where the plan so far leaves him. One within
// reach comes before a nearer one behind a barrier.
func (p *pilot) lookAround() {
	p.enemy = p.nearestEnemy(&p.self, nil)
	if p.enemy != nil && !p.inReach() && p.self.At.within(meleeReach, p.enemy.At) {
		if near := p.nearestEnemy(&p.self, func(c *fighter) bool { return p.inMelee(p.self.At, c.At) }); near != nil {
			p.enemy = near
		}
	}
}

// hasShotFrom reports whether he could hit someone from a point.
func (p *pilot) hasShotFrom(at point) bool {
	defer func(at point, enemy *fighter) { p.self.At, p.enemy = at, enemy }(p.self.At, p.enemy)
	p.self.At = at
	p.lookAround()
	return p.canFire() && !p.misses(0)
}

// takeCover moves a gunman in the open to a cover that one move reaches, and from
// which he has a shot.
func (p *pilot) takeCover() bool {
	const tried = 5
	if !p.indoors() || p.ap < fullAP || !p.hasGun() || p.inCover(p.self.At) || p.engaged(&p.self) {
		return false
	}
	near := lists.Keep(p.Covers, func(c cover) bool { return c.Armour > 0 && c.At.within(p.self.speed()+c.Radius, p.self.At) })
	slices.SortStableFunc(near, func(a, b cover) int { return p.self.At.squared(a.At) - p.self.At.squared(b.At) })
	for _, c := range near[:min(len(near), tried)] {
		if move := (Action{Action: actMove, Cover: c.ID}); p.can(move) {
			if end := p.wayOf(p.bound).to; c.contains(end) && p.hasShotFrom(end) {
				return p.try(move)
			}
		}
	}
	return false
}

// seek goes after the enemy who is nearest by the way there, through any doors
// that are not locked. A gunman goes only until he has a line.
func (p *pilot) seek() bool {
	gunman := p.hasGun()
	if p.inReach() || gunman && p.enemy != nil && (!p.canFire() || !p.inVain()) {
		return false
	}
	looking := gunman && p.enemy == nil
	quarry, w := p.quarry(looking)
	if quarry == nil {
		return false
	}
	if at := p.stepsOut(quarry); looking && at != nil {
		return p.try(Action{Action: "overwatch", Area: circle{*at, usualZoneRadius}.public()})
	}
	toward := Action{Toward: quarry.ID}
	if w.to != quarry.At {
		toward = Action{To: new(w.to.public())}
	}
	length, d := w.length()-meleeReach, p.firstDoor(w)
	if looking {
		spot, seen := p.firstLine(w, quarry)
		peek := Action{To: new(spot.to.public())}
		// If both stepped out to where the other stood, they might circle for ever.
		if length = spot.length(); seen && p.firstDoor(spot) == nil {
			if d = nil; !p.meansToMove(quarry) {
				toward = peek
			}
		}
	}
	if d != nil {
		return p.try(Action{Action: actDoor, Place: d.ID, Open: new(true)}) || p.goToDoor(d)
	}
	return !gunman && p.try(Action{Action: actCharge, Target: quarry.ID}) || p.walk(toward, length)
}

// quarry is the enemy to go after, and the way. For someone who is looking for a
// line, that may end at a window through which the enemy shows.
func (p *pilot) quarry(looking bool) (*fighter, way) {
	const mostWindows = 20
	enemies := lists.Keep(p.Fighters, func(c *fighter) bool { return c.Side != p.self.Side && c.inPlay() })
	goals := lists.Map(enemies, func(c *fighter) point { return c.At })
	if looking && enemies != nil {
		nearest := slices.MinFunc(enemies, func(a, b *fighter) int { return p.self.At.squared(a.At) - p.self.At.squared(b.At) })
		windows := p.windowsOn(nearest)
		slices.SortStableFunc(windows, func(a, b point) int { return p.self.At.squared(a) - p.self.At.squared(b) })
		for _, spot := range windows[:min(len(windows), mostWindows)] {
			goals, enemies = append(goals, spot), append(enemies, nearest)
		}
	}
	unlocked := p.floorWith(func(d *door) bool { return slices.Contains(p.Opened, d.ID) || !slices.Contains(p.Locked, d.ID) })
	w, goal := p.shortest(unlocked, p.self.At, goals...)
	if goal < 0 {
		return nil, w
	}
	return enemies[goal], w
}

// windowsOn lists the spots, each a step behind a barrier, from which c is in line.
func (p *pilot) windowsOn(c *fighter) (spots []point) {
	for _, s := range p.layout().barriers {
		middle := point(s.A.Toward(s.B, s.A.Distance(s.B)/2))
		if spot := middle.along(c.At, -doorstep); p.inLine(spot, c.At) && p.floor.Fits(spot.plain()) {
			spots = append(spots, spot)
		}
	}
	return spots
}

// firstLine is a way up to where it first gives a line to c, if a run gets so far.
func (p *pilot) firstLine(w way, c *fighter) (part way, seen bool) {
	const looks = 32
	run := min(float64(p.actions[runTerm.ID].strides*p.self.speed()), w.length())
	for i := 1; i <= looks; i++ {
		if part = p.upTo(w, run*float64(i)/looks); p.inLine(part.to, c.At) {
			return part, true
		}
	}
	return w, false
}

// meansToMove reports whether c has declared a move, as all can hear.
func (p *pilot) meansToMove(c *fighter) bool {
	return c.Plan != nil && slices.ContainsFunc(c.Plan.Actions, func(a Action) bool { return p.actions[a.Action].strides > 0 })
}

// stepsOut is the point in his line to which c has declared a move, or nil. He
// waits for someone who does that, lest the two swap places for ever.
func (p *pilot) stepsOut(c *fighter) *point {
	if c.Plan == nil || c.TurnOver {
		return nil
	}
	for _, a := range c.Plan.Actions {
		if a.To != nil && p.actions[a.Action].strides > 0 && p.inLine(p.self.At, pointOf(*a.To)) {
			return new(pointOf(*a.To))
		}
	}
	return nil
}

// firstDoor is the first shut door on a way, or nil.
func (p *pilot) firstDoor(w way) *door {
	if number := p.floor.DoorOn(lists.Map(w.points(), point.plain)); number != 0 {
		return &p.layout().doors[number-1]
	}
	return nil
}

func (p *pilot) goToDoor(d *door) bool {
	to := Action{Place: d.ID}
	_, length, why := p.course(&to, p.self.At, 0)
	return why == nil && !p.plan.has(actDoor) && p.walk(to, length+doorstep-meleeReach)
}

// walk adds the cheapest move that covers a length, or else the longest that he can make.
func (p *pilot) walk(where Action, length float64) bool {
	gaits := []string{runTerm.ID, actFastMove, actMove}
	switch stride := float64(p.self.speed()); {
	case length <= stride:
		gaits = gaits[2:]
	case length <= 2*stride:
		gaits = gaits[1:]
	}
	return slices.ContainsFunc(gaits, func(gait string) bool {
		where.Action = gait
		return p.try(where)
	})
}
