package api_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"
	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
)

func TestAReaderWhoStraysGetsAPage(t *testing.T) {
	t.Parallel()
	reader := apitest.Start(t).Anonymous
	const id = "019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47"
	for path, status := range map[string]int{
		"/": http.StatusOK, "/r/019b5a3c": http.StatusNotFound, "/r/" + id + ").": http.StatusNotFound, "/r/oops.png": http.StatusNotFound,
		"/r/": http.StatusNotFound, "/e": http.StatusNotFound, "/e/" + id + "/1": http.StatusNotFound,
		"/e/" + id + "?round=2.": http.StatusUnprocessableEntity,
	} {
		if got := reader.Get(path); got.Status != status || !strings.HasPrefix(got.Header.Get("Content-Type"), "text/html") {
			t.Errorf("%s gives %d as %s, want a page with %d", path, got.Status, got.Header.Get("Content-Type"), status)
		}
	}
	wantEqual(t, "the root", reader.Get("/").Body, reader.Get("/play").Body)
	wantEqual(t, "a stray call", reader.Get("/v1/oops").Header.Get("Content-Type"), "application/problem+json")
}

func TestTheReferencePairsDataWithKinds(t *testing.T) {
	t.Parallel()
	schemas := newReference(t).spec.Components.Schemas
	for event, fits := range map[string]bool{
		`{"kind": "round_opened", "data": {"round": 1}}`:    true,
		`{"kind": "round_opened", "data": {"side": "a"}}`:   false,
		`{"kind": "eclipse_began", "data": {"minutes": 7}}`: true,
	} {
		var result huma.ValidateResult
		huma.Validate(schemas, schemas.Map()["EventByKind"], huma.NewPathBuffer(nil, 0), huma.ModeReadFromServer, gjson.Parse(event).Value(), &result)
		wantEqual(t, event, len(result.Errors) == 0, fits)
	}
}

func TestTheReferenceListsKnownValuesAndRefusesNone(t *testing.T) {
	t.Parallel()
	schemas := newReference(t).spec.Components.Schemas.Map()
	for _, c := range []struct{ schema, field, value string }{
		{"D100Action", "action", "aim"}, {"D6Action", "action", "take_cover"}, {"D100Action", "location", "legs"},
		{"D100Change", "kind", "fatigue"}, {"D6Change", "kind", "treat"}, {"D6Change", "location", "torso"},
		{"CampaignView", "ruleset", "d6"}, {"EventView", "kind", "attack_rolled"},
	} {
		if field := schemas[c.schema].Properties[c.field]; !slices.Contains(field.Examples, any(c.value)) || field.Enum != nil {
			t.Errorf("%s.%s lists %v and is limited to %v; want %s listed, and no limit", c.schema, c.field, field.Examples, field.Enum, c.value)
		}
	}
}

// A generated client sends null for every field that it leaves unset.
func TestANullRemovesOnlyInsideARulingsPatch(t *testing.T) {
	_, table := newTable(t, "d100")
	character := "/v1/characters/" + table.Vera.Character
	table.GM.Post(character+"/rulings", `{"reason": "Забыла", "salt": null, "changes": [
		{"kind": "sheet", "add": null, "combatants": null, "patch": {"skills": {"dodge": null}}}]}`).OK()
	table.GM.Get(character).OK().Has("sheet.skills.dodge", "").Has("sheet.max_health", "12")
}
