//go:build e2e

package play_test

import (
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/jackc/pgx/v5"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
	"roundkeeper/domain/campaign"
)

func TestTheGMIsToldOfAnExportTooLargeToUpload(t *testing.T) {
	server := apitest.Start(t)
	table := server.NewTable("d6")
	gm := seat(t, table.GM)
	browsertest.Send(gm.Tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: t.TempDir()})
	gm.press("Game")
	gm.see("The whole campaign in one file")
	wantEqual(t, "the warning, before any download", gm.sees("roundkeeper import"), false)

	db, err := pgx.Connect(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close(t.Context())
	if _, err := db.Exec(t.Context(), `UPDATE events SET data = json_build_object('name', repeat('a', $1)) WHERE seq = 1`, campaign.MaxRecord); err != nil {
		t.Fatal(err)
	}
	gm.press("Download")
	gm.see("roundkeeper import")
}
