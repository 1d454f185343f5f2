package api_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/api/apitest"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

func TestASheetsReportReadsBackAsTheSameSheet(t *testing.T) {
	const characters = 15
	server := apitest.Start(t)
	for ruleset, newSheet := range map[string]func(sheetMaker) wire.Raw{"d100": sheetMaker.d100, "d6": sheetMaker.d6} {
		table, m := server.NewTable(ruleset), sheetMaker{rand.New(rand.NewPCG(17, 1))}
		table.GM.Post(table.Path+"/gear", `{"item": {"name": "Склянка", "use": {"changes": [{"kind": "damage", "amount": "2d6"}]}}}`).OK()
		for range characters {
			made := table.GM.Post(table.Path+"/characters", `{"name": %q, "biography": %q, "sheet": %s}`,
				pick(m.Rand, characterNames), pick(m.Rand, biographies), newSheet(m)).OK()
		formats:
			for _, format := range []string{"bbcode", "markdown", "html", "text"} {
				for _, lang := range []string{"ru", "en"} {
					gm := table.GM.With("Accept-Language", lang)
					report := gm.Get("/v1/characters/" + made.Text("id") + "/report?audience=gm&format=" + format).OK().Text("parts.0")
					if !readsBack(t, table, report, made) {
						break formats
					}
				}
			}
		}
	}
}

func readsBack(t *testing.T, table *apitest.Table, report string, want apitest.Response) bool {
	t.Helper()
	reading := readSheets(table.GM.Client, table, report).OK()
	drafts := reading.Get("drafts").Array()
	if len(drafts) != 1 || drafts[0].Get("problems.#").Int() > 0 {
		t.Errorf("%s\nreads as %d drafts, with the problems %s", report, len(drafts), reading.Get("drafts.#.problems"))
		return false
	}
	got := table.GM.Post(table.Path+"/characters", "%s", drafts[0].Get("{name,biography,sheet}").Raw).OK()
	diff := cmp.Diff(want.Get("{name,biography,sheet}").Value(), got.Get("{name,biography,sheet}").Value())
	if diff != "" {
		t.Errorf("%s\nreads back changed:\n%s", report, diff)
	}
	table.GM.Delete("/v1/characters/" + got.Text("id")).OK()
	return diff == ""
}

// The names hold numbers, marks, and words that mean something on a sheet.
var (
	characterNames = []string{"Вера", "Rex Halden", "Крыса 2", "Док «Шприц» Ливси", "Анна-Мария", "Сила Кузьмич", "Ж-17", "Старик, который помнит всё"}
	biographies    = []string{"", "Выросла у шлюзов.", "Сила воли у него железная: 8 лет не пьёт.\nОружие: слово.", "Served 3 tours. Health 2 out of 10, he says."}
	weaponNames    = []string{"Трещотка", "Нож", "АК-47", "Кольт 1911", "Пистолет", "Тяжёлый болтер", "Old Betsy", "Обрез (дедов)", "Винтовка «Игла»", "Два ствола"}
	itemNames      = []string{"Аптечка", "Граната", "Верёвка 10 м", "Патроны 9 мм", "Рюкзак", "Flare", "Нож для хлеба", "Броня на продажу", "Соль и перец", "3 ключа на кольце"}
	skillNames     = []string{"Медицина", "Первая помощь", "Lockpicking", "Знание (улей)", "Стрельба из лука", "История"}
	talentNames    = []string{"Снайпер", "Железная воля", "Light sleeper", "Второе дыхание", "Оружие предков", "Сапёр 2"}
	modifierNames  = []string{"Благословение", "Похмелье", "Сила духа", "Smoke"}
)

// sheetMaker makes valid sheets at random.
type sheetMaker struct{ *rand.Rand }

func (m sheetMaker) sometimes() bool { return m.IntN(3) == 0 }

// some picks up to three, all different.
func (m sheetMaker) some(from ...string) []string {
	from = slices.Clone(from)
	m.Shuffle(len(from), func(i, j int) { from[i], from[j] = from[j], from[i] })
	return append([]string(nil), from[:min(m.IntN(4), len(from))]...)
}

func (m sheetMaker) dice() dice.Expression {
	return dice.MustParse(pick(m.Rand, []string{"1d10", "2d6+1", "1d5-1", "3", "2d10+1d5", "4d6kh3", "1d6!"}))
}

// ammunition gives a magazine, what is in it and what is left, or none of them.
func (m sheetMaker) ammunition() (magazine int, loaded, spare *int) {
	if m.sometimes() {
		return 0, nil, nil
	}
	if magazine = 1 + m.IntN(30); m.sometimes() {
		spare = new(m.IntN(2000))
	}
	return magazine, new(m.IntN(magazine + 1)), spare
}

// withStock adds a thing whose use only the armoury can give.
func (m sheetMaker) withStock(sheet wire.Raw) wire.Raw {
	if !m.sometimes() {
		return sheet
	}
	return wire.Raw(strings.Replace(string(sheet), `"items":[]`, `"items":[{"from": "Склянка", "count": 2}]`, 1))
}

