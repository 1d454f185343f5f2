package bot

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/loop"
	"roundkeeper/internal/outbound"
	"roundkeeper/internal/telegram"
	"roundkeeper/internal/words"
)

// poll takes updates until ctx ends, the lease is lost, or the token is refused.
func (b *bot) poll(ctx context.Context) {
	// The offset lasts only until Telegram has heard it. One that was kept could
	// confirm updates unseen, since their ids start anew after a quiet week.
	var offset int64
	for failures := 0; ctx.Err() == nil; {
		updates, err := b.fetch(ctx, offset, failures == 0 && b.lease.Problem == "")
		failure := err
		if err == nil {
			offset, err = b.take(ctx, updates)
		}
		caughtUp := err == nil && len(updates) < telegram.BatchSize
		if ctx.Err() != nil || errors.Is(b.note(ctx, failure, caughtUp), chat.ErrLeaseLost) || b.lease.Refused {
			return
		}
		switch {
		case errors.Is(err, chat.ErrLeaseLost):
			return
		case err != nil:
			failures++
			b.Count(PollFailed)
			loop.Sleep(ctx, b.Timing.backOff(failures, err))
		case len(updates) == 0 && failures == 0:
			loop.Sleep(ctx, b.Timing.Poll/4) // a relay may not hold a poll at all
		default:
			failures = 0
		}
	}
}

// fetch does not wait for updates at its first call, nor unless the last went well,
// so that the GM soon sees how the bot fares.
func (b *bot) fetch(ctx context.Context, offset int64, well bool) (_ []telegram.Update, err error) {
	if b.self.ID != 0 {
		return b.api.Updates(ctx, offset, well)
	}
	if b.self, err = b.api.Me(ctx); err != nil {
		return nil, err
	}
	if b.lease.Username == "" { // a new bot, which works with no menu too
		_ = b.api.SetMenu(ctx, "", menu(domain.English))
		_ = b.api.SetMenu(ctx, string(domain.Russian), menu(domain.Russian))
	}
	return b.api.Updates(ctx, offset, false)
}

// note stores what came of a poll, if that is news. An outage is not over until the
// bot has caught up, since deadlines then stop waiting for updates.
func (b *bot) note(ctx context.Context, failure error, caughtUp bool) error {
	const longest = 300
	refusal, _ := errors.AsType[telegram.RefusalError](failure)
	lease := b.lease
	lease.Status = chat.Status{Username: lease.Username, Refused: refusal.BadToken()}
	if b.self.Username != "" {
		lease.Username = render.OneLine(b.self.Username)
	}
	switch {
	case errors.Is(failure, outbound.ErrPrivate):
		lease.Problem = outbound.ErrPrivate.Error()
	case errors.Is(failure, context.DeadlineExceeded):
		lease.Problem = "timeout: Telegram does not answer"
	case refusal.Code == http.StatusConflict:
		lease.Problem = "another program takes this bot's updates: " + failure.Error()
	case failure != nil:
		lease.Problem = failure.Error()
	case !caughtUp:
		lease.Problem = b.lease.Problem
	}
	if lease.Problem = words.Clip(render.OneLine(lease.Problem), longest); lease.Status == b.lease.Status {
		return nil
	}
	return b.record(ctx, lease)
}

func (b *bot) record(ctx context.Context, lease chat.Lease) error {
	err := b.Store.RecordPoll(ctx, lease)
	if err == nil {
		b.lease = lease
	}
	return err
}

// take deals with updates in order, and returns the offset that confirms them.
func (b *bot) take(ctx context.Context, updates []telegram.Update) (offset int64, _ error) {
	// Another server may have got this far, and died before it could confirm.
	handled := slices.IndexFunc(updates, func(u telegram.Update) bool { return u.ID == b.lease.Handled })
	for i, u := range updates {
		if i > handled {
			if err := b.takeOne(ctx, u); err != nil {
				return offset, err
			}
		}
		offset = u.ID + 1
	}
	return offset, nil
}

func (b *bot) takeOne(ctx context.Context, u telegram.Update) error {
	err := b.handle(ctx, u)
	if passing(err) {
		return err
	}
	b.complain(ctx, "cannot run a Telegram update", err) // which must not hold the rest back
	b.Count(UpdateTaken)
	select {
	case b.stored <- struct{}{}:
	default:
	}
	lease := b.lease
	lease.Handled = u.ID
	return b.record(ctx, lease)
}
