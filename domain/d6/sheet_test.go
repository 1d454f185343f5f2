package d6_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/wire"
)

func TestSheetDefaults(t *testing.T) {
	t.Parallel()
	s := newStage(t, "")
	sheet, err := s.rules.ParseSheet(wire.Raw(`{
		"characteristics": {"strength": 1, "agility": 2, "endurance": 3, "intelligence": 4, "charisma": 5},
		"stats": {"shooting": 6, "fighting": 7}, "max_health": 8,
		"abilities": {" Взлом ": {"characteristic": "ЛОВКОСТЬ"}}, "ability_purchases": {"взлом": 1},
		"weapons": [{"name": "Обрез", "class": "pistol", "damage": "2д6", "magazine": 2}], "items": [{"id": "rope"}],
		"injuries": [{"location": "torso", "losses": {"agility": 3, "action_points": 9}}],
		"effective": {"agility": 99}}`))
	s.must(err)
	want := wire.Raw(`{
		"characteristics": {"strength": 1, "agility": 2, "endurance": 3, "intelligence": 4, "charisma": 5},
		"stats": {"shooting": 6, "fighting": 7, "gunnery": 0, "pilot_air": 0, "pilot_ground": 0, "pilot_mech": 0},
		"abilities": {"Взлом": {"characteristic": "agility", "level": 0}}, "perks": [],
		"max_health": 8, "health": 8, "action_points": 5, "armour": 0, "fist_damage": "1d3",
		"weapons": [{"id": "Обрез", "name": "Обрез", "class": "pistol", "damage": "2d6", "wound": "bullet", "trauma_bonus": 0, "magazine": 2, "loaded": 2}],
		"items": [{"id": "rope", "name": "rope", "count": 1}], "tiers": {}, "ability_purchases": {"Взлом": 1},
		"injuries": [{"id": "torso", "kind": "trauma", "location": "torso", "losses": {"agility": 3, "action_points": 9}}],
		"effective": {"strength": 1, "agility": -1, "endurance": 3, "intelligence": 4, "charisma": 5, "action_points": 1}}`)
	s.must(want.Compact())
	again, err := s.rules.ParseSheet(wire.Encode(sheet))
	s.must(err)
	for _, got := range []wire.Raw{wire.Encode(sheet), wire.Encode(again)} {
		if diff := cmp.Diff(string(want), string(got)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestBadSheets(t *testing.T) {
	t.Parallel()
	s := &scenario{stage: newStage(t, "")}
	const gun = `"class": "pistol", "damage": "1d6"`
	for patch, want := range map[string]string{
		`"max_health": null`:                    "invalid at max_health",
		`"characteristics": {"charisma": null}`: "invalid at characteristics.charisma",
		`"stats": {"shooting": 1001}`:           "invalid at stats.shooting",
		`"luck": 3`:                             "invalid at luck",
		`"health": 21`:                          "number_out_of_range at health",
		`"fist_damage": "1d"`:                   "invalid at fist_damage",
		`"fist_damage": "1000d1000"`:            "bad_amount at fist_damage",
		`"fist_damage": "50d6+51d6"`:            "too_many_sheet_dice at fist_damage",
		`"abilities": {"медицина": {"characteristic": "agility"}}`:          "duplicate at abilities.медицина",
		`"abilities": {" ": {"characteristic": "agility"}}`:                 "unusable_name at abilities. ",
		`"abilities": {"Взлом": {"characteristic": "luck"}}`:                "unknown_word at abilities.Взлом.characteristic",
		`"tiers": {"agility": 6}`:                                           "number_out_of_range at tiers.agility",
		`"tiers": {"agility": 1, "Ловкость": 2}`:                            "duplicate at tiers.Ловкость",
		`"ability_purchases": {"Медицина": -1}`:                             "number_out_of_range at ability_purchases.Медицина",
		`"perks": ["Ёж", "еж"]`:                                             "duplicate at perks[1]",
		`"weapons": [{` + gun + `}]`:                                        "field_required at weapons[0].name",
		`"weapons": [{"id": "unarmed", ` + gun + `}]`:                       "duplicate at weapons[0].id",
		`"weapons": [{"id": "a", ` + gun + `}, {"id": "A", ` + gun + `}]`:   "duplicate at weapons[1].id",
		`"weapons": [{"id": "a", "loaded": 1, ` + gun + `}]`:                "field_required at weapons[0].magazine",
		`"weapons": [{"id": "a", "magazine": 1, "loaded": 2, ` + gun + `}]`: "number_out_of_range at weapons[0].loaded",
		`"items": [{"id": "a", "difficulty": "easy"}]`:                      "unknown_word at items[0].difficulty",
	} {
		raw, err := wire.Merge(recruit, wire.Raw("{"+patch+"}"))
		s.must(err)
		if _, err = s.rules.ParseSheet(raw); err == nil || s.refusal(err) != "refused: "+want {
			t.Errorf("%s: got %v, want %s", patch, err, want)
		}
	}
}

func TestHouseRulesAndOrders(t *testing.T) {
	t.Parallel()
	s := &scenario{stage: newStage(t, "")}
	want := `{"comparison":"below","outnumbering":"flat","resistance_die":"modified","turn_order":"posting",` +
		`"missions_per_tier":[0,0,0,0,0],"missions_per_ability_purchase":0,"action_point_price":null,"perk_prices":{},"fallbacks":true}`
	if got := string(newStage(t, string(s.rules.HouseRules())).rules.HouseRules()); got != want {
		t.Errorf("the default house rules read back as %s", got)
	}
	for house, want := range map[string]string{
		`{"missions_per_tier": [1]}`:              "invalid at missions_per_tier",
		`{"missions_per_tier": [0, 0, -1, 0, 0]}`: "number_out_of_range at missions_per_tier[2]",
		`{"perk_prices": {"Ас": 1, "ас": 2}}`:     "duplicate at perk_prices.ас",
	} {
		if _, err := d6.New().With(wire.Raw(house)); err == nil || s.refusal(err) != "refused: "+want {
			t.Errorf("%s: got %v, want %s", house, err, want)
		}
	}
	orders, err := s.rules.ParseOrders(wire.Raw(`{"free_attacks": false}`))
	if want := `{"reaction":"best","free_attacks":false,"autopilot":"off"}`; err != nil || string(orders) != want {
		t.Errorf("orders: got %s, %v; want %s", orders, err, want)
	}
}

func TestOutline(t *testing.T) {
	t.Parallel()
	s := newStage(t, "")
	s.introduce(`vera agility=16 health=7 tiers={"agility":2} injuries=[{"location":"left_arm","disabled":true,"losses":{"agility":4}}] ` +
		`modifiers=[{"name":"Дым","value":-2,"tests":["shooting"],"rounds":3}]`)
	var text strings.Builder
	for _, section := range s.people["vera"].Sheet.Outline() {
		for _, row := range section.Rows {
			text.WriteString(row.Label.In(domain.Russian) + ": " + row.Value.RU + "\n")
		}
	}
	for _, want := range []string{
		"Очки здоровья: 7/20", "Ловкость: 12/16 (+0), военная подготовка", "Медицина: 9, интеллект",
		"Винтовка: винтовка, 2d6, пулевое, 3/3, в запасе 2", "Кулак: 1d3", "Дым: -2, умение стрелять, раундов: 3",
		"Аптечка: ×2, Медицина, среднее действие, лечит 1d6", "Травма (левая рука): выбит слот, Ловкость −4",
	} {
		if !strings.Contains(text.String(), want+"\n") {
			t.Errorf("no line %q in:\n%s", want, &text)
		}
	}
}
