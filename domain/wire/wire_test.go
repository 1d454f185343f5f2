package wire_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
)

type weapon struct {
	Name   string `json:"name" minLength:"1" maxLength:"6"`
	Loaded int    `json:"loaded,omitzero" minimum:"0" maximum:"30"`
}

type sheet struct {
	Name    string    `json:"name"`
	Size    string    `json:"size,omitzero" enum:"small,large"`
	Owner   domain.ID `json:"owner,omitzero"`
	Seed    uint64    `json:"seed,omitzero"`
	Weapons []weapon  `json:"weapons,omitzero" maxItems:"30"`
	Notes   wire.Raw  `json:"notes,omitzero"`
	Patch   wire.Raw  `json:"patch,omitzero"`
}

func ExampleDecode() {
	var w weapon
	fmt.Println(wire.Decode([]byte(`{"loaded": 31}`), &w))
	// Output: invalid: Some fields are not valid: loaded: expected number <= 30; name: required
}

func ExamplePatch() {
	emptied, err := wire.Patch(weapon{Name: "Мушкет", Loaded: 1}, wire.Raw(`{"loaded": null}`))
	fmt.Println(emptied, err)
	// Output: {Мушкет 0} <nil>
}

func locations(err error) []string {
	var found []string
	if e, ok := errors.AsType[*domain.Error](err); ok {
		for _, field := range e.Fields {
			found = append(found, field.Location)
		}
	}
	return found
}

func nested(depth int) string {
	return strings.Repeat(`{"a":`, depth) + "1" + strings.Repeat("}", depth)
}

func TestDecodeAccepts(t *testing.T) {
	for why, c := range map[string]struct {
		input string
		want  sheet
	}{
		"what is absent keeps its value":   {`{"name": "a"}`, sheet{Name: "a", Size: "large"}},
		"null is absent":                   {`{"name": "a", "size": null}`, sheet{Name: "a", Size: "large"}},
		"lengths count letters, not bytes": {`{"name": "a", "weapons": [{"name": "Мушкет"}]}`, sheet{Name: "a", Size: "large", Weapons: []weapon{{Name: "Мушкет"}}}},
		"a patch keeps its nulls":          {`{"name": "a", "size": null, "patch": {"b":null}}`, sheet{Name: "a", Size: "large", Patch: wire.Raw(`{"b":null}`)}},
		"a long number beside a null":      {`{"name": "a", "size": null, "seed": 18446744073709551615}`, sheet{Name: "a", Size: "large", Seed: math.MaxUint64}},
	} {
		got := sheet{Size: "large"}
		if err := wire.Decode([]byte(c.input), &got); err != nil {
			t.Errorf("%s: %v", why, err)
		} else if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s:\n%s", why, diff)
		}
	}
}

func TestDecodeNamesEveryBadField(t *testing.T) {
	for input, want := range map[string][]string{
		``:                               {"name"},
		`null`:                           {""},
		`[]`:                             {""},
		`{"name": null}`:                 {"name"},
		`{"name": 7}`:                    {"name"},
		`{"Name": "a"}`:                  {"Name", "name"},
		`{"name": "a", "colour": "red"}`: {"colour"},
		`{"name": "a", "size": "vast"}`:  {"size"},
		`{"name": "a", "owner": "vera"}`: {"owner"},
		`{"name": "a", "seed": 1.5}`:     {"seed"},
		`{"name": "a", "seed": 1e30}`:    {"seed"},
		`{"name": "a", "seed": 1e999}`:   {"seed"},
		`{"name": "a\u0000"}`:            {"name"},
		`{"name": "a", "notes": {"x": ["", "\u0000"]}}`:             {"notes.x[1]"},
		`{"name": "a", "notes": {"\u0000": 1}}`:                     {"notes"},
		`{"name": "a", "notes": ` + nested(40) + `}`:                {"notes"},
		`{"name": "a", "weapons": [null]}`:                          {"weapons[0]"},
		`{"name": "a", "weapons": [{"name": "b"}, {"loaded": -1}]}`: {"weapons[1].loaded", "weapons[1].name"},
	} {
		err := wire.Decode([]byte(input), new(sheet))
		if got := locations(err); !errors.Is(err, domain.ErrInvalid) || !slices.Equal(got, want) {
			t.Errorf("%s: got %q in %v, want %q", input, got, err, want)
		}
	}
}

