package game_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/game/gametest"
	"roundkeeper/domain/wire"
)

func combatant(id, name string) game.Combatant {
	return game.Combatant{Ref: game.Ref{ID: id, Name: name}}
}

func ExampleFind() {
	roster := []game.Combatant{combatant("dog", "Старый Пёс"), combatant("vera", "Вера")}
	found, err := game.Find(roster, " старый пес")
	fmt.Println(found.ID, err)
	// Output: dog <nil>
}

func TestFindPrefersAnIDToAName(t *testing.T) {
	roster := []game.Combatant{combatant("a", "Rat"), combatant("b", "Крыса"), combatant("c", "крыса"), combatant("rat", "Вожак")}
	if found, err := game.Find(roster, "RAT"); found.ID != "rat" {
		t.Errorf("RAT finds %q, %v; want rat", found.ID, err)
	}
	for typed, want := range map[string]error{"Крыса": game.ErrAmbiguousCombatant, "Крыс": game.ErrUnknownCombatant, "": game.ErrUnknownCombatant} {
		if _, err := game.Find(roster, typed); !errors.Is(err, want) {
			t.Errorf("%q gives %v, want %v", typed, err, want)
		}
	}
}

func TestAdmit(t *testing.T) {
	vera, rat, namesake, nameless, unknown := gametest.ID(0), gametest.ID(1), gametest.ID(2), gametest.ID(3), gametest.ID(4)
	names := map[domain.ID]string{vera: "Вера", rat: "Серая Крыса", namesake: "Вера", nameless: "???"}
	cast := func(id domain.ID) (game.Character, error) {
		if names[id] == "" {
			return game.Character{}, domain.ErrNotFound.New()
		}
		return game.Character{ID: id, Name: names[id]}, nil
	}
	roster := []game.Combatant{
		{Ref: game.Ref{ID: "вера", Name: "Вера"}, Character: vera, Side: "Банда"},
		{Ref: game.Ref{ID: "rat-2", Name: "Серая Крыса-2"}, Character: rat, Copy: true, Side: "rats"},
	}
	for why, c := range map[string]struct {
		entry game.Entry
		want  string
	}{
		"an id is made from the name":    {game.Entry{Character: rat, Side: " x "}, "серая-крыса Серая Крыса x"},
		"a name may have no letters":     {game.Entry{Character: nameless, Side: "x"}, "combatant ??? x"},
		"a namesake is numbered":         {game.Entry{Character: namesake, Side: "x"}, "вера-1 Вера-1 x"},
		"a side keeps its spelling":      {game.Entry{ID: "r", Character: rat, Side: "БАНДА "}, "r Серая Крыса Банда"},
		"copies skip the numbers in use": {game.Entry{ID: "rat", Character: rat, Side: "x", Copies: 2}, "rat-1 Серая Крыса-1 x, rat-3 Серая Крыса-3 x"},
		"and the names in use":           {game.Entry{Character: rat, Side: "x", Copies: 2}, "серая-крыса-1 Серая Крыса-1 x, серая-крыса-2 Серая Крыса-3 x"},
		"an id is taken in any case":     {game.Entry{ID: "RAT-2", Character: rat, Side: "x"}, "duplicate at id"},
		"a character fights once":        {game.Entry{ID: "v", Character: vera, Side: "x"}, "already_fighting at character"},
		"the cast may refuse":            {game.Entry{Character: unknown, Side: "x"}, "not_found at character"},
		"a fight holds 200":              {game.Entry{Character: rat, Side: "x", Copies: 199}, "too_many at "},
	} {
		entrants, err := c.entry.Admit(roster, cast)
		var got []string
		for _, e := range entrants {
			got = append(got, e.ID+" "+e.Name+" "+e.Side)
		}
		if e, ok := errors.AsType[*domain.Error](err); ok {
			got = append(got, e.Code.ID+" at "+e.Location)
		}
		if got := strings.Join(got, ", "); got != c.want {
			t.Errorf("%s: got %q, want %q", why, got, c.want)
		}
	}
	if entrants, err := (game.Entry{Character: rat, Side: "x", Copies: 198}).Admit(roster, cast); len(entrants) != 198 {
		t.Errorf("filling the fight admits %d, %v", len(entrants), err)
	}
}

