package api_test

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"roundkeeper/api"
	"roundkeeper/api/apitest"
	"roundkeeper/app"
	"roundkeeper/domain/wire"
)

// reference is the OpenAPI document in its strict form, which knows every field.
type reference struct {
	spec       *huma.OpenAPI
	operations map[string]*huma.Operation
	examples   map[string]example
}

type example struct {
	Request  wire.Raw `json:"request,omitzero"`
	Response wire.Raw `json:"response,omitzero"`
}

func newReference(t *testing.T) *reference {
	t.Helper()
	spec, err := api.Reference(app.Rulesets())
	if err != nil {
		t.Fatal(err)
	}
	for _, schema := range spec.Components.Schemas.Map() {
		schema.PrecomputeMessages()
	}
	ref := &reference{spec: spec, operations: map[string]*huma.Operation{}}
	for _, item := range spec.Paths {
		for _, op := range []*huma.Operation{item.Get, item.Post, item.Patch, item.Delete} {
			if op != nil {
				ref.operations[op.OperationID] = op
			}
		}
	}
	stored, err := os.ReadFile("examples.json")
	if err == nil {
		err = wire.Unmarshal(stored, &ref.examples)
	}
	if err != nil {
		t.Fatal(err)
	}
	return ref
}

// check holds an exchange that succeeded against the operation's schemas.
func (ref *reference) check(t *testing.T, id, request string, got apitest.Response) {
	t.Helper()
	op := ref.operations[id]
	response := op.Responses[strconv.Itoa(got.Status)]
	if response == nil {
		t.Fatalf("%s answered %d, which the reference does not list", id, got.Status)
	}
	if request != "" && op.RequestBody.Content["application/json"] != nil {
		ref.validate(t, id+" request", op.RequestBody.Content["application/json"].Schema, request)
	}
	media, _, _ := strings.Cut(got.Header.Get("Content-Type"), ";")
	switch content := response.Content[media]; {
	case content == nil && got.Body != "":
		t.Errorf("%s answered with %s, which the reference does not list", id, media)
	case media == "application/json" && content.Schema.Ref != "":
		ref.validate(t, id+" response", content.Schema, got.Body)
	}
}

func (ref *reference) validate(t *testing.T, what string, schema *huma.Schema, body string) {
	t.Helper()
	var result huma.ValidateResult
	huma.Validate(ref.spec.Components.Schemas, schema, huma.NewPathBuffer(nil, 0), huma.ModeReadFromServer, gjson.Parse(body).Value(), &result)
	for _, err := range result.Errors {
		t.Errorf("%s does not fit the reference: %.600s", what, err)
	}
}

// record keeps an exchange as its operation's example, if that has none.
func (ref *reference) record(id, request string, got apitest.Response, serverURL string) {
	if _, ok := ref.examples[id]; ok {
		return
	}
	shorten := func(body string) wire.Raw {
		body = strings.ReplaceAll(body, serverURL, "https://dice.example.org")
		switch {
		case body == "" || strings.HasPrefix(body, "\x89PNG"):
			return nil
		case gjson.Valid(body):
			return wire.Raw(abridge(gjson.Parse(body)))
		}
		lines := strings.SplitAfter(body, "\n")
		return wire.Encode(strings.Join(lines[:min(len(lines), 3)], ""))
	}
	ref.examples[id] = example{Request: shorten(request), Response: shorten(got.Body)}
}

// abridge keeps two elements of each array of objects.
func abridge(v gjson.Result) string {
	var parts []string
	switch {
	case v.IsObject():
		v.ForEach(func(name, member gjson.Result) bool {
			parts = append(parts, name.Raw+":"+abridge(member))
			return true
		})
		return "{" + strings.Join(parts, ",") + "}"
	case v.IsArray() && v.Get("0").IsObject():
		for _, item := range v.Array()[:min(len(v.Array()), 2)] {
			parts = append(parts, abridge(item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	}
	return v.Raw
}

func (ref *reference) saveExamples(t *testing.T) {
	t.Helper()
	var lines []string
	for id, ex := range ref.examples {
		if ref.operations[id] != nil {
			lines = append(lines, strconv.Quote(id)+": "+string(wire.Encode(ex)))
		}
	}
	slices.Sort(lines)
	file := jsontext.Value("{\n" + strings.Join(lines, ",\n") + "\n}\n")
	if err := os.WriteFile("examples.json", file, 0o644); err != nil || !file.IsValid() {
		t.Fatalf("write the examples: %v", err)
	}
}

func TestEveryOperationIsDescribed(t *testing.T) {
	t.Parallel()
	ref := newReference(t)
	for id, op := range ref.operations {
		if op.Summary == "" || strings.HasPrefix(op.Description, "\n") {
			t.Errorf("%s lacks a summary or a description", id)
		}
		ex, ok := ref.examples[id]
		if !ok {
			t.Errorf("%s has no example; run go test ./api -run TestAccess -update-examples", id)
		}
		for status, response := range op.Responses {
			if content := response.Content["application/json"]; status != "default" && content != nil && content.Schema.Ref != "" {
				ref.validate(t, id+"'s example (delete its line in examples.json to record it anew)", content.Schema, string(ex.Response))
			}
		}
	}
}

func TestTheReferenceFileIsCurrent(t *testing.T) {
	t.Parallel()
	stored, err := os.ReadFile("../openapi.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if served := apitest.Start(t).Anonymous.Get("/openapi.yaml").OK().Body; served != string(stored) {
		t.Error("openapi.yaml is stale; run go run ./cmd/roundkeeper openapi > openapi.yaml")
	}
}

func TestEveryErrorHasBothLanguages(t *testing.T) {
	t.Parallel()
	slots, cyrillic := regexp.MustCompile(`\{\d\}`), regexp.MustCompile(`\p{Cyrillic}`)
	classes := map[string]int{}
	for _, code := range api.Catalogue(app.Rulesets()) {
		en, ru := slots.FindAllString(code.Message.EN, -1), slots.FindAllString(code.Message.RU, -1)
		slices.Sort(en)
		slices.Sort(ru)
		if code.Message.EN == "" || !cyrillic.MatchString(code.Message.RU) || !slices.Equal(slices.Compact(en), slices.Compact(ru)) {
			t.Errorf("%s: %q and %q do not say the same in English and Russian", code.ID, code.Message.EN, code.Message.RU)
		}
		if class, seen := classes[code.ID]; seen && class != int(code.Class) {
			t.Errorf("%s is declared with two statuses", code.ID)
		}
		classes[code.ID] = int(code.Class)
	}
}
