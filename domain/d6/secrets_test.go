package d6_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// Two rats whom a player cannot tell apart.
const (
	plainRat = "rat secret"
	toughRat = `rat secret endurance=19 armour=3 fighting=18 strength=16 max_health=50 action_points=9 weapons=[] ` +
		`modifiers=[{"name":"Ярость","value":2}]`
)

func TestForecastsIgnoreSecretSheets(t *testing.T) {
	t.Parallel()
	seen := func(rat string) (string, []game.Assumption) {
		s := staged(t, "", "vera", rat)
		player := s.player("vera")
		preview, err := s.fight.Preview(player, "vera", bodies("action", "shoot target=rat", "strike target=rat", "escape"))
		s.must(err)
		return string(wire.Encode([]any{preview, s.fight.View(player), s.fight.Options(player, "vera"), s.fight.Options(player, "rat")})), preview.Assumes
	}
	plain, assumes := seen(plainRat)
	tough, _ := seen(toughRat)
	if diff := cmp.Diff(plain, tough); diff != "" {
		t.Errorf("what a player sees depends on a secret sheet:\n%s", diff)
	}
	if !slices.ContainsFunc(assumes, func(a game.Assumption) bool { return a.ID == "neutral_sheet" && a.Combatant == "rat" }) {
		t.Errorf("the preview does not say that it used neutral numbers: %v", assumes)
	}
}

func TestAutopilotIgnoresSheetsAndTheHidden(t *testing.T) {
	t.Parallel()
	events := func(enemies ...string) string {
		s := staged(t, "", append([]string{`vera orders={"autopilot":"always"}`}, enemies...)...)
		table := &game.Table{Dice: sixes{}}
		s.fight.Advance(table)
		return string(wire.Encode(table.Events))
	}
	if diff := cmp.Diff(events(plainRat, "ox"), events(`sniper conditions=["hidden"] health=1`, toughRat, "ox max_health=1")); diff != "" {
		t.Error(diff)
	}
}

// sixes misses every attack.
type sixes struct{}

func (sixes) Roll(d dice.Die) int { return d.Sides }

// recording remembers the dice that it was asked for.
type recording struct {
	dice.Roller
	asked []dice.Die
}

func (r *recording) Roll(d dice.Die) int {
	r.asked = append(r.asked, d)
	return r.Roller.Roll(d)
}

func TestPublicFactsOfAFightBetweenSecretSheets(t *testing.T) {
	t.Parallel()
	s := staged(t, "", `ogre secret strength=13`, "rat secret health=1 endurance=16 armour=1")
	// The knife deals 3 + 1 - 1; the rat blocks half, and is hit in the head.
	roller := &recording{Roller: dice.NewEntered([]int{1, 1, 1, 1, 6, 6, 6, 6, 3, 1, 6, 4, 51})}
	table := &game.Table{Dice: roller}
	s.must(s.fight.(game.TurnTaker).TakeTurn(table, "ogre", game.Turn{Actions: bodies("action", "strike target=rat weapon=knife")}))

	var members [][]string
	for _, e := range table.Events {
		members = append(members, append([]string{e.Fact.Kind()}, wire.Members(wire.Encode(e.Fact.Public(s.player("").Secret)))...))
	}
	want := [][]string{
		{"turn_began", "actor"},
		{"attack_made", "action", "actor", "check", "target"},
		{"defence_rolled", "actor", "check", "target"},
		{"damage_rolled", "actor", "by", "damage", "faces"},
		{"resistance_rolled", "actor", "blocked", "face", "outcome"},
		{"health_lost", "actor", "amount", "state"},
		{"state_changed", "actor", "condition", "gained"},
		{"critical_hit", "actor", "face", "location", "wound"},
		{"injury_suffered", "actor", "by", "expression", "faces", "injury"},
		{"risk_rolled", "actor", "chance", "happened", "location", "risk", "roll"},
	}
	if diff := cmp.Diff(want, members); diff != "" {
		t.Error(diff)
	}

	die := func(sides int, purpose, who string) dice.Die {
		return dice.Die{Sides: sides, Purpose: purpose, Round: 1, Combatant: who}
	}
	wantDice := []dice.Die{
		die(6, "hit", "ogre"), die(6, "defence", "rat"), die(6, "damage", "ogre"), die(6, "resistance", "rat"),
		die(6, "location", "rat"), die(8, "injury", "rat"), die(100, "death", "rat"),
	}
	if diff := cmp.Diff(wantDice, slices.Compact(roller.asked)); diff != "" {
		t.Errorf("undo finds dice by these names:\n%s", diff)
	}
}

func TestHiddenHealerStaysHidden(t *testing.T) {
	t.Parallel()
	s := staged(t, "", `doc side=gang conditions=["hidden"]`, "vera side=gang health=5", "rat")
	roller := &recording{Roller: dice.NewEntered([]int{1, 1, 1, 4})}
	table := &game.Table{Dice: roller}
	s.must(s.fight.(game.TurnTaker).TakeTurn(table, "doc", game.Turn{Actions: bodies("action", "use_ability item=medkit target=vera")}))
	for _, e := range table.Events {
		if e.Audience != game.Owners || !slices.Equal(e.Insiders, []string{"doc"}) {
			t.Errorf("%s is for %s %v", e.Fact.Kind(), e.Audience, e.Insiders)
		}
	}
	if slices.ContainsFunc(roller.asked, func(d dice.Die) bool { return !d.Secret }) {
		t.Errorf("some of his dice are public: %v", roller.asked)
	}
	if health := sheetIn(s.fight, "vera").HealthPoints; health != 9 {
		t.Errorf("vera has %d health, want 9", health)
	}
	if others, own := len(s.fight.View(s.player("vera")).Combatants), len(s.fight.View(s.player("doc")).Combatants); others != 2 || own != 3 {
		t.Errorf("others see %d combatants and his player %d, want 2 and 3", others, own)
	}
}
