package render

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

var (
	cyrillic = regexp.MustCompile(`\p{Cyrillic}`)
	english  = regexp.MustCompile(`[A-Za-z]{2}`)
	latin    = regexp.MustCompile(`[A-Za-z]`)
	slot     = regexp.MustCompile(`\{\d\}`)
)

func allFacts() []game.Fact {
	return slices.Concat(campaign.Facts(), game.Facts(), d100.Facts(), d6.New().Shapes().Facts)
}

// filled returns a fact with every field set: its strings to word, its flags to flag.
func filled(zero game.Fact, word string, flag bool) game.Fact {
	v := reflect.New(reflect.TypeOf(zero)).Elem()
	fill(v, word, flag)
	fact, _ := reflect.TypeAssert[game.Fact](v)
	return fact
}

func fill(v reflect.Value, word string, flag bool) {
	switch v.Kind() {
	case reflect.String:
		v.SetString(word)
	case reflect.Bool:
		v.SetBool(flag)
	case reflect.Int, reflect.Int64:
		v.SetInt(3)
	case reflect.Float64:
		v.SetFloat(1.5)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), word, flag)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0), word, flag)
		fill(v.Index(1), word, flag)
	case reflect.Struct:
		for field, value := range v.Fields() {
			switch {
			case field.Name == "Expression": // always our own spelling
				value.SetString("2d6")
			case field.Type == reflect.PointerTo(v.Type()): // a fallback, which has none of its own
				fallback := reflect.New(v.Type())
				fallback.Elem().Set(v)
				value.Set(fallback)
			case field.IsExported():
				fill(value, word, flag)
			}
		}
	}
}

// forms are a fact empty, full, and as it is told where every sheet is secret.
func forms(zero game.Fact, word string) []game.Fact {
	all := []game.Fact{zero, filled(zero, word, true), filled(zero, word, false)}
	if public := all[1].Public(func(string) bool { return true }); public != nil {
		all = append(all, public)
	}
	return all
}

func TestEveryFactHasBothLanguages(t *testing.T) {
	t.Parallel()
	for _, zero := range allFacts() {
		if !new(prose.Writer).Tell(zero) {
			t.Errorf("%T has no sentence", zero)
		}
		for _, fact := range forms(zero, "7") {
			e := campaign.EventView{Kind: fact.Kind(), Fact: fact}
			ru, en := EventText(domain.Russian, e), EventText(domain.English, e)
			if !cyrillic.MatchString(ru) && !termsOnly[fact.Kind()] {
				t.Errorf("%s in Russian is %q", fact.Kind(), ru)
			}
			if en == "" || cyrillic.MatchString(en) || strings.ContainsAny(ru+en, "{}\n") || strings.Contains(ru+en, "0x") {
				t.Errorf("%s is %q and %q", fact.Kind(), ru, en)
			}
		}
	}
}

// termsOnly are the kinds whose every word may come from the game's own terms.
var termsOnly = map[string]bool{"action_taken": true, "initiative_rolled": true, "injury_suffered": true}

func TestAnUnknownKindIsNamed(t *testing.T) {
	t.Parallel()
	if got := EventText(domain.English, campaign.EventView{Kind: "eclipse"}); got != "Eclipse." {
		t.Errorf("got %q", got)
	}
}

// pairsAt gives, for each function that takes messages, where its Russian ones
// are among the arguments. The English follows each.
var pairsAt = map[string][]int{
	"Say": {0}, "Maybe": {0}, "Pick": {0}, "Under": {0}, "link": {1}, "Line": {0}, "Text": {0}, "Either": {1, 3}, "Verdict": {1, 3},
}

