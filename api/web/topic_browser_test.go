//go:build e2e

package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
	"roundkeeper/internal/forum/forumtest"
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

func TestTheGMsRoundTakesThreeActions(t *testing.T) {
	t.Parallel()
	topic, tab := newFollowedTopic(t), browsertest.Open(t)
	fight := topic.Encounter(fmt.Sprintf(`"pace": "continuous", "combatants": [
		{"id": "vera", "character": %q, "side": "gang"}, {"id": "oleg", "character": %q, "side": "gang"},
		{"id": "rat", "character": %q, "side": "rats", "position": {"x": 90, "y": 0}, "orders": {"autopilot": "always"}}]`,
		topic.Vera.Character, topic.Oleg.Character, topic.Rat))
	topic.GM.Post(fight+"/rounds", `{}`).OK()
	topic.forum.Write(forumtest.GM, topic.GM.Get(topic.Path+"/report?style=story&forum=mybb").Text("parts.0"))
	tab.Phone()

	for round := 1; round <= 2; round++ {
		understood := topic.forum.Write("вера", "Вера щурится.\n\nЗаявка: целюсь")
		mistaken := topic.forum.Write("oleg", "Заявка: шмякаю брямзиком")
		topic.forum.Write("oleg", "Заявка: ничего не делаю")
		topic.read()
		apitest.Eventually(t, "the next round opens", func() bool { return topic.GM.Get(fight).Get("round").Int() > int64(round) })

		// The three actions: open the topic, press the button, send.
		tab.Do(chromedp.Navigate(topic.forum.TopicURL))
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
