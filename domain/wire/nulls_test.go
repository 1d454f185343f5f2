package wire_test

import (
	"reflect"
	"testing"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

func TestTheTypeSaysWhereNullsAreKept(t *testing.T) {
	t.Parallel()
	type skill struct {
		Level *int     `json:"level,omitzero"`
		Edit  wire.Raw `json:"edit,omitzero"`
	}
	type body struct {
		Skills  map[string]skill `json:"skills,omitzero"`
		Sheet   wire.Raw         `json:"sheet,omitzero" shape:"sheet"`
		Changes []wire.Raw       `json:"changes,omitzero" shape:"change" nulls:"keep"`
	}
	for input, want := range map[string]string{
		`{"skills":{"patch":{"level":null}}}`:               `{"skills":{"patch":{}}}`,
		`{"sheet":{"skills":{"patch":{"level":null}}}}`:     `{"sheet":{"skills":{"patch":{}}}}`,
		`{"skills":{"a":{"level":null,"edit":{"b":null}}}}`: `{"skills":{"a":{"edit":{"b":null}}}}`,
		`{"sheet":null,"changes":[{"a":{"b":null}}]}`:       `{"changes":[{"a":{"b":null}}]}`,
	} {
		var got body
		if err := wire.Decode([]byte(input), &got); err != nil || string(wire.Encode(got)) != want {
			t.Errorf("%s gives %s, %v; want %s", input, wire.Encode(got), err, want)
		}
	}
}

func TestOnlyAGamesTypesAreNamedAfterIt(t *testing.T) {
	t.Parallel()
	for want, of := range map[string]reflect.Type{
		"D100Sheet": reflect.TypeFor[*d100.Sheet](),
		"Cover":     reflect.TypeFor[game.Cover](),
	} {
		if got := wire.SchemaName(of, ""); got != want {
			t.Errorf("%v is named %s, want %s", of, got, want)
		}
	}
}
