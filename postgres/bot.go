package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/internal/chat"
)

// botTables are in the order in which their rows must be locked.
var botTables = []string{"bots", "bot_invites", "bot_links", "bot_messages"}

const botLinkColumns = `campaign_id, member_id, id, user_id, name, linked_at, blocked, seen_seq, told_seq, asked, offer`

func botLinkFields(l *chat.Link) []any {
	return []any{
		intoID(&l.Campaign), intoID(&l.Member), intoID(&l.ID), &l.User, &l.Name, intoTime(&l.LinkedAt), &l.Blocked,
		&l.Seen, &l.Told, intoDocument(&l.Asked), intoText(&l.Offer),
	}
}

// exportedBotFields leave the token out.
func exportedBotFields(b *chat.Bot) []any { return []any{&b.URL, intoTime(&b.CreatedAt)} }

// Bot implements [chat.Store].
func (s *Store) Bot(ctx context.Context, id domain.ID) (*chat.Bot, []chat.Link, error) {
	fields := func(b *chat.Bot) []any {
		return []any{&b.URL, &b.Token, intoTime(&b.CreatedAt), &b.Username, &b.Problem, &b.Refused}
	}
	bots, err := list(ctx, s, fields, `SELECT url, token, created_at, coalesce(username, ''), coalesce(problem, ''), coalesce(refused, false)
		FROM bots LEFT JOIN bot_pollers USING (key) WHERE campaign_id = $1`, key(id))
	if len(bots) == 0 {
		return nil, nil, err
	}
	links, err := list(ctx, s, botLinkFields, `SELECT `+botLinkColumns+` FROM bot_links WHERE campaign_id = $1 ORDER BY member_id`, key(id))
	return &bots[0], links, err
}

func queueChat(b *pgx.Batch, id domain.ID, c chat.Changes) {
	if c.RemoveBot {
		for _, table := range botTables {
			b.Queue(`DELETE FROM `+table+` WHERE campaign_id = $1`, key(id))
		}
	}
	if c.Bot != nil {
		queueBot(b, id, *c.Bot)
	}
	queueEach(b, id, c.Unlinked, queueUnlinking)
	for _, in := range c.Invites {
		b.Queue(`INSERT INTO bot_invites (campaign_id, member_id, code_hash, expires_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (campaign_id, member_id) DO UPDATE SET code_hash = $3, expires_at = $4`, key(id), key(in.Member), in.CodeHash, in.ExpiresAt)
	}
	queueEach(b, id, c.Links, queueBotLink)
	for _, l := range c.Offers {
		b.Queue(`UPDATE bot_links SET offer = $3 WHERE campaign_id = $1 AND member_id = $2`, key(id), key(l.Member), text(l.Offer))
	}
	queueEach(b, id, c.Messages, queueBotMessage)
}

func queueBot(b *pgx.Batch, id domain.ID, bot chat.Bot) {
	b.Queue(`INSERT INTO bots (campaign_id, key, url, token, created_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (campaign_id) DO UPDATE SET key = $2, url = $3, token = $4, created_at = $5`, key(id), bot.Key(), bot.URL, bot.Token, bot.CreatedAt)
	if bot.Key() != "" {
		// Moving leased_until keeps the row from being pruned meanwhile.
		b.Queue(`INSERT INTO bot_pollers AS p (key) VALUES ($1) ON CONFLICT (key) DO UPDATE
			SET problem = CASE WHEN p.refused THEN '' ELSE p.problem END, refused = false, leased_until = greatest(p.leased_until, now())`, bot.Key())
	}
}

func queueUnlinking(b *pgx.Batch, id, member domain.ID) {
	for _, table := range botTables[1:] {
		b.Queue(`DELETE FROM `+table+` WHERE campaign_id = $1 AND member_id = $2`, key(id), key(member))
	}
}

func queueBotLink(b *pgx.Batch, id domain.ID, l chat.Link) {
	queueUnlinking(b, id, l.Member)
	b.Queue(`DELETE FROM bot_links WHERE campaign_id = $1 AND user_id = $2`, key(id), l.User)
	b.Queue(`INSERT INTO bot_links (`+botLinkColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		key(id), key(l.Member), key(l.ID), l.User, l.Name, l.LinkedAt, l.Blocked, l.Seen, l.Told, document(l.Asked), text(l.Offer))
}

func queueBotMessage(b *pgx.Batch, id domain.ID, m chat.Message) {
	b.Queue(`INSERT INTO bot_messages (campaign_id, member_id, chat_id, body) VALUES ($1, $2, $3, $4)`, key(id), key(m.Member), m.Chat, text(m.Body))
}