func TestAnAmountIsANumberOrDice(t *testing.T) {
	for raw, want := range map[string]string{`5`: "5", `-3`: "-3", `"2д10"`: "2d10", `100000`: "100000"} {
		if got, err := game.ParseAmount(wire.Raw(raw)); err != nil || got.String() != want {
			t.Errorf("%s gives %s, %v; want %s", raw, got, err, want)
		}
	}
	for raw, want := range map[string]*domain.Code{
		``: domain.ErrRequired, `1.5`: dice.ErrBadExpression, `true`: dice.ErrBadExpression, `"много"`: dice.ErrBadExpression,
		`100001`: game.ErrBadAmount, `"-11d10000"`: game.ErrBadAmount,
	} {
		_, err := game.ParseAmount(wire.Raw(raw))
		if e, ok := errors.AsType[*domain.Error](err); !ok || e.Code != want || e.Location != "amount" {
			t.Errorf("%s gives %v, want %v at amount", raw, err, want)
		}
	}
}

func TestComparisons(t *testing.T) {
	for comparison, want := range map[game.Comparison][3]bool{
		game.AtOrBelow: {true, true, false},
		game.Below:     {true, false, false},
		game.AtOrAbove: {false, true, true},
	} {
		if got := [3]bool{comparison.Passes(44, 45), comparison.Passes(45, 45), comparison.Passes(46, 45)}; got != want {
			t.Errorf("%s: 44, 45 and 46 against 45 give %v, want %v", comparison, got, want)
		}
	}
}

func TestWordsForHealth(t *testing.T) {
	for health, want := range map[int]game.Health{12: game.Unhurt, 11: game.Wounded, 7: game.Wounded, 6: game.BadlyWounded, 1: game.BadlyWounded, 0: game.Down, -3: game.Down} {
		if got := game.HealthOf(health, 12); got != want {
			t.Errorf("%d of 12 is %s, want %s", health, got, want)
		}
	}
}

func TestASecretCheckShowsOnlyFacesAndOutcome(t *testing.T) {
	slippery := game.CustomModifier{Name: "Скользко", Value: -10}.Modifier()
	check := game.Check{Target: game.NewTarget(35, []game.Modifier{slippery}, game.AtOrBelow), Faces: []int{42}, Roll: 42, Degrees: new(1)}
	const outcome = `"faces":[42],"roll":42,"success":false,"degrees":1}`
	for secret, want := range map[bool]string{
		true:  "{" + outcome,
		false: `{"base":35,"modifiers":[{"id":"custom","name":"Скользко","value":-10}],"target_number":25,"comparison":"at_or_below",` + outcome,
	} {
		if got := string(wire.Encode(check.Public(secret))); got != want {
			t.Errorf("secret %t:\n got %s\nwant %s", secret, got, want)
		}
	}
}

func TestARoundsEndHidesOnlySecretGauges(t *testing.T) {
	standing := func(id string, gauges ...game.Gauge) game.Standing {
		return game.Standing{Ref: game.Ref{ID: id}, Side: id, Health: game.Wounded, Conditions: []string{"prone"}, Gauges: gauges}
	}
	gauge := game.Gauge{Value: 7, Max: 12}
	fact := game.RoundEnded{Round: 2, Winner: "vera", Standings: []game.Standing{standing("vera", gauge), standing("rat", gauge)}}
	want := game.RoundEnded{Round: 2, Winner: "vera", Standings: []game.Standing{standing("vera", gauge), standing("rat")}}
	if diff := cmp.Diff(want, fact.Public(func(id string) bool { return id == "rat" })); diff != "" {
		t.Error(diff)
	}
}

func TestDiceBelongToTheNextEvent(t *testing.T) {
	table := &game.Table{Dice: dice.NewFast(1, 1)}
	var thrown []int
	for i, n := range []int{4, 0, 1} {
		for range n {
			table.Roll(dice.Die{Sides: 6})
		}
		table.Log(game.Event{Fact: game.RoundOpened{}})
		thrown = append(thrown, table.Events[i].Thrown)
	}
	if !slices.Equal(thrown, []int{4, 0, 1}) {
		t.Errorf("the events hold %v dice, want [4 0 1]", thrown)
	}
	table.Unattended = true
	if table.Log(game.Event{Fact: game.RoundOpened{}}); len(table.Events) != 3 {
		t.Error("an unattended table kept an event")
	}
}

func TestARefusalNeverQuotesAnInternalError(t *testing.T) {
	voice := domain.Voice{Lang: domain.English}
	got := []*game.Refusal{game.Refuse(voice, nil), game.Refuse(voice, io.EOF), game.Refuse(voice, game.ErrTooManyAP.New(3, 2))}
	want := []*game.Refusal{nil, {"internal", domain.ErrInternal.Message.EN}, {"too_many_ap", "That takes 3 AP, and there are only 2"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
