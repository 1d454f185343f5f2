package render

import (
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

func told(lang domain.Lang, facts ...game.Fact) string {
	w := &prose.Writer{Lang: lang, Flowing: true}
	tale := prose.NewTale(w)
	for _, fact := range facts {
		tale.Tell(fact)
	}
	tale.Flush()
	var lines []string
	for _, line := range w.Finish() {
		lines = append(lines, line.Text())
	}
	return strings.Join(lines, "\n")
}

// A story may start or stop at any fact, so each must be fit to follow any other.
func TestEveryEpisodeFollowsAnyOtherInBothLanguages(t *testing.T) {
	t.Parallel()
	var facts []game.Fact
	for _, zero := range allFacts() {
		if fact := filled(zero, "7", true); told(domain.English, fact) != "" || prose.IsUntold(fact) {
			facts = append(facts, fact, filled(zero, "8", false))
		}
	}
	for _, first := range facts {
		for _, second := range facts {
			ru, en := told(domain.Russian, first, second), told(domain.English, first, second)
			if cyrillic.MatchString(en) || english.MatchString(ru) || strings.ContainsAny(ru+en, "{}[|]") || strings.Contains(ru+en, "  ") {
				t.Fatalf("%s and then %s is %q and %q", first.Kind(), second.Kind(), ru, en)
			}
		}
	}
}

func TestNamesStayTextAndTakeTheirPrepositions(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"Влад": "во Влада", "Лев": "во Льва", "Виктор": "в Виктора", "Близнецы": "(цель — Близнецы)", "{1} [a|b] $1": "в {1} [a|b] $1",
	} {
		fact := shot()
		fact.Target.Name = name
		if got := told(domain.Russian, fact); got != "Вера стреляет "+want+": попадание." {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestACrowdsTurnStaysAfterWhatWasDoneToIt(t *testing.T) {
	t.Parallel()
	turn := func(actor, target string) []game.Fact {
		miss := shot()
		miss.Actor, miss.Target, miss.Hits = game.Ref{ID: actor, Name: actor}, game.Ref{ID: target, Name: target}, 0
		return []game.Fact{game.TurnBegan{About: game.About{Actor: miss.Actor}}, miss}
	}
	var facts []game.Fact
	for _, pair := range [][2]string{{"Орк-1", "Вера"}, {"Вера", "Орк-3"}, {"Орк-2", "Вера"}, {"Орк-3", "Вера"}} {
		facts = append(facts, turn(pair[0], pair[1])...)
	}
	want := "Орк-1 и Орк-2 стреляют в Веру: промахи.\nВера стреляет в Орка-3: промах.\nОрк-3 стреляет в Веру: промах."
	if got := told(domain.Russian, facts...); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
