package api_test

import (
	"net/http"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

// revolvers have a magazine of 6 and 12 spare rounds, in each game's form.
var revolvers = map[string]string{
	"d100": revolver,
	"d6":   `{"name": "Револьвер", "class": "pistol", "damage": "2d6", "magazine": 6, "spare": 12}`,
}

// inBothGames runs a test on a table of each game, whose armoury holds an unlisted revolver.
func inBothGames(t *testing.T, test func(*testing.T, *apitest.Server, *apitest.Table)) {
	t.Helper()
	t.Parallel()
	server := apitest.Start(t)
	for ruleset, weapon := range revolvers {
		t.Run(ruleset, func(t *testing.T) {
			table := server.In(t).NewTable(ruleset)
			table.GM.Post(table.Path+"/gear", `{"weapon": %s}`, weapon).OK()
			test(t, server.In(t), table)
		})
	}
}

func characterPath(id string) string { return "/v1/characters/" + id }

// armedWith is a table's sheet with other weapons.
func armedWith(table *apitest.Table, weapons string) string {
	before, after, _ := strings.Cut(table.Sheet, `"weapons": [`)
	_, after, _ = strings.Cut(after, "],")
	return before + `"weapons": [` + weapons + "]," + after
}

func TestASheetTakesACopyFromTheArmoury(t *testing.T) {
	inBothGames(t, func(_ *testing.T, _ *apitest.Server, table *apitest.Table) {
		gm := table.GM
		made := gm.Post(table.Path+"/characters", `{"name": "Стрелок", "sheet": %s}`,
			armedWith(table, `{"from": " револьвер "}, {"from": "Револьвер", "name": "Старый", "magazine": 4, "spare": 0}`)).OK().
			Has("sheet.weapons.#.id", `["Револьвер","Старый"]`).Has("sheet.weapons.#.loaded", "[6,4]").Has("sheet.weapons.#.spare", "[12,0]")

		gear := "/v1/gear/" + gm.Get(table.Path+"/gear").Text("items.0.id")
		gm.Patch(gear, `{"weapon": {"name": "Наган", "magazine": 7}}`).OK().Has("weapon.id", `"Наган"`).Has("weapon.loaded", "7")
		gm.With("If-Match", `"1"`).Delete(gear).Refused(http.StatusPreconditionFailed, "stale_etag")
		gm.Get(characterPath(made.Text("id"))).Has("sheet.weapons.0.magazine", "6")

		gm.Patch(characterPath(table.Rat), `{"sheet": {"weapons": [{"from": "Наган"}]}}`).OK().Has("sheet.weapons.#.magazine", "[7]")
		gm.Patch(characterPath(table.Rat), `{"sheet": {"items": [{"from": "Наган"}]}}`).
			Refused(http.StatusUnprocessableEntity, "not_an_item").Has("errors.0.location", `"body.sheet.items[0].from"`)
		gm.Delete(gear).OK()
		gm.Patch(characterPath(table.Rat), `{"sheet": {"weapons": [{"from": "Наган"}]}}`).Refused(http.StatusUnprocessableEntity, "unknown_gear")
	})
}

func TestTheArmouryChecksWhatItIsGiven(t *testing.T) {
	inBothGames(t, func(_ *testing.T, _ *apitest.Server, table *apitest.Table) {
		gm, path := table.GM, table.Path+"/gear"
		gm.Post(path, `{"item": {"name": "РЕВОЛЬВЕР"}}`).Refused(http.StatusConflict, "gear_name_taken")
		gm.Post(path, `{"listed": true}`).Refused(http.StatusUnprocessableEntity, "one_of")
		gm.Post(path, `{"item": {"name": " "}}`).Refused(http.StatusUnprocessableEntity, "field_required")
		gm.Post(path, `{"item": {"name": "Яд", "use": {"changes": [{"kind": "kill"}]}}}`).Has("errors.0.location", `"body.item.use.changes[0].kind"`)
		gm.Post(path, `{"item": 7}`).Refused(http.StatusUnprocessableEntity, "invalid")
		gm.Post(path, `{"item": {"name": "Мел", "count": -1}}`).Has("errors.0.location", `"body.item.count"`)

		for _, name := range []string{"Мел", "Жгут"} {
			gm.Post(path, `{"item": {"name": %q}}`, name).OK()
		}
		first := gm.Get(path+"?limit=2").Has("items.#.name", `["Револьвер","Мел"]`)
		gm.Get(path+"?limit=2&cursor="+first.Text("next")).Has("items.#.name", `["Жгут"]`).Has("next", "null")
		gm.Get(path+"?order=desc").Has("items.#.name", `["Жгут","Мел","Револьвер"]`)
	})
}

func TestToAPlayerUnlistedGearDoesNotExist(t *testing.T) {
	inBothGames(t, func(t *testing.T, _ *apitest.Server, table *apitest.Table) { //nolint:thelper // it is the test
		vera, gear := table.Vera, "/v1/gear/"+table.GM.Get(table.Path+"/gear").Text("items.0.id")
		probes := func() (answers []string) {
			for _, r := range []apitest.Response{
				vera.Get(table.Path + "/gear?limit=1"), vera.Get(gear), vera.Patch(gear, `{}`), vera.Patch(gear, `[`), vera.Delete(gear),
				vera.Post(table.Path+"/gear", `{"item": {"name": "Револьвер"}}`),
				vera.Post(table.Path+"/characters", `{"name": "Ника", "sheet": %s}`, armedWith(table, `{"from": "Револьвер"}`)),
				vera.Patch(characterPath(vera.Character), `{"sheet": {"items": [{"from": "Револьвер"}]}}`),
				table.GM.With("Acting-For", "oleg").Post(table.Path+"/characters", `{"name": "Ника", "sheet": %s}`, armedWith(table, `{"from": "Револьвер"}`)),
			} {
				answers = append(answers, r.Get("[status,code,detail,errors,items,next]").Raw)
			}
			return answers
		}
		while := strings.Join(probes(), "\n")

		table.GM.Patch(gear, `{"listed": true}`).OK()
		vera.Get(gear).Has("name", `"Револьвер"`)
		vera.Post(table.Path+"/characters", `{"name": "Ника", "sheet": %s}`, armedWith(table, `{"from": "Револьвер"}`)).OK().Has("sheet.weapons.0.spare", "12")

		table.GM.Delete(gear).OK()
		if without := strings.Join(probes(), "\n"); while != without {
			t.Errorf("with unlisted gear a player is told\n%s\nand with none\n%s", while, without)
		}
	})
}

func TestTheArmouryAndTemplatesSurviveAnExport(t *testing.T) {
	inBothGames(t, func(_ *testing.T, server *apitest.Server, table *apitest.Table) {
		table.GM.Patch(characterPath(table.Rat), `{"template": true}`).OK()
		gear, file := table.GM.Get(table.Path+"/gear").Get("items").Raw, table.GM.Get(table.Path+"/export").OK().Has("version", "2")
		table.GM.Delete(table.Path).OK()

		gm := server.Admin.As(server.Admin.Do(http.MethodPost, "/v1/imports", file.Body).OK().Text("gm_token"))
		gm.Get(table.Path+"/gear").Has("items", gear)
		gm.Get(characterPath(table.Rat)).Has("template", "true")
	})
}
