package d6

import (
	"cmp"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// alive refuses the dead.
func (c *fighter) alive() error {
	if c.is(dead) {
		return ErrTargetGone.New(c.Name).At("combatants")
	}
	return nil
}

// body is what many call the torso.
var body = domain.NewTerm("body", "Корпус", "Body")

func (r ruling) damage(c *fighter) error {
	amount, err := game.ParseAmount(r.Amount)
	h := hit{by: r.by, source: r.source, weapon: &Weapon{Damage: amount, Wound: cmp.Or(r.Wound, bullet)}, location: r.Location, penetration: r.Penetration}
	if body.Matches(h.location) {
		h.location = torso
	}
	err = cmp.Or(err, checkNotNegative(amount.Bounds()), c.alive(),
		wounds.normalise(&h.weapon.Wound, "wound"), locations.normalise(&h.location, "location"))
	switch {
	case err != nil || r.rehearsal:
	case r.Soak == nil || *r.Soak:
		r.harm(c, h)
	default:
		r.wound(c, r.rollDamage(c, h, 0))
	}
	return err
}

// checkNotNegative refuses an amount that can only be below 0.
func checkNotNegative(_, high int) error {
	return domain.Under(within(high, 0, game.MaxAmount), "amount")
}

// restore is rehearsed at its best, so that a later change may count on his waking.
func (r ruling) restore(c *fighter) error {
	amount, err := game.ParseAmount(r.Amount)
	low, high := amount.Bounds()
	switch err = cmp.Or(err, checkNotNegative(low, high), c.alive()); {
	case err != nil:
	case r.rehearsal:
		c.Sheet.heal(high)
	default:
		r.heal(c, r.origin, amount)
	}
	return err
}

func (r ruling) treat(c *fighter) error {
	injuries := c.Sheet.Injuries
	injury := lists.Named(injuries, r.Injury, (*Injury).term)
	switch {
	case r.Injury == "" && (len(injuries) == 1 || r.unasked && len(injuries) > 1):
		injury = &injuries[0]
	case r.Injury == "":
		return domain.ErrRequired.New("injury").At("injury")
	case injury == nil:
		return ErrUnknownInjury.New(c.Name, r.Injury).At("injury")
	}
	before := c.conditions()
	c.Sheet.Injuries = lists.Without(injuries, func(i Injury) bool { return i.ID == injury.ID })
	c.Sheet.refresh()
	log(r.play, InjuryTreated{About: c.about(nil), Injury: injury.term()})
	r.applyConsequences(c, before)
	return nil
}

func (r ruling) slay(c *fighter) error {
	cause := causeRuling
	if typed := strings.TrimSpace(r.Cause); typed != "" {
		cause = domain.Term{ID: causeRuling.ID, Name: typed}
	}
	err := c.alive()
	r.kill(c, cause)
	return err
}

func (r ruling) condition(c *fighter) error {
	add, err := r.conditionsIn(r.Add, imposable, "add")
	remove, removeErr := r.conditionsIn(r.Remove, conditionTable, "remove")
	if err = cmp.Or(err, removeErr); err != nil {
		return err
	}
	if add|remove == 0 {
		return domain.ErrRequired.New("add").At("add")
	}
	next := *c
	for _, condition := range remove.rows() {
		if next.lift(condition); next.is(conditions(condition.value)) {
			return ErrConditionHasCause.New(c.Name, condition.Term).At("remove")
		}
	}
	for _, condition := range add.rows() {
		next.impose(condition, r.Rounds)
	}
	before := c.conditions()
	*c = next
	r.applyConsequences(c, before)
	return nil
}

// conditionsIn reads one typed condition, or a list of them.
func (r ruling) conditionsIn(raw wire.Raw, allowed table, field string) (conditions, error) {
	const maxListed = 20
	typed, err := fields.Strings(raw, maxListed)
	if err != nil {
		return 0, domain.Under(err, "%s", field)
	}
	var set conditions
	for i, name := range typed {
		condition, err := allowed.find(name)
		if r.betweenFights && conditions(condition.value).has(hidden|offField) {
			err = game.ErrNeedsFight.New("condition: " + condition.ID)
		}
		if err != nil {
			return 0, domain.Under(err, "%s[%d]", field, i)
		}
		set |= conditions(condition.value)
	}
	return set, nil
}

// impose gives c one of the [imposable] conditions, for so many rounds or with 0 for good.
func (c *fighter) impose(condition row, rounds int) {
	if conditions(condition.value) == hidden {
		c.Hidden, c.HiddenFor = true, rounds
		return
	}
	c.Sheet.impose(Condition{ID: condition.ID, Rounds: rounds})
}

// lift takes a condition away, unless it follows from the sheet.
func (c *fighter) lift(condition row) {
	switch set := conditions(condition.value); {
	case set == hidden:
		c.Hidden, c.HiddenFor = false, 0
	case set == carriedOut:
		c.Carried = false
	case set == dead && c.Sheet.Effective.Endurance > 0: // with no Endurance he stays dead (W6)
		c.Death = domain.Term{}
	default:
		c.Sheet.lift(condition.ID)
	}
}
