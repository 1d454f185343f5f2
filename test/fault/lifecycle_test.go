package fault

import (
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres/pgtest"
)

func TestSIGTERMEndsStreamsAndLetsACommandFinish(t *testing.T) {
	t.Parallel()
	database := pgtest.URL(t)
	server := serve(t, "--database-url", database)
	table := apitest.NewTable(server.admin(), "d6")
	stream, opened := table.GM.Stream(table.Path + "/stream?kind=roll")
	opened.OK()

	unlock, answered := execute(t, database, `BEGIN; SELECT FROM campaigns FOR UPDATE`), make(chan apitest.Response, 1)
	go func() { answered <- table.GM.Post(table.Path+"/rolls", `{"expression": "d6"}`) }()
	awaitBlocked(t, database, 1)
	server.terminate()
	if event := stream.Next(); event.Exists() {
		t.Errorf("got %s, want the end of the stream", event.Raw)
	}
	unlock()
	receive(t, "the command is answered", answered).OK().Has("proof.index", "1")
	server.wantCleanExit()
}

func TestAServerKilledInMidMigrationStartsAgain(t *testing.T) {
	t.Parallel()
	database := pgtest.URL(t)
	// The second migration makes this table, and so waits to learn whether it exists.
	rollBack := execute(t, database, `BEGIN; CREATE TABLE posts ()`)
	server := serve(t, "--database-url", database)
	awaitBlocked(t, database, 1)
	server.kill()
	rollBack()

	table := apitest.NewTable(serve(t, "--database-url", database).admin(), "d6")
	table.GM.Delete(table.Path).OK() // which touches every table
}

func TestWhatANewerVersionWroteIsRefusedAndLeftAlone(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	table := server.NewTable("d100")
	fight := table.Skirmish("")
	// Each row has the oldest format that holds it, so this takes all past the newest.
	shift := func(by int) {
		execute(t, server.Database, fmt.Sprintf(`UPDATE encounters SET format = format + %[1]d; UPDATE events SET format = format + %[1]d`, by))
		server.Restart()
	}
	shift(campaign.Format)
	table.GM.Get(fight).Refused(http.StatusServiceUnavailable, "newer_format")
	table.GM.Post(fight+"/rounds", `{}`).Refused(http.StatusServiceUnavailable, "newer_format")
	table.GM.Get(table.Path+"/events").Refused(http.StatusServiceUnavailable, "newer_format")
	shift(-campaign.Format)
	table.GM.Post(fight+"/rounds", `{}`).OK().Has("encounter.step", "1")
}

// These are the steps of docs/backup.md.
func TestABackupIsRestoredAndPlayedOn(t *testing.T) {
	t.Parallel()
	oldFolder, newFolder, dump := dataFolder(t), dataFolder(t), filepath.Join(t.TempDir(), "roundkeeper.dump")
	server := serve(t, "--data-dir", oldFolder)
	table := apitest.NewTable(server.admin(), "d100")
	fight := table.Skirmish("")
	table.Vera.Patch(fight+"/combatants/vera/orders", `{"reaction": "ask"}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	roll := request{table.GM.With("Idempotency-Key", "roll"), http.MethodPost, table.Path + "/rolls", `{"expression": "d6"}`}
	rolled := roll.send().OK()
	// The rat goes first, and hits with a 1.
	prompt := table.GM.Post(fight+"/rounds/1/plans", `{"faces": [1, 1, 10, 1, 1], "plans": [{"combatant": "vera"}, {"combatant": "oleg"},
		{"combatant": "rat-1", "actions": [{"action": "shoot", "target": "vera"}]}, {"combatant": "rat-2"}]}`).OK().
		Has("encounter.waiting_for.#.kind", `["reaction"]`).Text("encounter.waiting_for.0.id")

	database := run(t, program(t, "database-url", "--data-dir", oldFolder))
	run(t, exec.Command(filepath.Join(pgtest.BinDir(), "pg_dump"), "--format=custom", "--file", dump, database))
	wantRefusal(t, program(t, "restore", "--data-dir", oldFolder, dump), "in use")
	server.terminate()
	server.wantCleanExit()
	wantRefusal(t, program(t, "restore", "--data-dir", oldFolder, dump), "already holds")
	run(t, program(t, "restore", "--data-dir", newFolder, dump))

	admin := serve(t, "--data-dir", newFolder).admin()
	table.GM.URL, table.Vera.URL, roll.client.URL = admin.URL, admin.URL, admin.URL
	roll.send().OK().Has("id", rolled.Get("id").Raw)
	table.Vera.Post(fight+"/answers", `{"prompt": %q, "choice": "dodge"}`, prompt).OK().Has("encounter.phase", `"between_rounds"`)
	table.GM.Post(fight+"/undo", `{"reason": "Проверка"}`).OK().Has("encounter.waiting_for.#.kind", `["reaction"]`)
	wantChain(t, table)
}

func TestRekeyingDropsTheUnusedKeys(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	played, untouched := server.NewTable("d100"), server.NewTable("d6")
	played.Vera.Post(played.Path+"/rolls", `{"expression": "d6"}`).OK()
	known := map[*apitest.Table]string{
		played:    played.Vera.Get(played.Path + "/proofs/1").Text("next_commitment"),
		untouched: untouched.Vera.Get(untouched.Path + "/events?kind=campaign_created").Text("items.0.data.dice_commitment"),
	}
	if said := run(t, program(t, "rekey", "--database-url", server.Database)); !strings.HasSuffix(said, ": 2") {
		t.Errorf("got %q, want two campaigns", said)
	}
	for table, old := range known {
		fresh := table.Spectator.Get(table.Path+"/events?kind=keys_replaced").Has("items.#", "1").Text("items.0.data.dice_commitment")
		used := table.Vera.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK().Text("proof.commitment")
		if used != fresh || used == old {
			t.Errorf("rolled with the key of %s; the log promised %s in place of %s", used, fresh, old)
		}
		wantChain(t, table)
		apitest.Start(t).Admin.Post("/v1/imports", "%s", table.GM.Get(table.Path+"/export").OK().Body).OK()
	}
}

func run(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return strings.TrimSpace(string(out))
}

func wantRefusal(t *testing.T, cmd *exec.Cmd, reason string) {
	t.Helper()
	if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), reason) {
		t.Errorf("%s: got %v, %s; want a refusal that says %q", cmd, err, out, reason)
	}
}
