package d100_test

import (
	"errors"
	"slices"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

func TestASheetGetsItsDefaults(t *testing.T) {
	t.Parallel()
	sheet := must(newStage(t, nil).rules.ParseSheet(wire.Raw(`{
		"characteristics": {"Ближний бой": 1, "shooting": 2, "СИЛА": 3, "toughness": 4, "Ловкость": 5, "perception": 6, "willpower": 7, "Ум": 8},
		"skills": {"Уклонение": {"level": 1}, "Счёт": {"characteristic": "ум"}},
		"max_health": 9,
		"weapons": [{"name": " Мушкет ", "kind": "ranged", "damage": "1д10 + 2", "range": 30, "magazine": 1}],
		"items": [{"id": "lamp"}]
	}`)))
	const want = `{"characteristics":{"agility":5,"melee":1,"perception":6,"shooting":2,"strength":3,"toughness":4,"willpower":7,"Ум":8},` +
		`"skills":{"Счёт":{"characteristic":"Ум","level":0},"Уклонение":{"characteristic":"agility","level":1}},` +
		`"max_health":9,"health":9,"fatigue":0,"size":"average","armour":{"head":0,"body":0,"arms":0,"legs":0},` +
		`"weapons":[{"id":"Мушкет","name":"Мушкет","kind":"ranged","damage":"1d10+2","range":30,"magazine":1,"loaded":1,"reload":1}],` +
		`"items":[{"id":"lamp","name":"lamp","count":1}]}`
	if got := string(wire.Encode(sheet)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestABadSheetIsRefusedAtItsField(t *testing.T) {
	t.Parallel()
	const blade, gun = `"kind": "melee", "damage": "1d5"`, `"id": "gun", "kind": "ranged", "damage": "1d5"`
	rules, sample := newStage(t, nil).rules, d100.New().Reference().SampleSheet
	for patch, want := range map[string]struct {
		code     *domain.Code
		location string
	}{
		`{"characteristics": {"melee": null}}`:           {domain.ErrRequired, "characteristics.melee"},
		`{"characteristics": {"melee": 1001}}`:           {d100.ErrOutOfRange, "characteristics.melee"},
		`{"characteristics": {"ловкость": 5}}`:           {domain.ErrDuplicate, "characteristics.ловкость"},
		`{"skills": {"Уклонение": {"level": 1}}}`:        {domain.ErrDuplicate, "skills.Уклонение"},
		`{"skills": {"Счёт": {"level": 1}}}`:             {domain.ErrRequired, "skills.Счёт.characteristic"},
		`{"skills": {"Счёт": {"characteristic": "ум"}}}`: {game.ErrUnknownCharacteristic, "skills.Счёт.characteristic"},
		`{"talents": ["stun", "Оглушение"]}`:             {domain.ErrDuplicate, "talents[1]"},
		`{"health": 13}`: {d100.ErrOutOfRange, "health"},
		`{"items": [{"name": "Ёж"}, {"name": "еж"}]}`:                                                          {domain.ErrDuplicate, "items[1].id"},
		`{"weapons": [{` + blade + `}]}`:                                                                       {domain.ErrRequired, "weapons[0].id"},
		`{"weapons": [{"id": "Unarmed", ` + blade + `}]}`:                                                      {d100.ErrReservedName, "weapons[0].id"},
		`{"weapons": [{` + gun + `}]}`:                                                                         {domain.ErrRequired, "weapons[0].range"},
		`{"weapons": [{` + gun + `, "range": 9, "loaded": 2}]}`:                                                {domain.ErrRequired, "weapons[0].magazine"},
		`{"weapons": [{"id": "a", "kind": "melee", "damage": "1000d1000"}]}`:                                   {game.ErrBadAmount, "weapons[0].damage"},
		`{"weapons": [{"id": "a", "kind": "melee", "damage": "100d6+1d6"}]}`:                                   {d100.ErrOutOfRange, "weapons[0].damage"},
		`{"weapons": [{"id": "a", "kind": "ranged", "rate": 2, "damage": "21d6"}]}`:                            {d100.ErrOutOfRange, "weapons[0].damage"},
		`{"weapons": [{` + gun + `, "range": 9, "magazine": 1, "loaded": 2}]}`:                                 {d100.ErrOutOfRange, "weapons[0].loaded"},
		`{"weapons": [{"id": "a", "hand": "both", ` + blade + `}, {"id": "b", "hand": "off", ` + blade + `}]}`: {d100.ErrHandsFull, "weapons[1].hand"},
	} {
		_, err := rules.ParseSheet(must(wire.Merge(sample, wire.Raw(patch))))
		if e, ok := errors.AsType[*domain.Error](err); !ok || e.Code != want.code || e.Location != want.location {
			t.Errorf("%s: got %+v, want %s at %s", patch, err, want.code, want.location)
		}
	}
}

func TestASheetIsLaidOutAndCanBeTestedOnAllItOffers(t *testing.T) {
	t.Parallel()
	rules := newStage(t, nil).rules
	sheet := must(rules.ParseSheet(must(wire.Merge(d100.New().Reference().SampleSheet,
		wire.Raw(`{"characteristics": {"Ум": 8}, "skills": {"Счёт": {"characteristic": "Ум", "level": 2}}}`)))))
	var bases []int
	for _, offered := range sheet.Tests() {
		bases = append(bases, must(rules.ParseTest(offered.Fields, game.Character{Sheet: sheet}, nil)).Odds().Base)
	}
	if want := []int{40, 38, 34, 36, 37, 35, 32, 8, 37, 18}; !slices.Equal(bases, want) {
		t.Errorf("bases %v, want %v", bases, want)
	}
	outline := sheet.Outline()
	weapons := outline[slices.IndexFunc(outline, func(s game.Section) bool { return s.Title.ID == "weapons" })]
	if got, want := weapons.Rows[0].Value.RU, "1d10+2, дальность 20 м, заряжено 6/6, в запасе 18, перезарядка 2 ОД, в основной руке"; got != want {
		t.Errorf("the pistol reads %q, want %q", got, want)
	}
}
