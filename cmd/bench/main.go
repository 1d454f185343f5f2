// Command bench measures a real server over HTTP on loopback, with tokens,
// idempotency keys and durable commits, beside pgbench on the same Postgres.
// It runs on Linux, where it can read a process's memory.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"github.com/jackc/pgx/v5"

	"roundkeeper/postgres/local"
)

type commands struct {
	Run   runCommand   `cmd:"" default:"withargs" help:"Measure, on a throwaway Postgres with its default settings."`
	Serve serveCommand `cmd:"" hidden:""`
}

type runCommand struct {
	Campaigns int           `default:"1000" help:"Campaigns under load."`
	Clients   []int         `default:"16" help:"Numbers of clients to try."`
	Time      time.Duration `default:"7s" help:"Length of each measurement under load, in whole seconds."`
	Runs      int           `default:"3" help:"Runs of which each figure is the median."`
	Only      []string      `default:"tests,fights,minimal,reads,streams,simulation,rounds,log,stored,walls,dearest" enum:"tests,fights,minimal,reads,streams,simulation,rounds,log,stored,walls,dearest" help:"What to measure."`
	From      string        `help:"Of the dearest requests, only those from the first whose name holds this."`
	Events    int           `default:"100000" help:"Events in the long log; the short ones have a tenth and a thousandth."`
	Streams   int           `default:"2000" help:"Streams to hold open."`
	Profile   string        `type:"path" help:"File for a CPU profile of the server under load. Each of the dearest requests gets its own, named after it."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	cli := kong.Parse(&commands{}, kong.BindTo(ctx, (*context.Context)(nil)))
	err := cli.Run()
	stop()
	cli.FatalIfErrorf(err)
}

// bench is one invocation.
type bench struct {
	*runCommand
	db *local.Server
	// inspector is a connection to db, for looking at it.
	inspector *pgx.Conn
	// yardstick is pgbench's median rate at the first number of clients.
	yardstick float64
}

func (c *runCommand) Run(ctx context.Context) (err error) {
	if c.Runs < 1 || c.Time < time.Second || len(c.Clients) == 0 || slices.Min(c.Clients) < 1 || c.Campaigns < slices.Max(c.Clients) {
		return errors.New("it takes a run, a second, a client, and a campaign for each client")
	}
	db, err := local.Start(ctx, local.Config{})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	inspector, err := pgx.Connect(ctx, db.URL())
	if err != nil {
		return err
	}
	defer inspector.Close(ctx)
	b := &bench{runCommand: c, db: db, inspector: inspector}
	for _, part := range []struct {
		names   []string
		measure func(context.Context) error
	}{
		{[]string{"tests", "fights", "minimal", "reads", "streams", "simulation"}, b.underLoad},
		{[]string{"rounds"}, b.roundSize},
		{[]string{"log"}, b.logSize},
		{[]string{"stored"}, b.storedPerRound},
		{[]string{"walls"}, b.amongWalls},
		{[]string{"dearest"}, b.dearest},
	} {
		if slices.ContainsFunc(part.names, b.wants) {
			if err := part.measure(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *bench) wants(name string) bool { return slices.Contains(b.Only, name) }

// medianOf runs a measurement b.Runs times, and gives the median of each figure.
func (b *bench) medianOf(measure func() ([]float64, error)) ([]float64, error) {
	var columns [][]float64
	for range b.Runs {
		figures, err := measure()
		if err != nil {
			return nil, err
		}
		if columns == nil {
			columns = make([][]float64, len(figures))
		}
		for i, f := range figures {
			columns[i] = append(columns[i], f)
		}
	}
	medians := make([]float64, len(columns))
	for i, column := range columns {
		medians[i] = quantile(column, 0.5)
	}
	return medians, nil
}

func quantile(values []float64, q float64) float64 {
	slices.Sort(values)
	return values[int(q*float64(len(values)))]
}

func milliseconds(since time.Time) float64 {
	return float64(time.Since(since)) / float64(time.Millisecond)
}

func progress(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }
