package local

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
	"github.com/jackc/pgx/v5/pgconn"
)

// stopOrphan returns once no server of a killed owner runs on the cluster.
// Usually its supervisor is already stopping it; if that was killed too, the
// server is told to stop. The caller holds the folder's lock.
//
// A process id may have been reused since a reboot, so only a server that takes
// this cluster's password is ever signalled.
func stopOrphan(ctx context.Context, cluster string, config embedded.Config) error {
	const cannotConnectNow = "57P03" // starting up or shutting down
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for {
		pid, port, ok := readPostmaster(cluster)
		if !ok {
			return nil
		}
		conn, err := pgconn.Connect(ctx, config.Port(port).GetConnectionURL()+"&connect_timeout=5")
		refusal, answered := errors.AsType[*pgconn.PgError](err)
		switch {
		case err == nil:
			_ = conn.Close(ctx)
			interrupt(pid)
		case ctx.Err() != nil:
			return fmt.Errorf("an earlier Postgres (process %d) still runs on %s: %w", pid, cluster, ctx.Err())
		case answered && refusal.Code == cannotConnectNow:
		default:
			return nil // The file is stale, and Postgres will replace it.
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// readPostmaster returns the process id and port of the server that last ran
// on a cluster, unless it shut down cleanly.
func readPostmaster(cluster string) (pid int, port uint32, ok bool) {
	text, err := os.ReadFile(filepath.Join(cluster, "postmaster.pid"))
	lines := strings.Split(string(text), "\n")
	if err != nil || len(lines) < 4 {
		return 0, 0, false
	}
	pid, pidErr := strconv.Atoi(lines[0])
	number, portErr := strconv.ParseUint(lines[3], 10, 16)
	return pid, uint32(number), pidErr == nil && portErr == nil && pid > 0
}

// interrupt asks a server for a fast shutdown. It may be gone already.
func interrupt(pid int) {
	if process, err := os.FindProcess(pid); err == nil {
		_ = process.Signal(os.Interrupt)
		_ = process.Release()
	}
}
