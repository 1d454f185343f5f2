package postgres

import (
	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

var postTables []string

func queuePosts(*pgx.Batch, domain.ID, campaign.PostChanges) {}
