package d100

import (
	"cmp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// initiativeStep is one of a round's two initiative rolls.
type initiativeStep struct {
	domain.Term
	characteristic domain.Term
	rule           string
	// forTurns is set for R3, where a group goes by its worst member, poise
	// counts and the best result comes first. In R1 all three are the reverse.
	forTurns bool
}

var (
	awarenessRoll = &initiativeStep{Term: awarenessStep, characteristic: perception, rule: "R1"}
	agilityRoll   = &initiativeStep{Term: agilityStep, characteristic: agility, rule: "R3", forTurns: true}

	modPoise = modifier("poise", "Выдержка", "Poise", 0, "R3")
	// poise is what 0, 1 and 2 unplanned AP are worth.
	poise = [...]int{0, 3, 5}
)

// unit is a combatant or a group, as it rolls initiative.
type unit struct {
	members        []*fighter
	characteristic int
	total          int
}

// initiative rolls for everyone who is able to act, and returns their order.
func (p play) initiative(step *initiativeStep) []string {
	units := p.units(step)
	for i := range units {
		p.rollInitiative(&units[i], step)
	}
	slices.SortStableFunc(units, func(a, b unit) int { // ties go to the higher characteristic, then the first joined (R6)
		return cmp.Or(b.total-a.total, b.characteristic-a.characteristic)
	})
	if !step.forTurns {
		slices.Reverse(units)
	}
	var order []string
	told := OrderSet{Step: step.Term}
	for _, u := range units {
		for _, c := range u.members {
			order = append(order, c.ID)
			if !p.quiet() && !c.is(hidden) {
				told.Order = append(told.Order, c.Ref)
			}
		}
	}
	p.log(told)
	return order
}

// units lists those who roll, in join order (R5).
func (f *fight) units(step *initiativeStep) []unit {
	units := make([]unit, 0, len(f.Fighters))
	places := map[int]int{} // formation → index in units
	for i, c := range f.Fighters {
		if c.Formation == 0 || !c.canAct() {
			continue
		}
		value := c.Sheet.Characteristics[step.characteristic.ID]
		place, formed := places[c.Formation]
		if !formed {
			places[c.Formation] = len(units)
			units = append(units, unit{members: f.Fighters[i : i+1 : i+1], characteristic: value})
			continue
		}
		u := &units[place]
		u.members = append(u.members, c)
		if step.forTurns {
			u.characteristic = min(u.characteristic, value)
		} else {
			u.characteristic = max(u.characteristic, value)
		}
	}
	return units
}

// bonuses lists what a unit adds to its d10. Of bonuses with one name, the
// largest counts (R5).
func (f *fight) bonuses(u *unit, step *initiativeStep) lines {
	l := lines{bonusLine(step.characteristic, u.characteristic/10, step.rule)}
	for _, b := range u.namedBonuses() {
		l.add(initiativeLine(b.Name, b.Value, step.rule))
	}
	if step.forTurns {
		calm := 0
		for _, c := range u.members {
			calm = max(calm, poise[max(c.ap()-f.cost(c.Plan.Actions...), 0)])
		}
		l.add(worth(modPoise, calm))
	}
	return l
}

func (u *unit) namedBonuses() []Bonus {
	if len(u.members) == 1 { // one sheet has no name twice
		return u.members[0].Sheet.InitiativeBonuses
	}
	var named []Bonus
	places := map[string]int{} // folded name → index in named
	for _, c := range u.members {
		for _, b := range c.Sheet.InitiativeBonuses {
			key := domain.Fold(b.Name)
			if i, seen := places[key]; seen {
				named[i].Value = max(named[i].Value, b.Value)
			} else {
				places[key], named = len(named), append(named, b)
			}
		}
	}
	return named
}

func (p play) rollInitiative(u *unit, step *initiativeStep) {
	first := u.members[max(slices.IndexFunc(u.members, (*fighter).inPlay), 0)]
	die := p.die(first, nil, 10, step.ID)
	face, bonuses := p.table.Roll(die), p.bonuses(u, step)
	u.total = face + game.Sum(bonuses)
	if p.quiet() {
		return
	}
	whole := InitiativeRolled{Step: step.Term, Group: first.Group, Score: Score{Face: face, Modifiers: bonuses, Total: new(u.total)}}
	inSight := InitiativeRolled{Step: step.Term, Group: first.Group, Score: Score{Face: face}}
	for _, c := range u.members {
		whole.Members = append(whole.Members, c.Ref)
		if !c.is(hidden) {
			inSight.Members = append(inSight.Members, c.Ref)
		}
	}
	// A group's parts may come from a hidden member, so the rest learn only the face.
	if !die.Secret && len(inSight.Members) < len(whole.Members) {
		p.log(inSight)
	}
	p.log(whole)
}
