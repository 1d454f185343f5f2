//go:build e2e

package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
)

const (
	boardRoot    = `document.querySelector('.roundkeeper-board')?.shadowRoot`
	insertButton = boardRoot + `.querySelector('button')`
	replyText    = `document.querySelector('#main-reply').value`
)

// press clicks with the mouse, as a person does.
func press(tab *browsertest.Tab, node string) {
	tab.WaitFor(node)
	at := browsertest.Eval[[2]float64](tab, fmt.Sprintf(`((node) => {
		node.scrollIntoView({block: "center"});
		const {x, y, width, height} = node.getBoundingClientRect();
		return [x + width / 2, y + height / 2];
	})(%s)`, node))
	tab.Do(chromedp.MouseClickXY(at[0], at[1]))
}

func notesUnder(tab *browsertest.Tab, post int64) string {
	notes := fmt.Sprintf(`document.querySelector('#p%d .roundkeeper-notes')?.shadowRoot.lastChild`, post)
	tab.WaitFor(notes)
	return browsertest.Eval[string](tab, notes+".innerText")
}

func (f followedTopic) linkFromTable() string { return f.forum.TopicURL + "#roundkeeper=" + f.thread }

func TestTheGMsRoundTakesThreeActions(t *testing.T) {
	t.Parallel()
	topic, tab := newFollowedTopic(t, "mybb"), browsertest.Open(t)
	fight := topic.Encounter(fmt.Sprintf(`"pace": "continuous", "combatants": [
		{"id": "vera", "character": %q, "side": "gang"}, {"id": "oleg", "character": %q, "side": "gang"},
		{"id": "rat", "character": %q, "side": "rats", "position": {"x": 90, "y": 0}, "orders": {"autopilot": "always"}}]`,
		topic.Vera.Character, topic.Oleg.Character, topic.Rat))
	topic.GM.Post(fight+"/rounds", `{}`).OK()
	address := topic.linkFromTable() // the topic has no report yet
	tab.Phone()

	for round := 1; round <= 2; round++ {
		understood := topic.forum.Write("вера", "Вера щурится.\n\nЗаявка: целюсь")
		mistaken := topic.forum.Write("oleg", "Заявка: шмякаю брямзиком")
		topic.forum.Write("oleg", "Заявка: ничего не делаю")
		topic.read()
		apitest.Eventually(t, "the next round opens", func() bool { return topic.GM.Get(fight).Get("round").Int() > int64(round) })

		// The three actions: open the topic, press the button, send.
		tab.Do(chromedp.Navigate(address))
		address = topic.forum.TopicURL
		mustShow(t, notesUnder(tab, understood), fmt.Sprintf("Вера, раунд %d: Прицеливание", round))
		mustShow(t, notesUnder(tab, mistaken), "шмякаю")
		tab.WaitFor(boardRoot + `.querySelector('img').naturalWidth > 0`)
		mustShow(t, browsertest.Eval[string](tab, boardRoot+".lastChild.innerText"), "Засада", "Вера", "Олег", "Вставить отчёт")
		press(tab, insertButton)
		tab.WaitFor(replyText)
		tab.Screenshot(fmt.Sprint("topic-round-", round))
		press(tab, `document.querySelector('input[name=submit]')`)
		tab.WaitFor(`location.search.includes("pid=") && document.readyState === "complete"`)

		posts := topic.forum.Posts()
		told := posts[len(posts)-1].Text
		mustShow(t, told, fmt.Sprintf(".png?round=%d", round))
		if got := strings.Count(told, "[b]Вера[/b] целится"); got != 1 {
			t.Errorf("round %d: Vera's turn is told %d times:\n%s", round, got, told)
		}
		// The server has not read the topic since, so only the page knows of that report.
		press(tab, insertButton)
		tab.WaitFor(boardRoot + `.textContent.includes("В теме уже есть всё")`)
	}

	if got := browsertest.Eval[string](tab, "document.characterSet"); got != "windows-1251" {
		t.Errorf("the forum is in %s", got)
	}
	mustNotShow(t, browsertest.Eval[string](tab, `document.documentElement.outerHTML + JSON.stringify([localStorage, sessionStorage])`), topic.GM.Token)
}