func TestEveryMessageHasBothLanguages(t *testing.T) {
	t.Parallel()
	var paths []string
	for _, pattern := range []string{"*.go", "../../internal/prose/*.go", "../../internal/prose/*/*.go"} {
		matches, _ := filepath.Glob(pattern)
		paths = append(paths, matches...)
	}
	files, checked := token.NewFileSet(), 0
	for _, path := range paths {
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			for _, i := range pairsAt[calledName(call)] {
				ru, isRU := literal(call.Args, i)
				en, isEN := literal(call.Args, i+1)
				if !isRU || !isEN {
					continue
				}
				checked++
				if !slices.Equal(slotsOf(ru), slotsOf(en)) || cyrillic.MatchString(en) || english.MatchString(ru) || to1251(ru+en) != ru+en ||
					cyrillic.MatchString(ru) && !latin.MatchString(en) {
					t.Errorf("%s: %q and %q are not one message in Russian and English, in windows-1251", files.Position(call.Pos()), ru, en)
				}
			}
		}
	}
	if checked < 200 {
		t.Errorf("found only %d messages", checked)
	}
}

func calledName(call *ast.CallExpr) string {
	switch fun := call.Fun.(type) {
	case *ast.SelectorExpr:
		return fun.Sel.Name
	case *ast.Ident:
		return fun.Name
	}
	return ""
}

func literal(args []ast.Expr, i int) (string, bool) {
	if i >= len(args) {
		return "", false
	}
	lit, ok := args[i].(*ast.BasicLit)
	if !ok {
		return "", false
	}
	value, err := strconv.Unquote(lit.Value)
	return value, err == nil
}

func slotsOf(message string) []string {
	slots := slot.FindAllString(message, -1)
	slices.Sort(slots)
	return slots
}

func TestPlurals(t *testing.T) {
	t.Parallel()
	ru, en := prose.Writer{Lang: domain.Russian}, prose.Writer{Lang: domain.English}
	for n, want := range map[int]string{
		1: "1 раунд, 1 round", 2: "2 раунда, 2 rounds", 5: "5 раундов, 5 rounds", 11: "11 раундов, 11 rounds",
		14: "14 раундов, 14 rounds", 21: "21 раунд, 21 rounds", 22: "22 раунда, 22 rounds", 111: "111 раундов, 111 rounds",
	} {
		if got := ru.Count(n, prose.Rounds) + ", " + en.Count(n, prose.Rounds); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARussianMomentIsMoscowTime(t *testing.T) {
	t.Parallel()
	at := time.Date(2026, 12, 31, 22, 5, 0, 0, time.UTC)
	if got, want := Moment(domain.Russian, at), "01.01.2027 01:05 МСК (22:05 UTC)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func shot() d100.AttackRolled {
	return d100.AttackRolled{
		About:  game.About{Actor: game.Ref{ID: "vera", Name: "Вера"}, Target: game.Ref{ID: "rat", Name: "Крыса"}},
		Action: domain.NewTerm("shoot", "Простой выстрел", "Shoot"), Weapon: domain.Term{ID: "smg", Name: "Трещотка"},
		Hits: 1, Loaded: new(17),
		Check: &game.Check{
			Faces: []int{42}, Roll: 42, Success: true, Degrees: new(2),
			Target: game.NewTarget(45, []game.Modifier{
				{Term: domain.NewTerm("range", "Дистанция", "Range"), Value: 30},
				{Term: domain.NewTerm("fatigue", "Усталость", "Fatigue"), Value: -10},
			}, game.AtOrBelow),
		},
	}
}

func TestEventText(t *testing.T) {
	t.Parallel()
	secret := shot().Public(func(string) bool { return true })
	for _, c := range []struct {
		lang domain.Lang
		e    campaign.EventView
		want string
	}{
		{domain.Russian, campaign.EventView{Fact: shot()}, "Вера: Простой выстрел (Трещотка), цель — Крыса. Бросок 42, " +
			"нужно не больше 65 (база 45; дистанция +30; усталость -10) — попадание, 2 степени. Боезапас: 17."},
		{domain.English, campaign.EventView{Fact: secret, Dice: []campaign.Thrown{{Kept: true}}}, "Вера: Shoot, target Крыса. " +
			"Rolled 42 — a hit by 2 degrees (dice entered by hand) (dice kept from before an undo)."},
	} {
		if got := EventText(c.lang, c.e); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func BenchmarkEventText(b *testing.B) {
	e := campaign.EventView{Fact: shot()}
	b.ReportAllocs()
	for b.Loop() {
		EventText(domain.Russian, e)
	}
}
