//go:build e2e

package play_test

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
)

//go:embed testdata/eyes.js
var eyes string

// patience is long only so that a loaded machine passes: it measures nothing.
const patience = time.Minute

// user is someone at a browser, who finds things by their words and uses a real
// mouse and keyboard. Each method waits until it can do its job.
type user struct {
	*browsertest.Tab
	t *testing.T
	// scope is a CSS selector for the part of the page that he looks at.
	scope string
	// expected are the console's errors that the test provokes.
	expected *[]string
}

// newUser opens a browser of his own. Start the server first, so that it outlives the browser.
func newUser(t *testing.T, url string) user {
	t.Helper()
	u := user{Tab: browsertest.Open(t), t: t, scope: "body", expected: new([]string)}
	t.Cleanup(func() {
		for _, complaint := range u.Complaints() {
			if !slices.ContainsFunc(*u.expected, func(part string) bool { return strings.Contains(complaint, part) }) {
				t.Errorf("the console has: %s", complaint)
			}
		}
	})
	u.resize(desk, 900)
	u.Do(chromedp.Navigate(url))
	return u
}

// seat signs a member in, and waits until his log is live.
func seat(t *testing.T, member apitest.Member) user {
	t.Helper()
	u := newUser(t, link(member.URL, member.Token))
	u.awaitStream()
	return u
}

func (u user) awaitStream() {
	u.t.Helper()
	u.await(`document.querySelector("[data-connection=live]")`)
}

func link(server, token string) string { return server + "/play#token=" + token }

// provokes allows console errors that hold one of these texts.
func (u user) provokes(parts ...string) { *u.expected = append(*u.expected, parts...) }

func (u user) in(scope string) user {
	u.scope = scope
	return u
}

func (u user) resize(width, height int64) {
	u.t.Helper()
	u.Do(chromedp.EmulateViewport(width, height))
}

// js formats an expression, with its arguments as JSON.
func js(format string, args ...any) string {
	literals := make([]any, len(args))
	for i, arg := range args {
		literals[i], _ = json.Marshal(arg)
	}
	return fmt.Sprintf(format, literals...)
}

// glance evaluates an expression. It gives the zero value while the page is between documents.
func glance[T any](u user, expression string) T {
	ctx, cancel := context.WithTimeout(u.Context, patience)
	defer cancel()
	value, _ := chromedp.Run(ctx, chromedp.Evaluate[T]("if (!window.eyes) {"+eyes+"}\n"+expression))
	return value
}

func (u user) until(what string, done func() bool) {
	u.t.Helper()
	for giveUp := time.Now().Add(patience); !done(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(giveUp) {
			u.Screenshot("failure")
			u.t.Fatalf("gave up waiting to %s; the page says:\n%s", what, glance[string](u, "document.body.innerText"))
		}
	}
}

func (u user) holds(expression string) bool { return glance[bool](u, "Boolean("+expression+")") }

func (u user) await(expression string) {
	u.t.Helper()
	u.until("find that "+expression, func() bool { return u.holds(expression) })
}

func (u user) sees(text string) bool { return u.holds(js("eyes.sees(%s, %s)", u.scope, text)) }

func (u user) see(text string) {
	u.t.Helper()
	u.until("see "+text, func() bool { return u.sees(text) })
}

// settle waits until nothing that he has started is under way.
func (u user) settle() {
	u.t.Helper()
	u.await(`document.querySelector("#app > *") && !document.querySelector("[aria-busy]")`)
}

type spot struct{ X, Y float64 }

// click clicks the node that an expression gives, and returns where it was.
func (u user) click(node string) (at spot) {
	u.t.Helper()
	u.until("click "+node, func() bool {
		aimed := glance[*spot](u, `eyes.aim(document.querySelector("[aria-busy]") ? undefined : `+node+")")
		if aimed == nil {
			return false
		}
		at = *aimed
		u.Do(chromedp.MouseClickXY(at.X, at.Y))
		var hit string
		u.until("read the page", func() bool {
			hit = glance[string](u, `sessionStorage.getItem("hit") ?? "no"`)
			return hit != ""
		})
		return hit == "yes"
	})
	return at
}

func (u user) pressable(label string) string { return js("eyes.pressable(%s, %s)", u.scope, label) }

// press clicks each label in turn, and waits for what it starts.
func (u user) press(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		u.click(u.pressable(label))
		u.settle()
	}
}

func (u user) field(label string) string { return js("eyes.field(%s, %s)", u.scope, label) }

// fill types over what a field holds.
func (u user) fill(label, text string) {
	u.t.Helper()
	u.await("(input => input && (input.focus(), input.select(), true))(" + u.field(label) + ")")
	if _, err := chromedp.Call(u.Context, input.InsertText, input.InsertTextParams{Text: text}); err != nil {
		u.t.Fatal(err)
	}
}

// keyDown presses a key that the page handles itself, and so types no character.
func (u user) keyDown(key string) {
	u.t.Helper()
	if _, err := chromedp.Call(u.Context, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: key}); err != nil {
		u.t.Fatal(err)
	}
}

func (u user) value(label string) string {
	u.t.Helper()
	u.await(u.field(label))
	return glance[string](u, u.field(label)+".value")
}

func (u user) choose(label, option string) {
	u.t.Helper()
	u.await(js("eyes.choose(%s, %s, %s)", u.scope, label, option))
}
