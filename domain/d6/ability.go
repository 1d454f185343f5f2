package d6

import (
	"cmp"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// undertaking is what using an ability and a custom action have in common: an
// item that is used up whatever comes of it (K3), and perhaps a check.
type undertaking struct{}

func (undertaking) blocked(*fight, boundAction) error { return nil }

func (undertaking) begin(_ play, act boundAction) {
	if act.item != nil {
		act.actor.Sheet.restock(act.item, -1)
	}
}

func (undertaking) forecast(_ *forecaster, act boundAction) []game.RollForecast {
	if act.test == nil {
		return nil
	}
	return []game.RollForecast{act.test.forecast(forCheck, act.target)}
}

// abilityUse is an ability check, which with an item may heal the target.
type abilityUse struct{ undertaking }

// anyAbility stands for one that is not on the sheet.
var anyAbility = domain.Text{RU: "Импровизация", EN: "Improvisation"}

func (abilityUse) forms(d *draft, _ *actionDef) []Action {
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
		forms = append(forms, atEachDifficulty(Action{Ability: anyAbility.In(d.lang), Characteristic: intelligence}, "")...)
	}
	return forms
}

// treatments lists the uses of an item: if it heals, on the actor and on each ally.
func (d *draft) treatments(a Action, item *Item) []Action {
	if !item.heals() {
		return []Action{a}
	}
	allies := lists.Keep(d.Fighters, func(c *fighter) bool { return c.Side == d.actor.Side && d.actor.sees(c) })
	return lists.Map(allies, func(c *fighter) Action { return a.at(c.ID) })
}

func (abilityUse) fill(f *fight, act *boundAction, a Action) error {
	if a.Ability == "" && (act.item == nil || act.item.Ability == "") {
		return domain.ErrRequired.New("ability").At("ability")
	}
	trial := Trial{Ability: a.Ability, Characteristic: a.Characteristic, Difficulty: a.Difficulty}
	test, err := act.actor.Sheet.checkFor(trial, act.item, f.house.Comparison)
	act.test, act.ap = &test, test.dice
	if act.item.heals() {
		act.target = cmp.Or(act.target, act.actor)
	}
	return err
}

func (abilityUse) resolve(p play, act boundAction) {
	result := act.test.roll(p.table, p.die(act.actor, forCheck))
	log(p, AbilityUsed{
		About: act.actor.about(act.target), Ability: act.test.subject, Difficulty: act.test.difficulty,
		Item: act.item.term(), AP: act.ap, Check: result,
	})
	if result.Success && act.item.heals() {
		p.heal(act.target, origin{by: act.actor}, act.item.Heal)
	}
}

// improvising is whatever the rules don't cover. The turn then waits for the GM.
type improvising struct{ undertaking }

func (improvising) forms(d *draft, def *actionDef) []Action {
	var forms []Action
	for ap := range def.maxAP + 1 {
		forms = append(forms, Action{Action: custom, AP: new(ap), Text: def.In(d.lang)})
	}
	return forms
}

func (improvising) fill(f *fight, act *boundAction, a Action) error {
	if act.text = strings.TrimSpace(a.Text); act.text == "" {
		return domain.ErrRequired.New("text").At("text")
	}
	if a.AP != nil {
		act.ap = *a.AP
	}
	if a.Test == nil {
		return nil
	}
	test, err := act.actor.Sheet.checkFor(*a.Test, nil, f.house.Comparison)
	act.test = &test
	return domain.Under(err, "test")
}

func (improvising) resolve(p play, act boundAction) {
	fact := Improvised{About: act.actor.about(act.target), Text: act.text, AP: act.ap, Item: act.item.term()}
	if act.test != nil {
		fact.Subject, fact.Check = act.test.subject, new(act.test.roll(p.table, p.die(act.actor, forCheck)))
	}
	log(p, fact)
	p.awaitGM(act.actor)
}
