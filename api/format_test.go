package api_test

import (
	"net/http"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/domain/campaign"
)

func TestWhatANewerServerStoredIsRefused(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	const post = `{"source": "forum", "post_id": "1", "text": "[roll]1d6[/roll]"}`
	for records, use := range map[string]func(table *apitest.Table, fight string) apitest.Response{
		"campaigns": func(t *apitest.Table, _ string) apitest.Response { return t.GM.Patch(t.Path, `{"name": "Улей"}`) },
		"characters": func(t *apitest.Table, _ string) apitest.Response {
			return t.GM.Patch("/v1/characters/"+t.Rat, `{"name": "Мышь"}`)
		},
		"events":     func(t *apitest.Table, _ string) apitest.Response { return t.GM.Get(t.Path + "/events") },
		"posts":      func(t *apitest.Table, _ string) apitest.Response { return t.Vera.Post(t.Path+"/posts", post) },
		"encounters": func(t *apitest.Table, fight string) apitest.Response { return t.GM.Post(fight+"/rounds", `{}`) },
	} {
		table := server.NewTable("d100")
		fight := table.Skirmish("")
		table.Vera.Post(table.Path+"/posts", post).OK()
		db := connect(t, server)
		for _, change := range []string{"campaigns SET stamp = stamp + 1 + $2", records + " SET format = $2"} {
			if _, err := db.Exec(t.Context(), "UPDATE "+change+" WHERE campaign_id = $1", table.ID, campaign.Format+1); err != nil {
				t.Fatal(err)
			}
		}
		use(table, fight).Refused(http.StatusServiceUnavailable, "newer_format")
	}
}

func TestACampaignThatUsesNothingNewExportsInTheFirstFormat(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	for _, ruleset := range bothGames {
		file := exportOf(newSaga(server, ruleset).Table)
		wantEqual(t, "the version", gjson.Get(file, "version").Int(), 1)
		for _, format := range gjson.Get(file, "records.#.*.format").Array() {
			wantEqual(t, "a record's format", format.Int(), 1)
		}
		frozen := gjson.Get(readFrozen(t, exportFile(released+"/1", ruleset)), "records.0.campaign.house_rules").Map()
		for name := range gjson.Get(file, "records.0.campaign.house_rules").Map() {
			if _, known := frozen[name]; !known {
				t.Errorf("the first release would refuse the house rule %s", name)
			}
		}
	}
}
