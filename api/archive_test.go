package api_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
)

var archiveAccess = map[string]access{
	"exportCampaign": {may: gm},
	"importCampaign": {may: admin, body: "$export", prepare: func(s *stage) {
		gone := s.server.Admin.Post("/v1/campaigns", `{"name": "Подулей", "ruleset": "d100"}`).OK()
		owner, path := s.server.Admin.As(gone.Text("gm_token")), "/v1/campaigns/"+gone.Text("id")
		s.names["export"] = owner.Get(path + "/export").OK().Body
		owner.Delete(path).OK()
	}},
}

var bothGames = []string{"d100", "d6"}

func exportOf(table *apitest.Table) string {
	table.GM.TB.Helper()
	return table.GM.Get(table.Path + "/export").OK().Body
}

func importTo(server *apitest.Server, file string) apitest.Response {
	server.Admin.TB.Helper()
	return server.Admin.Do(http.MethodPost, "/v1/imports", file)
}

// moved imports a file, and returns its table, at which only the GM has a token.
func moved(server *apitest.Server, file string) *apitest.Table {
	server.Admin.TB.Helper()
	made := importTo(server, file).OK()
	return &apitest.Table{
		ID: made.Text("id"), Path: "/v1/campaigns/" + made.Text("id"),
		GM: apitest.Member{Client: server.Admin.As(made.Text("gm_token")), ID: made.Text("gm.id")},
	}
}

func recordsOf(file string) []string { return texts(gjson.Get(file, "records").Array(), "@this") }

// fileOf wraps records with the checksum that docs/export.md describes.
func fileOf(t *testing.T, records []string) string {
	t.Helper()
	list := "[" + strings.Join(records, ",\n") + "]"
	canonical := jsontext.Value(list)
	if err := canonical.Canonicalize(); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf(`{"format": "roundkeeper-export", "version": 1, "records": %s, "checksum": "%x"}`, list, sha256.Sum256(canonical))
}

func wantVerified(t *testing.T, file string) {
	t.Helper()
	if _, err := campaign.VerifyExport(strings.NewReader(file), func(dice.Proof) {}); err != nil {
		t.Errorf("the export does not verify: %v", err)
	}
}

// wantSameGame checks that an import added a link and an event, and changed nothing.
func wantSameGame(t *testing.T, before, after string) {
	t.Helper()
	const settings = `records.0.campaign.{id,ruleset,name,language,entered_dice,public_links,open_sheets,house_rules,revision,created_at}`
	wantEqual(t, "settings", gjson.Get(after, settings).Raw, gjson.Get(before, settings).Raw)
	old := recordsOf(before)[1:]
	var added []string
	kept := slices.DeleteFunc(recordsOf(after)[1:], func(record string) bool {
		mark := gjson.Get(record, "link.subject").Str + gjson.Get(record, "event.kind").Str
		isNew := (mark == "restart" || mark == "campaign_imported") && !slices.Contains(old, record)
		if isNew {
			added = append(added, mark)
		}
		return isNew
	})
	wantTexts(t, "what the import added", added, "restart", "campaign_imported")
	if diff := cmp.Diff(old, kept); diff != "" {
		t.Errorf("the records changed:\n%s", diff)
	}
}

func TestAnImportIsTheSameGame(t *testing.T) {
	for _, ruleset := range bothGames {
		t.Run(ruleset, func(t *testing.T) {
			t.Parallel()
			old := newSaga(apitest.Start(t), ruleset)
			file := exportOf(old.Table)
			wantEqual(t, "lines", strings.Count(file, "\n"), len(recordsOf(file))+2)

			table := moved(apitest.Start(t), file)
			wantSameGame(t, file, exportOf(table))
			wantSagaPrompts(t, table.GM.Client, table.Path)
			visitor := tourist{Client: table.GM.Client, path: table.Path}
			if diff := cmp.Diff(tourist{Client: old.GM.Client, path: old.Path}.read(), visitor.read()); diff != "" {
				t.Errorf("the views changed:\n%s", diff)
			}
			table.GM.Get(table.Path+"/webhooks").Has("items.#.disabled_reason", `["imported","imported"]`)
			table.GM.Do(http.MethodPost, table.Path+"/posts", sagaPost).Has("repeat", "true")

			visitor.playAll()
			wantChain(t, table)
			again := exportOf(table)
			wantVerified(t, again)
			wantSameGame(t, again, exportOf(moved(apitest.Start(t), again)))
		})
	}
}

