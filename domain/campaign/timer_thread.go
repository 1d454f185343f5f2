package campaign

import (
	"context"
	"slices"
	"time"

	"roundkeeper/domain/campaign/internal/timers"
	"roundkeeper/domain/game"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/thread"
)

// longestDelay is how long a deadline waits for posts that may have been made in time.
const longestDelay = 24 * time.Hour

// DeadlineDelayed is logged once for a deadline that has come and must wait, since
// a post may have been made in time.
type DeadlineDelayed struct {
	_ struct{} `since:"2"`
	game.General
	Reason string    `json:"reason" doc:"The state of the thread that cannot be read, review if a post waits for the GM, or telegram if the bot cannot get its messages."`
	Until  time.Time `json:"until" doc:"When it stops waiting, whatever happens."`
}

// Kind implements [game.Fact].
func (DeadlineDelayed) Kind() string { return "deadline_delayed" }

// Public implements [game.Fact].
func (f DeadlineDelayed) Public(game.Secrecy) game.Fact { return f }

// delayDeadline holds back the deadlines that have come, until every followed
// thread has been read since, and while the bot is cut off. It reports whether it has, and has then set the timer.
func (sc scene) delayDeadline(ctx context.Context) (bool, error) {
	now := sc.s.now
	passed := lists.Without(sc.Asked, func(a Asked) bool { return !reached(sc.rings(a.Clock), now) })
	if len(passed) == 0 || sc.paused() {
		return false, nil
	}
	slices.SortFunc(passed, func(a, b Asked) int { return a.DueAt.Compare(b.DueAt) })
	due := passed[0].DueAt
	until := due.Add(longestDelay)
	if reached(until, now) {
		return false, nil
	}
	delayed, reason, err := sc.unreadPosts(ctx, passed)
	if err == nil && !delayed {
		delayed, reason, err = sc.unreadMessages(ctx, passed)
	}
	if err != nil || !delayed {
		return false, err
	}
	if reason != "" && !sc.DelayedDeadline.Equal(due) {
		sc.DelayedDeadline = due
		sc.Revision++
		sc.note(DeadlineDelayed{Reason: reason, Until: until}, game.Everyone)
	}
	// The longer it has waited, the less often the timer looks.
	sc.DueAt = now.Add(min(max(now.Sub(due)/4, timers.Poll), time.Minute, until.Sub(now)))
	sc.s.changedEncounters[sc.ID] = sc.encounter
	return true, nil
}

// unreadMessages reports whether answers to prompts that are overdue may be with
// Telegram, which keeps for a day what the bot fails to fetch.
func (sc scene) unreadMessages(ctx context.Context, passed []Asked) (unread bool, reason string, _ error) {
	bot, links, err := sc.s.Bot(ctx)
	if bot == nil || bot.Problem == "" || bot.Refused {
		return false, "", err
	}
	return slices.ContainsFunc(links, func(l chat.Link) bool {
		return slices.ContainsFunc(passed, func(a Asked) bool { return sc.cast[a.Combatant].Owner == l.Member })
	}), chat.CutOff, nil
}

// unreadPosts reports whether answers to prompts that are overdue, the earliest first,
// may yet be in a thread, and asks for it to be read. There is no reason to give
// while that read is merely under way.
func (sc scene) unreadPosts(ctx context.Context, passed []Asked) (unread bool, reason string, _ error) {
	threads, err := sc.s.Threads(ctx)
	if err != nil || len(threads) == 0 {
		return false, "", err
	}
	due := passed[len(passed)-1].DueAt
	for _, t := range threads {
		if !t.Follow || !t.ReadFrom.Before(due) {
			continue
		}
		unread = true
		if !t.TriedAt.Before(due) || t.NotBefore.After(sc.s.now) {
			reason = string(t.State)
		} else {
			sc.s.WantThread(t.ID, due)
		}
	}
	if unread {
		return true, reason, nil
	}
	round, err := sc.s.openRound(ctx, sc.Encounter)
	if err != nil {
		return false, "", err
	}
	held, err := sc.s.ThreadEntries(ctx, thread.Query{Waiting: true, Descending: true, Limit: MaxPageSize})
	for _, a := range passed {
		player, _ := sc.s.findMember(sc.cast[a.Combatant].Owner) // the GM's own have none
		if player.Handle != "" && slices.ContainsFunc(held, func(e thread.Entry) bool { return canonicalHandle(e.Author) == player.Handle && round.mayBeAnswered(e) }) {
			return true, string(thread.Approval), nil
		}
	}
	return false, "", err
}

// mayBeAnswered reports whether a post may hold its author's move, and waits through no fault of his.
func (r OpenRound) mayBeAnswered(e thread.Entry) bool {
	if need := e.Held.Needs; need == thread.UnknownEditor || need == thread.Partial {
		return e.WrittenAt.After(r.Since)
	}
	return e.Held.Needs == thread.Approval && e.WrittenAt.After(r.FightBegan)
}
