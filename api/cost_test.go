package api_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api"
	"roundkeeper/api/apitest"
	"roundkeeper/api/post"
	"roundkeeper/api/render"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/postgres"
)

// figureOf returns the one number that a query gives.
func figureOf(t *testing.T, server *apitest.Server, query string) (n int) {
	t.Helper()
	if err := connect(t, server).QueryRow(t.Context(), query).Scan(&n); err != nil {
		t.Fatal(err)
	}
	return n
}

func TestStepsStoredAsDifferencesReadBackWhole(t *testing.T) {
	for _, ruleset := range bothGames {
		t.Run(ruleset, func(t *testing.T) {
			server, table := newTable(t, ruleset)
			table.GM.Patch("/v1/characters/"+table.Vera.Character, `{"sheet": {"max_health": 1000, "health": 1000}}`).OK()
			fight, health := table.Skirmish(""), "encounter."+figure("vera")+".sheet.health"
			for step := 1; step <= 70; step++ {
				if step%25 == 0 {
					server.Restart()
				}
				table.GM.Post(fight+"/rulings", `{"reason": "Яд", "changes": [{"kind": "sheet", "combatants": ["vera"], "patch": {"health": %d}}]}`, 1000-step).OK().
					Has(health, fmt.Sprint(1000-step))
			}
			wantEqual(t, "whole snapshots, at 0, 32 and 64", figureOf(t, server, `SELECT count(*) FROM steps WHERE whole`), 3)
			if share := figureOf(t, server, `SELECT 100 * max(length(snapshot)) FILTER (WHERE NOT whole) / min(length(snapshot)) FILTER (WHERE whole) FROM steps`); share > 10 {
				t.Errorf("a difference takes %d%% of a snapshot", share)
			}
			wantEqual(t, "campaigns that the first release would serve", figureOf(t, server, `SELECT count(*) FROM campaigns WHERE ruleset IN ('d100', 'd6')`), 0)

			copied := moved(apitest.Start(t), exportOf(table))
			for _, gm := range []apitest.Member{table.GM, copied.GM} {
				for _, step := range []int{69, 64, 63, 33, 32, 31, 1, 0, 70} {
					gm.Post(fight+"/undo", `{"to_step": %d}`, step).OK().Has(health, fmt.Sprint(1000-step))
				}
			}
		})
	}
}

func TestManyKeptDiceStayInTheirSteps(t *testing.T) {
	server, table := newTable(t, "d100")
	table.GM.Patch("/v1/characters/"+table.Rat, `{"orders": {"autopilot": "always", "reaction": "none"}, "sheet": {
		"max_health": 100000, "health": 100000, "characteristics": {"shooting": 200},
		"weapons": [{"id": "gun", "kind": "ranged", "damage": "20d2", "range": 100, "rate": 10, "hand": "main"}]}}`).OK()
	fight := rats(table, 4)
	// Each turn is a command, so that a step's dice are used up by several.
	playRound := func(gm apitest.Member, between func()) (faces, kept []string) {
		for answer := gm.Post(fight+"/rounds", `{}`).OK(); ; {
			thrown := answer.Get("events.#.dice|@flatten").Array()
			faces, kept = append(faces, texts(thrown, "[face,proof,position]")...), append(kept, texts(thrown, "kept")...)
			if answer.Text("encounter.phase") == "between_rounds" {
				return faces, kept
			}
			between()
			answer = gm.Post(fight+"/answers", `{"prompt": %q, "choice": "continue"}`, answer.Text("encounter.waiting_for.0.id")).OK()
		}
	}
	var first [2][]string
	for round := range first {
		if first[round], _ = playRound(table.GM, func() {}); len(first[round]) < 200 {
			t.Fatalf("only %d dice were thrown", len(first[round]))
		}
	}
	links := wantChain(t, table)
	table.GM.Post(fight+"/undo", `{"to_step": 0}`).OK()
	table.GM.Patch(fight, `{"pace": "turn"}`).OK()

	wantSame := func(round int, faces, kept []string) {
		wantTexts(t, "the dice", faces, first[round]...)
		wantEqual(t, "kept dice", strings.Count(strings.Join(kept, " "), "true"), len(faces))
	}
	faces, kept := playRound(table.GM, func() {
		if size := figureOf(t, server, `SELECT length(conduct::text) FROM encounters`); size > 2000 {
			t.Errorf("each command rewrites %d bytes", size)
		}
		server.Restart()
	})
	wantSame(0, faces, kept)

	copied := moved(apitest.Start(t), exportOf(table))
	faces, kept = playRound(copied.GM, func() {})
	wantSame(1, faces, kept)
	wantEqual(t, "links, with the import's own", wantChain(t, copied), links+1)
	if _, kept = playRound(copied.GM, func() {}); strings.Contains(strings.Join(kept, " "), "true") {
		t.Error("a third round got kept dice")
	}
}

