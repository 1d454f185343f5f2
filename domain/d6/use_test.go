package d6_test

import (
	"errors"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

func TestABadUseIsRefusedWhereItIsWrong(t *testing.T) {
	t.Parallel()
	s := newStage(t, "")
	for use, want := range map[string]string{
		`{"changes":[{"kind":"kill"}]}`:                                           "unknown_word at items[0].use.changes[0].kind",
		`{"changes":[{"kind":"damage"}]}`:                                         "field_required at items[0].use.changes[0].amount",
		`{"changes":[{"kind":"damage","amount":"21d6"}]}`:                         "too_many_sheet_dice at items[0].use.changes[0].amount",
		`{"changes":[{"kind":"heal","amount":1,"rounds":2}]}`:                     "field_not_taken at items[0].use.changes[0].rounds",
		`{"changes":[{"kind":"condition","add":"prone"}]}`:                        "unknown_word at items[0].use.changes[0].add[0]",
		`{"changes":[{"kind":"effect","name":"Яд","changes":[{"kind":"heal"}]}]}`: "field_required at items[0].use.changes[0].changes[0].amount",
		`{"test":{"stat":"throwing"}}`:                                            "unknown_word at items[0].use.test.stat",
	} {
		raw, err := wire.Merge(recruit, wire.Raw(`{"items":[{"name":"Штука","use":`+use+`}]}`))
		s.must(err)
		_, err = s.rules.ParseSheet(raw)
		if e, ok := errors.AsType[*domain.Error](err); !ok || e.Code.ID+" at "+e.Location != want {
			t.Errorf("%s: got %#v, want %s", use, err, want)
		}
	}
}

const fireBomb = `items=[{"id":"Бутылка","use":{"ap":2,"targets":2,"test":{"stat":"shooting","difficulty":"simple"},"changes":[` +
	`{"kind":"damage","amount":"1d6+17"},{"kind":"effect","name":"Горит","rounds":2,"changes":[{"kind":"damage","amount":"1d3+23"}]}]}}]`

func TestASheetTellsAUse(t *testing.T) {
	t.Parallel()
	const want = "×1, use (2 AP, a check of shooting, simple, up to 2 targets): damage 1d6+17, lasting effect “Горит” (rounds: 2, damage 1d3+23)"
	outline := staged(t, "", "vera "+fireBomb, "rat").fight.Sheet("vera").Outline()
	if got := outline[len(outline)-1].Rows[0].Value.EN; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAPreviewGivesTheOddsOfAUse(t *testing.T) {
	t.Parallel()
	s := staged(t, "", "vera shooting=8 "+fireBomb, "rat armour=20")
	preview, err := s.fight.Preview(gm, "vera", bodies("action", "use item=Бутылка target=rat"))
	s.must(err)
	// 2d6 stay under 8 in 21 throws of 36. Then 1d6+17 less 20 is 0, 0, 0, 1, 2 or 3.
	rolls := preview.Actions[0].Rolls
	if len(rolls) != 2 || rolls[0].Chance.Numerator != "7" || rolls[0].Chance.Denominator != "12" || rolls[1].Damage.Mean != rolls[0].Chance {
		t.Errorf("want a chance and a mean damage of 7/12, got %s", wire.Encode(rolls))
	}
}

func TestASecretUseStaysSecretWhileItBurns(t *testing.T) {
	t.Parallel()
	s := staged(t, "", "rat secret "+fireBomb, "vera max_health=99")
	table, turns := &game.Table{Dice: sixes{}}, s.fight.(game.TurnTaker)
	s.must(turns.TakeTurn(table, "rat", game.Turn{Actions: bodies("action", "use item=Бутылка target=vera")}))
	s.must(turns.TakeTurn(table, "vera", game.Turn{}))
	s.fight.Advance(table)
	told := string(wire.Encode(s.fight.View(s.player("vera"))))
	for _, e := range table.Events {
		told += string(wire.Encode(e.Fact.Public(s.player("vera").Secret)))
	}
	if !strings.Contains(told, "Горит") || !strings.Contains(told, `"damage":26`) {
		t.Errorf("she is not told that she burns: %s", told)
	}
	for _, secret := range []string{"Бутылка", "+17", "+23", "source"} {
		if strings.Contains(told, secret) {
			t.Errorf("she is told %q: %s", secret, told)
		}
	}
}
