package memo_test

import (
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/domain/internal/memo"
	"roundkeeper/domain/wire"
)

type sheet struct {
	Health int
	Armour struct{ Head int }
	Skills map[string]int
	Items  []string
	Loaded *int

	encoded *memo.JSON
}

func (s *sheet) MarshalJSONTo(enc *jsontext.Encoder) error {
	type plain sheet
	return memo.Write(s.encoded, enc, (*plain)(s))
}

func sample() sheet {
	return sheet{Skills: map[string]int{"б": 1, "а": 2}, Items: []string{"<нож>", "фонарь\u2028"}, Loaded: new(6), encoded: new(memo.JSON)}
}

func TestEveryReplacementIsEncodedAfresh(t *testing.T) {
	for name, change := range map[string]func(*sheet){
		"nothing":         func(*sheet) {},
		"a number":        func(s *sheet) { s.Health-- },
		"an inner number": func(s *sheet) { s.Armour.Head++ },
		"a map":           func(s *sheet) { s.Skills = map[string]int{"б": 1, "а": 3} },
		"a list":          func(s *sheet) { s.Items = []string{"нож", "верёвка"} },
		"a list's end":    func(s *sheet) { s.Items = s.Items[:1] },
		"a list's start":  func(s *sheet) { s.Items = s.Items[1:] },
		"a pointer":       func(s *sheet) { s.Loaded = new(5) },
	} {
		original := sample()
		changed := original
		change(&changed)
		for _, s := range []sheet{original, changed, changed, original} {
			got := wire.Encode(s)
			if s.encoded = nil; string(got) != string(wire.Encode(s)) {
				t.Errorf("with %s changed: got %s, want %s", name, got, wire.Encode(s))
			}
		}
	}
}

// It is the one thing that users of the package must not do, and shows that bytes are kept.
func TestAWriteThroughAValueGoesUnseen(t *testing.T) {
	s := sample()
	before := wire.Encode(s)
	if *s.Loaded = 0; string(wire.Encode(s)) != string(before) {
		t.Error("the value was encoded again")
	}
}

func TestOnlyEqualPartsAreShared(t *testing.T) {
	t.Parallel()
	type kit struct {
		Items, Weapons []string
		Skills         map[string]int
	}
	first := kit{[]string{"lamp"}, []string{"knife"}, map[string]int{"dodge": 1}}
	second := kit{[]string{"lamp"}, []string{"rifle"}, map[string]int{"dodge": 2}}
	memo.Share(&second, &first)
	if &second.Items[0] != &first.Items[0] || second.Weapons[0] != "rifle" || second.Skills["dodge"] != 2 {
		t.Errorf("the second became %v, want the first's very items and his own weapons and skills", second)
	}
}
