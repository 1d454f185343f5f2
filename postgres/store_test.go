package postgres

import (
	"errors"
	"testing"
	"time"

	"github.com/golang-migrate/migrate/v4"
	"golang.org/x/sync/errgroup"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func open(t *testing.T, url string) *Store {
	t.Helper()
	s, err := Open(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func TestServersThatStartTogetherMigrateOnce(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	var starts errgroup.Group
	for range 6 {
		starts.Go(func() error {
			s, err := Open(t.Context(), url)
			if err != nil {
				return err
			}
			defer s.Close()
			_, err = s.AdminTokenHash(t.Context())
			return err
		})
	}
	if err := starts.Wait(); err != nil {
		t.Fatal(err)
	}
}

func TestMigrationsGoDownAndUpAgain(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	s := open(t, url)
	if err := withMigrator(t.Context(), s.pool.Config().ConnConfig, (*migrate.Migrate).Down); err != nil {
		t.Fatal(err)
	}
	left, err := list(t.Context(), s, itself[string], `SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`)
	if err != nil || len(left) != 1 || left[0] != "schema_migrations" {
		t.Errorf("tables left: %v, %v", left, err)
	}
	open(t, url)
}

func TestANewerSchemaIsRefused(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	if _, err := open(t, url).exec(t.Context(), `UPDATE schema_migrations SET version = 9999`); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(t.Context(), url); !errors.Is(err, ErrNewerSchema) {
		t.Errorf("got %v, want ErrNewerSchema", err)
	}
}

func TestOnlyOldReceiptsArePruned(t *testing.T) {
	t.Parallel()
	s := open(t, pgtest.URL(t))
	_, err := s.exec(t.Context(), `INSERT INTO receipts
		SELECT $1, $1, n::text, '', 200, '', false, $2, now() - CASE n WHEN 0 THEN interval '167 hours' ELSE interval '169 hours' END
		FROM generate_series(0, $3::int + 1) n`, key(domain.ID{}), packed(nil), pruneBatch)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.PruneReceipts(t.Context(), time.Now().Add(-campaign.ReceiptLife)); err != nil {
		t.Fatal(err)
	}
	if left, err := list(t.Context(), s, itself[string], `SELECT key FROM receipts`); err != nil || len(left) != 1 || left[0] != "0" {
		t.Errorf("receipts left: %v, %v; want only the one under a week old", left, err)
	}
}

// As when the other server dies before it has sent its notice, or LISTEN does not work.
func TestAWatcherWakesWithNoNotice(t *testing.T) {
	t.Parallel()
	s, id := open(t, pgtest.URL(t)), domain.ID{1}
	err := s.Commit(t.Context(), &campaign.Changes{Effect: campaign.Created, Campaign: campaign.Campaign{ID: id, Settings: campaign.Settings{HouseRules: []byte("{}")}}})
	if err != nil {
		t.Fatal(err)
	}
	changed, stop := s.Watch(id)
	defer stop()
	for range 2 { // the first poll wakes everyone, and the second only if the stamp moved
		if _, err := s.exec(t.Context(), `UPDATE campaigns SET stamp = stamp + 1`); err != nil {
			t.Fatal(err)
		}
		select {
		case <-changed:
		case <-time.After(time.Minute):
			t.Fatal("the watcher was not woken")
		}
	}
}