// pages follows a list's cursor, and fails the test if a page is far over 4 MB.
func pages(t *testing.T, reader apitest.Member, list, cursor string) (items []gjson.Result, count int) {
	t.Helper()
	for ; count == 0 || cursor != ""; count++ {
		page := reader.Get(list + "&limit=200&cursor=" + cursor).OK()
		if len(page.Body) > 4<<20+1000 {
			t.Errorf("%s: a page of %d bytes", list, len(page.Body))
		}
		items, cursor = append(items, page.Get("items").Array()...), page.Text("next")
	}
	return items, count
}

func TestAPageStopsAtFourMegabytes(t *testing.T) {
	_, table := newTable(t, "d100")
	// Each is 200 KB, so twenty fill a page.
	ids := []string{table.Vera.Character}
	for i := range 30 {
		ids = append(ids, table.GM.Post(table.Path+"/characters", `{"name": "Двойник %d", "owner": %q, "biography": %q, "sheet": %s}`,
			i, table.Vera.ID, strings.Repeat("🐀", 50_000), table.Sheet).OK().Text("id"))
	}
	list := table.Path + "/characters?owner=" + table.Vera.ID
	items, count := pages(t, table.Vera, list, "")
	wantTexts(t, "the characters", texts(items, "id"), ids...)
	wantEqual(t, "pages", count, 2)

	me := table.Vera.Get("/v1/me").OK().Has("characters.#.biography|#", "21")
	wantTexts(t, "his characters", texts(me.Get("characters").Array(), "id"), ids...)
	rest, _ := pages(t, table.Vera, list, me.Text("characters_next"))
	wantTexts(t, "those that came with no sheet", texts(rest, "id"), ids[21:]...)
	table.Oleg.Get("/v1/me").OK().Has("characters_next", "")

	// A post's reader still knows of everyone.
	table.Vera.Post(table.Path+"/posts", `{"source": "f", "post_id": 1, "text": "[test=Двойник 29]уклонение[/test]"}`).OK().Has("errors.#", "0")
}

func TestALargeLogIsReadAndReportedInStretches(t *testing.T) {
	_, table := newTable(t, "d100")
	const rolls = 110 // of some 2,000 dice each
	for range rolls {
		table.Vera.Post(table.Path+"/rolls", `{"expression": "1000d2!", "reason": "Град"}`).OK()
	}
	items, count := pages(t, table.Oleg, table.Path+"/events?kind=roll", "")
	if len(items) != rolls || count < 2 {
		t.Errorf("%d rolls in %d pages", len(items), count)
	}
	if proved, count := pages(t, table.Oleg, table.Path+"/rolls?order=desc", ""); len(proved) != rolls || count < 2 {
		t.Errorf("%d rolls with their proofs in %d pages", len(proved), count)
	}
	told, reports := 0, 0
	for after, more := "0", true; more; reports++ {
		report := table.Oleg.Get(table.Path + "/report?format=text&after=" + after).OK()
		told, after, more = told+strings.Count(report.Body, "Град"), report.Text("last_seq"), report.Get("more").Bool()
	}
	if told != rolls || reports < 2 {
		t.Errorf("%d rolls in %d reports", told, reports)
	}
}

// countedGame counts the fights that a game decodes.
type countedGame struct {
	game.Ruleset
	loads *atomic.Int64
}

type countedRules struct {
	game.Rules
	loads *atomic.Int64
}

func (g countedGame) With(house wire.Raw) (game.Rules, error) {
	rules, err := g.Ruleset.With(house)
	return countedRules{rules, g.loads}, err
}

func (r countedRules) LoadFight(snapshot wire.Raw) (game.Fight, error) {
	r.loads.Add(1)
	return r.Rules.LoadFight(snapshot)
}

