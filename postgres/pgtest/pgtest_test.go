package pgtest_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"roundkeeper/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func psql(url, statement string) (string, error) {
	out, err := exec.Command(filepath.Join(pgtest.BinDir(), "psql"), "-XAtc", statement, url).CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

func TestEachDatabaseIsEmpty(t *testing.T) {
	if out, err := psql(pgtest.URL(t), "CREATE TABLE rolls ()"); err != nil {
		t.Fatal(out, err)
	}
	out, err := psql(pgtest.URL(t), "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'")
	if err != nil || out != "0" {
		t.Errorf("tables in a second database: %s, %v; want 0", out, err)
	}
}

func TestADatabaseEndsWithItsTest(t *testing.T) {
	var url string
	t.Run("owner", func(t *testing.T) { url = pgtest.URL(t) })
	if out, err := psql(url, "SELECT 1"); err == nil || !strings.Contains(out, "does not exist") {
		t.Errorf("after the test: %s, %v; want no such database", out, err)
	}
}
