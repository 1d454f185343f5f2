package api_test

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/api/render"
	"roundkeeper/app"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres"
)

// It changes the environment, and so runs alone.
func TestATemporaryFolderThatFailsIsUnavailable(t *testing.T) {
	server := apitest.Start(t)
	table := server.NewTable("d6")
	file := exportOf(table)
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "unmounted"))
	table.GM.Get(table.Path+"/export").Refused(http.StatusServiceUnavailable, "no_temporary_room")
	importTo(server, file).Refused(http.StatusServiceUnavailable, "no_temporary_room")
}

func TestAnExportSaysWhenOnlyTheOperatorCanImportIt(t *testing.T) {
	server, table := newTable(t, "d6")
	wantEqual(t, "a small file", table.GM.Get(table.Path+"/export").OK().Header.Get("Import-With"), "route")

	_, err := connect(t, server).Exec(t.Context(), `UPDATE events SET data = json_build_object('name', repeat('a', $1)) WHERE seq = 1`, campaign.MaxRecord)
	if err != nil {
		t.Fatal(err)
	}
	large := table.GM.Get(table.Path + "/export").OK()
	wantEqual(t, "a file with a large record", large.Header.Get("Import-With"), "command")
	table.GM.Delete(table.Path).OK()
	refusal := importTo(server, large.Body).Refused(http.StatusRequestEntityTooLarge, "export_record_too_large")
	if !strings.Contains(refusal.Text("detail"), "roundkeeper import") {
		t.Errorf("the refusal shows no way round: %s", refusal.Body)
	}

	store, err := postgres.Open(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	service := campaign.NewService(campaign.Config{Store: store, Rulesets: app.Rulesets(), Wording: render.EventText})
	token, err := service.Import(t.Context(), campaign.Request{Caller: campaign.Operator()}, strings.NewReader(large.Body),
		func(c campaign.FoundedCampaign) campaign.Answer { return campaign.Answer{Body: []byte(c.GMToken)} })
	if err != nil {
		t.Fatal(err)
	}
	server.Admin.As(string(token.Body)).Get(table.Path).OK()
}
