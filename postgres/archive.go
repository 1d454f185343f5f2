package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

// apart runs a long transaction on a connection of its own, so that commands
// never wait for it in the pool. It has no time limit, since a campaign has no
// limit on its size. fn's errors are returned as they are.
func (s *Store) apart(ctx context.Context, options pgx.TxOptions, fn func(context.Context, pgx.Tx) error) error {
	conn, err := pgx.ConnectConfig(ctx, s.pool.Config().ConnConfig)
	if err != nil {
		return errors.Join(domain.ErrUnavailable.New(), err)
	}
	defer conn.Close(ctx) // it rolls back whatever is not committed
	tx, err := conn.BeginTx(ctx, options)
	if err != nil {
		return s.failure(err)
	}
	if err := fn(ctx, tx); err != nil {
		return err
	}
	return s.failure(tx.Commit(ctx))
}

// Dump implements [campaign.Store].
func (s *Store) Dump(ctx context.Context, id domain.ID, v campaign.Visitor) error {
	return s.apart(ctx, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(ctx context.Context, tx pgx.Tx) error {
		var c campaign.Campaign
		if err := tx.QueryRow(ctx, `SELECT `+campaignColumns+` FROM campaigns WHERE campaign_id = $1`, key(id)).Scan(campaignFields(&c)...); err != nil {
			return s.failure(err)
		}
		d := &dump{store: s, tx: tx, campaign: id, err: v.Campaign(c)}
		visitRows(ctx, d, "members", memberColumns, "id", memberFields, v.Member)
		visitRows(ctx, d, "characters", characterColumns, "id", characterFields, v.Character)
		visitRows(ctx, d, "test_requests", requestColumns, "id", requestFields, v.Request)
		visitRows(ctx, d, "links", linkColumns, "index", linkFields, v.Link)
		visitRows(ctx, d, "encounters", encounterColumns, "id", encounterFields, v.Encounter)
		visitRows(ctx, d, openSteps, stepColumns, "encounter_id, step", stepFields, wholeSteps(v.Step))
		visitRows(ctx, d, roundEnds, roundEndColumns, "encounter_id, step", roundEndFields, v.RoundEnd)
		visitRows(ctx, d, "events", eventColumns, "seq", eventFields, v.Event)
		visitRows(ctx, d, "posts", postColumns, "source, post_id, member_id", postFields, v.Post)
		visitRows(ctx, d, "webhooks", webhookColumns, "id", webhookFields, v.Webhook)
		visitRows(ctx, d, "bots", "url, created_at", "campaign_id", exportedBotFields, v.Bot)
		visitRows(ctx, d, "bot_links", botLinkColumns, "member_id", botLinkFields, v.BotLink)
		visitRows(ctx, d, "threads", threadColumns, "id", threadFields, v.Thread)
		visitRows(ctx, d, "thread_posts", "entry", "thread_id, post_id", threadEntryFields, v.ThreadEntry)
		return d.err
	})
}

// dump reads one campaign's tables. Its first error sticks.
type dump struct {
	store    *Store
	tx       pgx.Tx
	campaign domain.ID
	err      error
}

func visitRows[T any](ctx context.Context, d *dump, table, columns, order string, targets func(*T) []any, visit func(T) error) {
	if d.err != nil || visit == nil {
		return
	}
	sel := inCampaign(d.campaign, columns, table)
	rows, _ := d.tx.Query(ctx, sel.sql+" ORDER BY "+order, sel.args...) // rows.Err reports its error
	defer rows.Close()
	for d.err == nil && rows.Next() {
		var record T
		if rows.Scan(targets(&record)...) == nil {
			d.err = visit(record)
		}
	}
	if d.err == nil {
		d.err = d.store.failure(rows.Err())
	}
}

// Restore implements [campaign.Store].
func (s *Store) Restore(ctx context.Context, fill func(write func(*campaign.Changes) error) error) error {
	return s.apart(ctx, pgx.TxOptions{}, func(ctx context.Context, tx pgx.Tx) error {
		return fill(func(c *campaign.Changes) error {
			err := tx.SendBatch(ctx, batchOf(c)).Close()
			switch refusal, refused := errors.AsType[*pgconn.PgError](err); {
			case !refused || refusal.Code != uniqueViolation:
				return s.failure(err)
			case refusal.TableName == "receipts":
				return campaign.ErrReceiptExists
			}
			return campaign.ErrIDTaken.New()
		})
	})
}
