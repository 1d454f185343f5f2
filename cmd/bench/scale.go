package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/tidwall/gjson"
)

// tireless is health that no number of rounds here wears down.
const tireless = 100_000

// alternate times a small case and a large one in turn, so that both meet the
// same machine. It gives their median milliseconds, and the ratio.
func alternate(times int, small, large func()) []float64 {
	var took [2][]float64
	for range times {
		for i, request := range []func(){small, large} {
			start := time.Now()
			request()
			took[i] = append(took[i], milliseconds(start))
		}
	}
	low, high := quantile(took[0], 0.5), quantile(took[1], 0.5)
	return []float64{low, high, high / low}
}

func (b *bench) roundSize(ctx context.Context) error {
	return b.withServer(ctx, b.Profile, func(s server) error {
		c := s.dial()
		t := newTable(c, tireless)
		rounds := func(combatants int) func() {
			fight, plans := t.brawl(c, combatants)
			round := 0
			return func() {
				round++
				t.playRound(c, fight, plans, round)
			}
		}
		small, large := rounds(20), rounds(200)
		f, err := b.medianOf(func() ([]float64, error) {
			figures := alternate(9, small, large)
			return figures, c.err
		})
		if err == nil {
			fmt.Printf("A round, with all its plans in one request: %.1f ms for 20 combatants, %.1f ms for 200: %.1f ×\n", f[0], f[1], f[2])
		}
		return c.close()
	})
}

// withLog returns a table whose log has been played to at least so many events.
func withLog(c *client, events int) *table {
	t := newTable(c, tireless)
	fight, plans := t.brawl(c, min(max(events/400, 1), 100)*2)
	for round := 1; c.err == nil && lastSeq(c, t) < int64(events); round++ {
		t.playRound(c, fight, plans, round)
	}
	c.post(fight+"/end", t.gm, `{}`)
	return t
}

func lastSeq(c *client, t *table) int64 { return gjson.GetBytes(c.get(t.path, t.gm), "last_seq").Int() }

func (b *bench) logSize(ctx context.Context) error {
	var middling, long *table
	progress("Playing a log of %d events", b.Events)
	err := b.withServer(ctx, "", func(s server) error {
		c := s.dial()
		middling, long = withLog(c, b.Events/10), withLog(c, b.Events)
		page := func(t *table) func() { return func() { c.get(t.path+"/events?order=desc&limit=50", t.tokens[0]) } }
		f, err := b.medianOf(func() ([]float64, error) {
			// The tests lengthen the short log, so each run has a new one. They
			// also give both logs the same last page.
			short := withLog(c, b.Events/1000)
			figures := alternate(50, func() { short.test(c, 0) }, func() { long.test(c, 0) })
			figures = append(figures, alternate(200, page(short), page(long))...)
			return figures, c.err
		})
		if err == nil {
			fmt.Printf("A test: %.2f ms at %d events, %.2f ms at %d: %.2f ×\n", f[0], b.Events/1000, f[1], b.Events, f[2])
			fmt.Printf("A page of the log: %.2f ms and %.2f ms: %.2f ×\n", f[3], f[4], f[5])
		}
		return c.close()
	})
	if err != nil {
		return err
	}
	f, err := b.medianOf(func() ([]float64, error) {
		low, lowErr := b.exportMemory(ctx, middling)
		high, err := b.exportMemory(ctx, long)
		return []float64{low, high, high / low}, cmp.Or(lowErr, err)
	})
	if err == nil {
		fmt.Printf("Peak memory of an export: %.0f MB for %d events, %.0f MB for %d: %.2f ×\n", f[0], b.Events/10, f[1], b.Events, f[2])
	}
	return err
}

// exportMemory is the peak of a new server that does nothing but one export.
func (b *bench) exportMemory(ctx context.Context, t *table) (peak float64, err error) {
	err = b.withServer(ctx, "", func(s server) error {
		c := s.dial()
		_, err := io.Copy(io.Discard, c.open(http.MethodGet, t.path+"/export", t.gm, ""))
		if err := cmp.Or(c.close(), err); err != nil {
			return err
		}
		peak, err = s.peakMemory()
		return err
	})
	return peak, err
}
