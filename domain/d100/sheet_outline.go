package d100

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/effects"
	"roundkeeper/domain/wire"
)

var (
	healthTerm  = domain.NewTerm("health", "Здоровье", "Health")
	fatigueTerm = domain.NewTerm("fatigue", "Усталость", "Fatigue")

	hands = []domain.Term{
		domain.NewTerm(mainHand, "в основной руке", "in the main hand"),
		domain.NewTerm(offHand, "в неосновной руке", "in the off hand"),
		domain.NewTerm(bothHands, "в обеих руках", "in both hands"),
	}
)

// Health implements [game.Sheet].
func (s Sheet) Health() game.Health { return game.HealthOf(s.HealthLeft, s.MaxHealth) }

// Gauges implements [game.Sheet]. Fatigue's maximum is the most that he can
// bear and stay standing (C1).
func (s Sheet) Gauges() []game.Gauge {
	gauges := []game.Gauge{s.healthGauge(), s.fatigueGauge()}
	for _, w := range s.Weapons {
		if w.counts() {
			gauges = append(gauges, game.Gauge{Term: domain.Term{ID: "ammo:" + w.ID, Name: w.Name}, Value: *w.Loaded, Max: w.Magazine})
		}
	}
	return gauges
}

func (s *Sheet) healthGauge() game.Gauge {
	return game.Gauge{Term: healthTerm, Value: s.HealthLeft, Max: s.MaxHealth}
}

func (s *Sheet) fatigueGauge() game.Gauge {
	return game.Gauge{Term: fatigueTerm, Value: s.Fatigue, Max: s.bonus(toughness)}
}

// Tests implements [game.Sheet].
func (s Sheet) Tests() []game.Testable {
	var tests []game.Testable
	for _, c := range s.characteristicTerms() {
		tests = append(tests, game.Testable{Term: c, Fields: wire.Encode(Trial{Characteristic: c.ID})})
	}
	tests = append(tests, game.Testable{Term: dodge, Fields: wire.Encode(Trial{Skill: dodge.ID})})
	for _, name := range slices.Sorted(maps.Keys(s.Skills)) {
		if skill := skillTerm(name); skill != dodge {
			tests = append(tests, game.Testable{Term: skill, Fields: wire.Encode(Trial{Skill: name})})
		}
	}
	return tests
}

// characteristicTerms lists the game's seven, then the table's own.
func (s *Sheet) characteristicTerms() []domain.Term {
	terms := slices.Clone(characteristics)
	for _, name := range slices.Sorted(maps.Keys(s.Characteristics)) {
		if _, known := termOf(characteristics, name); !known {
			terms = append(terms, domain.Term{ID: name, Name: name})
		}
	}
	return terms
}

// Outline implements [game.Sheet].
func (s Sheet) Outline() []game.Section {
	sections := []game.Section{
		section("characteristics", "Характеристики", "Characteristics", s.characteristicTerms(), func(c domain.Term) game.Row {
			return row(c, "%d", s.Characteristics[c.ID])
		}),
		{Title: domain.NewTerm("state", "Состояние", "State"), Rows: s.stateRows()},
		section("skills", "Умения", "Skills", slices.Sorted(maps.Keys(s.Skills)), s.skillRow),
		section("talents", "Навыки", "Talents", s.Talents, func(t string) game.Row { return game.Row{Label: talentTerm(t)} }),
		section("initiative_bonuses", "Бонусы к инициативе", "Initiative bonuses", s.InitiativeBonuses, func(b Bonus) game.Row {
			return row(domain.Term{ID: b.Name, Name: b.Name}, "%+d", b.Value)
		}),
		section("armour", "Броня", "Armour", locations, func(l domain.Term) game.Row { return row(l, "%d", s.Armour.at(l.ID)) }),
		section("weapons", "Оружие", "Weapons", s.Weapons, weaponRow),
		section("items", "Предметы", "Items", s.Items, itemRow),
		section("modifiers", "Модификаторы", "Modifiers", s.Modifiers, modifierRow),
	}
	return slices.DeleteFunc(sections, func(s game.Section) bool { return len(s.Rows) == 0 })
}

func section[T any](id, ru, en string, list []T, rowOf func(T) game.Row) game.Section {
	s := game.Section{Title: domain.NewTerm(id, ru, en)}
	for _, element := range list {
		s.Rows = append(s.Rows, rowOf(element))
	}
	return s
}

