package api_test

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/domain/wire"
)

var postAccess = map[string]access{
	"sendPost": {may: "GPI", body: `{"source": "podulei.example", "post_id": 1017, "author": "вера",
		"text": "Вера прыгает через провал. [тест]Уклонение, тяжело[/тест] [roll]2д6+1 урон[/roll] [тест]Лофкасть[/тест]"}`},
	"createSynonym": {may: gm, body: `{"word": "бахаю", "action": "shoot"}`},
	"listSynonyms":  {may: gm, prepare: withSynonym},
	"deleteSynonym": {may: gm, prepare: withSynonym},
}

func withSynonym(s *stage) {
	s.names["word"] = s.GM.Post(s.Path+"/synonyms", `{"word": "boss", "character": %q}`, s.Rat).OK().Text("word")
}

// postBody is the body of a post. more are members to add, each with its comma in front.
func postBody(id any, author, text, more string) string {
	return fmt.Sprintf(`{"source": "forum", "post_id": %s, "author": %q, "text": %s%s}`, wire.Encode(id), author, wire.Encode(text), more)
}

// forum sends posts to one campaign with one member's token.
type forum struct {
	table  *apitest.Table
	sender apitest.Member
	author string
	more   string
}

// veraByBot is a forum whose bot sends Вера's posts.
func veraByBot(table *apitest.Table) forum {
	return forum{table: table, sender: table.Integration, author: "вера"}
}

func postedBy(table *apitest.Table, m apitest.Member) forum { return forum{table: table, sender: m} }

func (f forum) with(more string) forum {
	f.more += ", " + more
	return f
}

func (f forum) try(id any, text string) apitest.Response {
	f.sender.TB.Helper()
	return f.sender.Do(http.MethodPost, f.table.Path+"/posts", postBody(id, f.author, text, f.more))
}

func (f forum) send(id any, text string) apitest.Response {
	f.sender.TB.Helper()
	return f.try(id, text).OK()
}

func replyOf(r apitest.Response) string {
	return strings.Join(texts(r.Get("reply").Array(), "@this"), "\n")
}

func TestAPostRollsEachCommandOnItsOwnLink(t *testing.T) {
	_, table := newTable(t, "d100")
	got := veraByBot(table).with(`"salt": "соль"`).send(1, "Вера прыгает. [тест]Уклонение, тяжело[/тест] [тест]Лофкасть[/тест] [roll]2д6+1 урон[/roll] [бросок]1д6").
		Has("results.#.number", "[1,3]").Has("results.#.command", `["[тест]Уклонение, тяжело[/тест]","[roll]2д6+1 урон[/roll]"]`).
		Has("results.0.test.target_number", "20"). // 40, and -20 for hard
		Has("results.0.test.proof.index", "1").Has("results.0.test.member", `"`+table.Vera.ID+`"`).
		Has("results.1.roll.proof.index", "2").Has("results.1.roll.proof.salt", `"соль"`).
		Has("results.1.roll.expression", `"2d6+1"`).Has("results.1.roll.reason", `"урон"`).Has("results.1.roll.name", `"Вера"`).
		Has("errors.#.code", `["unknown_word","tag_unclosed"]`).Has("errors.0.suggestion", `"Ловкость"`)
	mustSay(t, replyOf(got), "[b]Вера[/b]", got.Text("results.1.roll.url"),
		"Команда № 2 («тест») не выполнена. Непонятно, что здесь значит «Лофкасть». Возможно, имелось в виду «Ловкость».",
		"Тег «бросок» не закрыт")
	wantEqual(t, "links", wantChain(t, table), 2)

	for _, format := range []string{"bbcode", "markdown", "html", "text"} {
		reply := replyOf(veraByBot(table).with(`"format": "`+format+`"`).send(1, "[тест]Сила[/тест][roll]1д6"))
		veraByBot(table).send(format, reply).Has("results", "[]").Has("errors", "[]").Has("reply", "[]")
	}
}

