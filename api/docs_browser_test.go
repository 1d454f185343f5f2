//go:build e2e

package api_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
)

func TestTheDocsPageOpensAnOperation(t *testing.T) {
	t.Parallel()
	server, tab := apitest.Start(t), browsertest.Open(t)
	tab.Do(chromedp.Navigate(server.URL + "/docs"))
	tab.WaitFor(`document.querySelector(".info")?.innerText.includes("roundkeeper token")`)
	tab.WaitFor(`document.querySelector("[id$=openRound] .opblock-summary-control")`)
	browsertest.Eval[bool](tab, `document.querySelector("[id$=openRound] .opblock-summary-control").click() ?? true`)
	tab.WaitFor(`document.querySelector("[id$=openRound] .responses-table")?.innerText.includes("round_opened")`)
	if complaints := tab.Complaints(); len(complaints) > 0 {
		t.Errorf("the console has %q", complaints)
	}
}
