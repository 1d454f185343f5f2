package d6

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
	Kind string `json:"kind" minLength:"1" maxLength:"200" doc:"damage, heal, treat, condition or modifier; in a use also effect. Each takes the fields that it does in a ruling."`

	Amount      wire.Raw `json:"amount,omitzero" shape:"amount" doc:"damage, heal: a number, or up to 20 dice."`
	Soak        *bool    `json:"soak,omitzero"`
	Location    string   `json:"location,omitzero" values:"locations" maxLength:"200"`
	Wound       string   `json:"wound,omitzero" maxLength:"200"`
	Penetration int      `json:"penetration,omitzero" minimum:"0" maximum:"1000"`
	Injury      string   `json:"injury,omitzero" maxLength:"200" doc:"treat: the injury's id; his oldest unless given."`

	Add    wire.Raw `json:"add,omitzero" doc:"condition: a condition, or a list of them."`
	Remove wire.Raw `json:"remove,omitzero" doc:"condition: likewise."`
	Rounds *int     `json:"rounds,omitzero" minimum:"0" maximum:"1000" doc:"condition, modifier, effect. 0 removes an effect."`

	Name    string        `json:"name,omitzero" maxLength:"200"`
	Value   *int          `json:"value,omitzero" minimum:"-1000" maximum:"1000"`
	Tests   []string      `json:"tests,omitzero" maxItems:"50"`
	Changes []Consequence `json:"changes,omitzero" maxItems:"6" doc:"effect: what it does at each round's end."`
}

// The kinds of change that other rules speak of.
const (
	damageKind    = "damage"
	healKind      = "heal"
	treatKind     = "treat"
	conditionKind = "condition"
	modifierKind  = "modifier"
	effectKind    = "effect"
)

var (
	// recurringKinds are the changes that an effect may hold.
	recurringKinds = []rulingKind{
		{Term: domain.NewTerm(damageKind, "Урон", "Damage"), form: damageForm, apply: ruling.damage},
		{Term: domain.NewTerm(healKind, "Лечение", "Healing"), form: healForm, apply: ruling.restore},
		{Term: domain.NewTerm(treatKind, "Лечение травмы", "Treat an injury"), form: treatForm, apply: ruling.treat},
		{Term: domain.NewTerm(conditionKind, "Состояние", "Condition"), form: conditionForm, apply: ruling.condition},
		{Term: domain.NewTerm(modifierKind, "Модификатор", "Modifier"), form: bonusForm, apply: ruling.modifier},
	}
	// usableKinds are those that a use may.
	usableKinds = lists.With(recurringKinds, rulingKind{
		Term: domain.NewTerm(effectKind, "Длящийся эффект", "Lasting effect"), needsFight: true, apply: ruling.effect,
		form: []game.Field{spec.Required(nameField), roundsField, changesField("В конце каждого раунда", "At each round's end", recurringKinds)},
	})
)

func changesField(ru, en string, kinds []rulingKind) game.Field {
	group := func(kind rulingKind) game.Field { return spec.FieldFor(game.FieldGroup, kind.Term, kind.form...) }
	return spec.Variants("changes", ru, en, lists.Map(kinds, group)...)
}

// origin says where a change comes from. It is zero for a ruling.
type origin struct {
	// by is the one who uses an item, and source the id of the one whose use laid an effect.
	by     *fighter
	source string
	// unasked is set if no GM is there to choose.
	unasked bool
}

func (c Consequence) change() *Change {
	return &Change{
		Kind: c.Kind, Amount: c.Amount, Soak: c.Soak, Location: c.Location, Wound: c.Wound, Penetration: c.Penetration, Injury: c.Injury,
		Add: c.Add, Remove: c.Remove, Rounds: effects.Rounds(c.Rounds), Name: c.Name, Value: c.Value, Tests: c.Tests, Changes: c.Changes,
	}
}

// cleanConsequences returns the list with all that it names spelled as ids.
// It refuses a change that would be refused whoever it fell on.
func cleanConsequences(typed []Consequence, kinds []rulingKind) ([]Consequence, error) {
	list := slices.Clone(typed)
	return list, fields.Each(list, "changes", func(c *Consequence) error { return c.clean(kinds) })
}

func (c *Consequence) clean(kinds []rulingKind) error {
	rows := make(table, len(kinds))
	for i, kind := range kinds {
		rows[i] = row{kind.Term, i}
	}
	named, err := rows.find(c.Kind)
	if err != nil {
		return domain.Under(err, "kind")
	}
	kind, dummy := &kinds[named.value], &fighter{Sheet: new(Sheet{HealthPoints: 1}).neutral()}
	r := ruling{play: new(fight).on(&game.Table{Unattended: true}), Change: c.change(), rehearsal: true}
	if err := cmp.Or(kind.accepts(r.Change, false), effects.CheckLength(c)); err != nil {
		return err
	}
	if err := kind.apply(r, dummy); err != nil && kind.ID != treatKind { // the dummy has no injury
		return err
	}
	if !effects.FewDice(c.Amount) {
		return ErrSheetDice.New(effects.MaxDice).At("amount")
	}
	c.Kind, c.Amount, c.Name, c.Changes = kind.ID, effects.Spelled(c.Amount), domain.Tidy(c.Name), r.Changes
	_ = cmp.Or(locations.normalise(&c.Location, ""), wounds.normalise(&c.Wound, "")) // apply has read them
	c.Tests = slices.Clone(c.Tests)
	for i, test := range c.Tests {
		c.Tests[i] = scopeNamed(test).ID
	}
	for _, listed := range [...]*wire.Raw{&c.Add, &c.Remove} {
		set, _ := r.conditionsIn(*listed, conditionTable, "") // apply has read them
		*listed = zeroIf(set == 0, wire.Encode(set.ids()))
	}
	return nil
}

// harms reports whether the change is one that nobody would want.
func (c Consequence) harms() bool {
	return c.Kind == damageKind || c.Value != nil && *c.Value < 0 || slices.ContainsFunc(c.Changes, Consequence.harms) ||
		slices.ContainsFunc(effects.IDs(c.Add), func(id string) bool { return conditionNamed(id) != hidden })
}

// helps reports whether the change is one that anybody would want.
func (c Consequence) helps() bool {
	return c.Kind == healKind || c.Kind == treatKind || c.Value != nil && *c.Value > 0 || slices.ContainsFunc(c.Changes, Consequence.helps)
}

func (c Consequence) wounds() bool {
	return c.Kind == damageKind || slices.ContainsFunc(c.Changes, Consequence.wounds)
}

// befall applies each change in order, to each victim in order (U3). One that has
// become moot, such as healing the dead, does nothing.
func (p play) befall(victims []*fighter, changes []Consequence, from origin) {
	from.unasked = true
	for _, c := range changes {
		kind := lists.Named(usableKinds, c.Kind, (*rulingKind).term)
		for _, victim := range victims {
			if kind != nil && !victim.is(offField) {
				_ = kind.apply(ruling{play: p, Change: c.change(), origin: from}, victim)
			}
		}
	}
}
