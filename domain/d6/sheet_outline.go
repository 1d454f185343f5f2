package d6

import (
	"fmt"
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/effects"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Health implements [game.Sheet].
func (s *Sheet) Health() game.Health { return game.HealthOf(s.HealthPoints, s.MaxHealth) }

// Gauges implements [game.Sheet].
func (s *Sheet) Gauges() []game.Gauge {
	gauges := []game.Gauge{{Term: healthTerm, Value: s.HealthPoints, Max: s.MaxHealth}}
	for w := range s.arsenal {
		if w.counted() {
			gauges = append(gauges, game.Gauge{Term: domain.Term{ID: "ammo:" + w.ID, Name: w.Name}, Value: *w.Loaded, Max: w.Magazine})
		}
	}
	return gauges
}

// Tests implements [game.Sheet].
func (s *Sheet) Tests() []game.Testable {
	var tests []game.Testable
	add := func(term domain.Term, trial Trial) {
		tests = append(tests, game.Testable{Term: term, Fields: wire.Encode(trial)})
	}
	for _, name := range sortedKeys(s.Abilities) {
		add(named(name), Trial{Ability: name})
	}
	for _, r := range stats {
		add(r.Term, Trial{Stat: r.ID})
	}
	for _, r := range characteristics {
		add(r.Term, Trial{Characteristic: r.ID})
	}
	add(saveTerm, Trial{Save: wire.Raw("true")})
	return tests
}

// Outline implements [game.Sheet].
func (s *Sheet) Outline() []game.Section {
	sections := []game.Section{
		{Title: domain.NewTerm("state", "Состояние", "State"), Rows: s.stateRows()},
		{Title: characteristicsTitle, Rows: rowsOf(characteristics, s.characteristicRow)},
		{Title: statsTitle, Rows: rowsOf(stats, s.statRow)},
		{Title: abilitiesTitle, Rows: rowsOf(sortedKeys(s.Abilities), s.abilityRow)},
		{Title: purchasesTitle, Rows: s.purchaseRows()},
		{Title: perksTitle, Rows: rowsOf(s.Perks, func(perk string) game.Row { return game.Row{Label: named(perk)} })},
		{Title: weaponsTitle, Rows: rowsOf(lists.With(s.Weapons, *s.fist), weaponRow)},
		{Title: itemsTitle, Rows: rowsOf(s.Items, itemRow)},
		{Title: injuriesTitle, Rows: s.injuryRows()},
		{Title: modifiersTitle, Rows: rowsOf(s.Modifiers, bonusRow)},
	}
	return lists.Without(sections, func(section game.Section) bool { return len(section.Rows) == 0 })
}

var (
	characteristicsTitle = domain.NewTerm("characteristics", "Характеристики", "Characteristics")
	statsTitle           = domain.NewTerm("stats", "Умения", "Stats")
	abilitiesTitle       = domain.NewTerm("abilities", "Способности", "Abilities")
	purchasesTitle       = domain.NewTerm("ability_purchases", "Куплено повышений", "Raises bought")
	perksTitle           = domain.NewTerm("perks", "Навыки", "Perks")
	weaponsTitle         = domain.NewTerm("weapons", "Оружие", "Weapons")
	itemsTitle           = domain.NewTerm("items", "Предметы", "Items")
	injuriesTitle        = domain.NewTerm("injuries", "Травмы", "Injuries")
	modifiersTitle       = domain.NewTerm("modifiers", "Модификаторы", "Modifiers")
)

func rowsOf[T any](list []T, describe func(T) game.Row) []game.Row {
	rows := make([]game.Row, len(list))
	for i, item := range list {
		rows[i] = describe(item)
	}
	return rows
}

func (s *Sheet) stateRows() []game.Row {
	rows := []game.Row{
		{Label: healthTerm, Value: plain("%d/%d", s.HealthPoints, s.MaxHealth)},
		{Label: actionPointsTerm, Value: plain("%s", outOf(s.Effective.ActionPoints, s.ActionPoints))},
		{Label: armourTerm, Value: plain("%d", s.Armour)},
	}
	unruled := *s
	unruled.Conditions = nil
	unruled.refresh()
	implied := unruled.conditions()
	var imposed []game.Row
	for _, c := range s.Conditions {
		r := game.Row{Label: conditionTable.get(c.ID).Term, Value: effects.RoundsLeft(c.Rounds)}
		if c.Rounds == 0 && implied.has(conditionNamed(c.ID)) { // it will outlast its other cause
			r.Value = domain.Text{RU: "пока не снимет мастер", EN: "until the GM lifts it"}
		}
		imposed, implied = append(imposed, r), implied&^conditionNamed(c.ID)
	}
	for _, r := range implied.rows() {
		rows = append(rows, game.Row{Label: r.Term})
	}
	return append(rows, imposed...)
}

// purchaseRows give the counts that the next prices follow from (X2).
func (s *Sheet) purchaseRows() (rows []game.Row) {
	for _, name := range sortedKeys(s.AbilityPurchases) {
		if n := s.AbilityPurchases[name]; n > 0 {
			rows = append(rows, game.Row{Label: domain.Term{ID: "purchases:" + name, Name: name}, Value: plain("%d", n)})
		}
	}
	return rows
}

func (s *Sheet) characteristicRow(r row) game.Row {
	value := plain("%s (%+d)", outOf(*s.Effective.at(r.ID), *s.score(r.ID)), s.modifier(r.ID))
	return game.Row{Label: r.Term, Value: phrase(value, s.tierName(r.ID))}
}

func (s *Sheet) statRow(r row) game.Row {
	return game.Row{Label: r.Term, Value: phrase(plain("%d", *s.score(r.ID)), s.tierName(r.ID))}
}

func (s *Sheet) tierName(score string) domain.Text {
	if s.Tiers[score] == 0 {
		return domain.Text{}
	}
	return inPassing(tiers[s.Tiers[score]-1].Term)
}

func (s *Sheet) abilityRow(name string) game.Row {
	a := s.Abilities[name]
	return game.Row{Label: named(name), Value: phrase(plain("%d", a.Level), inPassing(characteristics.get(a.Characteristic).Term))}
}

func weaponRow(w Weapon) game.Row {
	if w.Class == unarmed {
		return game.Row{Label: w.term(), Value: plain("%s", w.Damage)}
	}
	parts := []domain.Text{inPassing(w.class().Term), plain("%s", w.Damage)}
	if w.Wound != bullet || !w.melee() { // a blade borrows the bullet's row of the critical table
		parts = append(parts, inPassing(wounds.get(w.Wound).Term))
	}
	if w.TraumaBonus > 0 {
		parts = append(parts, worded("травма %+d", "trauma %+d", w.TraumaBonus))
	}
	if w.Loaded != nil {
		parts = append(parts, plain("%d/%d", *w.Loaded, w.Magazine))
	}
	if w.Spare != nil {
		parts = append(parts, worded("в запасе %d", "%d spare", *w.Spare))
	}
	return gearRow(w.term(), parts, w.Use)
}

func itemRow(i Item) game.Row {
	parts := []domain.Text{plain("×%d", *i.Count), plain("%s", i.Ability), inPassing(difficulties.get(i.Difficulty).Term)}
	if i.heals() {
		parts = append(parts, worded("лечит %s", "heals %s", i.Heal))
	}
	return gearRow(i.term(), parts, i.Use)
}

// gearRow adds what a weapon and an item may both have: an id of its own, and a use.
func gearRow(label domain.Term, parts []domain.Text, use *Use) game.Row {
	if use != nil {
		parts = append(parts, useWords.Say(use))
	}
	r := game.Row{Label: label, Value: phrase(parts...)}
	if label.ID != label.Name {
		r.Code = label.ID
	}
	return r
}

func (s *Sheet) injuryRows() (rows []game.Row) {
	taken := map[string]bool{}
	for _, i := range s.Injuries {
		r := game.Row{Label: i.term(), Value: phrase(inPassing(wounds.get(i.Wound).Term), i.describe())}
		if i.ID != i.freshID(func(id string) bool { return taken[id] }) {
			r.Code = i.ID
		}
		rows, taken[domain.Fold(i.ID)] = append(rows, r), true
	}
	return rows
}

func (i *Injury) describe() domain.Text {
	var parts []domain.Text
	for _, effect := range i.effects() {
		parts = append(parts, inPassing(effect))
	}
	for _, loss := range i.Losses.lines() {
		parts = append(parts, lossText(loss.Term, strconv.Itoa(-loss.Value)))
	}
	return phrase(parts...)
}

func lossText(of domain.Term, amount string) domain.Text {
	return domain.Text{RU: of.Name + " −" + amount, EN: of.NameEN + " −" + amount}
}

func bonusRow(b Bonus) game.Row {
	parts := []domain.Text{plain("%+d", b.Value)}
	for _, test := range b.Tests {
		if scope := scopeNamed(test); scope.NameEN != "" {
			parts = append(parts, inPassing(scope))
		} else {
			parts = append(parts, plain("%s", test))
		}
	}
	if b.Rounds > 0 {
		parts = append(parts, worded("раундов: %d", "rounds: %d", b.Rounds))
	}
	return game.Row{Label: named(b.Name), Value: phrase(parts...)}
}

// outOf writes a value that injuries may have lowered.
func outOf(now, full int) string {
	if now == full {
		return strconv.Itoa(now)
	}
	return fmt.Sprintf("%d/%d", now, full)
}

func worded(ru, en string, arg any) domain.Text {
	return domain.Text{RU: fmt.Sprintf(ru, arg), EN: fmt.Sprintf(en, arg)}
}

// plain is text that reads the same in both languages.
func plain(format string, args ...any) domain.Text {
	text := fmt.Sprintf(format, args...)
	return domain.Text{RU: text, EN: text}
}

// inPassing is a term's name in the middle of a phrase.
func inPassing(t domain.Term) domain.Text {
	return domain.Text{RU: strings.ToLower(t.In(domain.Russian)), EN: strings.ToLower(t.In(domain.English))}
}

// phrase joins the parts that are not empty with commas.
func phrase(parts ...domain.Text) domain.Text {
	var ru, en []string
	for _, part := range parts {
		if part.RU != "" {
			ru, en = append(ru, part.RU), append(en, part.EN)
		}
	}
	return domain.Text{RU: strings.Join(ru, ", "), EN: strings.Join(en, ", ")}
}
