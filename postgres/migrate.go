package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/database"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"

	"roundkeeper/migrations"
)

// ErrNewerSchema means that a later version has migrated the database.
var ErrNewerSchema = errors.New("the database was migrated by a newer version of Roundkeeper; run that version, or restore a backup")

func migrateUp(ctx context.Context, cfg *pgx.ConnConfig) error {
	return withMigrator(ctx, cfg, func(m *migrate.Migrate) error {
		switch err := m.Up(); {
		case errors.Is(err, fs.ErrNotExist):
			return ErrNewerSchema
		case !errors.Is(err, migrate.ErrNoChange):
			return err
		}
		return nil
	})
}

// withMigrator lends out golang-migrate, and commits all that it does or none.
// Servers take turns, by a lock that ends with the transaction.
func withMigrator(ctx context.Context, cfg *pgx.ConnConfig, use func(*migrate.Migrate) error) error {
	source, err := iofs.New(migrations.Files, ".")
	if err != nil {
		return fmt.Errorf("read the migrations: %w", err)
	}
	conn, err := pgx.ConnectConfig(ctx, cfg)
	if err != nil {
		return fmt.Errorf("connect to the database: %w", err)
	}
	defer conn.Close(ctx)
	err = pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock(hashtext('roundkeeper migrations'));
			CREATE TABLE IF NOT EXISTS schema_migrations (version bigint PRIMARY KEY, dirty boolean NOT NULL)`); err != nil {
			return err
		}
		m, err := migrate.NewWithInstance("iofs", source, "postgres", migration{ctx: ctx, tx: tx})
		if err != nil {
			return err
		}
		return use(m)
	})
	if err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	return nil
}

// migration is golang-migrate's driver within one transaction. Its own driver
// commits a "dirty" mark first, which a killed server would leave for a person
// to clear, and takes a session's lock, which PgBouncer would strand.
type migration struct {
	database.Driver // Open, Close and Drop are never called
	ctx             context.Context
	tx              pgx.Tx
}

func (migration) Lock() error   { return nil }
func (migration) Unlock() error { return nil }

func (m migration) Run(file io.Reader) error {
	statements, err := io.ReadAll(file)
	if err == nil {
		_, err = m.tx.Exec(m.ctx, string(statements))
	}
	return err
}

func (m migration) Version() (version int, dirty bool, err error) {
	err = m.tx.QueryRow(m.ctx, `SELECT version, dirty FROM schema_migrations`).Scan(&version, &dirty)
	if errors.Is(err, pgx.ErrNoRows) {
		return database.NilVersion, false, nil
	}
	return version, dirty, err
}

func (m migration) SetVersion(version int, dirty bool) error {
	_, err := m.tx.Exec(m.ctx, `DELETE FROM schema_migrations`)
	if err == nil && version != database.NilVersion {
		_, err = m.tx.Exec(m.ctx, `INSERT INTO schema_migrations VALUES ($1, $2)`, version, dirty)
	}
	return err
}

// IsEmpty reports whether a database has yet to get its schema.
func IsEmpty(ctx context.Context, url string) (empty bool, err error) {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return false, fmt.Errorf("connect to the database: %w", err)
	}
	defer conn.Close(ctx)
	err = conn.QueryRow(ctx, `SELECT to_regclass('schema_migrations') IS NULL`).Scan(&empty)
	return empty, err
}
