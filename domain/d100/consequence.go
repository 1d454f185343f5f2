package d100

// Uses and effects are written in the language of rulings. This file checks their
// changes when they are written, and applies them when their moment comes.

import (
	"cmp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/effects"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/domain/internal/spec"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Consequence is a [Change] that a use or an effect makes, and that so names nobody (U3).
type Consequence struct {
	Kind string `json:"kind" minLength:"1" maxLength:"200" doc:"damage, heal, fatigue, condition or modifier; in a use also effect or smoke. Each takes the fields that it does in a ruling, but smoke lies on the use's own circle."`

	Amount      wire.Raw `json:"amount,omitzero" shape:"amount" doc:"damage, heal, fatigue: a number, or up to 20 dice."`
	Soak        *bool    `json:"soak,omitzero"`
	Location    string   `json:"location,omitzero" values:"locations" maxLength:"200"`
	Penetration int      `json:"penetration,omitzero" minimum:"0" maximum:"1000"`

	Add    wire.Raw `json:"add,omitzero" doc:"condition: a condition, or a list of them."`
	Remove wire.Raw `json:"remove,omitzero" doc:"condition: likewise."`
	Rounds *int     `json:"rounds,omitzero" minimum:"0" maximum:"1000" doc:"condition, modifier, effect, smoke. 0 removes an effect."`

	Name    string        `json:"name,omitzero" maxLength:"200"`
	Value   *int          `json:"value,omitzero" minimum:"-1000" maximum:"1000"`
	Tests   []string      `json:"tests,omitzero" maxItems:"50" maxLength:"200"`
	Changes []Consequence `json:"changes,omitzero" maxItems:"6" doc:"effect: what it does at each round's end."`
}

// The kinds of change that other rules speak of.
const (
	damageKind = "damage"
	healKind   = "heal"
)

var (
	effectTerm = domain.NewTerm("effect", "Длящийся эффект", "Lasting effect")
	smokeTerm  = domain.NewTerm("smoke", "Дым", "Smoke")

	// recurringKinds are the changes that an effect may hold.
	recurringKinds = []rulingKind{
		{domain.NewTerm(damageKind, "Урон", "Damage"), onCharacter, damageForm, play.ruleDamage},
		{domain.NewTerm(healKind, "Лечение", "Healing"), onCharacter, amountForm, play.ruleHeal},
		{fatigueTerm, onCharacter, amountForm, play.ruleFatigue},
		{domain.NewTerm("condition", "Состояние", "Condition"), onCharacter, conditionForm, play.ruleCondition},
		{domain.NewTerm("modifier", "Модификатор", "Modifier"), onCharacter, modifierForm, play.ruleModifier},
	}
	// personalKinds add the effect itself.
	personalKinds = lists.With(recurringKinds, rulingKind{effectTerm, onCombatant, []game.Field{
		spec.Required(nameField), roundsField, changesField("В конце каждого раунда", "At each round's end", recurringKinds),
	}, play.ruleEffect})
	// usableKinds are those that a use may hold.
	usableKinds = lists.With(personalKinds, rulingKind{smokeTerm, onTheField, []game.Field{spec.Required(roundsField)}, play.useSmoke})
)

func changesField(ru, en string, kinds []rulingKind) game.Field {
	group := func(kind rulingKind) game.Field { return spec.FieldFor(game.FieldGroup, kind.Term, kind.form...) }
	return spec.Variants("changes", ru, en, lists.Map(kinds, group)...)
}

// origin says where a change comes from. It is zero for a ruling.
type origin struct {
	// cause is useTerm or effectTerm.
	cause domain.Term
	// by, thing and area are the user, what he uses and where it lands.
	by    *fighter
	thing domain.Term
	area  circle
	// source is the id of the one whose use laid an effect.
	source string
}

func (o origin) isRuling() bool { return o.cause.ID == "" }

func (c Consequence) change(from origin) *Change {
	return &Change{
		Kind: c.Kind, Amount: c.Amount, Soak: c.Soak, Location: c.Location, Penetration: c.Penetration, Add: c.Add, Remove: c.Remove,
		Rounds: effects.Rounds(c.Rounds), Name: c.Name, Value: c.Value, Tests: c.Tests, Changes: c.Changes, origin: from,
	}
}

// cleanConsequences returns the list with all that it names spelled as ids. It
// refuses a change that would be refused whoever it fell on.
func cleanConsequences(typed []Consequence, kinds []rulingKind) ([]Consequence, error) {
	list := slices.Clone(typed)
	return list, fields.Each(list, "changes", func(c *Consequence) error { return c.clean(kinds) })
}

// clean tries the change on a dummy.
func (c *Consequence) clean(kinds []rulingKind) error {
	change := c.change(origin{})
	kind, err := kindAmong(kinds, c.Kind)
	if err == nil {
		err = fields.Suggest(kind.accepts(change, kind.form), kind.ID, kind.form)
	}
	if err != nil {
		return err
	}
	if !effects.FewDice(c.Amount) {
		return ErrOutOfRange.New(bilingual("Число кубиков", "The number of dice"), 0, effects.MaxDice).At("amount")
	}
	if err := cmp.Or(kind.try(change), effects.CheckLength(c)); err != nil {
		return err
	}
	c.Kind, c.Name, c.Tests, c.Changes = kind.ID, domain.Tidy(c.Name), testIDs(c.Tests), change.Changes
	c.Amount = effects.Spelled(c.Amount)
	c.Location, _ = oneOf(locations, c.Location, "") // apply has read it, and the conditions
	for _, listed := range [...]*wire.Raw{&c.Add, &c.Remove} {
		ids, _ := conditionsIn(*listed, conditionTerms, "")
		*listed = zeroIf(len(ids) == 0, wire.Encode(ids))
	}
	return nil
}

func (c Consequence) smokes() bool { return c.Kind == smokeTerm.ID }

// personal reports whether the change falls on combatants.
func (c Consequence) personal() bool { return !c.smokes() }

func (c Consequence) wounds() bool {
	return c.Kind == damageKind || slices.ContainsFunc(c.Changes, Consequence.wounds)
}

// harms reports whether the change is one that nobody would want.
func (c Consequence) harms() bool {
	unwanted := func(id string) bool { return id != hidden && id != elevated && id != mounted }
	return c.Kind == damageKind || c.Kind == fatigueTerm.ID && !c.rests() || c.Value != nil && *c.Value < 0 ||
		slices.ContainsFunc(effects.IDs(c.Add), unwanted) || slices.ContainsFunc(c.Changes, Consequence.harms)
}

// helps reports whether the change is one that anybody would want.
func (c Consequence) helps() bool {
	return c.Kind == healKind || c.Kind == fatigueTerm.ID && c.rests() || c.Value != nil && *c.Value > 0 ||
		slices.ContainsFunc(c.Changes, Consequence.helps)
}

func (c Consequence) rests() bool {
	amount, _ := game.ParseAmount(c.Amount)
	_, high := amount.Bounds()
	return high <= 0
}

// befall applies each change in order, to each victim in order (U3). One that a
// victim has no room for, such as an eleventh effect, passes him by.
func (p play) befall(victims []*fighter, changes []Consequence, from origin) {
	for _, c := range changes {
		kind := lists.Named(usableKinds, c.Kind, (*rulingKind).term)
		if kind == nil {
			continue
		}
		subjects := victims
		if kind.scope == onTheField {
			subjects = []*fighter{nil}
		}
		for _, victim := range subjects {
			_ = kind.apply(p, c.change(from), victim)
		}
	}
}

func (p play) useSmoke(change *Change, _ *fighter) error {
	p.laySmoke(change.origin.area, change.Rounds)
	return nil
}
