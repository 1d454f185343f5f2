package jsonout_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/internal/jsonout"
)

type kept string

func (k kept) MarshalJSONTo(enc *jsontext.Encoder) error { return jsonout.WriteKept(enc, []byte(k)) }

// nested encodes its value anew while the outer encoding is in progress.
type nested struct{ value any }

func (n nested) MarshalJSONTo(enc *jsontext.Encoder) error {
	inner, err := jsonout.Marshal(n.value)
	if err != nil {
		return err
	}
	return jsonout.WriteKept(enc, inner)
}

func TestKeptBytesStandWhereTheirValueWould(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("я", 100_000)
	for want, v := range map[string]any{
		`{"a":1}`:                               kept(`{"a":1}`),
		`[{"a":1},0,[],"0"]`:                    []any{kept(`{"a":1}`), 0, kept(`[]`), "0"},
		`{"a":[true],"b":{}}`:                   map[string]kept{"b": `{}`, "a": `[true]`},
		`[1,[2,[3]],4]`:                         []any{kept(`1`), nested{[]any{2, kept(`[3]`)}}, kept(`4`)},
		`["` + long + `",{},"` + long + `",[]]`: []any{long, kept(`{}`), long, kept(`[]`)},
		"[" + strings.Repeat("7,", 99) + "7]":   slices.Repeat([]kept{"7"}, 100),
	} {
		if got, err := jsonout.Marshal(v); err != nil || string(got) != want {
			t.Errorf("got %.80s, %v; want %.80s", got, err, want)
		}
		if got, err := json.Marshal(v, json.Deterministic(true)); err != nil || string(got) != want {
			t.Errorf("through another encoder: got %.80s, %v; want %.80s", got, err, want)
		}
	}
}

type broken struct{}

func (broken) MarshalJSONTo(*jsontext.Encoder) error { panic("broken") }

func TestAFailureOrAPanicLeavesNothingForTheNextValue(t *testing.T) {
	t.Parallel()
	if _, err := jsonout.Marshal([]any{kept(`{}`), make(chan int)}); err == nil {
		t.Fatal("a channel was encoded")
	}
	func() {
		defer func() { _ = recover() }()
		_, _ = jsonout.Marshal([]any{kept(`{}`), broken{}})
	}()
	if got, err := jsonout.Marshal([]int{1, 2}); err != nil || string(got) != `[1,2]` {
		t.Errorf("got %s, %v", got, err)
	}
}
