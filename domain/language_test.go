package domain_test

import (
	"fmt"
	"testing"

	"roundkeeper/domain"
)

func ExampleSameName() {
	fmt.Println(domain.SameName("Трещётка", "  ТРЕЩЕТКА "))
	// Output: true
}

func ExampleTidy() {
	fmt.Printf("%q\n", domain.Tidy(" Старый\r\n\u00a0\u202eПёс\x1b "))
	// Output: "Старый Пёс"
}

func TestNamesMatchAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		why, a, b string
		same      bool
	}{
		{"case", "Вера", "вЕРА", true},
		{"outer and doubled spaces", "Старый Пёс", " Старый \t Пёс\n", true},
		{"a no-break space", "Старый Пёс", "Старый\u00a0Пёс", true},
		{"ё and е", "Ёж", "еж", true},
		{"a decomposed ё", "Пёс", "Пе\u0308с", true},
		{"a decomposed й", "Зой", "Зои\u0306", true},
		{"an editor's dash", "rat-1", "rat\u20131", true},
		{"a minus sign", "rat-1", "rat\u22121", true},
		{"a byte-order mark and a soft hyphen", "Вера", "\ufeffВе\u00adра", true},
		{"an invisible character inside a letter", "Зой", "Зои\u200b\u0306", true},
		{"full-width letters", "smg", "ＳＭＧ", true},
		{"й is not и", "Зой", "Зои", false},
		{"a space is not nothing", "rat 1", "rat1", false},
	} {
		if got := domain.SameName(c.a, c.b); got != c.same {
			t.Errorf("%s: SameName(%q, %q) is %t", c.why, c.a, c.b, got)
		}
	}
}

func TestATermMatchesItsIDAndBothNames(t *testing.T) {
	term := domain.NewTerm("swift_attack", "Стремительная атака", "Swift attack")
	for typed, want := range map[string]bool{
		"swift_attack": true, "SWIFT_ATTACK": true, "стремительная  атака": true, "swift attack": true, "swift": false, " ": false,
	} {
		if got := term.Matches(typed); got != want {
			t.Errorf("Matches(%q) is %t", typed, got)
		}
	}
}

func TestATypedNameServesBothLanguages(t *testing.T) {
	typed := domain.Term{ID: "custom", Name: "Скользко"}
	if got := typed.In(domain.English); got != "Скользко" {
		t.Errorf("in English it is %q", got)
	}
	if typed.Matches("") {
		t.Error("nothing matches its missing English name")
	}
}

// A zero-width space sends a name the long way round, and changes nothing else.
func TestPlainLettersFoldAsAnyOthersDo(t *testing.T) {
	for r := range rune(0x500) {
		name := "Ё" + string(r) + "-x" + string(r)
		if plain, long := domain.Fold(name), domain.Fold(name+"\u200b"); plain != long {
			t.Errorf("%U: %q, but the long way %q", r, plain, long)
		}
	}
}
