package d100

import (
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/geometry"
	"roundkeeper/internal/lists"
)

// maxPatches is how much smoke a field holds. One more clears the oldest.
const maxPatches = 200

// smokePatch is a circle of smoke (F13).
type smokePatch struct {
	ID string `json:"id"`
	circle
	// Rounds are those that are left, the one in play included.
	Rounds int `json:"rounds"`
}

func (s smokePatch) public() game.Smoke {
	return game.Smoke{ID: s.ID, At: s.At.public(), Radius: metres(s.Radius), Rounds: s.Rounds}
}

func (p play) ruleSmoke(change *Change, _ *fighter) error {
	area, err := p.circleOfRegion(change.Area)
	if err != nil {
		return domain.Under(err, "area")
	}
	if change.Rounds < 1 {
		return domain.ErrRequired.New("rounds").At("rounds")
	}
	p.laySmoke(area, change.Rounds)
	return nil
}

// laySmoke lays a patch under the first free id of smoke1, smoke2, ….
func (p play) laySmoke(area circle, rounds int) {
	if len(p.Smoke) >= maxPatches {
		p.clearSmoke(p.Smoke[0].ID)
	}
	laid := smokePatch{circle: area, Rounds: rounds}
	for n := 1; laid.ID == "" || slices.ContainsFunc(p.Smoke, func(s smokePatch) bool { return s.ID == laid.ID }); n++ {
		laid.ID = "smoke" + strconv.Itoa(n)
	}
	p.Smoke = lists.With(p.Smoke, laid)
	p.log(SmokeLaid{Smoke: laid.public()})
}

func (p play) clearSmoke(id string) {
	p.Smoke = lists.Without(p.Smoke, func(s smokePatch) bool {
		if s.ID == id {
			p.log(SmokeCleared{ID: id, At: s.At.public()})
		}
		return s.ID == id
	})
}

// ageSmoke counts a round off every patch.
func (p play) ageSmoke() {
	p.Smoke = slices.Clone(p.Smoke)
	for i := range p.Smoke {
		p.Smoke[i].Rounds--
	}
	for _, s := range p.Smoke {
		if s.Rounds <= 0 {
			p.clearSmoke(s.ID)
		}
	}
}

// throughSmoke reports whether a shot's line touches a patch.
func (f *fight) throughSmoke(from, to point) bool {
	const slack = 1e-6 // a line that grazes the edge touches
	line := geometry.Segment{A: from.plain(), B: to.plain()}
	return slices.ContainsFunc(f.Smoke, func(s smokePatch) bool { return line.Distance(s.At.plain()) <= float64(s.Radius)+slack })
}
