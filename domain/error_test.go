package domain_test

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

var (
	codes       domain.Catalogue
	errNotRapid = codes.Add("not_rapid", domain.Invalid,
		"{1} needs a rapid-fire weapon; {2} is not", "{1}: нужно скорострельное оружие, а не {2}")
	burst = domain.NewTerm("burst", "Беглый огонь", "Burst")
)

func ExampleError_Detail() {
	err := errNotRapid.New(burst, "Мушкет")
	fmt.Println(err.Detail(domain.Voice{Lang: domain.English, Terms: domain.Russian}))
	fmt.Println(err.Detail(domain.Voice{Lang: domain.English, Terms: domain.English}))
	fmt.Println(err.Detail(domain.Voice{Lang: domain.Russian, Terms: domain.Russian}))
	// Output:
	// Беглый огонь needs a rapid-fire weapon; Мушкет is not
	// Burst needs a rapid-fire weapon; Мушкет is not
	// Беглый огонь: нужно скорострельное оружие, а не Мушкет
}

func TestArgumentsStayText(t *testing.T) {
	err := errNotRapid.New("{2} %s", domain.Text{RU: "это", EN: "this"})
	got := err.Detail(domain.Voice{Lang: domain.English, Terms: domain.Russian})
	if want := "{2} %s needs a rapid-fire weapon; this is not"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnErrorIsItsCodeAlone(t *testing.T) {
	err := fmt.Errorf("seal: %w", domain.Under(errNotRapid.New(burst, "Мушкет"), "plans[0]"))
	if !errors.Is(err, errNotRapid) || errors.Is(err, domain.ErrInvalid) {
		t.Errorf("%v must be not_rapid and nothing else", err)
	}
}

func TestUnderMovesLocations(t *testing.T) {
	for inner, want := range map[string]string{"": "plans[2]", "target": "plans[2].target", "[1].to": "plans[2][1].to"} {
		original := domain.ErrInvalid.New("x").At(inner)
		original.Fields = []domain.Fault{{Location: inner, Message: domain.Text{EN: "required"}}}
		moved, _ := errors.AsType[*domain.Error](domain.Under(original, "plans[%d]", 2))
		if moved.Location != want || !slices.Equal(moved.Fields, []domain.Fault{{Location: want, Message: domain.Text{EN: "required"}}}) {
			t.Errorf("%q moves to %q and %v, want %q", inner, moved.Location, moved.Fields, want)
		}
		if original.Location != inner || original.Fields[0].Location != inner {
			t.Errorf("%q: the original changed", inner)
		}
	}
	if domain.Under(nil, "plans") != nil || !errors.Is(domain.Under(io.EOF, "plans"), io.EOF) {
		t.Error("nil and other errors must pass through")
	}
}

func TestEveryCodeIsWordedInBothLanguages(t *testing.T) {
	placeholders := func(message string) []string {
		found := regexp.MustCompile(`\{\d}`).FindAllString(message, -1)
		return slices.Compact(slices.Sorted(slices.Values(found)))
	}
	cyrillic := func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }
	seen := map[string]bool{}
	for _, code := range slices.Concat(domain.Codes, dice.Codes, game.Codes) {
		if seen[code.ID] {
			t.Errorf("%s is declared twice", code.ID)
		}
		seen[code.ID] = true
		en, ru := code.Message.EN, code.Message.RU
		if en == "" || strings.ContainsFunc(en, cyrillic) || !strings.ContainsFunc(ru, cyrillic) {
			t.Errorf("%s: %q and %q are not English and Russian", code.ID, en, ru)
		}
		if diff := cmp.Diff(placeholders(en), placeholders(ru)); diff != "" {
			t.Errorf("%s takes other arguments in Russian:\n%s", code.ID, diff)
		}
	}
}
