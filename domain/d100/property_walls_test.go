package d100_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/game/gametest"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/geometry"
)

// randomWalls stand among the spots of a random fight, and on none of them: those
// have a whole y, and an x of 0 to 9. Copies stand 2 m further along y.
func randomWalls(rng *rand.Rand) (walls []object) {
	for n := range 2 + rng.IntN(6) {
		x, y := float64(rng.IntN(16))/2-1, float64(rng.IntN(4))-0.5
		end := pick(rng, object{"x": x + 1 + float64(rng.IntN(3)), "y": y}, object{"x": x, "y": y + 0.4}, object{"x": x + 2, "y": y - 0.3})
		wall := object{"id": fmt.Sprint("line", n), "kind": pick(rng, "wall", "wall", "barrier", "door"), "points": []object{{"x": x, "y": y}, end}}
		if wall["kind"] == "door" {
			wall["open"] = rng.IntN(2) == 0
		}
		walls = append(walls, wall)
	}
	return walls
}

func randomIndoorSetup(rng *rand.Rand) gametest.Setup {
	setup := randomSetup(rng)
	var body map[string]wire.Raw
	if err := wire.Unmarshal(setup.Body, &body); err != nil {
		panic(err)
	}
	body["walls"], body["places"] = wire.Encode(randomWalls(rng)), wire.Encode([]object{{"id": "hall", "at": spot(rng), "radius": rng.IntN(3)}})
	setup.Body = wire.Encode(body)
	return setup
}

func randomIndoorRuling(rng *rand.Rand, setup gametest.Setup, f game.Fight) []wire.Raw {
	if rng.IntN(4) == 0 {
		return []wire.Raw{wire.Encode(object{"kind": "smoke", "area": object{"at": spot(rng), "radius": 1}, "rounds": 2})}
	}
	return randomRuling(rng, setup, f)
}

func centimetres(p game.Point) geometry.Point {
	return geometry.Point{X: int(math.Round(100 * p.X)), Y: int(math.Round(100 * p.Y))}
}

// crossed is the first wall, barrier or shut door that a path touches, if any.
func crossed(walls []game.Wall, open map[string]bool, path []game.Point) string {
	for _, w := range walls {
		for i := 1; i < len(w.Points) && !open[w.ID]; i++ {
			for j := 1; j < len(path); j++ {
				if (geometry.Segment{A: centimetres(w.Points[i-1]), B: centimetres(w.Points[i])}).Meets(geometry.Segment{A: centimetres(path[j-1]), B: centimetres(path[j])}) {
					return w.ID
				}
			}
		}
	}
	return ""
}

// checkMoves holds each move against the walls, with the doors as they stood then,
// and counts those that went round something.
func checkMoves(walls []game.Wall, history []game.Event) (roundabout int, err error) {
	open := map[string]bool{}
	for _, w := range walls {
		open[w.ID] = w.IsOpen()
	}
	for _, e := range history {
		var path []game.Point
		switch fact := e.Fact.(type) {
		case d100.DoorMoved:
			open[fact.Door] = fact.Open
		case d100.Pushed:
			path = []game.Point{fact.From, fact.To}
		case d100.Moved:
			if path = []game.Point{fact.From, fact.To}; fact.Via != nil {
				path, roundabout = slices.Insert(path, 1, *fact.Via...), roundabout+1
			}
		}
		if id := crossed(walls, open, path); id != "" {
			return 0, fmt.Errorf("%s crosses %s", wire.Encode(e.Fact), id)
		}
	}
	return roundabout, nil
}

func TestRandomFightsIndoors(t *testing.T) {
	t.Parallel()
	var wentRound atomic.Bool
	t.Cleanup(func() {
		if !wentRound.Load() {
			t.Error("nobody ever went round anything")
		}
	})
	nobodyCrossesAWall := func(s gametest.Step) error {
		roundabout, err := checkMoves(s.Opening.View(gm).Walls, s.History)
		if roundabout > 0 {
			wentRound.Store(true)
		}
		return err
	}
	gametest.Run(t, gametest.Game{
		Ruleset: d100.New(), Setup: randomIndoorSetup, Fights: 300,
		Ruling: randomIndoorRuling, Reinforcements: randomReinforcements, Secrets: secrets,
		Invariants: []gametest.Invariant{nobodyCrossesAWall, damageAddsUp, plansFitTheirAP},
	})
}

// randomHouse is 4 by 4 rooms of 4 m, in the notation of the scenarios. Every room
// but the first has a gap or a door to an earlier one, so all can be reached. Any
// other side is a wall, a grating, a locked door or nothing, and some rooms hold a pillar.
func randomHouse(rng *rand.Rand) string {
	const rooms, size = 4, 4.0
	lines := []string{"wall 0,0 16,0 16,16 0,16 0,0"}
	side := func(x, y, dx, dy float64, passable bool) {
		at := func(metres float64) string { return fmt.Sprintf("%g,%g", x+dx*metres, y+dy*metres) }
		start := pick(rng, 0.5, 1.5, 2.5)
		ends := at(start) + " " + at(start+1)
		door := fmt.Sprintf("door d%d %s", len(lines), ends)
		lines = append(lines, "wall "+at(0)+" "+at(start), "wall "+at(start+1)+" "+at(size))
		switch {
		case rng.IntN(4) == 0:
		case passable:
			lines = append(lines, pick(rng, door, door, door+" open"))
		default:
			lines = append(lines, pick(rng, "wall "+ends, "wall "+ends, "barrier "+ends, door+" locked"))
		}
	}
	for n := range rooms * rooms {
		x, y := float64(n%rooms)*size, float64(n/rooms)*size
		westward := y == 0 || x > 0 && rng.IntN(2) == 0
		if x > 0 {
			side(x, y, 0, 1, westward)
		}
		if y > 0 {
			side(x, y, 1, 0, !westward)
		}
		if rng.IntN(3) == 0 {
			lines = append(lines, fmt.Sprintf("wall %g,%g %g,%g", x+1.5, y+1.8, x+2.5, y+2.3))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func TestAutopilotsWithAWayToEachOtherMeet(t *testing.T) {
	t.Parallel()
	const patience = 60 // rounds: a few for each door and each room
	for seed := uint64(1000); seed < 1200; seed++ {
		rng := rand.New(rand.NewPCG(seed, 16))
		text := randomHouse(rng)
		for _, who := range []string{"vera gang", "rat rats"} {
			text += fmt.Sprintf("%s %d.%d,%d.%d %s agility=%d\n", who, 4*rng.IntN(4)+3*rng.IntN(2), 1+rng.IntN(9), 4*rng.IntN(4)+3*rng.IntN(2), 1+rng.IntN(9),
				pick(rng, "sword", "pistol"), pick(rng, 20, 40, 60))
		}
		f, table := newStage(t, nil).fight(text), &game.Table{Dice: dice.NewFast(seed, 1), Pace: game.PaceRound}
		walls := f.View(gm).Walls
		for _, c := range f.Roster() {
			if err := f.SetOrders(table, c.ID, wire.Raw(`{"autopilot": "always"}`)); err != nil {
				t.Fatal(err)
			}
		}
		for !slices.ContainsFunc(table.Events, func(e game.Event) bool { _, is := e.Fact.(d100.AttackRolled); return is }) {
			if err := f.OpenRound(table); err != nil || f.Status().Round > patience {
				t.Fatalf("seed %d: no attack in %d rounds (%v):\n%s", seed, patience, err, text)
			}
			f.Advance(table)
		}
		if _, err := checkMoves(walls, table.Events); err != nil {
			t.Fatalf("seed %d: %v:\n%s", seed, err, text)
		}
	}
}
