//go:build e2e

package main

import (
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"

	"roundkeeper/api/web/browsertest"
)

func TestTheAddressesThatTheDemoPrintsWorkInABrowser(t *testing.T) {
	t.Parallel()
	_, printed := install(t).demo()
	tab := browsertest.Open(t)
	visit := func(address, ready string) {
		t.Helper()
		tab.Do(chromedp.Navigate(regexp.MustCompile(address).FindString(printed)))
		tab.WaitFor(ready)
		elsewhere := browsertest.Eval[[]string](tab, `performance.getEntriesByType('resource').map((r) => r.name).filter((url) => !url.startsWith(location.origin))`)
		if complaints := tab.Complaints(); len(elsewhere)+len(complaints) > 0 {
			t.Errorf("%s loaded %q from elsewhere, and logged %q", address, elsewhere, complaints)
		}
	}
	visit(`http://\S+/docs`, `document.body.innerText.includes('/v1/encounters/{id}/undo')`)
	tab.Screenshot("docs")
	tab.Phone()
	visit(`http://\S+/play#token=\S+`, `document.body.innerText.includes('Крыса-3')`)
	tab.Screenshot("play")
}
