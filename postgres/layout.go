package postgres

import (
	"crypto/sha256"

	"github.com/centrifugal/fdelta"
	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/snapshot"
)

// A fight's walls may be most of each snapshot, and of each answer that a receipt
// keeps. So they are stored once, for as long as the campaign, and those are stored
// as their differences from them. Nothing outside this package meets one.

// digestSize is in bytes. A digest need only differ from those of its own campaign.
const digestSize = 16

// queueLayout stores a layout unless it is stored already. It returns the values of
// a row's columns: the layout's digest, and the row's body. The layout may be nil.
func queueLayout(b *pgx.Batch, id domain.ID, layout wire.Raw, body []byte) (digest, stored []byte) {
	if layout == nil {
		return nil, packed(body)
	}
	sum := sha256.Sum256(layout)
	b.Queue(`INSERT INTO layouts (campaign_id, digest, body) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, key(id), sum[:digestSize], packed(layout))
	return sum[:digestSize], packed(fdelta.Create(layout, body))
}

// layoutOf is the SQL for a chain of the layout of a table's row; empty if it has none.
func layoutOf(table string) string {
	return `ARRAY(SELECT l.body FROM layouts l WHERE l.campaign_id = ` + table + `.campaign_id AND l.digest = ` + table + `.layout)`
}

// settledLayout is that of the fight which some changes with a receipt play on, if they leave it
// as it was. A GM who draws wall by wall thus leaves none of his drafts behind.
func settledLayout(c *campaign.Changes) wire.Raw {
	if len(c.Steps) == 0 || c.Receipt.Campaign != c.Campaign.ID { // the admin's receipts belong to no campaign
		return nil
	}
	last := c.Steps[len(c.Steps)-1]
	return snapshot.Kept(last.Before, last.Snapshot.Fight)
}