func (m sheetMaker) d100() wire.Raw {
	scores := strings.Fields("melee shooting strength toughness agility perception willpower")
	scores = append(scores, m.some("Интеллект", "Luck", "Чутьё на беду")...)
	s := d100.Sheet{
		Characteristics: map[string]int{}, Skills: map[string]d100.Skill{}, Talents: m.some(append(talentNames, "stun", "swift_attack")...),
		MaxHealth: 1 + m.IntN(30), Fatigue: m.IntN(3), Size: pick(m.Rand, strings.Fields("tiny miniature small average average large huge gigantic")),
		Armour: d100.Armour{Head: m.IntN(4), Body: m.IntN(7), Arms: m.IntN(4), Legs: m.IntN(4)},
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
	for _, name := range m.some(modifierNames...) {
		s.InitiativeBonuses = append(s.InitiativeBonuses, d100.Bonus{Name: name, Value: m.IntN(7) - 3})
	}
	for _, name := range m.some(modifierNames...) {
		s.Modifiers = append(s.Modifiers, d100.Effect{Name: name, Value: m.IntN(41) - 20, Tests: m.some("shooting", "dodge", "parry", "Медицина"), Rounds: m.IntN(3)})
	}
	for _, id := range m.some("prone", "stunned", "hidden") {
		s.Conditions = append(s.Conditions, d100.Condition{ID: id})
	}
	if m.sometimes() {
		s.Mount = &d100.Mount{Name: pick(m.Rand, []string{"", "Варан", "Серый 2"}), Agility: m.IntN(60)}
	}
	hands := pick(m.Rand, [][]string{{"main", "off", ""}, {"", "both", ""}, {"", "", ""}})
	for i, name := range m.some(weaponNames...) {
		w := d100.Weapon{Name: name, Kind: "melee", Damage: m.dice(), Penetration: m.IntN(3), Hand: hands[i], TwoHanded: m.sometimes(), Primitive: m.sometimes()}
		if !m.sometimes() {
			w.Kind, w.Range, w.Rate, w.Jammed = "ranged", float64(1+m.IntN(200))/2, pick(m.Rand, []int{0, 2, 10}), m.sometimes()
			if w.Magazine, w.Loaded, w.Spare = m.ammunition(); w.Magazine > 0 {
				w.Reload = m.IntN(5)
			}
		}
		s.Weapons = append(s.Weapons, w)
	}
	for _, name := range m.some(itemNames...) {
		s.Items = append(s.Items, d100.Item{Name: name, Count: new(m.IntN(1500))})
	}
	return m.withStock(wire.Encode(&s))
}

func (m sheetMaker) d6() wire.Raw {
	score := func() int { return 3 + m.IntN(20) }
	characteristics := strings.Fields("strength agility endurance intelligence charisma")
	s := d6.Sheet{
		Characteristics: d6.Characteristics{Strength: score(), Agility: score(), Endurance: score(), Intelligence: score(), Charisma: score()},
		Stats:           d6.Stats{Shooting: score(), Fighting: score(), Gunnery: score(), PilotAir: m.IntN(3), PilotGround: score(), PilotMech: score()},
		Abilities:       map[string]d6.Ability{}, Tiers: map[string]int{}, Perks: m.some(talentNames...),
		MaxHealth: 1 + m.IntN(30), ActionPoints: 3 + m.IntN(5), Armour: m.IntN(5), FistDamage: m.dice(),
	}
	s.HealthPoints = s.MaxHealth - m.IntN(15)
	for _, id := range m.some("strength", "charisma", "shooting", "pilot_mech") {
		s.Tiers[id] = 1 + m.IntN(5)
	}
	for _, name := range m.some(skillNames...) {
		s.Abilities[name] = d6.Ability{Characteristic: pick(m.Rand, characteristics), Level: m.IntN(20)}
	}
	for _, name := range m.some(modifierNames...) {
		s.Modifiers = append(s.Modifiers, d6.Bonus{Name: name, Value: m.IntN(7) - 3, Tests: m.some("shooting", "save", "defence", "agility"), Rounds: m.IntN(3)})
	}
	for _, id := range m.some("paranoid", "immobilised") {
		s.Conditions = append(s.Conditions, d6.Condition{ID: id})
	}
	slices.SortFunc(s.Conditions, func(a, b d6.Condition) int { return strings.Compare(b.ID, a.ID) }) // as a report lists them
	for _, at := range m.some("torso", "left_arm", "right_leg", "head") {
		s.Injuries = append(s.Injuries, d6.Injury{
			Kind: pick(m.Rand, []string{"trauma", "lodged_shot"}), Location: at, Disabled: m.sometimes(), TornOff: m.sometimes(),
			Slowing: pick(m.Rand, []string{"", "slowed", "badly_slowed"}), Losses: d6.Losses{Strength: m.IntN(3), Agility: m.IntN(2), ActionPoints: m.IntN(2)},
		})
	}
	for _, name := range m.some(weaponNames...) {
		w := d6.Weapon{
			Name: name, Damage: m.dice(), TraumaBonus: m.IntN(3), Wound: pick(m.Rand, strings.Fields("bullet explosive buckshot laser")),
			Class: pick(m.Rand, strings.Fields("pistol rifle heavy_gun thrown light_melee heavy_melee")),
		}
		if !strings.HasSuffix(w.Class, "melee") {
			w.Magazine, w.Loaded, w.Spare = m.ammunition()
		}
		s.Weapons = append(s.Weapons, w)
	}
	for _, name := range m.some(itemNames...) {
		item := d6.Item{Name: name, Count: new(m.IntN(20))}
		if m.sometimes() {
			item.Ability, item.Difficulty, item.Heal = pick(m.Rand, append(skillNames, "")), pick(m.Rand, []string{"", "simple", "medium", "hard"}), m.dice()
		}
		s.Items = append(s.Items, item)
	}
	return m.withStock(wire.Encode(&s))
}
