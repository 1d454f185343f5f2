package format

import (
	"reflect"
	"testing"

	"roundkeeper/domain/wire"
)

type (
	action struct {
		Target    string  `json:"target" since:"2:nearest"`
		Otherwise *action `json:"otherwise,omitzero" since:"2"`
	}
	plan struct {
		Actions []action          `json:"actions"`
		ByName  map[string]action `json:"by_name"`
		Sent    []wire.Raw        `json:"sent" shape:"action"`
		Kinds   []string          `json:"kinds" since:"2:orders,buy"`
		Cached  action            `json:"-"`
		private action
	}
	fight    struct{ *plan }
	newEvent struct {
		_ struct{} `since:"2"`
	}
)

func TestAValueNeedsTheFormatOfTheNewestThingInIt(t *testing.T) {
	t.Parallel()
	shapes := func(_ string, raw wire.Raw) int { return OfJSON(reflect.TypeFor[action](), raw, nil) }
	newer := action{Otherwise: &action{}}
	for name, c := range map[string]struct {
		value any
		want  int
	}{
		"nothing":                {nil, 1},
		"a nil pointer":          {fight{}, 1},
		"old fields and values":  {plan{Actions: []action{{Target: "Шрам"}}, Kinds: []string{"roll"}}, 1},
		"what is not stored":     {plan{Cached: newer, private: newer}, 1},
		"old JSON":               {plan{Sent: []wire.Raw{wire.Raw(`{"target":"otherwise"}`)}}, 1},
		"a new field":            {&fight{&plan{Actions: []action{{}, newer}}}, 2},
		"a new field, in a map":  {plan{ByName: map[string]action{"a": newer}}, 2},
		"a new field, in JSON":   {plan{Sent: []wire.Raw{wire.Raw(`{"otherwise":{}}`)}}, 2},
		"a new value":            {action{Target: "nearest"}, 2},
		"a new value, in a list": {plan{Kinds: []string{"roll", "buy"}}, 2},
		"a new type":             {newEvent{}, 2},
	} {
		if got := Of(c.value, shapes); got != c.want {
			t.Errorf("%s: got format %d, want %d", name, got, c.want)
		}
	}
}

func TestANewOptionIsStoredOnlyOnceItIsChosen(t *testing.T) {
	t.Parallel()
	type options struct {
		Stale     string `json:"stale" since:"2:ask"`
		Fallbacks bool   `json:"fallbacks" since:"2"`
	}
	defaults := wire.Encode(options{"fizzle", true})
	for _, c := range []struct {
		chosen options
		stored string
		want   int
	}{
		{options{"retarget", true}, `{"stale":"retarget"}`, 1},
		{options{"ask", true}, `{"stale":"ask"}`, 2},
		{options{"fizzle", false}, `{"stale":"fizzle","fallbacks":false}`, 2},
	} {
		if stored, got := Trim(reflect.TypeFor[options](), wire.Encode(c.chosen), defaults); string(stored) != c.stored || got != c.want {
			t.Errorf("got %s in format %d, want %s in %d", stored, got, c.stored, c.want)
		}
	}
}
