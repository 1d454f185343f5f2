package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

const memberColumns = `id, name, role, handle, token_hash, created_at`

func memberFields(m *campaign.Member) []any {
	return []any{intoID(&m.ID), &m.Name, &m.Role, &m.Handle, &m.TokenHash, intoTime(&m.CreatedAt)}
}

func queueMember(b *pgx.Batch, id domain.ID, m campaign.Member) {
	b.Queue(`INSERT INTO members (campaign_id, `+memberColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (campaign_id, id) DO UPDATE SET name = $3, role = $4, handle = $5, token_hash = $6`,
		key(id), key(m.ID), m.Name, m.Role, m.Handle, m.TokenHash, m.CreatedAt)
}

func queueMemberRemoval(b *pgx.Batch, id, member domain.ID) {
	b.Queue(`DELETE FROM members WHERE campaign_id = $1 AND id = $2`, key(id), key(member))
	b.Queue(`DELETE FROM directory WHERE id = $1`, key(member))
}

// AdminTokenHash implements [campaign.Store].
func (s *Store) AdminTokenHash(ctx context.Context) ([]byte, error) {
	return one(ctx, s, itself[[]byte], `SELECT (SELECT token_hash FROM admin)`)
}

// SetAdminTokenHash implements [campaign.Store].
func (s *Store) SetAdminTokenHash(ctx context.Context, hash []byte, replace bool) (bool, error) {
	n, err := s.exec(ctx, `INSERT INTO admin (token_hash) VALUES ($1)
		ON CONFLICT (only_row) DO UPDATE SET token_hash = $1 WHERE $2`, hash, replace)
	return n == 1, err
}
