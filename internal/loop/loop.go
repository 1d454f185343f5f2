// Package loop holds what the server's background loops share.
package loop

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

// Sleep waits for a time, and reports whether ctx still lasts.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}

// Recover turns a panic into the error of the function that defers it. One piece of
// work that trips the program must not stop the server.
func Recover(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
	}
}

// Hold keeps a lease while work runs, and ends work's context before the lease can
// have run out. extend makes the lease last for a time from now. Work returns how
// long it should stay taken afterwards; 0 gives it up.
func Hold(ctx context.Context, term time.Duration, extend func(context.Context, time.Duration) error, work func(context.Context) time.Duration) {
	// A renewal outlives ctx: one that was cut off could land after the release.
	renew := func(d time.Duration) error {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), term/3)
		defer cancel()
		return extend(ctx, d)
	}
	held, stop := context.WithCancel(ctx)
	var renewal sync.WaitGroup
	renewal.Go(func() {
		for Sleep(held, term/3) {
			if renew(term) != nil {
				stop()
			}
		}
	})
	rest := work(held)
	stop()
	renewal.Wait()
	_ = renew(rest) // if this fails, the lease runs out by itself
}