func TestPostsAsSavedGiveTheSameResult(t *testing.T) {
	_, table := newTable(t, "d100")
	table.Skirmish("")
	dry := postedBy(table, table.Vera).with(`"dry_run": true`)
	const clean = "[тест]Уклонение, тяжело[/тест]\n[заявка]Манёвр Крыса-1\nПередвижение в -1.5,4[/заявка]"
	want := dry.send(1, clean).Has("errors", "[]").Has("results.#", "2").Get("results.#.reading").Raw
	for _, text := range []string{
		strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, " ", "\u00a0"),
		strings.ToUpper(clean),
		"\ufeff" + strings.NewReplacer("о", "o", "е", "e", "К", "K").Replace(clean), // Latin letters
		"<p>" + strings.NewReplacer("\n", "</p><p class=a>", " ", "&nbsp;", "[", "&#91;", "тест", "<b>тест</b>").Replace(clean) + "</p>",
		strings.NewReplacer("ё", "е", "тяжело", "тяжёло").Replace(clean),
		strings.NewReplacer("[", `\[`, "]", `\]`).Replace(clean),
		strings.NewReplacer("Крыса-1", "[b]Крыса–1[/b]", "-1.5", "−1.5", "ё", "е\u0308").Replace(clean),
		"[quote=Олег][quote]" + clean + "[/quote]" + clean + "[/quote]\n> [roll]1d6[/roll]\n\n" + clean,
	} {
		dry.send(1, text).Has("errors", "[]").Has("results.#.reading", want)
	}
}

func TestWhoMaySendAPost(t *testing.T) {
	_, table := newTable(t, "d100")
	const roll = "[roll]1d6[/roll]"
	table.GM.Patch("/v1/members/"+table.GM.ID, `{"handle": "мастер"}`).OK()
	forum{table: table, sender: table.Integration, author: "мастер"}.try(1, roll).Refused(http.StatusForbidden, "cannot_act_for")
	forum{table: table, sender: table.Integration, author: "гость"}.try(1, roll).Refused(http.StatusUnprocessableEntity, "unknown_handle")
	postedBy(table, table.Integration).try(1, roll).Refused(http.StatusForbidden, "read_only")
	postedBy(table, table.Oleg).send(1, "[тест=Вера]Сила[/тест][roll=Крыса]1d6[/roll]").Has("errors.#.code", `["not_yours","not_yours"]`)
	wantEqual(t, "links", wantChain(t, table), 0)

	forum{table: table, sender: table.GM, author: "мастер"}.send(1, roll+"[тест=Вера]Сила[/тест][тест]Сила[/тест]").
		Has("results.0.roll.name", "").Has("results.#.test.name", `["Вера","Крыса"]`)

	table.GM.Post(table.Path+"/characters", `{"name": "Анна Ли", "owner": %q, "sheet": %s}`, table.Vera.ID, table.Sheet).OK()
	veraByBot(table).send(2, "[тест]Сила[/тест][тест=анна ли]Сила[/тест][тест=Ана Ли]Сила[/тест]").
		Has("results.#.test.name", `["Анна Ли"]`).Has("errors.#.code", `["actor_ambiguous","unknown_character"]`).Has("errors.1.suggestion", `"Анна Ли"`)
}

func TestLimitsOfAPost(t *testing.T) {
	_, table := newTable(t, "d100")
	vera := veraByBot(table)
	vera.try(1, strings.Repeat("[roll]1d6[/roll]", 51)).Refused(http.StatusUnprocessableEntity, "too_many_commands")
	vera.try(1, strings.Repeat("я", 100_001)).Refused(http.StatusUnprocessableEntity, "invalid")
	for _, id := range []any{"", " ", 1.5, -1, true, strings.Repeat("я", 201)} {
		vera.try(id, "").Refused(http.StatusUnprocessableEntity, "invalid")
	}
	got := vera.with(`"format": "markdown", "max_chars": 2000`).send(1, strings.Repeat("[roll]1d6[/roll]", 50)).Has("results.#", "50")
	if parts := texts(got.Get("reply").Array(), "@this"); len(parts) < 2 || slices.ContainsFunc(parts, func(part string) bool { return len([]rune(part)) > 2000 }) {
		t.Errorf("the reply is not in parts of 2,000: %q", parts)
	}
	// Ids past what a float holds stay apart.
	vera.send(1<<60, "[roll]1d6[/roll]")
	vera.send(1<<60+1, "[roll]1d6[/roll]").Has("results.0.roll.proof.index", "52")
}