// row has a value that reads the same in both languages.
func row(label domain.Term, format string, args ...any) game.Row {
	value := fmt.Sprintf(format, args...)
	return game.Row{Label: label, Value: bilingual(value, value)}
}

func (s *Sheet) stateRows() []game.Row {
	rows := []game.Row{row(healthTerm, "%d/%d", s.HealthLeft, s.MaxHealth), row(fatigueTerm, "%d", s.Fatigue)}
	if size := sizes.at(s.Size); size.value != 0 {
		rows = append(rows, game.Row{Label: size.Term})
	}
	if m := s.Mount; m != nil {
		rows = append(rows, game.Row{Label: domain.NewTerm("mount", "Ездовое животное", "Mount"), Value: bilingual(
			strings.TrimSpace(fmt.Sprintf("%s (ловкость %d)", m.Name, m.Agility)),
			strings.TrimSpace(fmt.Sprintf("%s (Agility %d)", m.Name, m.Agility)))})
	}
	for _, c := range s.Conditions {
		rows = append(rows, game.Row{Label: conditionTerm(c.ID), Value: effects.RoundsLeft(c.Rounds)})
	}
	return rows
}

func (s *Sheet) skillRow(name string) game.Row {
	skill := s.Skills[name]
	on := freeTerm(characteristics, skill.Characteristic)
	return game.Row{Label: skillTerm(name), Value: bilingual(
		fmt.Sprintf("уровень %d (%s)", skill.Level, on.In(domain.Russian)),
		fmt.Sprintf("level %d (%s)", skill.Level, on.In(domain.English)))}
}

func modifierRow(e Effect) game.Row {
	r := row(domain.Term{ID: e.Name, Name: e.Name}, "%+d", e.Value)
	add := func(ru, en string) { r.Value = bilingual(r.Value.RU+", "+ru, r.Value.EN+", "+en) }
	for _, id := range e.Tests {
		test := freeTerm(testable, id)
		add(test.In(domain.Russian), test.In(domain.English))
	}
	if rounds := strconv.Itoa(e.Rounds); e.Rounds > 0 {
		add("раундов: "+rounds, "rounds: "+rounds)
	}
	return r
}

func weaponRow(w Weapon) game.Row {
	value := bilingual(w.Damage.String(), w.Damage.String())
	add := func(holds bool, ru, en string, args ...any) {
		if holds {
			value.EN += ", " + fmt.Sprintf(en, args...)
			value.RU += ", " + fmt.Sprintf(ru, args...)
		}
	}
	add(!w.ranged() && (w.Range > 0 || w.Rate+w.Magazine+w.Reload > 0 || w.Loaded != nil), "ближний бой", "melee")
	add(w.Penetration > 0, "пробивание %d", "penetration %d", w.Penetration)
	add(w.Range > 0, "дальность %s м", "range %s m", strconv.FormatFloat(w.Range, 'f', -1, 64))
	add(w.Rate > 0, "очередь %d", "rate %d", w.Rate)
	add(w.Magazine > 0 && w.Loaded == nil, "магазин %d", "magazine %d", w.Magazine)
	if w.Loaded != nil {
		add(true, "заряжено %d/%d", "loaded %d/%d", *w.Loaded, w.Magazine)
	}
	if w.Spare != nil {
		add(true, "в запасе %d", "spare %d", *w.Spare)
	}
	add(w.Reload > 1 || w.Reload == 1 && !w.counts(), "перезарядка %d ОД", "reload %d AP", w.Reload)
	add(w.ReloadPaid > 0, "в перезарядку уже вложено %d ОД", "reload already paid %d AP", w.ReloadPaid)
	add(w.TwoHanded, "двуручное", "two-handed")
	add(w.Primitive, "примитивное", "primitive")
	add(w.Jammed, "заклинило", "jammed")
	if hand, ok := termOf(hands, w.Hand); ok {
		value = bilingual(value.RU+", "+hand.Name, value.EN+", "+hand.NameEN)
	}
	return gearRow(game.Row{Label: w.term(), Value: value}, w.Use)
}

func itemRow(i Item) game.Row { return gearRow(row(i.term(), "%d", *i.Count), i.Use) }

// gearRow adds what a weapon and an item may both have: an id of its own, and a use.
func gearRow(r game.Row, use *Use) game.Row {
	if r.Label.ID != r.Label.Name {
		r.Code = r.Label.ID
	}
	if use != nil {
		told := useWords.Say(use)
		r.Value = bilingual(r.Value.RU+"; "+told.RU, r.Value.EN+"; "+told.EN)
	}
	return r
}
