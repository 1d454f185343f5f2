//go:build e2e

package play_test

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
)

//go:embed testdata/eyes.js
var eyes string

// overtaken is the console's word for a sealed plan or turn that was played or
// withdrawn between the page's hearing of it and its asking for it.
var overtaken = regexp.MustCompile(`status of 404 .*/rounds/\d+/(plans|turns)/[^/]+$`)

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
	return userAt(t, browsertest.Open(t), url)
}

func userAt(t *testing.T, tab *browsertest.Tab, url string) user {
	t.Helper()
	u := user{Tab: tab, t: t, scope: "body", expected: new([]string)}
	t.Cleanup(func() {
		for _, complaint := range u.Complaints() {
			said, _, _ := strings.Cut(complaint, " at http") // an id or a port may hold any status
			if !overtaken.MatchString(complaint) && !slices.ContainsFunc(*u.expected, func(part string) bool { return strings.Contains(said, part) }) {
				t.Errorf("the console has: %s", complaint)
			}
		}
	})
	u.Resize(desk, 900)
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

// js formats an expression, with its arguments as JSON.
func js(format string, args ...any) string {
	literals := make([]any, len(args))
	for i, arg := range args {
		literals[i], _ = json.Marshal(arg)
	}
	return fmt.Sprintf(format, literals...)
}

// glance evaluates an expression, with eyes.js at hand.
func glance[T any](u user, expression string) (T, error) {
	return browsertest.Glance[T](u.Tab, "if (!window.eyes) {"+eyes+"}\n"+expression)
}

// read gives an expression's value, as soon as the page can work it out.
func read[T any](u user, expression string) (value T) {
	u.t.Helper()
	u.Until("read "+expression, func() bool {
		var err error
		value, err = glance[T](u, expression)
		return err == nil
	})
	return value
}

func (u user) holds(expression string) bool {
	u.t.Helper()
	return read[bool](u, "Boolean("+expression+")")
}

func (u user) await(expression string) {
	u.t.Helper()
	u.Until("find that "+expression, func() bool { return u.holds(expression) })
}

func (u user) sees(text string) bool { return u.holds(js("eyes.sees(%s, %s)", u.scope, text)) }

func (u user) see(text string) {
	u.t.Helper()
	u.Until("see "+text, func() bool { return u.sees(text) })
}

// unsee waits until a text is gone.
func (u user) unsee(text string) {
	u.t.Helper()
	u.Until("see the last of "+text, func() bool { return !u.sees(text) })
}

// settle waits until nothing that he has started is under way.
func (u user) settle() {
	u.t.Helper()
	u.Until("see the page at rest", func() bool { return read[bool](u, "eyes.atRest()") })
}

type spot struct{ X, Y float64 }

// click clicks the node that an expression gives, and returns where it was.
func (u user) click(node string) (at spot) {
	u.t.Helper()
	u.Until("click "+node, func() bool {
		aimed := read[*spot](u, "eyes.aim("+node+")")
		if aimed == nil {
			return false
		}
		at = *aimed
		u.Do(chromedp.MouseClickXY(at.X, at.Y))
		return u.holds(`sessionStorage.getItem("hit")`)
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

// fill types over what a field holds, and does so again if the page replaces the field meanwhile.
func (u user) fill(label, text string) {
	u.t.Helper()
	u.Until("fill in "+label, func() bool {
		if !u.holds("eyes.enter(" + u.field(label) + ")") {
			return false
		}
		browsertest.Send(u.Tab, input.InsertText, input.InsertTextParams{Text: text})
		return u.holds(js("document.activeElement.value === %s", text))
	})
}

// keyDown presses a key that the page handles itself, and so types no character.
func (u user) keyDown(key string) {
	u.t.Helper()
	browsertest.Send(u.Tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: key})
}

func (u user) value(label string) string {
	u.t.Helper()
	u.await(u.field(label))
	return read[string](u, u.field(label)+".value")
}

func (u user) choose(label, option string) {
	u.t.Helper()
	u.await(js("eyes.choose(%s, %s, %s)", u.scope, label, option))
	u.settle()
}