func TestRandomFightsSurviveAnImport(t *testing.T) {
	for seed, ruleset := range bothGames {
		t.Run(ruleset, func(t *testing.T) {
			_, table := newTable(t, ruleset)
			b := bot{Table: table, fight: table.Skirmish(`"deadline": "48h"`), rng: rand.New(rand.NewPCG(5, uint64(seed)))}
			table.Vera.Patch(b.fight+"/combatants/vera/orders", `{"reaction": "ask"}`).OK()
			for step, going := 1, true; going && step <= 60; step++ {
				if _, going = b.step(); step%15 == 0 {
					table.GM.Post(b.fight+"/undo", `{"to_step": %d}`, step-3).OK()
				}
			}
			file := exportOf(table)
			wantVerified(t, file)
			wantSameGame(t, file, exportOf(moved(apitest.Start(t), file)))
		})
	}
}

func TestAfterAnImportAReactionIsAnsweredAndUndoWorks(t *testing.T) {
	t.Parallel()
	old, server := newSaga(apitest.Start(t), "d100"), apitest.Start(t)
	// A tool has sorted the keys, so no sheet is spelled as it was stored.
	sorted := jsontext.Value(exportOf(old.Table))
	if err := sorted.Canonicalize(); err != nil {
		t.Fatal(err)
	}
	table := moved(server, string(sorted))
	for _, m := range []apitest.Member{old.GM, old.Vera} {
		m.On(server).Get("/v1/me").Refused(http.StatusUnauthorized, "unauthenticated")
	}
	vera := table.GM.As(table.GM.Post("/v1/members/"+old.Vera.ID+"/token", `{}`).OK().Text("token"))

	fight, health := old.fights["reaction"], "encounter."+figure("hero-1")+".sheet.health"
	prompt := old.Vera.Get("/v1/me").Text(`waiting_for.#(kind=="reaction").id`)
	vera.Post(fight+"/answers", `{"prompt": %q, "choice": "none"}`, prompt).OK().Has(health, "7")
	table.GM.Post(fight+"/undo", `{}`).OK().Has(health, "12").Has("encounter.waiting_for.#.kind", `["reaction"]`)

	// Олег's write-back is taken back only if his sheet is still the one that he left with.
	table.GM.Post(old.fights["plan"]+"/undo", `{"to_step": 0}`).OK().Has("encounter."+figure("oleg")+".sheet.health", "12")
	table.GM.Patch(table.Path, `{"open_sheets": true}`).OK()
	wantTexts(t, "settings changed", texts(logged(table, table.GM, "campaign_changed"), "data.changed"), `["open_sheets"]`)
}

func TestAnExportHoldsNoCredential(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	s := newSaga(server, "d100")
	var key, secretKey string
	if err := connect(t, server).QueryRow(t.Context(), `SELECT dice_key, secret_key FROM campaigns`).Scan(&key, &secretKey); err != nil {
		t.Fatal(err)
	}
	file := exportOf(s.Table)
	for _, credential := range append(s.credentials, key, secretKey) {
		sum := sha256.Sum256([]byte(credential))
		if strings.Contains(file, credential) || strings.Contains(file, hex.EncodeToString(sum[:])) {
			t.Errorf("the export holds %s or its hash", credential)
		}
	}
	wantEqual(t, "a member's fields", gjson.Get(file, "records.1.member.@keys").Raw, `["id","name","role","created_at"]`)
}

func connect(tb testing.TB, server *apitest.Server) *pgx.Conn {
	tb.Helper()
	conn, err := pgx.Connect(tb.Context(), server.Database)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = conn.PgConn().Conn().Close() })
	return conn
}

