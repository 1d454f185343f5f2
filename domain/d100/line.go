package d100

import (
	"math"
	"slices"

	"roundkeeper/internal/geometry"
)

// A line is clear unless it crosses or touches something that stops it (F9). This
// file holds what needs one.

func (p point) plain() geometry.Point { return geometry.Point(p) }

// inLine reports whether nothing stops sight between two points.
func (f *fight) inLine(from, to point) bool { return f.floor.Sees(from.plain(), to.plain()) }

// inMelee reports whether a blow can pass between two points: they are within
// reach (F2), and not even a barrier parts them.
func (f *fight) inMelee(from, to point) bool {
	return from.within(meleeReach, to) && f.floor.Reaches(from.plain(), to.plain())
}

// landing is where something that is sent from a point to a spot ends up: on the
// spot, or just short of it if it lies on a wall or a door.
func (f *fight) landing(from, spot point) point {
	for short, length := 2.0, from.distance(spot); f.floor.Taken(spot.plain()) && spot != from; short *= 2 {
		spot = from.along(spot, max(length-short, 0))
	}
	return spot
}

// inLineOfSpot is inLine for a spot that may itself lie on a wall or a door.
func (f *fight) inLineOfSpot(from, spot point) bool { return f.inLine(from, f.landing(from, spot)) }

// outOfLine refuses a blow at someone out of reach (F2), and any attack that has no line.
func (f *fight) outOfLine(act boundAction) reason {
	from := act.actor.At
	switch {
	case act.zone && !f.bearsOnZone(act):
		return noLine
	case act.target == nil:
	case act.weaponUse == toStrike && !from.within(meleeReach, act.target.At):
		return outOfReach
	case act.weaponUse == toStrike && !f.inMelee(from, act.target.At):
		return noLine
	case (act.weaponUse == toShoot || act.weaponUse == toBurst) && !f.inLine(from, act.target.At):
		return noLine
	}
	return nil
}

// bearsOnZone reports whether he has a line into his fire zone: to its centre, or
// to someone in sight there. For a watch, which waits, a part of its edge will do.
func (f *fight) bearsOnZone(act boundAction) bool {
	const pointsOfEdge = 24
	from, zone := act.actor.At, circleOf(*act.plan.Area)
	if f.inLineOfSpot(from, zone.At) || slices.ContainsFunc(f.inZone(act.actor, fireZone{circle: zone}), (*fighter).inPlay) {
		return true
	}
	if act.ID == actSuppress {
		return false
	}
	for i := range pointsOfEdge {
		if f.inLine(from, point(zone.At.plain().Around(2*math.Pi*float64(i)/pointsOfEdge, float64(zone.Radius)))) {
			return true
		}
	}
	return zone.contains(from)
}

// inLineOf lists the others who are in c's clear line. It is nil on a field with
// no walls, where all are.
func (f *fight) inLineOf(c *fighter) []string {
	if f.floor.Empty() {
		return nil
	}
	ids := []string{}
	for _, other := range f.Fighters {
		if other != c && f.inLine(c.At, other.At) {
			ids = append(ids, other.ID)
		}
	}
	return ids
}
