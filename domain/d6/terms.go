package d6

import (
	"slices"
	"strings"
	"unicode/utf8"

	"roundkeeper/domain"
	"roundkeeper/internal/lists"
)

// row is a term of the rulebook and the number that goes with it, if any.
type row struct {
	domain.Term
	value int
}

// table is one of the rulebook's lists.
type table []row

func newRow(id, ru, en string, value int) row { return row{domain.NewTerm(id, ru, en), value} }

// Characteristics and stats.
const (
	strength     = "strength"
	agility      = "agility"
	endurance    = "endurance"
	intelligence = "intelligence"
	charisma     = "charisma"

	shooting    = "shooting"
	fighting    = "fighting"
	gunnery     = "gunnery"
	pilotAir    = "pilot_air"
	pilotGround = "pilot_ground"
	pilotMech   = "pilot_mech"
)

var (
	characteristics = table{
		newRow(strength, "Сила", "Strength", 0),
		newRow(agility, "Ловкость", "Agility", 0),
		newRow(endurance, "Выносливость", "Endurance", 0),
		newRow(intelligence, "Интеллект", "Intelligence", 0),
		newRow(charisma, "Харизма", "Charisma", 0),
	}
	stats = table{
		newRow(shooting, "Умение стрелять", "Shooting", 0),
		newRow(fighting, "Умение драться", "Fighting", 0),
		newRow(gunnery, "Стрельба из орудий", "Gunnery", 0),
		newRow(pilotAir, "Пилотирование (авиация)", "Piloting (aircraft)", 0),
		newRow(pilotGround, "Пилотирование (наземный транспорт)", "Piloting (ground vehicles)", 0),
		newRow(pilotMech, "Пилотирование (мехи)", "Piloting (mechs)", 0),
	}
	// scores are everything that has tiers (X1).
	scores = slices.Concat(characteristics, stats)

	// difficulties give the dice of a check, which is also its cost in AP (K3).
	difficulties = table{
		newRow("simple", "Простое действие", "Simple", 2),
		newRow("medium", "Среднее действие", "Medium", 3),
		newRow(hard, "Сложное действие", "Hard", 4),
	}
	// covers give what a shot loses (B1).
	covers = table{
		newRow(noCover, "Без укрытия", "No cover", 0),
		newRow("light", "Слабое укрытие", "Light cover", 3),
		newRow(defaultMaxCover, "Среднее укрытие", "Medium cover", 5),
		newRow("heavy", "Тяжёлое укрытие", "Heavy cover", 7),
	}
)

const (
	hard            = "hard"
	noCover         = "none"
	defaultMaxCover = "medium"
)

var (
	healthTerm       = domain.NewTerm("health", "Очки здоровья", "Health")
	actionPointsTerm = domain.NewTerm("action_points", "Очки действия", "Action points")
	armourTerm       = domain.NewTerm("armour", "Броня", "Armour")
	saveTerm         = domain.NewTerm("save", "Спасбросок", "Save")
	defenceTerm      = domain.NewTerm("defence", "Защита", "Defence")
	escapeTerm       = domain.NewTerm("escape", "Выход из ближнего боя", "Escape")
	outnumberedTerm  = domain.NewTerm("outnumbered", "Численный перевес", "Outnumbered")
)

// get returns the row with exactly this id, or a zero one.
func (t table) get(id string) row {
	for i := range t {
		if t[i].ID == id {
			return t[i]
		}
	}
	return row{}
}

// find returns the row that someone has named.
func (t table) find(typed string) (row, error) {
	if r := t.get(typed); r.ID != "" {
		return r, nil
	}
	if r, found := lists.Find(t, func(r row) bool { return r.Matches(typed) }); found {
		return r, nil
	}
	return row{}, ErrUnknownWord.New(typed, strings.Join(t.ids(), ", "))
}

// normalise replaces a typed name, if there is one, with its row's id.
func (t table) normalise(typed *string, field string) error {
	if *typed == "" {
		return nil
	}
	r, err := t.find(*typed)
	*typed = r.ID
	return domain.Under(err, "%s", field)
}

func (t table) ids() []string {
	return lists.Map(t, func(r row) string { return r.ID })
}

func (t table) terms() []domain.Term {
	return lists.Map(t, func(r row) domain.Term { return r.Term })
}

// named is the term for something that a player has named, such as an ability.
func named(name string) domain.Term { return domain.Term{ID: name, Name: name} }

// namedKeys are the terms for the keys of m.
func namedKeys[V any](m map[string]V) []domain.Term { return lists.Map(sortedKeys(m), named) }

// keyOf returns the key of m that someone has named. No two keys fold alike.
func keyOf[V any](m map[string]V, typed string) (string, bool) {
	if _, ok := m[typed]; ok {
		return typed, true
	}
	folded := domain.Fold(typed)
	for key := range m {
		if domain.Fold(key) == folded {
			return key, true
		}
	}
	return domain.Tidy(typed), false
}

const maxName = 200

// names refuses blank and overlong names, and two that fold alike.
type names map[string]bool

func (seen names) add(name string) error {
	key := domain.Fold(name)
	switch {
	case key == "" || utf8.RuneCountInString(name) > maxName:
		return ErrBadName.New(maxName)
	case seen[key]:
		return domain.ErrDuplicate.New(name)
	}
	seen[key] = true
	return nil
}

// rekey returns a typed map with each entry passed through clean.
func rekey[V any](m map[string]V, clean func(key string, value V) (string, V, error)) (map[string]V, error) {
	out, seen := make(map[string]V, len(m)), names{}
	for _, typed := range sortedKeys(m) {
		key, value, err := clean(domain.Tidy(typed), m[typed])
		if err == nil {
			err = seen.add(key)
		}
		if err != nil {
			return nil, domain.Under(err, "%s", typed)
		}
		out[key] = value
	}
	return out, nil
}

func within(n, low, high int) error {
	if n < low || n > high {
		return ErrOutOfRange.New(n, low, high)
	}
	return nil
}

// replacing returns a new list with item in the place of old, which points into list.
func replacing[T any](list []T, old *T, item T) []T {
	next := slices.Clone(list)
	for i := range list {
		if &list[i] == old {
			next[i] = item
		}
	}
	return next
}
