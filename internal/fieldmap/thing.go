package fieldmap

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// kind is a sort of thing on a map, other than a combatant.
type kind struct {
	id   string
	name domain.Text
	Style
	// round things are discs, and the rest are lines.
	round bool
}

// Each kind differs from its like in more than colour.
var (
	smoke       = &kind{"smoke", domain.Text{RU: "дым", EN: "smoke"}, Style{faint, 0.3, 0, 0}, true}
	cover       = &kind{"cover", domain.Text{RU: "укрытие", EN: "cover"}, Style{green, 0.18, 1, 0}, true}
	place       = &kind{"place", domain.Text{RU: "место", EN: "place"}, Style{plum, 0, 1, 2}, true}
	suppression = &kind{"suppression", domain.Text{RU: "под огнём", EN: "under fire"}, Style{red, 0.12, 1, 4}, true}
	overwatch   = &kind{"overwatch", domain.Text{RU: "под прицелом", EN: "watched"}, Style{amber, 0.12, 1, 7}, true}
	barrier     = &kind{"barrier", domain.Text{RU: "преграда", EN: "barrier"}, Style{teal, 0, 2, 4}, false}
	wall        = &kind{"wall", domain.Text{RU: "стена", EN: "wall"}, Style{ink, 0, 2.5, 0}, false}
	openDoor    = &kind{"open-door", domain.Text{RU: "открытая дверь", EN: "open door"}, Style{amber, 0, 1.5, 2.5}, false}
	shutDoor    = &kind{"shut-door", domain.Text{RU: "закрытая дверь", EN: "shut door"}, Style{amber, 0, 5, 0}, false}
	lockedDoor  = &kind{"locked-door", domain.Text{RU: "запертая дверь", EN: "locked door"}, Style{red, 0, 5, 0}, false}

	// kinds are in the order of painting.
	kinds = []*kind{smoke, cover, place, suppression, overwatch, barrier, wall, openDoor, shutDoor, lockedDoor}
)

// thing is a line through its points, or a disc about its only one.
type thing struct {
	*kind
	// label is the name by which a post may speak of it, if it has one.
	label  string
	points []game.Point
	radius float64
}

// thingsOn lists a field's things, those whose names matter most first.
func thingsOn(view game.View) []thing {
	var things []thing
	disc := func(k *kind, label string, at game.Point, radius float64) {
		things = append(things, thing{k, label, []game.Point{at}, radius})
	}
	for _, w := range view.Walls {
		t := thing{kind: kindOf(w), points: w.Points}
		if w.Kind == game.WallDoor {
			t.label = w.ID
		}
		things = append(things, t)
	}
	for _, p := range view.Places {
		disc(place, p.ID, p.At, p.Radius)
	}
	for _, s := range view.Smoke {
		disc(smoke, "", s.At, s.Radius)
	}
	for _, c := range view.Covers {
		disc(cover, c.ID, c.At, c.Radius)
	}
	for _, z := range view.Zones {
		if z.Kind == overwatch.id {
			disc(overwatch, "", z.At, z.Radius)
		} else {
			disc(suppression, "", z.At, z.Radius)
		}
	}
	return things
}

func kindOf(w game.Wall) *kind {
	switch {
	case w.Kind == game.WallBarrier:
		return barrier
	case w.Kind != game.WallDoor:
		return wall
	case w.IsOpen():
		return openDoor
	case w.IsLocked():
		return lockedDoor
	}
	return shutDoor
}
