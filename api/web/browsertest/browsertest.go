// Package browsertest gives tests a tab in a real, headless Chromium.
//
//	tab := browsertest.Open(t)
//	tab.Do(chromedp.Navigate(url), chromedp.WaitVisible(chromedp.CSS("main")))
//	title := browsertest.Eval[string](tab, "document.title")
//
// The browser is the one named by ROUNDKEEPER_TEST_CHROMIUM, or else found on
// PATH. A test with no browser fails.
package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// patience is how long one call may take on a busy machine.
const patience = time.Minute

// Tab is one tab of a browser of its own. Its methods fail the test on any error.
type Tab struct {
	// Context is the tab's, for calls to chromedp that Tab does not wrap.
	Context context.Context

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
	)
	if path := os.Getenv("ROUNDKEEPER_TEST_CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	tb.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(allocator)
	tb.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatalf("start Chromium (install it, or set ROUNDKEEPER_TEST_CHROMIUM): %v", err)
	}
	tab := &Tab{Context: ctx, tb: tb}
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.Type == chromedp.ConsoleError || m.Exception != nil {
				tab.mu.Lock()
				tab.complaints = append(tab.complaints, m.Text)
				tab.mu.Unlock()
			}
		}
	}()
	return tab
}

// Run runs one action, and returns its value.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.tb.Helper()
	ctx, cancel := context.WithTimeout(tab.Context, patience)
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

// Do runs actions in order.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.tb.Helper()
	for _, action := range actions {
		Run(tab, action)
	}
}

// WaitFor waits until a JavaScript expression is truthy.
func (tab *Tab) WaitFor(expression string) {
	tab.tb.Helper()
	Run(tab, chromedp.Poll[bool]("Boolean("+expression+")"))
}

// Phone makes the tab as narrow as a small phone's screen.
func (tab *Tab) Phone() {
	tab.tb.Helper()
	tab.Do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateScale(2)))
}

// ColourScheme makes the tab prefer "light" or "dark".
func (tab *Tab) ColourScheme(scheme string) {
	tab.tb.Helper()
	params := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
	if _, err := chromedp.Call(tab.Context, emulation.SetEmulatedMedia, params); err != nil {
		tab.tb.Fatal(err)
	}
}

// Complaints lists the console's errors so far: uncaught exceptions, failed
// requests and breaches of a page's security policy.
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