func TestAResavedExportStillImports(t *testing.T) {
	server, table := newTable(t, "d6")
	table.Vera.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "<ё>"}`).OK()
	file := exportOf(table)
	reformat := func(options ...jsontext.Options) string {
		out, err := jsontext.AppendFormat(nil, file, options...)
		if err != nil {
			t.Fatal(err)
		}
		return string(out)
	}
	for name, resaved := range map[string]string{
		"a byte-order mark and CRLF": "\uFEFF" + strings.ReplaceAll(file, "\n", "\r\n"),
		"indented and sorted":        reformat(jsontext.Multiline(true), jsontext.ReorderRawObjects(true)),
		"escaped":                    strings.ReplaceAll(reformat(jsontext.EscapeForHTML(true)), "ё", `\u0451`),
		"written by another program": fileOf(t, recordsOf(file)),
	} {
		table.GM.Delete(table.Path).OK()
		table = moved(server, resaved)
		wantTexts(t, name, texts(table.GM.All(table.Path+"/rolls"), "reason"), "<ё>")
	}
}

func TestAnImportClashesOrRepeats(t *testing.T) {
	server, table := newTable(t, "d100")
	file := exportOf(table)
	importTo(server, file).Refused(http.StatusConflict, "id_taken")
	// Under another id, the campaign's members still clash.
	renamed := fileOf(t, recordsOf(strings.ReplaceAll(file, table.ID, "019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47")))
	importTo(server, renamed).Refused(http.StatusConflict, "id_taken")
	server.Admin.Get("/v1/campaigns").Has("items.#", "1")

	table.GM.Delete(table.Path).OK()
	keyed := server.Admin.With("Idempotency-Key", "move")
	answers := together(4, func(int) apitest.Response { return keyed.Do(http.MethodPost, "/v1/imports", file) })
	for _, answer := range answers {
		wantEqual(t, "a repeat's answer", answer.OK().Body, answers[0].Body)
	}
	keyed.Do(http.MethodPost, "/v1/imports", renamed).Refused(http.StatusUnprocessableEntity, "idempotency_key_reused")

	// With no roll before it, the restart is link 1, and keeps the old commitment.
	table.GM.Client = table.GM.As(answers[0].Text("gm_token"))
	table.GM.Get(table.Path+"/proofs").Has("items.#.subject", `["restart"]`).Has("items.0.commitment", gjson.Get(file, "records.0.campaign.dice_commitment").Raw)
	table.GM.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
	wantEqual(t, "links", wantChain(t, table), 2)
}

func TestADeadlineThatRanOutInAFileStartsAgain(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish(`"deadline": "48h"`)
	due := table.GM.Post(fight+"/rounds", `{}`).OK().Get("encounter.due_at").Time()
	file := exportOf(table)
	kept := moved(apitest.Start(t), file).GM.Get(fight).Get("due_at").Time()
	wantEqual(t, "a deadline yet to come", kept, due)

	// The same file as it would have been written four years ago.
	for year := range 2 {
		file = strings.ReplaceAll(file, fmt.Sprintf(`"%d-`, due.Year()-1+year), fmt.Sprintf(`"%d-`, due.Year()-5+year))
	}
	state := moved(apitest.Start(t), fileOf(t, recordsOf(file))).GM.Get(fight).Has("step", "1")
	if left := time.Until(state.Get("due_at").Time()); left < 47*time.Hour || left > 48*time.Hour {
		t.Errorf("%v are left, want almost 48h", left)
	}
}

func TestAnExportIsOfOneMoment(t *testing.T) {
	_, table := newTable(t, "d100")
	files := together(24, func(i int) apitest.Response {
		if i%4 == 0 {
			return table.GM.Get(table.Path + "/export")
		}
		for range 5 {
			table.Vera.Post(table.Path+"/rolls", `{"expression": "d6"}`)
		}
		return apitest.Response{}
	})
	for i := 0; i < len(files); i += 4 {
		wantVerified(t, files[i].OK().Body)
	}
}

// pad lengthens a campaign's log with copies of its second event.
func pad(tb testing.TB, server *apitest.Server, table *apitest.Table, events int) {
	tb.Helper()
	_, err := connect(tb, server).Exec(tb.Context(), `
		WITH head AS (UPDATE campaigns SET last_seq = last_seq + $2, stamp = stamp # 1 WHERE campaign_id = $1 RETURNING last_seq)
		INSERT INTO events (campaign_id, seq, kind, at, format, round, step, voided, link, audience, data)
		SELECT campaign_id, n, kind, at, format, 0, 0, false, 0, audience, data
		FROM events, head, generate_series(last_seq - $2 + 1, last_seq) n WHERE campaign_id = $1 AND seq = 2`, table.ID, events)
	if err != nil {
		tb.Fatal(err)
	}
}

func TestAStalledDownloadHoldsNothingInTheDatabase(t *testing.T) {
	server, table := newTable(t, "d6")
	// 12 MB are more than the sockets between us can hold.
	for range 120 {
		table.GM.Post(table.Path+"/characters", `{"name": "Летописец", "biography": %q, "sheet": %s}`, bytes.Repeat([]byte("я"), 50_000), table.Sheet).OK()
	}
	// They start together, so that none has stalled for long enough to be dropped
	// before the ninth is counted.
	statuses := map[int]int{}
	for _, got := range together(9, func(int) apitest.Response {
		response, err := table.GM.Open(http.MethodGet, table.Path+"/export", nil)
		if err != nil {
			t.Error(err)
			return apitest.Response{}
		}
		t.Cleanup(func() { _ = response.Body.Close() })
		return apitest.Response{Status: response.StatusCode}
	}) {
		statuses[got.Status]++
	}
	if statuses[http.StatusOK] != 8 || statuses[http.StatusTooManyRequests] != 1 {
		t.Errorf("got the statuses %v, want eight downloads and one refusal", statuses)
	}
	conn := connect(t, server)
	apitest.Eventually(t, "no transaction is open", func() bool {
		var open int
		err := conn.QueryRow(t.Context(), `SELECT count(*) FROM pg_stat_activity
			WHERE datname = current_database() AND backend_xmin IS NOT NULL AND pid <> pg_backend_pid()`).Scan(&open)
		return err == nil && open == 0
	})
	table.Vera.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
}