func TestAFloodOfFaultsIsCutShort(t *testing.T) {
	input := `{"name": "a", "weapons": [{}` + strings.Repeat(",{}", 5000) + `]}`
	if got := len(locations(wire.Decode([]byte(input), new(sheet)))); got != 20 {
		t.Errorf("%d faults are listed, want 20", got)
	}
}

func TestWhatIsNotJSONIsRefusedAlikeInABodyAndAPatch(t *testing.T) {
	for why, input := range map[string]string{
		"cut off":          `{"name": "a"`,
		"trailing text":    `{"name": "a"} x`,
		"a name twice":     `{"name": "a", "name": "b"}`,
		"Windows-1251":     "{\"name\": \"\xc2\xe5\xf0\xe0\"}",
		"half a surrogate": `{"name": "\ud83d"}`,
		"bottomless":       nested(20_000),
	} {
		if err := wire.Decode([]byte(input), new(sheet)); !errors.Is(err, domain.ErrBadJSON) {
			t.Errorf("%s, as a body: %v", why, err)
		}
		if _, err := wire.Merge(nil, wire.Raw(input)); !errors.Is(err, domain.ErrBadJSON) {
			t.Errorf("%s, as a patch: %v", why, err)
		}
	}
}

func TestMerge(t *testing.T) {
	for _, c := range []struct{ doc, patch, want string }{
		{``, `{"a":1}`, `{"a":1}`},
		{`{"a":1,"b":2}`, `{"a":null}`, `{"b":2}`},
		{`{"a":{"b":1,"c":2}}`, ` {"a":{"b":3}}`, `{"a":{"b":3,"c":2}}`},
		{`{"a":[1,2]}`, `{"a":[3]}`, `{"a":[3]}`},
		{`{"a":1}`, `{"a":{"b":null}}`, `{"a":{}}`},
	} {
		got, err := wire.Merge(wire.Raw(c.doc), wire.Raw(c.patch))
		if err != nil || got.Canonicalize() != nil || string(got) != c.want {
			t.Errorf("%s with %s gives %s, %v; want %s", c.doc, c.patch, got, err, c.want)
		}
	}
	for _, patch := range []string{``, `null`, `[]`, `"a"`, nested(5000)} {
		if _, err := wire.Merge(wire.Raw(`{}`), wire.Raw(patch)); !errors.Is(err, domain.ErrInvalid) {
			t.Errorf("the patch %.20s gives %v, want invalid", patch, err)
		}
	}
}

func TestPatchChecksWhatResults(t *testing.T) {
	_, err := wire.Patch(weapon{Name: "Нож"}, wire.Raw(`{"name": null, "loaded": 99}`))
	if got, want := locations(err), []string{"loaded", "name"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnOpenStructPassesUnknownMembersOn(t *testing.T) {
	var body struct {
		_      wire.Open `additionalProperties:"true"`
		Reason string    `json:"reason"`
		Rest   wire.Raw  `json:",embed" hidden:"true"`
	}
	if err := wire.Decode([]byte(`{"skill": "dodge", "reason": "Провал", "light": "dim"}`), &body); err != nil {
		t.Fatal(err)
	}
	if got, want := wire.Members(body.Rest), []string{"light", "skill"}; body.Reason != "Провал" || !slices.Equal(got, want) {
		t.Errorf("got %q and %q, want Провал and %q", body.Reason, got, want)
	}
}

func TestEncodingIsStable(t *testing.T) {
	got := wire.Encode(struct {
		Skills map[string]int `json:"skills"`
		Faces  []int          `json:"faces"`
	}{Skills: map[string]int{"c": 3, "a": 1, "b": 2}})
	if want := `{"skills":{"a":1,"b":2,"c":3},"faces":[]}`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestStoredDataIsReadWithoutLimits(t *testing.T) {
	var got weapon
	if err := wire.Unmarshal([]byte(`{"name": "Трещотка", "loaded": 99}`), &got); err != nil || got != (weapon{"Трещотка", 99}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestASchemaIsNamedForItsType(t *testing.T) {
	if got := wire.SchemaName(reflect.TypeFor[*domain.Term](), ""); got != "Term" {
		t.Errorf("got %q, want Term", got)
	}
}

func TestMemberTellsNullFromMissing(t *testing.T) {
	for raw, want := range map[string]string{
		`{"a": {"b": 1}}`: `{"b": 1}`,
		`{"a": null}`:     "null",
		`{"A": 1}`:        "",
		`["a"]`:           "",
	} {
		if got := wire.Member(wire.Raw(raw), "a"); string(got) != want {
			t.Errorf("Member(%s) = %q, want %q", raw, got, want)
		}
	}
}