func TestATestInAPostAnswersItsRequest(t *testing.T) {
	_, table := newTable(t, "d100")
	ask := func(terms string) string {
		return table.GM.Post(table.Path+"/test-requests", `{"characters": [%q], %s}`, table.Vera.Character, terms).OK().Get("id").Raw
	}
	lock, dodge := ask(`"skill": "Взлом", "characteristic": "agility"`), ask(`"skill": "dodge", "difficulty": "hard"`)
	table.GM.Post(table.Path+"/characters", `{"name": "Анна", "owner": %q, "sheet": %s}`, table.Vera.ID, table.Sheet).OK()
	veraByBot(table).send(1, "[тест=Вера]Сила[/тест] [тест]уклонение, просто[/тест] [тест]Взлом[/тест] [тест=Вера]Уклонение[/тест]").
		Has("results.#.test.request", "["+dodge+","+lock+"]").
		Has("results.#.test.target_number", "[40,20,20,40]") // an unlearned skill is at half

	ask(`"characteristic": "perception", "secret": true`)
	ask(`"characteristic": "willpower", "secret": true`)
	own := postedBy(table, table.Vera)
	probe := own.with(`"dry_run": true`).send(2, "[тест=Вера]Сила воли[/тест]")
	probe.Has("results.0.reading", `"Вера: Сила воли"`)
	for _, got := range []apitest.Response{veraByBot(table).send(2, "[тест]Сила воли[/тест]"), own.send(3, "[тест][/тест]")} {
		got.Has("results.#.withheld", "[true]").Has("results.0.test", "").Has("reply", `["Команда № 1 («тест») выполнена втайне."]`)
		mustNotSay(t, got.Body, "Восприятие", "Сила воли")
	}
	table.Vera.Get("/v1/me").Has("waiting_for", "[]")
	forum{table: table, sender: table.GM, author: "вера"}.send(3, "[тест][/тест]").
		Has("results.0.test.subject.id", `"perception"`).Has("reply", `["Команда № 1 («тест») выполнена втайне."]`)
}

func TestADryRunChangesNothing(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	state := func() string { return table.GM.Get(table.Path).Body + table.GM.Get(fight).Body }
	before := state()
	const text = "[ход]Выстрел Крыса-1[/ход] [roll]1d6[/roll] [тест]Медуза[/тест]"
	pasted := forum{table: table, sender: table.GM, author: "вера"}
	got := pasted.with(`"dry_run": true`).send(1, text).
		Has("results.#.reading", `["Вера, раунд 1: Выстрел (цель: Крыса-1)","Вера: 1d6"]`).
		Has("results.#.events", "[]").Has("results.#.roll", "[]").Has("errors.#.suggestion", `["Медицина"]`)
	mustSay(t, replyOf(got), "кубики не брошены", "Выстрел (цель: Крыса-1)")
	wantEqual(t, "the campaign", state(), before)

	pasted.send(1, text).Has("results.0.events.0.kind", `"turn_began"`).Has("results.1.roll.proof.index", "2")
	before = state()
	pasted.with(`"dry_run": true`).send(1, "[roll]1d8[/roll]").Has("results.#.edit", `["changed","removed"]`)
	wantEqual(t, "the campaign", state(), before)
}

// In docs/posts.md, a block named after a game has commands, each followed by its reading.
func TestTheExamplesOfPosts(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	manual, err := os.ReadFile("../docs/posts.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```(d100|d6|json)\n(.*?)\n```").FindAllStringSubmatch(string(manual), -1)
	wantEqual(t, "blocks", len(blocks), 4)
	for _, block := range blocks {
		if block[1] == "json" {
			table := server.NewTable("d100")
			table.GM.Do(http.MethodPost, table.Path+"/posts", block[2]).OK().Has("results.#.kind", `["test"]`)
			continue
		}
		table := server.NewTable(block[1])
		field := map[string]string{"d100": `"covers": [{"id": "crate", "at": {"x": 3, "y": 3}, "radius": 1, "armour": 4}],
			"walls": [{"id": "шлюз", "kind": "door", "points": [{"x": -5, "y": -1}, {"x": -5, "y": 1}]}], "places": [{"id": "коридор", "at": {"x": -9, "y": 0}}]`}
		table.GM.Post(table.Skirmish(field[block[1]])+"/rounds", `{}`).OK()
		table.Vera.Client = table.Vera.With("Accept-Language", "en")
		for example := range slices.Chunk(strings.Split(block[2], "\n"), 2) {
			got := postedBy(table, table.Vera).with(`"dry_run": true, "reading": "natural"`).send(1, example[0]).Has("errors", "[]")
			wantEqual(t, example[0], "=> "+got.Text("results.0.reading"), example[1])
		}
	}
}
