package d6

import (
	"cmp"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// undertaking is what using an ability and a custom action have in common: an
// item that is used up whatever comes of it (K3), and perhaps a check.
type undertaking struct{}

func (undertaking) blocked(*fight, move) error { return nil }

func (undertaking) begin(_ play, m move) {
	if m.item != nil {
		m.actor.Sheet.restock(m.item, -1)
	}
}

func (undertaking) forecast(_ *oracle, m move) []game.RollForecast {
	if m.test == nil {
		return nil
	}
	return []game.RollForecast{m.test.forecast(forCheck, m.target)}
}

// abilityUse is an ability check, which with an item may heal the target.
type abilityUse struct{ undertaking }

// anyAbility stands for one that is not on the sheet.
var anyAbility = domain.Text{RU: "Импровизация", EN: "Improvisation"}

func (abilityUse) forms(d *draft, _ *action) []Action {
	var forms []Action
	atEachDifficulty := func(a Action, fixed string) (graded []Action) {
		for _, difficulty := range difficulties {
			if a.Action, a.Difficulty = useAbility, difficulty.ID; fixed == "" || fixed == difficulty.ID {
				graded = append(graded, a)
			}
		}
		return graded
	}
	sheet := &d.actor.Sheet
	for _, item := range sheet.Items {
		if item.Ability == "" {
			continue
		}
		for _, a := range atEachDifficulty(Action{Item: item.ID}, item.Difficulty) {
			forms = append(forms, d.treatments(a, &item)...)
		}
	}
	for _, name := range sortedKeys(sheet.Abilities) {
		forms = append(forms, atEachDifficulty(Action{Ability: name}, "")...)
	}
	if len(sheet.Abilities) == 0 {
		forms = append(forms, atEachDifficulty(Action{Ability: anyAbility.In(d.terms), Characteristic: intelligence}, "")...)
	}
	return forms
}

// treatments lists the uses of an item: if it heals, on the actor and on each ally.
func (d *draft) treatments(a Action, item *Item) []Action {
	if !item.heals() {
		return []Action{a}
	}
	var forms []Action
	for _, c := range d.Fighters {
		if a.Target = c.ID; c.Side == d.actor.Side && d.actor.sees(c) {
			forms = append(forms, a)
		}
	}
	return forms
}

func (abilityUse) fill(f *fight, m *move, a Action) error {
	if a.Ability == "" && (m.item == nil || m.item.Ability == "") {
		return domain.ErrRequired.New("ability").At("ability")
	}
	trial := Trial{Ability: a.Ability, Characteristic: a.Characteristic, Difficulty: a.Difficulty}
	test, err := m.actor.Sheet.settle(trial, m.item, f.house.Comparison)
	m.test, m.ap = &test, test.dice
	if m.item.heals() {
		m.target = cmp.Or(m.target, m.actor)
	}
	return err
}

func (abilityUse) resolve(p play, m move) {
	result := m.test.roll(p.table, p.die(m.actor, forCheck))
	log(p, AbilityUsed{
		About: m.actor.about(m.target), Ability: m.test.subject, Difficulty: m.test.difficulty,
		Item: m.item.term(), AP: m.ap, Check: result,
	})
	if result.Success && m.item.heals() {
		p.heal(m.target, m.actor, m.item.Heal)
	}
}

// improvising is whatever the rules don't cover. The turn then waits for the GM.
type improvising struct{ undertaking }

func (improvising) forms(d *draft, act *action) []Action {
	var forms []Action
	for ap := range act.maxAP + 1 {
		forms = append(forms, Action{Action: custom, AP: new(ap), Text: act.In(d.terms)})
	}
	return forms
}

func (improvising) fill(f *fight, m *move, a Action) error {
	if m.text = strings.TrimSpace(a.Text); m.text == "" {
		return domain.ErrRequired.New("text").At("text")
	}
	if a.AP != nil {
		m.ap = *a.AP
	}
	if a.Test == nil {
		return nil
	}
	test, err := m.actor.Sheet.settle(*a.Test, nil, f.house.Comparison)
	m.test = &test
	return domain.Under(err, "test")
}

func (improvising) resolve(p play, m move) {
	fact := Improvised{About: m.actor.about(m.target), Text: m.text, AP: m.ap, Item: m.item.term()}
	if m.test != nil {
		fact.Subject, fact.Check = m.test.subject, new(m.test.roll(p.table, p.die(m.actor, forCheck)))
	}
	log(p, fact)
}