// The editors are bare elements with the forums' classes: none of the forums' own scripts runs here.
func TestTheButtonFillsEachForumsReplyBoxOnce(t *testing.T) {
	t.Parallel()
	const composer = `document.querySelector('#reply-control').innerHTML = '<div class="d-editor-textarea-column">%s</div>';`
	tab := browsertest.Open(t)
	for _, c := range []struct{ kind, opens, editor, bold string }{
		{"phpbb", "", "textarea", "[b]"},
		{"xenforo", "", "textarea", "[b]"},
		{"xenforo", `document.querySelector('textarea').hidden = true;
			document.querySelector('textarea').insertAdjacentHTML('beforebegin', '<div class="fr-element fr-view" contenteditable><p><br></p></div>');`, ".fr-element", "[b]"},
		{"discourse", fmt.Sprintf(composer, `<textarea class="d-editor-input"></textarea>`), "textarea", "**"},
		{"discourse", fmt.Sprintf(composer, `<div class="ProseMirror d-editor-input" contenteditable><p><br></p></div>`) +
			`document.querySelector('.ProseMirror').onpaste = (e) => { e.preventDefault(); e.target.append('pasted: ' + e.clipboardData.getData('text/plain')); };`,
			".ProseMirror", "pasted: "},
	} {
		topic := newFollowedTopic(t, c.kind)
		topic.Skirmish("")
		topic.forum.Write("вера", "Бросок: 1д6 шорох")
		topic.read()
		tab.Do(chromedp.Navigate(topic.linkFromTable()))
		tab.WaitFor(`document.querySelector('.roundkeeper-notes')?.shadowRoot.textContent.includes('Вера: 1d6')`)
		editor := fmt.Sprintf(`document.querySelector(%q)`, c.editor)
		browsertest.Eval[bool](tab, fmt.Sprintf(`(() => { %s %s.focus(); return document.execCommand('insertText', false, 'Крысы ближе.'); })()`, c.opens, editor))
		for range 2 {
			press(tab, insertButton)
			tab.WaitFor("!" + insertButton + ".disabled")
		}
		typed := browsertest.Eval[string](tab, editor+".value ?? "+editor+".innerText")
		if !strings.HasPrefix(typed, "Крысы ближе.\n") || strings.Count(typed, "шорох") != 1 || !strings.Contains(typed, c.bold) {
			t.Errorf("%s's %s holds:\n%s", c.kind, c.editor, typed)
		}
	}
}

func TestTheScriptOutlivesLostAnswers(t *testing.T) {
	t.Parallel()
	topic, tab := newFollowedTopic(t, "mybb"), browsertest.Open(t)
	server, err := url.Parse(topic.GM.URL)
	if err != nil {
		t.Fatal(err)
	}
	var boards atomic.Int32
	var reportsLost atomic.Bool
	proxy := httputil.NewSingleHostReverseProxy(server)
	network := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		switch board := r.URL.Query().Has("page"); {
		case board && boards.Add(1) == 1:
			w.WriteHeader(http.StatusServiceUnavailable)
		case board && boards.Load() == 2, !board && reportsLost.Load():
			fmt.Fprint(w, `{"thread": "`) // and no more
		default:
			w.Header().Del("Access-Control-Allow-Origin")
			proxy.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(network.Close)
	topic.forum.SetHead(`<script src="` + network.URL + `/embed.js" defer></script>`)
	topic.Skirmish("")

	tab.Do(chromedp.Navigate(topic.linkFromTable()))
	tab.WaitFor(boardRoot)
	reportsLost.Store(true)
	press(tab, insertButton)
	tab.WaitFor(boardRoot + `.textContent.includes("Сервер не ответил")`)
	reportsLost.Store(false)
	press(tab, insertButton)
	tab.WaitFor(replyText + `.includes("Засада") && !` + boardRoot + `.textContent.includes("Сервер не ответил")`)

	// The browser now knows the topic by its plain address.
	tab.Do(chromedp.Navigate(topic.forum.TopicURL + "&p=1"))
	tab.WaitFor(boardRoot)
}
