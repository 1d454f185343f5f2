package main

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"
)

const (
	// roomSide is that of a building's rooms, in metres.
	roomSide = 4
	// duels are fought side by side, each in a lane of its own.
	duels = 10
	// wallRounds are played on each field.
	wallRounds = 30
)

func segment(members string, x1, y1, x2, y2 float64) string {
	return fmt.Sprintf(`{%s"points": [{"x": %g, "y": %g}, {"x": %g, "y": %g}]}`, members, x1, y1, x2, y2)
}

// room is the corner of the nth room of a building that is so many wide.
func room(n, wide int) (x, y float64) {
	return float64(20 + n%wide*roomSide), float64(n / wide * roomSide)
}

// building is so many segments of square rooms. Each wall has a gap of a metre,
// and every tenth segment is a door in one, of which a few are open.
func building(segments, wide int) (walls []string) {
	for n := 0; len(walls) < segments; n++ {
		x, y := room(n, wide)
		walls = append(walls, segment("", x, y, x+3, y), segment("", x, y, x, y+3))
		if len(walls)%10 == 8 {
			walls = append(walls, segment(fmt.Sprintf(`"id": "d%d", "kind": "door", "open": %t, `, n, n%64 == 3), x+3, y, x+4, y), segment("", x+1, y+1, x+1.2, y+1))
		}
	}
	return walls[:segments]
}

// duelling sets up the duels. Indoors each duellist has a grating behind him, and
// the rest of 500 segments stand beside the lanes.
func (t *table) duelling(c *client, indoors bool) {
	var combatants, walls []string
	for lane := range duels {
		y := float64(lane * roomSide)
		for i, side := range []string{"a", "b"} {
			combatants = append(combatants, fmt.Sprintf(`{"id": "%s%d", "character": %q, "side": %[1]q, "copies": 1, "position": {"x": %[4]d, "y": %g}}`, side, lane, t.bandit, 10*i, y))
			walls = append(walls, segment(`"kind": "barrier", `, float64(12*i-1), y-0.3, float64(12*i-1), y+0.3))
		}
	}
	if walls = append(walls, building(500-len(walls), 14)...); !indoors {
		walls = nil
	}
	t.fight = "/v1/encounters/" + field(c.post(t.path+"/encounters", t.gm, `{"name": "Дуэли", "walls": [%s], "combatants": [%s]}`,
		strings.Join(walls, ","), strings.Join(combatants, ",")), "id")
}

// duelRound has everyone go to the other side of his grating, to a point that is
// new so that no way is remembered, and shoot. Each plan is a request.
func (t *table) duelRound(c *client, round int) {
	answer := c.post(t.fight+"/rounds", t.gm, `{}`)
	for lane := range duels {
		for i, sides := range [][2]string{{"a", "b"}, {"b", "a"}} {
			x := 10*i + round%2*(4*i-2)
			answer = c.post(fmt.Sprintf("%s/rounds/%d/plans", t.fight, round), t.gm, `{"plans": [{"combatant": "%s%d-1", "actions": [
				{"action": "move", "to": {"x": %d, "y": %d.%02d}}, {"action": "shoot", "target": "%s%[2]d-1"}]}]}`,
				sides[0], lane, x, lane*roomSide, round, sides[1])
		}
	}
	if c.err == nil && field(answer, `events.#(kind=="action_fizzled")`) != "" {
		c.err = fmt.Errorf("round %d of the duels came to nothing: %s", round, answer)
	}
}

// amongWalls prints what the same round costs and stores on an open field and
// among 500 segments. The two take turns, so that both meet the same machine.
func (b *bench) amongWalls(ctx context.Context) error {
	f, err := b.medianOf(func() (figures []float64, err error) {
		err = b.withServer(ctx, b.Profile, func(s server) error {
			figures, err = b.duelsCost(ctx, s)
			return err
		})
		return figures, err
	})
	if err != nil {
		return err
	}
	fmt.Printf("\n| A round of %d | Open field | Among 500 segments | Ratio |\n|---|--:|--:|--:|\n", 2*duels)
	for i, name := range []string{"The server's CPU, ms", "With Postgres's, ms", "Stored, KB"} {
		fmt.Printf("| %s | %.1f | %.1f | %.2f |\n", name, f[3*i], f[3*i+1], f[3*i+2])
	}
	return nil
}

// duelsCost gives the figures of amongWalls, row by row.
func (b *bench) duelsCost(ctx context.Context, s server) (figures []float64, err error) {
	c := s.dial()
	tables := [2]*table{newTable(c, tireless), newTable(c, tireless)}
	var own, all, stored [2]float64
	for i, t := range tables {
		t.duelling(c, i == 1)
	}
	for n := range 2 * wallRounds {
		i := n % 2
		before, err := b.spent(ctx, s, tables[i])
		tables[i].duelRound(c, 1+n/2)
		after, afterErr := b.spent(ctx, s, tables[i])
		if err = cmp.Or(c.err, err, afterErr); err != nil {
			return nil, err
		}
		own[i], all[i], stored[i] = own[i]+after[0]-before[0], all[i]+after[1]-before[1], stored[i]+after[2]-before[2]
	}
	for _, pair := range [][2]float64{own, all, stored} {
		figures = append(figures, pair[0]/wallRounds, pair[1]/wallRounds, pair[1]/pair[0])
	}
	return figures, c.close()
}

// spent is the milliseconds that a server has run, the same with those of its
// connections to Postgres, and the kilobytes of a table's rows.
func (b *bench) spent(ctx context.Context, s server, t *table) (figures [3]float64, err error) {
	own, err := s.cpu()
	database, databaseErr := b.databaseCPU(ctx)
	sizes, sizeErr := b.rowSizes(ctx, t)
	const ms = float64(time.Millisecond)
	return [3]float64{float64(own) / ms, float64(own+database) / ms, (sizes[0] + sizes[1] + sizes[2] + sizes[3]) / 1000}, cmp.Or(err, databaseErr, sizeErr)
}

// lodge sets up a fight in a building of 200 segments and 20 places to the scale,
// with 20 combatants to the scale who have a room each, and plays three rounds of
// it on autopilot. The last room is sealed, so that a way there takes a whole search.
func (t *table) lodge(c *client, scale int) {
	const wide = 28
	c.do(http.MethodPatch, "/v1/characters/"+t.bandit, t.gm, `{"orders": {"autopilot": "always", "reaction": "none"}}`)
	var places, combatants []string
	for n := range 20 * scale {
		x, y := room(4*n, wide)
		places = append(places, fmt.Sprintf(`{"id": "p%d", "at": {"x": %g, "y": %g}}`, n, x+2, y+2.5))
		combatants = append(combatants, fmt.Sprintf(`{"id": "c%d", "character": %q, "side": "%d", "copies": 1, "position": {"x": %g, "y": %g}}`, n, t.bandit, n/(10*scale), x+2, y+2))
	}
	places[0] = `{"id": "vault", "at": {"x": 0, "y": 0}}`
	walls := append(building(200*scale-3, wide), `{"points": [{"x": -2, "y": -2}, {"x": 2, "y": -2}, {"x": 0, "y": 2}, {"x": -2, "y": -2}]}`)
	t.fight = "/v1/encounters/" + field(c.post(t.path+"/encounters", t.gm, `{"name": "Общежитие", "walls": [%s], "places": [%s], "combatants": [%s]}`,
		strings.Join(walls, ","), strings.Join(places, ","), strings.Join(combatants, ",")), "id")
	for range 3 {
		c.post(t.fight+"/rounds", t.gm, `{}`)
	}
}
