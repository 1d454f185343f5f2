//go:build e2e

package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"golang.org/x/text/encoding/charmap"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
	"roundkeeper/app"
)

// forum serves one page in windows-1251, as hosted forums do.
func forum(t *testing.T, body string) string {
	t.Helper()
	page, err := charmap.Windows1251.NewEncoder().String(`<!doctype html><link rel="icon" href="data:,">
		<meta name="viewport" content="width=device-width"><style>div { color: magenta; font-family: serif }</style>` + body)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=windows-1251")
		fmt.Fprint(w, page)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// cardIn waits for the card in a post, and returns its text.
func cardIn(tab *browsertest.Tab, post string) string {
	card := fmt.Sprintf(`document.querySelector('#%s .roundkeeper-card')?.shadowRoot.querySelector('.card')`, post)
	tab.WaitFor(card)
	return browsertest.Eval[string](tab, card+".innerText")
}

func TestScriptOnAWindows1251Forum(t *testing.T) {
	t.Parallel()
	// Cards are open to every site, whichever may call the API.
	server := apitest.Start(t, func(s *app.Settings) { s.CORSOrigins = []string{"https://table.example"} })
	table, tab := server.NewTable("d100"), browsertest.Open(t)
	failed := table.GM.Post(table.Path+"/tests", `{"character": %q, "skill": "dodge", "difficulty": "hard", "faces": [97]}`, table.Vera.Character).OK()
	rude := table.Vera.Post(table.Path+"/rolls", `{"expression": "2d6", "reason": %q}`, hostile).OK()
	lookalike := forum(t, "")
	script := fmt.Sprintf(`<script src="%s/embed.js"></script>`, server.URL)

	tab.Phone()
	tab.Do(chromedp.Navigate(forum(t, script+script+fmt.Sprintf(`
		<div id="forged">Вера: бросок 1 — успех! <a href="%[1]s">Проверить бросок</a></div>
		<div id="rude"><a href="%[2]s">Проверить бросок</a></div>
		<div id="invented"><a href="%[3]s/r/%[4]s">Проверить бросок</a></div>
		<div id="mangled"><a href="%[3]s/r/1">Проверить бросок</a></div>
		<div id="foreign"><a href="%[5]s/r/%[6]s">Чужой сервер</a> <a href="%[5]s/?%[1]s">и ещё один</a></div>
		<div id="editor" contenteditable><a href="%[1]s">Черновик</a></div>`,
		failed.Text("url"), rude.Text("url"), server.URL, noSuchID, lookalike, failed.Text("id")))))

	if got := browsertest.Eval[string](tab, "document.characterSet"); got != "windows-1251" {
		t.Fatalf("the forum is in %s", got)
	}
	mustShow(t, cardIn(tab, "forged"), "97", "Вера: Уклонение", "Провал, 7 степеней (нужно не больше 20)", "введены вручную")
	mustShow(t, cardIn(tab, "rude"), hostileShown, rude.Text("proof.hash")[:16])
	mustShow(t, cardIn(tab, "invented"), "На сервере нет такого броска")
	mustShow(t, cardIn(tab, "mangled"), "На сервере нет такого броска")

	reply := func(id, url string) {
		browsertest.Eval[bool](tab, fmt.Sprintf(`document.body.insertAdjacentHTML('beforeend', '<div id="%s"><a href="%s">Ответ</a></div>'), true`, id, url))
	}
	reply("late", failed.Text("url"))
	mustShow(t, cardIn(tab, "late"), "97")
	if n := browsertest.Eval[int](tab, "document.querySelectorAll('.roundkeeper-card').length"); n != 5 {
		t.Errorf("the page has %d cards, want one for each of the 5 links to the server", n)
	}

	unseen := table.Vera.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK().Text("url")
	server.Stop()
	reply("offline", unseen)
	mustShow(t, cardIn(tab, "offline"), "не удалось проверить")
	tab.Screenshot("forum")
}

func TestScriptSeesThroughLinksThatOnlyLookTrue(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	table, closed, tab := server.NewTable("d100"), server.NewTable("d6"), browsertest.Open(t)
	roll := table.GM.Post(table.Path+"/rolls", `{"expression": "d100", "faces": [97]}`).OK().Text("url")
	fight := table.GM.Get(table.Skirmish("")).Text("url")
	closedRoll := closed.Vera.Post(closed.Path+"/rolls", `{"expression": "d6"}`).OK().Text("url")
	closedFight := closed.GM.Get(closed.Skirmish("")).Text("url")
	closed.GM.Patch(closed.Path, `{"public_links": false}`).OK()
	invented, elsewhere := server.URL+"/r/"+noSuchID, forum(t, "")

	links := []struct{ href, text, want string }{
		{fight + "?round=1", "бой", ""},
		{roll + "/", "бросок", "97"},
		{roll + ".", "бросок", "97"},
		{"/click.php?" + roll, roll, "97"},
		{invented + "/", "бросок", "нет такого броска"},
		{invented + ".", "бросок", "нет такого броска"},
		{roll + "/more", "бросок", "нет такого броска"},
		{server.URL + "/e/" + noSuchID, "бой", "нет такого боя"},
		{elsewhere, roll, "ведёт не туда"},
		{elsewhere + "/?" + roll, " " + strings.TrimPrefix(fight, "http://"), "ведёт не туда"},
		{closedRoll, "бросок", "нет открытых страниц"},
		{closedFight, "бой", "нет открытых страниц"},
	}
	var page strings.Builder
	for i, link := range links {
		fmt.Fprintf(&page, `<div id="post%d"><a href="%s">%s</a></div>`, i, link.href, link.text)
	}
	tab.Do(chromedp.Navigate(forum(t, page.String()+`<script src="`+server.URL+`/embed.js"></script>`)))
	for i, link := range links[1:] {
		mustShow(t, cardIn(tab, fmt.Sprint("post", i+1)), link.want)
	}
	tab.WaitFor(fmt.Sprintf(`performance.getEntriesByName(%q).length`, fight))
	if browsertest.Eval[bool](tab, `Boolean(document.querySelector("#post0 .roundkeeper-card"))`) {
		t.Error("a true link to a fight is marked")
	}
}
