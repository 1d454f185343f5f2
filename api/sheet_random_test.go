package api_test

import (
	"math/rand/v2"
	"slices"
	"strings"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// The names hold numbers, marks, and words that mean something on a sheet.
var (
	characterNames = []string{"Вера", "Rex Halden", "Крыса 2", "Док «Шприц» Ливси", "Анна-Мария", "Сила Кузьмич", "Ж-17", "Старик, который помнит всё"}
	biographies    = []string{"", "Выросла у шлюзов.", "Сила воли у него железная: 8 лет не пьёт.\nОружие: слово.", "Served 3 tours. Health 2 out of 10, he says."}
	weaponNames    = []string{
		"Трещотка", "Нож", "АК-47", "Кольт 1911", "Пистолет", "Тяжёлый болтер", "Old Betsy", "Обрез (дедов)", "Винтовка «Игла»", "Два ствола", "Меч: наследство", "Лом, ржавый",
	}
	itemNames = []string{
		"Аптечка", "Граната", "Верёвка 10 м", "Патроны 9 мм", "Рюкзак", "Flare", "Нож для хлеба", "Броня на продажу", "Соль и перец", "3 ключа на кольце", "Книга: том 2", "мел",
	}
	skillNames    = []string{"Медицина", "Первая помощь", "Lockpicking", "Знание (улей)", "Стрельба из лука", "История", "взлом", "Язык: готик", "Допуск 2"}
	talentNames   = []string{"Снайпер", "Железная воля", "Light sleeper", "Второе дыхание", "Оружие предков", "Сапёр 2", "Ненависть: крысы"}
	modifierNames = []string{"Благословение", "Похмелье", "Сила духа", "Smoke", "Яд «Гюрза», 2 дозы", "Рана (старая)"}
	thingIDs      = []string{"knife", "big_old_gun", "smg-2", "Нож 2", "Сила 5", "x"}
)

// sheetMaker makes valid sheets at random.
type sheetMaker struct{ *rand.Rand }

func (m sheetMaker) sometimes() bool { return m.IntN(3) == 0 }

// maybe is a value half of the time, and otherwise zero.
func maybe[T any](m sheetMaker, value T) (zero T) { return pick(m.Rand, []T{value, zero}) }

func (m sheetMaker) word(words string) string { return pick(m.Rand, strings.Fields(words)) }

// some picks up to three, all different.
func (m sheetMaker) some(from ...string) []string {
	from = slices.Clone(from)
	m.Shuffle(len(from), func(i, j int) { from[i], from[j] = from[j], from[i] })
	return append([]string(nil), from[:min(m.IntN(4), len(from))]...)
}

// thingName is the id, which may be empty, and the name of a thing.
type thingName struct{ id, name string }

// labels picks a few. Those with ids may share a name.
func (m sheetMaker) labels(names ...string) (all []thingName) {
	ids := m.some(thingIDs...)
	for i, name := range m.some(names...) {
		switch {
		case i >= len(ids):
			all = append(all, thingName{"", name})
		case i > 0 && m.sometimes():
			all = append(all, thingName{ids[i], all[0].name})
		default:
			all = append(all, thingName{ids[i], name})
		}
	}
	return all
}

func (m sheetMaker) dice() dice.Expression {
	return dice.MustParse(m.word("1d10 2d6+1 1d5-1 3 2d10+1d5 4d6kh3 1d6!"))
}

// ammunition gives a magazine, what is in it and what is left, or none of them.
func (m sheetMaker) ammunition() (magazine int, loaded, spare *int) {
	if m.sometimes() {
		return 0, nil, nil
	}
	magazine = 1 + m.IntN(30)
	return magazine, maybe(m, new(m.IntN(magazine+1))), maybe(m, new(m.IntN(2000)))
}

func (m sheetMaker) amount() wire.Raw {
	return wire.Raw(m.word(`3 "4" "1д6" "2d10+2" "(1d4+1)*2" "2*(1d4+1)"`))
}

func (m sheetMaker) bonuses() (all []game.CustomModifier) {
	for _, name := range m.some(modifierNames...) {
		all = append(all, game.CustomModifier{Name: name, Value: m.IntN(7) - 3})
	}
	return all
}

// someChanges makes one change of each of a few kinds.
func someChanges[C any](m sheetMaker, kinds string, of func(kind string) C) (all []C) {
	for _, kind := range m.some(strings.Fields(kinds)...) {
		all = append(all, of(kind))
	}
	return all
}

func (m sheetMaker) d100Change(kind string) d100.Consequence {
	c, rounds := d100.Consequence{Kind: kind}, new(1+m.IntN(4))
	switch kind {
	case "damage":
		c.Amount, c.Soak, c.Location, c.Penetration = m.amount(), maybe(m, new(m.sometimes())), maybe(m, m.word("head body Ноги")), m.IntN(3)
	case "heal", "fatigue":
		c.Amount = m.amount()
	case "condition":
		c.Add, c.Remove, c.Rounds = wire.Raw(m.word(`"prone" ["stunned","down"]`)), maybe(m, wire.Raw(`["hidden","pinned"]`)), maybe(m, rounds)
	case "modifier":
		c.Name, c.Value, c.Tests, c.Rounds = pick(m.Rand, modifierNames), new(m.IntN(41)-20), m.some("shooting", "dodge", "Знание (улей)"), maybe(m, rounds)
	case "effect":
		c.Name, c.Rounds, c.Changes = pick(m.Rand, modifierNames), maybe(m, new(m.IntN(4))), someChanges(m, "damage heal fatigue condition modifier", m.d100Change)
	case "smoke":
		c.Rounds = rounds
	}
	return c
}

func (m sheetMaker) d100Use(scores []string) *d100.Use {
	return maybe(m, &d100.Use{
		AP: maybe(m, new(m.IntN(3))), Range: float64(m.IntN(30)) / 2, Radius: float64(1+m.IntN(9)) / 2, OnFailure: maybe(m, m.word("gm nothing")),
		Test: maybe(m, &d100.Trial{
			Skill: maybe(m, pick(m.Rand, append(skillNames, "Уклонение"))), Characteristic: pick(m.Rand, scores), Modifiers: m.bonuses(),
			Difficulty: maybe(m, m.word("ordinary hard easy")), Light: maybe(m, m.word("lit dark")),
		}),
		Changes: someChanges(m, "damage heal fatigue condition modifier effect smoke", m.d100Change),
	})
}

func (m sheetMaker) d100() any {
	scores := strings.Fields("melee shooting strength toughness agility perception willpower")
	scores = append(scores, m.some("Интеллект", "Luck", "Чутьё на беду")...)
	s := d100.Sheet{
		Characteristics: map[string]int{}, Skills: map[string]d100.Skill{}, Talents: m.some(append(talentNames, "stun", "swift_attack")...),
		MaxHealth: 1 + m.IntN(30), Fatigue: m.IntN(3), Size: m.word("tiny miniature small average average large huge gigantic"),
		Armour: d100.Armour{Head: m.IntN(4), Body: m.IntN(7), Arms: m.IntN(4), Legs: m.IntN(4)},
		Mount:  maybe(m, &d100.Mount{Name: pick(m.Rand, []string{"", "Варан", "Серый 2"}), Agility: m.IntN(60)}),
	}
	s.HealthLeft = s.MaxHealth - m.IntN(15)
	for _, id := range scores {
		s.Characteristics[id] = m.IntN(120)
	}
	for _, name := range m.some(append(skillNames, "dodge")...) {
		s.Skills[name] = d100.Skill{Characteristic: pick(m.Rand, scores), Level: m.IntN(4)}
	}
	if len(s.Skills) == 0 {
		s.Skills = nil
	}
	for _, b := range m.bonuses() {
		s.InitiativeBonuses = append(s.InitiativeBonuses, d100.Bonus(b))
	}
	for _, b := range m.bonuses() {
		s.Modifiers = append(s.Modifiers, d100.Effect{Name: b.Name, Value: b.Value, Tests: m.some(append(skillNames, "shooting", "dodge", "parry")...), Rounds: m.IntN(3)})
	}
	for _, id := range m.some(strings.Fields("prone stunned pinned surprised immobilised helpless hidden elevated mounted down")...) {
		s.Conditions = append(s.Conditions, d100.Condition{ID: id, Rounds: m.IntN(3)})
	}
	hands := pick(m.Rand, [][]string{{"main", "off", ""}, {"", "both", ""}, {"", "", ""}})
	for i, l := range m.labels(weaponNames...) {
		w := d100.Weapon{
			ID: l.id, Name: l.name, Kind: "melee", Damage: m.dice(), Penetration: m.IntN(3),
			Hand: hands[i], TwoHanded: m.sometimes(), Primitive: m.sometimes(), Use: m.d100Use(scores),
		}
		if !m.sometimes() { // a blade may keep these from the days when it was a gun
			w.Kind, w.Range, w.Rate, w.Jammed = m.word("ranged ranged ranged melee"), float64(1+m.IntN(200))/2, pick(m.Rand, []int{0, 1, 2, 10}), m.sometimes()
			w.Magazine, w.Loaded, w.Spare = m.ammunition()
			w.Reload, w.ReloadPaid = m.IntN(5), m.IntN(3)
		}
		s.Weapons = append(s.Weapons, w)
	}
	for _, l := range m.labels(itemNames...) {
		s.Items = append(s.Items, d100.Item{ID: l.id, Name: l.name, Count: new(m.IntN(1500)), Use: m.d100Use(scores)})
	}
	return &s
}

const (
	d6Characteristics = "strength agility endurance intelligence charisma"
	d6Locations       = "torso left_arm right_leg head"
	d6Wounds          = "bullet explosive buckshot laser"
	d6Difficulties    = "simple medium hard"
)

func (m sheetMaker) d6Change(kind string) d6.Consequence {
	c, rounds := d6.Consequence{Kind: kind}, maybe(m, new(1+m.IntN(4)))
	switch kind {
	case "damage":
		c.Amount, c.Soak, c.Penetration = m.amount(), maybe(m, new(m.sometimes())), m.IntN(3)
		c.Location, c.Wound = maybe(m, m.word(d6Locations+" Голова")), maybe(m, m.word(d6Wounds+" Картечь"))
	case "heal":
		c.Amount = m.amount()
	case "treat":
		c.Injury = maybe(m, m.word(d6Locations))
	case "condition":
		c.Add, c.Remove, c.Rounds = wire.Raw(m.word(`"coma" ["slowed","badly_slowed"]`)), maybe(m, wire.Raw(`["hidden","paranoid"]`)), rounds
	case "modifier":
		c.Name, c.Value, c.Tests, c.Rounds = pick(m.Rand, modifierNames), new(m.IntN(7)-3), m.some("shooting", "Спасбросок", "Знание (улей)"), rounds
	case "effect":
		c.Name, c.Rounds, c.Changes = pick(m.Rand, modifierNames), maybe(m, new(m.IntN(4))), someChanges(m, "damage heal treat condition modifier", m.d6Change)
	}
	return c
}

func (m sheetMaker) d6Use() *d6.Use {
	test := pick(m.Rand, []d6.Trial{
		{Ability: pick(m.Rand, skillNames), Characteristic: maybe(m, m.word(d6Characteristics))}, {Characteristic: m.word(d6Characteristics)},
		{Stat: m.word("shooting pilot_air")}, {Save: wire.Raw(m.word(`true 5 "яд"`)), Threshold: m.IntN(3)},
	})
	test.Difficulty, test.Modifiers = maybe(m, m.word(d6Difficulties)), m.bonuses()
	return maybe(m, &d6.Use{
		AP: maybe(m, new(m.IntN(5))), Test: maybe(m, &test), Targets: m.IntN(4), OnFailure: maybe(m, m.word("gm nothing")),
		Changes: someChanges(m, "damage heal treat condition modifier effect", m.d6Change),
	})
}

func (m sheetMaker) d6() any {
	score := func() int { return 3 + m.IntN(20) }
	s := d6.Sheet{
		Characteristics: d6.Characteristics{Strength: score(), Agility: score(), Endurance: score(), Intelligence: score(), Charisma: score()},
		Stats:           d6.Stats{Shooting: score(), Fighting: score(), Gunnery: score(), PilotAir: m.IntN(3), PilotGround: score(), PilotMech: score()},
		Abilities:       map[string]d6.Ability{}, Tiers: map[string]int{}, AbilityPurchases: map[string]int{}, Perks: m.some(talentNames...),
		MaxHealth: 1 + m.IntN(30), ActionPoints: 3 + m.IntN(5), Armour: m.IntN(5), FistDamage: m.dice(),
	}
	s.HealthPoints = s.MaxHealth - m.IntN(15)
	for _, id := range m.some("strength", "charisma", "shooting", "pilot_mech") {
		s.Tiers[id] = 1 + m.IntN(5)
	}
	for _, name := range m.some(skillNames...) {
		s.Abilities[name] = d6.Ability{Characteristic: m.word(d6Characteristics), Level: m.IntN(20)}
	}
	for _, name := range m.some(skillNames...) {
		s.AbilityPurchases[name] = 1 + m.IntN(5)
	}
	for _, b := range m.bonuses() {
		s.Modifiers = append(s.Modifiers, d6.Bonus{Name: b.Name, Value: b.Value, Tests: m.some(append(skillNames, "shooting", "save", "defence", "agility")...), Rounds: m.IntN(3)})
	}
	for _, id := range m.some(strings.Fields("unconscious coma paralysed vegetative paranoid immobilised crawling badly_slowed slowed")...) {
		s.Conditions = append(s.Conditions, d6.Condition{ID: id, Rounds: maybe(m, m.IntN(3))})
	}
	for _, l := range m.labels(strings.Fields(d6Locations)...) {
		s.Injuries = append(s.Injuries, d6.Injury{
			ID: l.id, Kind: m.word("trauma lodged_shot"), Location: l.name, Wound: maybe(m, m.word(d6Wounds)),
			Disabled: m.sometimes(), TornOff: m.sometimes(), Slowing: maybe(m, m.word("slowed badly_slowed")),
			Losses: maybe(m, d6.Losses{Strength: m.IntN(3), Agility: m.IntN(3), Endurance: m.IntN(3), Intelligence: m.IntN(3), Charisma: m.IntN(3), ActionPoints: m.IntN(2)}),
		})
	}
	for _, l := range m.labels(weaponNames...) {
		w := d6.Weapon{
			ID: l.id, Name: l.name, Damage: m.dice(), TraumaBonus: m.IntN(3), Wound: m.word(d6Wounds), Use: m.d6Use(),
			Class: m.word("pistol rifle heavy_gun thrown light_melee heavy_melee"),
		}
		w.Magazine, w.Loaded, w.Spare = m.ammunition()
		s.Weapons = append(s.Weapons, w)
	}
	for _, l := range m.labels(itemNames...) {
		s.Items = append(s.Items, d6.Item{
			ID: l.id, Name: l.name, Count: new(m.IntN(20)), Use: m.d6Use(),
			Ability: maybe(m, pick(m.Rand, skillNames)), Difficulty: maybe(m, m.word(d6Difficulties)), Heal: maybe(m, m.dice()),
		})
	}
	return &s
}
