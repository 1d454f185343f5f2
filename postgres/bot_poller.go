package postgres

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain/campaign"
	"roundkeeper/internal/chat"
)

var _ chat.Store = (*Store)(nil)

const (
	// onBot selects the rows of the campaigns whose bot has the key $1.
	onBot = `campaign_id IN (SELECT campaign_id FROM bots WHERE key = $1)`
	// inUse selects the pollers of bots that some campaign has.
	inUse = `key IN (SELECT key FROM bots)`
)

// ClaimBots implements [chat.Store]. It also prunes the pollers that are long out of use.
func (s *Store) ClaimBots(ctx context.Context, term time.Duration) ([]chat.Lease, error) {
	fields := func(l *chat.Lease) []any {
		return []any{&l.URL, &l.Token, &l.Username, &l.Problem, &l.Handled, intoID(&l.Holder)}
	}
	return list(ctx, s, fields, `
		WITH pruned AS (DELETE FROM bot_pollers WHERE leased_until < now() - interval '1 hour' AND NOT `+inUse+`),
		free AS MATERIALIZED (SELECT key FROM bot_pollers WHERE NOT refused AND leased_until <= now() AND `+inUse+` FOR UPDATE SKIP LOCKED)
		UPDATE bot_pollers p SET holder = gen_random_uuid(), leased_until = now() + $1
		FROM free, LATERAL (SELECT url, token FROM bots WHERE key = free.key LIMIT 1) b WHERE p.key = free.key
		RETURNING b.url, b.token, p.username, p.problem, p.handled, p.holder`, term)
}

// RenewBot implements [chat.Store].
func (s *Store) RenewBot(ctx context.Context, l chat.Lease, term time.Duration) error {
	return s.changePoller(ctx, l, `leased_until = now() + $3`, term)
}

// RecordPoll implements [chat.Store].
func (s *Store) RecordPoll(ctx context.Context, l chat.Lease) error {
	return s.changePoller(ctx, l, `username = $3, problem = $4, refused = $5, handled = $6`, l.Username, l.Problem, l.Refused, l.Handled)
}

// changePoller makes a change even to a poller that is out of use, so that its lease can be given up.
func (s *Store) changePoller(ctx context.Context, l chat.Lease, change string, args ...any) error {
	held, err := list(ctx, s, itself[bool], `UPDATE bot_pollers SET `+change+` WHERE key = $1 AND holder = $2 RETURNING `+inUse,
		append([]any{l.Key(), key(l.Holder)}, args...)...)
	if err == nil && (len(held) == 0 || !held[0]) {
		return chat.ErrLeaseLost
	}
	return err
}

// BotInvite implements [chat.Store].
func (s *Store) BotInvite(ctx context.Context, bot, codeHash string) (chat.Invite, error) {
	fields := func(in *chat.Invite) []any {
		return []any{intoID(&in.Campaign), intoID(&in.Member), &in.CodeHash, intoTime(&in.ExpiresAt)}
	}
	return one(ctx, s, fields, `SELECT campaign_id, member_id, code_hash, expires_at FROM bot_invites
		WHERE code_hash = $2 AND expires_at > now() AND `+onBot, bot, codeHash)
}

// LinksOfUser implements [chat.Store].
func (s *Store) LinksOfUser(ctx context.Context, bot string, user int64) ([]chat.Link, error) {
	return list(ctx, s, botLinkFields, `SELECT `+botLinkColumns+` FROM bot_links WHERE user_id = $2 AND `+onBot+` ORDER BY linked_at`, bot, user)
}

// Groups implements [chat.Store].
func (s *Store) Groups(ctx context.Context, bot string, id int64, name string) ([]chat.Group, error) {
	fields := func(g *chat.Group) []any { return []any{intoID(&g.Campaign), intoID(&g.Webhook), &g.Topic, &g.Enabled} }
	return list(ctx, s, fields, `SELECT campaign_id, id, coalesce((settings->>'message_thread_id')::bigint, 0), disabled = ''
		FROM webhooks WHERE kind = 'telegram' AND lower(settings->>'chat_id') IN ($2, '@' || lower($3)) AND `+onBot,
		bot, strconv.FormatInt(id, 10), name)
}

// SetBlocked implements [chat.Store].
func (s *Store) SetBlocked(ctx context.Context, bot string, user int64, blocked bool) error {
	var b pgx.Batch
	b.Queue(`UPDATE bot_links SET blocked = $3, seen_seq = 0, asked = '[]' WHERE user_id = $2 AND blocked <> $3 AND `+onBot, bot, user, blocked)
	if blocked {
		b.Queue(`DELETE FROM bot_messages WHERE chat_id = $2 AND `+onBot, bot, user)
	}
	return s.send(ctx, &b)
}

// LinksBehind implements [chat.Store]. Like the webhooks' claim, it compares cursors
// with the ends of the logs, so that a command need not know of the bot.
func (s *Store) LinksBehind(ctx context.Context, bot string) ([]chat.Link, error) {
	return list(ctx, s, botLinkFields, `SELECT `+botLinkColumns+` FROM bot_links l
		WHERE NOT blocked AND `+onBot+` AND seen_seq < (SELECT last_seq FROM campaigns c WHERE c.campaign_id = l.campaign_id)`, bot)
}

// Advance implements [chat.Store].
func (s *Store) Advance(ctx context.Context, l chat.Link, to chat.Progress, messages []chat.Message) error {
	var b pgx.Batch
	b.Queue(`WITH moved AS (UPDATE bot_links SET seen_seq = $5, told_seq = $6, asked = $7
			WHERE campaign_id = $1 AND member_id = $2 AND id = $3 AND seen_seq = $4
				AND $5 = (SELECT last_seq FROM campaigns WHERE campaign_id = $1) RETURNING 1)
		SELECT abort_outdated() WHERE NOT EXISTS (SELECT FROM moved)`,
		key(l.Campaign), key(l.Member), key(l.ID), l.Seen, to.Seen, to.Told, document(to.Asked))
	queueEach(&b, l.Campaign, messages, queueBotMessage)
	if err := s.sendLeased(ctx, &b); !errors.Is(err, campaign.ErrLeaseLost) {
		return err
	}
	return nil
}

// NextMessages implements [chat.Store].
func (s *Store) NextMessages(ctx context.Context, bot string) ([]chat.Message, error) {
	fields := func(m *chat.Message) []any {
		return []any{intoID(&m.Campaign), &m.ID, intoID(&m.Member), &m.Chat, intoText(&m.Body), &m.Failures, intoTime(&m.CreatedAt)}
	}
	return list(ctx, s, fields, `SELECT campaign_id, id, member_id, chat_id, body, failures, created_at
		FROM (SELECT DISTINCT ON (chat_id) * FROM bot_messages WHERE `+onBot+` ORDER BY chat_id, id) firsts
		WHERE not_before <= now() ORDER BY id`, bot)
}

// PutOff implements [chat.Store].
func (s *Store) PutOff(ctx context.Context, m chat.Message, pause time.Duration) error {
	_, err := s.exec(ctx, `UPDATE bot_messages SET failures = $3, not_before = now() + $4 WHERE campaign_id = $1 AND id = $2`,
		key(m.Campaign), m.ID, m.Failures, pause)
	return err
}

// RemoveMessage implements [chat.Store].
func (s *Store) RemoveMessage(ctx context.Context, m chat.Message) error {
	_, err := s.exec(ctx, `DELETE FROM bot_messages WHERE campaign_id = $1 AND id = $2`, key(m.Campaign), m.ID)
	return err
}
