// Package browsertest gives tests a tab in a real, headless Chromium.
//
//	tab := browsertest.Open(t)
//	tab.Do(chromedp.Navigate(url))
//	tab.WaitFor(`document.querySelector("main")`)
//	title := browsertest.Eval[string](tab, "document.title")
//
// The browser is the one named by ROUNDKEEPER_TEST_CHROMIUM, or else found on
// PATH. A test with no browser fails.
//
// The package is kept for compatibility, and is not meant for outside use.
package browsertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const (
	// patience is how long one call or one wait may take. It is long only so that
	// a loaded machine passes: it measures nothing.
	patience = 3 * time.Minute
	// pause lies between two looks at a page.
	pause = 25 * time.Millisecond
)

// Tab is one tab of a browser of its own. Its methods fail the test on any error.
type Tab struct {
	ctx        context.Context
	tb         testing.TB
	mu         sync.Mutex
	complaints []string
}

// Open starts a browser with an empty profile, and closes it when the test ends.
func Open(tb testing.TB) *Tab {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root, Chromium will not start with one
		chromedp.Env("TMPDIR="+scratchDir(tb)),
	)
	if path := os.Getenv("ROUNDKEEPER_TEST_CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	tb.Cleanup(stopBrowser)
	return open(allocator, tb)
}

// scratchDir is for the files that a browser leaves behind when it is killed.
// One is a socket, for which the path of [testing.TB.TempDir] is too long.
func scratchDir(tb testing.TB) string {
	tb.Helper()
	dir, err := os.MkdirTemp("", "browser") //nolint:usetesting // see above
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// NewTab opens another tab in the same window, which hides the others.
func (tab *Tab) NewTab() *Tab {
	tab.tb.Helper()
	return open(tab.ctx, tab.tb, chromedp.WithNewWindow(false))
}

func open(parent context.Context, tb testing.TB, options ...chromedp.ContextOption) *Tab {
	tb.Helper()
	ctx, closeTab := chromedp.NewContext(parent, options...)
	tb.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatalf("start Chromium (install it, or set ROUNDKEEPER_TEST_CHROMIUM): %v", err)
	}
	tab := &Tab{ctx: ctx, tb: tb}
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.Type == chromedp.ConsoleError || m.Exception != nil {
				tab.mu.Lock()
				tab.complaints = append(tab.complaints, m.Text+" at "+m.URL)
				tab.mu.Unlock()
			}
		}
	}()
	return tab
}

// Run runs one action, and returns its value.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.tb.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		tab.tb.Fatalf("in the browser: %v; its console has %q", err, tab.Complaints())
	}
	return value
}

// Eval returns the value of a JavaScript expression.
func Eval[T any](tab *Tab, expression string) T {
	tab.tb.Helper()
	return Run(tab, chromedp.Evaluate[T](expression))
}

// Glance is [Eval] for a page that may be between documents: it reports an error
// and does not fail the test. If the value is a promise, it waits for it.
func Glance[T any](tab *Tab, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Send sends a command of the DevTools protocol.
func Send[P, R any](tab *Tab, command cdp.Command[P, R], params P) {
	tab.tb.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	if _, err := chromedp.Call(ctx, command, params); err != nil {
		tab.tb.Fatalf("in the browser: %v", err)
	}
}

// Do runs actions in order.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.tb.Helper()
	for _, action := range actions {
		Run(tab, action)
	}
}

// Until calls done until it is true. what completes "waiting to".
func (tab *Tab) Until(what string, done func() bool) {
	tab.tb.Helper()
	for giveUp := time.Now().Add(patience); !done(); time.Sleep(pause) {
		if time.Now().After(giveUp) || tab.ctx.Err() != nil {
			text, err := Glance[string](tab, "document.body.innerText")
			if err == nil {
				tab.Screenshot("failure")
			}
			tab.tb.Fatalf("gave up waiting to %s; the console has %q, and the page (%v):\n%s", what, tab.Complaints(), err, text)
		}
	}
}

// WaitFor waits until a JavaScript expression is truthy in a page that has
// loaded, which need not be the one that is there now.
func (tab *Tab) WaitFor(expression string) {
	tab.tb.Helper()
	tab.Until("find that "+expression, func() bool {
		holds, _ := Glance[bool](tab, `document.readyState === "complete" && Boolean(`+expression+")")
		return holds
	})
}

// Resize gives the tab a window of this size.
func (tab *Tab) Resize(width, height int64) {
	tab.tb.Helper()
	tab.Do(chromedp.EmulateViewport(width, height))
	tab.WaitFor(fmt.Sprintf("innerWidth === %d", width))
}

// Phone makes the tab as narrow as a small phone's screen, for the next page.
func (tab *Tab) Phone() {
	tab.tb.Helper()
	tab.Do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateScale(2)))
}

// ColourScheme makes the tab prefer "light" or "dark".
func (tab *Tab) ColourScheme(scheme string) {
	tab.tb.Helper()
	Send(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	tab.WaitFor(fmt.Sprintf(`matchMedia("(prefers-color-scheme: %s)").matches`, scheme))
}

// Complaints lists the console's errors so far: uncaught exceptions, failed
// requests and breaches of a page's security policy. Each ends with its address.
func (tab *Tab) Complaints() []string {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	return slices.Clone(tab.complaints)
}

// Screenshot saves the whole page as name.png among the test's artifacts, which
// `go test -artifacts -outputdir DIR` keeps.
func (tab *Tab) Screenshot(name string) {
	tab.tb.Helper()
	picture := Run(tab, chromedp.FullScreenshot(100))
	if err := os.WriteFile(filepath.Join(tab.tb.ArtifactDir(), name+".png"), picture, 0o600); err != nil {
		tab.tb.Fatal(err)
	}
}
