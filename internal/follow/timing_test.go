package follow

import (
	"slices"
	"testing"
	"time"

	"roundkeeper/internal/forum"
	"roundkeeper/internal/thread"
)

func TestThePauseGrowsWithFailuresAndWithPostsReadAgain(t *testing.T) {
	t.Parallel()
	f := New(Config{})
	for _, c := range []struct{ failures, old, fresh, minutes int }{
		{minutes: 1}, {old: 199, minutes: 1}, {old: 200, minutes: 2}, {old: 1400, minutes: 14}, {old: 5000, minutes: 15}, {fresh: 5000, minutes: 1},
		{failures: 1, minutes: 1}, {failures: 2, minutes: 2}, {failures: 5, minutes: 16}, {failures: 6, minutes: 30}, {failures: 1000, minutes: 30},
	} {
		p := thread.Progress{Cursor: thread.Cursor{Last: 1}}
		posts := slices.Concat(slices.Repeat([]forum.Post{{ID: 1}}, c.old), slices.Repeat([]forum.Post{{ID: 2}}, c.fresh))
		began := now()
		p = f.succeeded(p, began, posts)
		for range c.failures {
			p = f.failed(p, began, &forum.ReadError{State: thread.Unreachable})
		}
		if from := p.NextAt.Add(-time.Duration(c.minutes) * time.Minute); from.Before(began) || from.After(now()) {
			t.Errorf("%+v: the next read is in %v", c, p.NextAt.Sub(began))
		}
	}
}
