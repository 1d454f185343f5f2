package main

import (
	"context"
	"fmt"
	"strings"
)

const (
	storedCombatants = 12
	storedRounds     = 20
)

// storedPerRound prints the bytes of the rows that a round adds, when each plan
// is a request of its own, with whole answers and with minimal ones.
func (b *bench) storedPerRound(ctx context.Context) error {
	fmt.Printf("\n| Stored for a round of %d, KB | Steps | Receipts | Links | Those together | Events | In all |\n|---|--:|--:|--:|--:|--:|--:|\n", storedCombatants)
	return b.withServer(ctx, "", func(s server) error {
		for _, answers := range []string{"whole", "minimal"} {
			c := s.dial()
			t := newTable(c, tireless)
			fight, _ := t.brawl(c, storedCombatants)
			before, err := b.rowSizes(ctx, t)
			if err != nil {
				return err
			}
			c.minimal = answers == "minimal"
			for round := 1; round <= storedRounds; round++ {
				c.post(fight+"/rounds", t.gm, `{}`)
				for _, plan := range brawlPlans(storedCombatants) {
					c.post(fmt.Sprintf("%s/rounds/%d/plans", fight, round), t.gm, `{"plans": [%s]}`, plan)
				}
			}
			if err := c.close(); err != nil {
				return err
			}
			kb, err := b.rowSizes(ctx, t)
			if err != nil {
				return err
			}
			for i := range kb {
				kb[i] = (kb[i] - before[i]) / storedRounds / 1000
			}
			together := kb[0] + kb[1] + kb[2]
			fmt.Printf("| With %s answers | %.1f | %.1f | %.1f | %.1f | %.1f | %.1f |\n", answers, kb[0], kb[1], kb[2], together, kb[3], together+kb[3])
		}
		return nil
	})
}

// rowSizes adds up a campaign's steps, receipts, links and events, in bytes, as
// they lie in their tables and without the indexes.
func (b *bench) rowSizes(ctx context.Context, t *table) (sizes [4]float64, err error) {
	for i, name := range []string{"steps", "receipts", "links", "events"} {
		err = b.inspector.QueryRow(ctx, `SELECT coalesce(sum(pg_column_size(r.*)), 0)::float FROM `+name+` r WHERE campaign_id = $1`,
			strings.TrimPrefix(t.path, "/v1/campaigns/")).Scan(&sizes[i])
		if err != nil {
			break
		}
	}
	return sizes, err
}
