package campaign

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/timers"
	"roundkeeper/domain/game"
	"roundkeeper/internal/loop"
)

// idleRounds with no command from a person pause an encounter.
const idleRounds = 3

// RunTimers sends reminders, applies deadlines and opens continuous rounds until
// ctx ends. Every server may run it: a timer is a command like any other, so of
// two that race, the second finds nothing left to do.
func (s *Service) RunTimers(ctx context.Context, log *slog.Logger) {
	claim := func(ctx context.Context, lease time.Duration, limit int) ([]Due, error) {
		return s.store.ClaimDue(ctx, now(), lease, limit)
	}
	timers.Run(ctx, log, claim, s.fire)
}

func (s *Service) fire(ctx context.Context, d Due) (err error) {
	defer loop.Recover(&err) // one broken fight must not stop every other's deadlines
	if s.cfg.Observer != nil {
		s.cfg.Observer.TimerFired(time.Since(d.At))
	}
	_, err = s.Command(ctx, Request{Caller: Caller{Campaign: d.Campaign, role: GM}}, func(ctx context.Context, session *Session) (Answer, error) {
		return Answer{}, session.tick(ctx, d.Encounter)
	})
	if errors.Is(err, domain.ErrNotFound) || errors.Is(err, ErrEnded) {
		return nil
	}
	return err
}

// tick does whatever an encounter's clocks call for now.
func (s *Session) tick(ctx context.Context, id domain.ID) error {
	sc, err := s.sceneToChange(ctx, id, nil)
	if err != nil {
		return err
	}
	if delayed, err := sc.delayDeadline(ctx); delayed || err != nil {
		return err
	}
	defer sc.save()
	if sc.paused() {
		return nil
	}
	if status := sc.fight.Status(); sc.opensItself() && status.Round-sc.AttendedRound >= idleRounds {
		sc.setPaused(true, s.now)
		sc.note(EncounterPaused{Paused: true, Idle: true}, game.Everyone)
		return nil
	}
	if sc.opensItself() {
		return s.timerCommand(ctx, sc, func(c *command) error {
			if err := c.fight.OpenRound(c.table); err != nil {
				return err
			}
			c.fight.Advance(c.table)
			c.step.Opening = c.fight.Status().Phase != game.BetweenRounds
			return nil
		})
	}

	var near, passed []Asked
	for _, a := range sc.Asked {
		if reached(sc.rings(a.Clock), s.now) {
			passed = append(passed, a)
		} else if reached(a.RemindAt, s.now) {
			near = append(near, a)
		}
	}
	sc.eachClock(func(c *Clock) {
		if reached(c.RemindAt, s.now) {
			c.RemindAt = time.Time{}
		}
		c.Overdue = reached(c.DueAt, s.now)
	})
	sc.announce(near, sc.note, func(w Waiting) game.Fact { return DeadlineNear{w} })
	absent, defaulted := sc.countMisses(passed), sc.Terms.OnDeadline != OnlyRemind
	timeIsUp := func(w Waiting) game.Fact { return DeadlinePassed{Waiting: w, Defaulted: defaulted} }
	if len(passed) == 0 || !defaulted && len(absent) == 0 {
		sc.announce(passed, sc.note, timeIsUp)
		return nil
	}
	return s.timerCommand(ctx, sc, func(c *command) error {
		c.announce(passed, c.log, timeIsUp)
		if c.markAbsent(absent); defaulted {
			c.playDefaults(passed)
		}
		c.notePlans()
		return nil
	})
}

func (s *Session) timerCommand(ctx context.Context, sc scene, do func(*command) error) error {
	c, err := s.nextCommand(ctx, sc, Throw{})
	if err != nil {
		return err
	}
	if err := do(c); err != nil {
		return err
	}
	_, err = c.finish(ctx)
	return err
}

// playDefaults answers each late prompt as it comes to block play, so that an
// autopilot knows what was declared before its place.
func (c *command) playDefaults(late []Asked) {
	waiting := make(map[string]bool, len(late))
	for _, a := range late {
		waiting[a.Key] = true
	}
	for {
		prompts := c.fight.Prompts()
		i := slices.IndexFunc(prompts, func(p game.Prompt) bool { return p.Blocking && waiting[p.Key] })
		if i < 0 {
			return
		}
		delete(waiting, prompts[i].Key)
		c.noteAnswer(prompts[i], "")
		c.fight.Default(c.table, prompts[i])
		c.fight.Advance(c.table)
	}
}
