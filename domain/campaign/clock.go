package campaign

import (
	"slices"
	"time"

	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/game"
)

func clockBetween(start, due time.Time) Clock {
	return Clock{DueAt: due, RemindAt: start.Add(due.Sub(start) / 4 * 3)}
}

func shifted(c Clock, by time.Duration) Clock {
	if !c.DueAt.IsZero() && !c.Overdue {
		c.DueAt = c.DueAt.Add(by)
	}
	if !c.RemindAt.IsZero() {
		c.RemindAt = c.RemindAt.Add(by)
	}
	return c
}

func reached(t, now time.Time) bool { return !t.IsZero() && !t.After(now) }

func (e *encounter) paused() bool { return !e.PausedAt.IsZero() }

// freshClock starts now. In a pause it starts when the pause did, since every
// clock is put forward by the pause's length when play resumes.
func (e *encounter) freshClock(now time.Time) Clock {
	if e.Terms.Deadline == 0 {
		return Clock{}
	}
	if e.paused() {
		now = e.PausedAt
	}
	return clockBetween(now, now.Add(time.Duration(e.Terms.Deadline)))
}

// clockFor gives a round's plan prompts one clock, and any other its own.
func (e *encounter) clockFor(kind game.PromptKind, now time.Time) Clock {
	if kind != game.PromptPlan {
		return e.freshClock(now)
	}
	if round := e.fight.Status().Round; e.PlanningRound != round {
		e.Planning, e.PlanningRound = e.freshClock(now), round
	}
	return e.Planning
}

// eachClock visits every clock, the one for plans yet to be asked for included.
func (e *encounter) eachClock(change func(*Clock)) {
	change(&e.Planning)
	for i, a := range e.Asked {
		if a.Timed() {
			change(&e.Asked[i].Clock)
		}
	}
}

func (e *encounter) setClocks(to Clock) { e.eachClock(func(c *Clock) { *c = to }) }

func (e *encounter) setPaused(paused bool, now time.Time) {
	if paused {
		e.PausedAt = now
		return
	}
	e.eachClock(func(c *Clock) { *c = shifted(*c, now.Sub(e.PausedAt)) })
	e.PausedAt = time.Time{}
}

// moveDeadline sets the present deadline. In a pause, the time from now until
// then is what is left when play resumes.
func (e *encounter) moveDeadline(due, now time.Time) error {
	if !due.After(now) || due.Sub(now) > stored.MaxDeadline {
		return ErrPastDue.New().At("due_at")
	}
	if !slices.ContainsFunc(e.Asked, Asked.Timed) {
		return ErrNoDeadline.New().At("due_at")
	}
	clock := clockBetween(now, due)
	if e.paused() {
		clock = shifted(clock, e.PausedAt.Sub(now))
	}
	e.setClocks(clock)
	return nil
}

// opensItself reports whether a timer is to open the next round. The GM always
// opens the first.
func (e *encounter) opensItself() bool {
	status := e.fight.Status()
	return e.Terms.Pace == game.PaceContinuous && !e.Held && status.Phase == game.BetweenRounds && status.Round > 0 && !status.Decided
}

// rings is when a prompt's deadline needs acting on; zero if it does not.
func (e *encounter) rings(c Clock) time.Time {
	if c.Overdue && e.Terms.OnDeadline == OnlyRemind {
		return time.Time{}
	}
	return c.DueAt
}

// nextTimer is when a timer should next look at the encounter; zero for never.
func (e *encounter) nextTimer(now time.Time) (next time.Time) {
	if !e.open() || e.paused() {
		return time.Time{}
	}
	if e.opensItself() {
		return now
	}
	for _, a := range e.Asked {
		for _, t := range []time.Time{a.RemindAt, e.rings(a.Clock)} {
			if !t.IsZero() && (next.IsZero() || t.Before(next)) {
				next = t
			}
		}
	}
	return next
}