func TestAnotherServerDecodesOnlyTheFightsThatChanged(t *testing.T) {
	server, table := newTable(t, "d100")
	fights := []string{rats(table, 1), rats(table, 1), rats(table, 1)}
	store, err := postgres.Open(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	var loads atomic.Int64
	other := campaign.NewService(campaign.Config{Store: store, Rulesets: []game.Ruleset{countedGame{d100.New(), &loads}}, Wording: render.EventText})
	wantMe := func(after string, decoded int64, prompts int) {
		t.Helper()
		caller, err := other.Identify(t.Context(), table.GM.Token)
		if err == nil {
			err = other.View(t.Context(), campaign.Request{Caller: caller}, func(s *campaign.Session) error {
				me, err := s.Me(t.Context())
				wantEqual(t, "prompts after "+after, len(me.WaitingFor), prompts)
				return err
			})
		}
		if err != nil {
			t.Fatal(err)
		}
		wantEqual(t, "fights decoded after "+after, loads.Swap(0), decoded)
	}
	wantMe("a start", 3, 3)
	table.Vera.Post(table.Path+"/rolls", `{"expression": "1d6"}`).OK()
	wantMe("a roll", 0, 3)
	table.GM.Post(fights[0]+"/rounds", `{}`).OK()
	wantMe("a round's opening", 1, 4)
	table.GM.Post(fights[1]+"/end", `{}`).OK()
	wantMe("an end", 0, 3)
	table.GM.Patch(table.Path, `{"house_rules": {"modifier_cap": 30}}`).OK()
	wantMe("a change of rules", 2, 3)
}

func TestRoundsAreListedPageByPage(t *testing.T) {
	_, table := newTable(t, "d100")
	table.GM.Patch("/v1/characters/"+table.Rat, `{"orders": {"autopilot": "always", "reaction": "none"}, "sheet": {
		"max_health": 100000, "health": 100000, "characteristics": {"shooting": 1000},
		"weapons": [{"id": "gun", "kind": "ranged", "damage": "20d2", "range": 100, "rate": 100, "hand": "main"}]}}`).OK()
	// A burst throws some 1,800 dice of 45 bytes each, so eight rounds of 16 are far more than a page.
	fight := rats(table, 8)
	for range 8 {
		table.GM.Post(fight+"/rounds", `{}`).OK()
	}
	items, count := pages(t, table.GM, fight+"/rounds?order=asc", "")
	wantTexts(t, "the rounds", texts(items, "round"), strings.Fields("1 2 3 4 5 6 7 8")...)
	if count < 2 {
		t.Errorf("they came in %d page", count)
	}
}

func TestAnExportPastTheRoutesLimitIsForTheCommand(t *testing.T) {
	t.Parallel()
	mebibyte := append(bytes.Repeat([]byte("x"), 1<<20-1), '\n')
	wantEqual(t, "256 MiB", api.ImportWith(mebibyte, 256), "route")
	wantEqual(t, "257 MiB", api.ImportWith(mebibyte, 257), "command")
}

func TestASimulationThatRunsOutOfWorkGivesTheSameRunsForTheSameSeed(t *testing.T) {
	_, table := newTable(t, "d100")
	// A sheet of 60 KB leaves a sixtieth of the budget, and nobody falls.
	items := make([]string, 150)
	for i := range items {
		items[i] = fmt.Sprintf(`{"id": "%d", "name": %q}`, i, strings.Repeat("я", 190))
	}
	table.GM.Patch("/v1/characters/"+table.Rat, `{"sheet": {"max_health": 100000, "health": 100000, "items": [%s]}}`, strings.Join(items, ",")).OK()
	simulations := rats(table, 1) + "/simulations"
	first := table.GM.Post(simulations, `{"runs": 20000, "seed": 7}`).OK().Has("runs_asked", "20000")
	if runs := first.Get("runs").Int(); runs < 1 || runs >= 20000 {
		t.Errorf("%d runs were played", runs)
	}
	wantEqual(t, "the same seed's answer", table.GM.Post(simulations, `{"runs": 20000, "seed": 7}`).OK().Body, first.Body)
}

// left is the context of a client who has gone. Only asking shows it, so queries go on.
type left struct{ context.Context }

func (left) Err() error { return context.Canceled }

func TestAPostStopsWhenItsClientHasLeft(t *testing.T) {
	server, table := newTable(t, "d100")
	store, err := postgres.Open(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	service := campaign.NewService(campaign.Config{Store: store, Rulesets: []game.Ruleset{d100.New()}, Wording: render.EventText})
	caller, err := service.Identify(t.Context(), table.Vera.Token)
	if err == nil {
		err = service.View(t.Context(), campaign.Request{Caller: caller}, func(s *campaign.Session) error {
			before := s.LastSeq()
			_, err := post.Run(left{context.Background()}, s, post.Input{Source: "f", PostID: "1", Text: strings.Repeat("[roll]1d6[/roll]", 50)})
			wantEqual(t, "rolls made", s.LastSeq()-before, 0)
			return err
		})
	}
	if !errors.Is(err, context.Canceled) {
		t.Errorf("it ended with %v", err)
	}
}
