package api_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
	"roundkeeper/postgres/pgtest"
)

var freeze = flag.String("freeze", "", "write a dump and exports of the present code to this folder of testdata/released")

const (
	released = "testdata/released"
	dumpFile = "database.sql"
	// sequelSuffix marks the files of the campaigns that hold what the first format could not.
	sequelSuffix = "-sequel"
)

func exportFile(folder, ruleset string) string { return filepath.Join(folder, ruleset+".json") }

// tokenFile holds the token of a GM in the dump, which must go on working.
func tokenFile(folder, ruleset string) string { return filepath.Join(folder, ruleset+"-gm.txt") }

// What each release stored, every later version must open, render and play on.
// Mend a failure here in the code, and never by freezing anew.
func TestWhatWasReleasedStillPlays(t *testing.T) {
	t.Parallel()
	dumps, err := filepath.Glob(filepath.Join(released, "*", dumpFile))
	if err != nil || len(dumps) == 0 {
		t.Fatalf("nothing is frozen in %s (%v)", released, err)
	}
	for _, dump := range dumps {
		folder := filepath.Dir(dump)
		t.Run(filepath.Base(folder), func(t *testing.T) { thaw(t, folder) })
	}
}

// Without -freeze, this checks the generator in a temporary folder.
func TestFreeze(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if *freeze != "" {
		folder = filepath.Join(released, *freeze)
	}
	server := apitest.Start(t, func(s *app.Settings) { s.AllowPrivateWebhooks = true })
	for _, ruleset := range bothGames {
		sequel := newSequel(t, server, ruleset)
		writeFrozen(t, exportFile(folder, ruleset+sequelSuffix), exportOf(sequel))
		writeFrozen(t, tokenFile(folder, ruleset+sequelSuffix), sequel.GM.Token)
		s := newSaga(server, ruleset)
		wantSagaPrompts(t, s.GM.Client, s.Path)
		writeFrozen(t, exportFile(folder, ruleset), exportOf(s.Table))
		writeFrozen(t, tokenFile(folder, ruleset), s.GM.Token)
	}
	server.Stop()
	dump := runPostgres(t, "pg_dump", "--no-owner", "--no-privileges", "--no-comments", "--encoding=UTF8", server.Database)
	writeFrozen(t, filepath.Join(folder, dumpFile), unportable.ReplaceAllString(dump, ""))
	if *freeze != "" {
		thaw(t, folder)
	}
}

// unportable matches the lines of a dump that name its machine, or that
// Postgres 15 does not know.
var unportable = regexp.MustCompile(`(?m)^(--.*|\\(un)?restrict .*|SET transaction_timeout.*|)\n`)

func thaw(t *testing.T, folder string) {
	t.Helper()
	database := pgtest.URL(t)
	runPostgres(t, "psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--file="+filepath.Join(folder, dumpFile), database)
	restored, empty := apitest.StartOn(t, database), apitest.Start(t)
	open := func(name string, want func(t *testing.T, table *apitest.Table, file string)) {
		file := readFrozen(t, exportFile(folder, name))
		t.Run(name+" from the dump", func(t *testing.T) {
			table := &apitest.Table{Path: "/v1/campaigns/" + gjson.Get(file, "records.0.campaign.id").Str}
			table.GM.Client = restored.Admin.In(t).As(readFrozen(t, tokenFile(folder, name)))
			want(t, table, file)
		})
		t.Run(name+" from the export", func(t *testing.T) {
			wantVerified(t, file)
			want(t, moved(empty.In(t), file), file)
		})
	}
	for _, ruleset := range bothGames {
		open(ruleset, wantPlayable)
		if filepath.Base(folder) != "1" {
			open(ruleset+sequelSuffix, wantSequel)
		}
	}
}

// wantFrozen holds a thawed campaign against its export.
func wantFrozen(t *testing.T, table *apitest.Table, file string) {
	t.Helper()
	events := table.GM.All(table.Path + "/events")
	for i, frozen := range gjson.Get(file, "records.#.event").Array() {
		if i >= len(events) {
			t.Fatalf("event %d is gone", i+1)
		}
		wantKept(t, "event "+frozen.Get("seq").Raw, frozen.Get("{seq,kind,at,data,dice}"), events[i])
	}
	for _, frozen := range gjson.Get(file, "records.#.character").Array() {
		if id := frozen.Get("id").Str; !frozen.Get("deleted").Bool() && !frozen.Get("encounter").Exists() {
			wantKept(t, "character "+id, frozen.Get("{name,orders,sheet}"), table.GM.Get("/v1/characters/"+id).Get("@this"))
		}
	}
}

// wantPlayable checks that a saga is whole, and plays it on.
func wantPlayable(t *testing.T, table *apitest.Table, file string) {
	t.Helper()
	wantFrozen(t, table, file)
	wantSagaPrompts(t, table.GM.Client, table.Path)
	table.GM.Post(table.Path+"/posts", "%s", sagaPost).OK().Has("repeat", "true")

	visitor := tourist{Client: table.GM.Client, path: table.Path}
	visitor.read()
	visitor.playAll()
	wantChain(t, table)
	wantVerified(t, exportOf(table))
}

// wantKept checks that all that was frozen is still there. More may have been added.
func wantKept(t *testing.T, what string, frozen, now gjson.Result) {
	t.Helper()
	for _, path := range pathsIn(frozen, "") {
		if old := frozen.Get(path); old.Type != gjson.JSON {
			wantEqual(t, what+": "+path, now.Get(path).String(), old.String())
		}
	}
}

func runPostgres(t *testing.T, program string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), filepath.Join(pgtest.BinDir(), program), args...)
	command.Stderr = t.Output()
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v", program, err)
	}
	return string(out)
}

func readFrozen(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func writeFrozen(t *testing.T, name, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}
