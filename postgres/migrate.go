package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/golang-migrate/migrate/v4"
	migratepgx "github.com/golang-migrate/migrate/v4/database/pgx/v5"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"roundkeeper/migrations"
)

// ErrNewerSchema means that a later version has migrated the database.
var ErrNewerSchema = errors.New("the database was migrated by a newer version of Roundkeeper; run that version, or restore a backup")

// migrationWait is how long a server waits for another's migration.
const migrationWait = 10 * time.Minute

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

// withMigrator lends out golang-migrate, which holds an advisory lock while it works.
func withMigrator(ctx context.Context, cfg *pgx.ConnConfig, use func(*migrate.Migrate) error) error {
	db := stdlib.OpenDB(*cfg)
	defer db.Close()
	if err := db.PingContext(ctx); err != nil {
		return fmt.Errorf("connect to the database: %w", err)
	}
	source, err := iofs.New(migrations.Files, ".")
	if err != nil {
		return fmt.Errorf("read the migrations: %w", err)
	}
	driver, err := migratepgx.WithInstance(db, &migratepgx.Config{})
	if err != nil {
		return fmt.Errorf("prepare to migrate: %w", err)
	}
	m, err := migrate.NewWithInstance("iofs", source, "pgx5", driver)
	if err != nil {
		return fmt.Errorf("prepare to migrate: %w", err)
	}
	defer m.Close() //nolint:errcheck // the outcome is settled by then
	m.LockTimeout = migrationWait
	if err := use(m); err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	return nil
}
