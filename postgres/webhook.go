package postgres

import (
	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

var webhookTables []string

func queueWebhooks(*pgx.Batch, domain.ID, campaign.WebhookChanges) {}
