package d6

import (
	"cmp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// conditions is a set of them.
type conditions int

const (
	dead conditions = 1 << iota
	carriedOut
	unconscious
	coma
	paralysed
	vegetative
	paranoid
	immobilised
	crawling
	badlySlowed
	slowed
	hidden

	offField = dead | carriedOut
	helpless = offField | unconscious | coma | paralysed | vegetative // none of these can act (W3, W6)
)

var (
	conditionTable = table{
		newRow("dead", "Смерть", "Dead", int(dead)),
		newRow("carried_out", "Вне поля боя", "Carried out", int(carriedOut)),
		newRow("unconscious", "Без сознания", "Unconscious", int(unconscious)),
		newRow("coma", "Кома", "Coma", int(coma)),
		newRow("paralysed", "Паралич", "Paralysed", int(paralysed)),
		newRow("vegetative", "Вегетативное состояние", "Vegetative", int(vegetative)),
		newRow("paranoid", "Паранойя", "Paranoid", int(paranoid)),
		newRow("immobilised", "Обездвиженность", "Immobilised", int(immobilised)),
		newRow("crawling", "Только ползком", "Crawling", int(crawling)),
		newRow("badly_slowed", "Сильное замедление", "Badly slowed", int(badlySlowed)),
		newRow("slowed", "Замедление", "Slowed", int(slowed)),
		newRow("hidden", "Скрытность", "Hidden", int(hidden)),
	}
	// imposable are those that a ruling can add.
	imposable = lists.Without(conditionTable, func(r row) bool { return offField.has(conditions(r.value)) })
	// storable are those of them that a sheet keeps between fights.
	storable = lists.Without(imposable, func(r row) bool { return conditions(r.value) == hidden })
)

func conditionNamed(id string) conditions { return conditions(conditionTable.get(id).value) }

// has reports whether the two sets share any.
func (c conditions) has(other conditions) bool { return c&other != 0 }

func (c conditions) rows() table {
	return lists.Without(conditionTable, func(r row) bool { return !c.has(conditions(r.value)) })
}

func (c conditions) ids() []string { return c.rows().ids() }

func (c conditions) when(holds bool) conditions {
	if holds {
		return c
	}
	return 0
}

func (s *Sheet) lastingConditions() conditions {
	e := s.Effective
	set := coma.when(e.Strength <= 0) | paralysed.when(e.Agility <= 0) | // a characteristic at zero (W6)
		vegetative.when(e.Intelligence <= 0) | paranoid.when(e.Charisma <= 0) |
		crawling.when(s.sound(leftLeg, rightLeg) == 0) // both legs disabled (W5)
	for _, injury := range s.Injuries {
		set |= conditionNamed(injury.Slowing)
	}
	for _, imposed := range s.Conditions {
		set |= conditionNamed(imposed.ID)
	}
	return set
}

func (s *Sheet) conditions() conditions { return s.lasting | unconscious.when(s.HealthPoints <= 0) }

// Condition is one that the GM has imposed, whatever the sheet's numbers say.
type Condition struct {
	ID     string `json:"id" enum:"unconscious,coma,paralysed,vegetative,paranoid,immobilised,crawling,badly_slowed,slowed"`
	Rounds int    `json:"rounds,omitzero" minimum:"1" maximum:"1000" doc:"How many more rounds' ends it takes to pass; absent if it lasts until removed."`
}

func (c *Condition) clean(seen names) error { return domain.Under(seen.add(c.ID), "id") }

// lift removes an imposed condition.
func (s *Sheet) lift(id string) {
	s.Conditions = lists.Without(s.Conditions, func(c Condition) bool { return c.ID == id })
	s.refresh()
}

// impose adds a condition, in place of any like it.
func (s *Sheet) impose(c Condition) {
	s.lift(c.ID)
	s.Conditions = lists.With(s.Conditions, c)
	s.refresh()
}

// Bonus is a named modifier that the GM has given a character.
type Bonus struct {
	Name   string   `json:"name" minLength:"1" maxLength:"200"`
	Value  int      `json:"value" minimum:"-1000" maximum:"1000" doc:"Above 0 it helps."`
	Tests  []string `json:"tests,omitzero" maxItems:"50" doc:"Characteristics, stats, abilities, save, defence or escape; absent for all of them."`
	Rounds int      `json:"rounds,omitzero" minimum:"1" maximum:"1000" doc:"How many more rounds' ends it takes to pass; absent if it lasts until removed."`
}

// scopes are what a [Bonus] can apply to, besides abilities.
var scopes = slices.Concat(scores, table{{Term: saveTerm}, {Term: defenceTerm}, {Term: escapeTerm}})

func scopeNamed(typed string) domain.Term {
	if r, err := scopes.find(typed); err == nil {
		return r.Term
	}
	return named(domain.Tidy(typed))
}

func (b *Bonus) clean(seen names) error {
	b.Name, b.Tests = domain.Tidy(b.Name), slices.Clone(b.Tests)
	return cmp.Or(domain.Under(seen.add(b.Name), "name"), cleanEach(b.Tests, "tests", func(test *string, seen names) error {
		*test = scopeNamed(*test).ID
		return seen.add(*test)
	}))
}

func (b *Bonus) appliesTo(tests []string) bool {
	return len(b.Tests) == 0 || slices.ContainsFunc(b.Tests, func(scope string) bool {
		return slices.ContainsFunc(tests, func(test string) bool { return domain.SameName(scope, test) })
	})
}

// addBonuses appends the GM's modifiers to a roll that counts as any of these tests.
func (s *Sheet) addBonuses(lines []game.Modifier, tests ...string) []game.Modifier {
	for _, b := range s.Modifiers {
		if b.appliesTo(tests) {
			lines = append(lines, game.CustomModifier{Name: b.Name, Value: b.Value}.Modifier())
		}
	}
	return lines
}
