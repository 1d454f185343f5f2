package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
)

// stagger is about the commands in one fight. Each table starts that far into
// one at most, so that a short run sees every kind of command in its true share.
const stagger = 45

type workload struct {
	name string
	send func(c *client, t *table, player int)
}

var workloads = []workload{
	{"tests", func(c *client, t *table, player int) { t.test(c, player) }},
	{"fights", func(c *client, t *table, _ int) { t.next(c) }},
	{"minimal", func(c *client, t *table, _ int) {
		c.minimal = true
		t.next(c)
	}},
	{"reads", func(c *client, t *table, player int) { c.get(t.fight, t.tokens[player]) }},
}

// sample is the latencies, in milliseconds, of the requests in a span of time.
type sample struct {
	latencies []float64
	span      time.Duration
	// cpu is the server's, if one took part, and databaseCPU that of its connections to Postgres.
	cpu, databaseCPU time.Duration
}

func (s sample) figures() (rate, p50, p99 float64) {
	return float64(len(s.latencies)) / s.span.Seconds(), quantile(s.latencies, 0.5), quantile(s.latencies, 0.99)
}

// each is one request's share of some time, in milliseconds.
func (s sample) each(total time.Duration) float64 {
	return total.Seconds() * 1000 / float64(len(s.latencies))
}

func (b *bench) underLoad(ctx context.Context) error {
	tables := make([]*table, b.Campaigns)
	progress("Setting up %d campaigns", len(tables))
	err := b.withServer(ctx, "", func(s server) error {
		return each(s, b.Clients[0], func(c *client, first, step int) {
			for i := first; i < len(tables); i += step {
				tables[i] = newTable(c, health)
				for range 1 + i%stagger {
					tables[i].next(c)
				}
			}
		})
	})
	if err != nil {
		return err
	}
	err = b.withServer(ctx, b.Profile, func(s server) error {
		fmt.Println("| Work | Clients | A second | × yardstick | p50, ms | p99, ms | p99 × yardstick | Server's CPU, ms | Postgres's |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|")
		for _, clients := range b.Clients {
			if err := b.compare(ctx, s, tables, clients); err != nil {
				return err
			}
		}
		memory, err := s.peakMemory()
		fmt.Printf("\nThe server's peak memory under that load: %.0f MB\n", memory)
		return err
	})
	if err == nil && b.wants("streams") {
		err = b.holdStreams(ctx, tables)
	}
	if err == nil && b.wants("simulation") {
		err = b.withServer(ctx, "", b.simulate)
	}
	return err
}

// each runs n clients at once. Each is told its share of the tables, so that a
// table's commands stay in order.
func each(s server, n int, work func(c *client, first, step int)) error {
	var clients errgroup.Group
	for i := range n {
		clients.Go(func() error {
			c := s.dial()
			work(c, i, n)
			return c.close()
		})
	}
	return clients.Wait()
}

// compare runs the yardstick and then each workload, b.Runs times over. Each
// ratio is taken within one run, before the median.
func (b *bench) compare(ctx context.Context, s server, tables []*table, clients int) error {
	chosen := slices.DeleteFunc(slices.Clone(workloads), func(w workload) bool { return !b.wants(w.name) })
	medians, err := b.medianOf(func() ([]float64, error) {
		progress("A run with %d clients", clients)
		bare, err := b.pgbench(ctx, clients)
		if err != nil {
			return nil, err
		}
		bareRate, p50, bareP99 := bare.figures()
		figures := []float64{bareRate, 1, p50, bareP99, 1, 0, 0}
		for _, w := range chosen {
			if err := b.psql(ctx, "CHECKPOINT"); err != nil {
				return nil, err
			}
			progress("Loading it with %s", w.name)
			measured, err := b.load(ctx, s, tables, clients, w)
			if err != nil {
				return nil, err
			}
			rate, p50, p99 := measured.figures()
			figures = append(figures, rate, rate/bareRate, p50, p99, p99/bareP99, measured.each(measured.cpu), measured.each(measured.databaseCPU))
		}
		return figures, nil
	})
	if err != nil {
		return err
	}
	if b.yardstick == 0 {
		b.yardstick = medians[0]
	}
	for i, w := range append([]workload{{name: "yardstick"}}, chosen...) {
		f := medians[7*i:]
		fmt.Printf("| %s | %d | %.0f | %.2f | %.1f | %.1f | %.2f | %.2f | %.2f |\n", w.name, clients, f[0], f[1], f[2], f[3], f[4], f[5], f[6])
	}
	return nil
}

func (b *bench) load(ctx context.Context, s server, tables []*table, clients int, w workload) (sample, error) {
	before, err := b.databaseCPU(ctx)
	if err != nil {
		return sample{}, err
	}
	latencies, start := make([][]float64, clients), time.Now()
	play := func(c *client, first, step int) {
		rng := rand.New(rand.NewPCG(uint64(start.UnixNano()), uint64(first))) //nolint:gosec // it only spreads the load
		for c.err == nil && time.Since(start) < b.Time {
			t, sent := tables[first+step*rng.IntN((len(tables)-first+step-1)/step)], time.Now()
			w.send(c, t, rng.IntN(sideSize))
			latencies[first] = append(latencies[first], milliseconds(sent))
		}
	}
	cpu, err := s.cpuFor(func() error { return each(s, clients, play) })
	span := time.Since(start)
	after, afterErr := b.databaseCPU(ctx)
	return sample{slices.Concat(latencies...), span, cpu, after - before}, errors.Join(err, afterErr)
}

// holdStreams opens the streams on a new server, plays a command in every
// campaign, and waits until each stream has told of it.
func (b *bench) holdStreams(ctx context.Context, tables []*table) error {
	memory, err := b.medianOf(func() ([]float64, error) {
		var peak float64
		err := b.withServer(ctx, "", func(s server) (err error) {
			player, streams := s.dial(), make([]*bufio.Scanner, b.Streams)
			for i := range streams {
				t, c := tables[i%len(tables)], s.dial()
				defer func() { err = errors.Join(err, c.close()) }()
				after := field(player.get(t.path, t.gm), "last_seq")
				streams[i] = bufio.NewScanner(c.open(http.MethodGet, t.path+"/stream?kind=test&after="+after, t.tokens[i%sideSize], ""))
			}
			for _, t := range tables {
				t.next(player)
				t.test(player, 0)
			}
			if err := player.close(); err != nil {
				return err
			}
			for _, stream := range streams {
				for !strings.HasPrefix(stream.Text(), "data:") {
					if !stream.Scan() {
						return errors.New("a stream ended before its event")
					}
				}
			}
			peak, err = s.peakMemory()
			return err
		})
		return []float64{peak}, err
	})
	if err == nil {
		fmt.Printf("With %d open streams, and play in every campaign: %.0f MB\n", b.Streams, memory[0])
	}
	return err
}

func (b *bench) simulate(s server) error {
	c := s.dial()
	t := newTable(c, health)
	t.next(c)
	rate, err := b.medianOf(func() ([]float64, error) {
		start := time.Now()
		result := gjson.ParseBytes(c.post(t.fight+"/simulations", t.gm, `{"runs": 20000, "seed": 1}`))
		return []float64{result.Get("runs").Num * result.Get("rounds.mean").Num / time.Since(start).Seconds()}, c.err
	})
	if err == nil {
		fmt.Printf("Simulation, four a side: %.0f rounds a second, %.1f × the yardstick's commands\n", rate[0], rate[0]/b.yardstick)
	}
	return c.close()
}
