package postgres

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

const campaignColumns = `campaign_id, ruleset, name, language, entered_dice, public_links, open_sheets, house_rules,
	revision, created_at, stamp, last_seq, dice_index, dice_hash, dice_key, secret_key, format, synonyms, gear`

func campaignFields(c *campaign.Campaign) []any {
	chain := &c.Head.Chain
	return []any{
		intoID(&c.ID), intoRuleset(&c.Ruleset), &c.Name, &c.Language, &c.EnteredDice, &c.PublicLinks, &c.OpenSheets, intoText(&c.HouseRules),
		&c.Revision, intoTime(&c.CreatedAt), &c.Head.Stamp, &c.Head.Seq, &chain.Index, &chain.Hash, &chain.Key, &chain.SecretKey, &c.Head.Format,
		intoDocument(&c.Synonyms), intoDocument(&c.Gear),
	}
}

// fence follows the game's id in a campaign that the first release must not touch.
// That release may still be running beside this one, reads no format on most
// records, and would drop what it does not know. But it reads the campaign's row
// before any other, and answers newer_format to a game that it has never heard of.
const fence = ":newer"

// fenced is the campaign's new ruleset column, or NULL to leave it as it is.
func fenced(c *campaign.Changes) pgtype.Text {
	if c.Campaign.Head.Format <= 1 && !slices.ContainsFunc(c.Steps, isDifference) {
		return pgtype.Text{}
	}
	return pgtype.Text{String: c.Campaign.Ruleset + fence, Valid: true}
}

func intoRuleset(id *string) *bytesColumn {
	return &bytesColumn{func(b []byte) error {
		*id = strings.TrimSuffix(string(b), fence)
		return nil
	}}
}

// campaignTables are all that hold a campaign's rows.
var campaignTables = slices.Concat(threadTables, webhookTables, botTables, []string{
	"posts", "members", "characters", "test_requests", "encounters", "steps", "layouts", "events", "links", "receipts", "campaigns",
})

// Campaign implements [campaign.Store].
func (s *Store) Campaign(ctx context.Context, id domain.ID) (c campaign.Campaign, members []campaign.Member, err error) {
	var b pgx.Batch
	b.Queue(`SELECT `+campaignColumns+` FROM campaigns WHERE campaign_id = $1`, key(id)).
		QueryRow(func(row pgx.Row) error { return row.Scan(campaignFields(&c)...) })
	b.Queue(`SELECT `+memberColumns+` FROM members WHERE campaign_id = $1 ORDER BY id`, key(id)).
		Query(func(rows pgx.Rows) (err error) {
			members, err = pgx.CollectRows(rows, scanner(memberFields))
			return err
		})
	err = s.send(ctx, &b)
	return c, members, err
}

// Stamp implements [campaign.Store].
func (s *Store) Stamp(ctx context.Context, id domain.ID) (int64, error) {
	return one(ctx, s, itself[int64], `SELECT stamp FROM campaigns WHERE campaign_id = $1`, key(id))
}

// Campaigns implements [campaign.Store].
func (s *Store) Campaigns(ctx context.Context, r campaign.Range[domain.ID]) ([]campaign.Campaign, error) {
	q := &selection{sql: `SELECT ` + campaignColumns + ` FROM campaigns WHERE true`}
	return listRange(ctx, s, campaignFields, q, "campaign_id", r)
}

func queueCampaign(b *pgx.Batch, changes *campaign.Changes) {
	c, chain := changes.Campaign, changes.Campaign.Head.Chain
	switch changes.Effect {
	case campaign.Untouched:
		if ruleset := fenced(changes); ruleset.Valid { // a batch of an import
			b.Queue(`UPDATE campaigns SET ruleset = $2 WHERE campaign_id = $1`, key(c.ID), ruleset)
		}
		return
	case campaign.Created:
		b.Queue(`INSERT INTO campaigns (`+campaignColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)`,
			key(c.ID), cmp.Or(fenced(changes).String, c.Ruleset), c.Name, c.Language, c.EnteredDice, c.PublicLinks, c.OpenSheets, text(c.HouseRules),
			c.Revision, c.CreatedAt, c.Head.Stamp, c.Head.Seq, chain.Index, chain.Hash, chain.Key, chain.SecretKey, c.Head.Format,
			documentIfAny(c.Synonyms), documentIfAny(c.Gear))
		return
	}
	b.Queue(`WITH moved AS (
			UPDATE campaigns SET stamp = $3, last_seq = $4, dice_index = $5, dice_hash = $6, dice_key = $7, secret_key = $8,
				format = $9, ruleset = coalesce($10, ruleset)
			WHERE campaign_id = $1 AND stamp = $2 RETURNING 1)
		SELECT abort_outdated() WHERE NOT EXISTS (SELECT FROM moved)`,
		key(c.ID), changes.BasedOn, c.Head.Stamp, c.Head.Seq, chain.Index, chain.Hash, string(chain.Key), string(chain.SecretKey),
		c.Head.Format, fenced(changes))
	switch changes.Effect {
	case campaign.Edited:
		b.Queue(`UPDATE campaigns SET name = $2, language = $3, entered_dice = $4, public_links = $5, open_sheets = $6,
			house_rules = $7, revision = $8, synonyms = $9, gear = $10 WHERE campaign_id = $1`,
			key(c.ID), c.Name, c.Language, c.EnteredDice, c.PublicLinks, c.OpenSheets, text(c.HouseRules), c.Revision,
			documentIfAny(c.Synonyms), documentIfAny(c.Gear))
	case campaign.Deleted:
		// The directory has no index by campaign, which would slow every roll.
		b.Queue(`DELETE FROM directory WHERE id IN (
			SELECT id FROM members WHERE campaign_id = $1
			UNION ALL SELECT id FROM encounters WHERE campaign_id = $1
			UNION ALL SELECT id FROM threads WHERE campaign_id = $1
			UNION ALL SELECT roll_id FROM events WHERE campaign_id = $1 AND roll_id IS NOT NULL)`, key(c.ID))
		for _, table := range campaignTables {
			b.Queue(`DELETE FROM `+table+` WHERE campaign_id = $1`, key(c.ID))
		}
	}
}

// Locate implements [campaign.Store].
func (s *Store) Locate(ctx context.Context, id domain.ID) (campaign.Location, error) {
	fields := func(l *campaign.Location) []any { return []any{intoID(&l.ID), intoID(&l.Campaign), &l.Seq} }
	return one(ctx, s, fields, `SELECT id, campaign_id, seq FROM directory WHERE id = $1`, key(id))
}

func queueLocation(b *pgx.Batch, id domain.ID, l campaign.Location) {
	b.Queue(`INSERT INTO directory (id, campaign_id, seq) VALUES ($1, $2, $3)`, key(l.ID), key(id), l.Seq)
}
