package d100

import (
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/lists"
	"roundkeeper/domain/internal/spec"
	"roundkeeper/domain/wire"
)

// Change is one part of a GM's ruling. Each kind takes only its own fields.
type Change struct {
	Kind       string   `json:"kind" values:"changes" minLength:"1" maxLength:"200" doc:"damage, heal, fatigue, condition, modifier, sheet, item or kill; in an encounter also place, side, group, scene, covers, field or smoke."`
	Combatants []string `json:"combatants,omitzero" maxItems:"200" maxLength:"200" doc:"In an encounter, for every kind but scene, covers, field and smoke. Dice are thrown for each, in join order."`

	Amount      wire.Raw `json:"amount,omitzero" shape:"amount" doc:"damage, heal, fatigue: a number or dice. Fatigue below 0 is rest."`
	Soak        *bool    `json:"soak,omitzero" doc:"damage: with false, Toughness and armour take nothing off."`
	Location    string   `json:"location,omitzero" values:"locations" maxLength:"200" doc:"damage: head, arms, body or legs; rolled unless given."`
	Penetration int      `json:"penetration,omitzero" minimum:"0" maximum:"1000" doc:"damage: the armour that it ignores."`

	Add    wire.Raw `json:"add,omitzero" types:"string,array" doc:"condition: one of down, stunned, surprised, helpless, immobilised, pinned, prone, hidden, elevated and mounted, or a list."`
	Remove wire.Raw `json:"remove,omitzero" types:"string,array" doc:"condition: any condition, or a list. field: the id of a wall, a place or a patch of smoke, or a list. Removals come first."`
	Rounds int      `json:"rounds,omitzero" minimum:"1" maximum:"1000" doc:"condition, modifier, smoke: how many rounds it lasts, the one in play included."`

	Name  string   `json:"name,omitzero" maxLength:"200" doc:"modifier: it replaces one of the same name. item: the name of a new one."`
	Value *int     `json:"value,omitzero" minimum:"-1000" maximum:"1000" doc:"modifier: 0 removes it."`
	Tests []string `json:"tests,omitzero" maxItems:"50" maxLength:"200" doc:"modifier: characteristics, skills or parry; all tests unless given."`

	Patch wire.Raw `json:"patch,omitzero" types:"object" doc:"sheet, scene: a merge patch."`
	Item  string   `json:"item,omitzero" maxLength:"200" doc:"item: its id or name."`
	Count *int     `json:"count,omitzero" minimum:"-1000000" maximum:"1000000" doc:"item: how many to give, or below 0 to take; 1 unless given."`

	To     *game.Point  `json:"to,omitzero" doc:"place: where he is put."`
	Side   string       `json:"side,omitzero" maxLength:"200" doc:"side: the one that he joins."`
	Group  string       `json:"group,omitzero" maxLength:"200" doc:"group: the one that he joins from the next round; none unless given."`
	Covers []game.Cover `json:"covers,omitzero" maxItems:"200" doc:"covers: all of them, in place of the present ones."`
	Cause  string       `json:"cause,omitzero" maxLength:"2000" doc:"kill: for the graveyard."`

	Walls  []game.Wall  `json:"walls,omitzero" maxItems:"10000" since:"2" doc:"field: walls to add. One whose id is on the field is changed, in the fields that it gives."`
	Places []game.Place `json:"places,omitzero" maxItems:"10000" since:"2" doc:"field: places to add, or to put in place of those with their ids."`
	Area   *Region      `json:"area,omitzero" since:"2" doc:"smoke: where it lies."`
}

// scope says what a kind of ruling is about.
type scope int

const (
	onCharacter scope = iota // in a fight or between fights
	onCombatant
	onTheField
)

// rulingKind is a row of the table of rulings. Its form is also the list of
// the fields that it takes and requires.
type rulingKind struct {
	domain.Term
	scope scope
	form  []game.Field
	// apply gets a nil combatant in a ruling on the field.
	apply func(play, *Change, *fighter) error
}

var rulingKinds = []rulingKind{
	{domain.NewTerm("damage", "Урон", "Damage"), onCharacter, damageForm, play.ruleDamage},
	{domain.NewTerm("heal", "Лечение", "Healing"), onCharacter, amountForm, play.ruleHeal},
	{fatigueTerm, onCharacter, amountForm, play.ruleFatigue},
	{domain.NewTerm("condition", "Состояние", "Condition"), onCharacter, conditionForm, play.ruleCondition},
	{domain.NewTerm("modifier", "Модификатор", "Modifier"), onCharacter, effectForm, play.ruleModifier},
	{domain.NewTerm("sheet", "Правка листа", "Sheet"), onCharacter, patchForm(sheetForm), play.ruleSheet},
	{domain.NewTerm("item", "Предмет", "Item"), onCharacter, itemForm, play.ruleItem},
	{domain.NewTerm("kill", "Смерть", "Death"), onCharacter, killForm, play.ruleKill},
	{domain.NewTerm("place", "Перемещение", "Place"), onCombatant, placeForm, play.rulePlace},
	{domain.NewTerm("side", "Сторона", "Side"), onCombatant, sideForm, play.ruleSide},
	{domain.NewTerm("group", "Группа", "Group"), onCombatant, []game.Field{groupField}, play.ruleGroup},
	{domain.NewTerm("scene", "Обстановка", "Scene"), onTheField, patchForm(sceneForm), play.ruleScene},
	{domain.NewTerm("covers", "Укрытия", "Covers"), onTheField, []game.Field{spec.Required(coversField)}, play.ruleCovers},
	{domain.NewTerm("field", "Стены, двери и места", "Walls, doors and places"), onTheField, layoutForm, play.ruleField},
	{domain.NewTerm("smoke", "Дым", "Smoke"), onTheField, smokeForm, play.ruleSmoke},
}

// Rule rehearses the changes on a clone, so that no die is thrown for a ruling
// that a later change would get refused. No refusal depends on a face.
func (f *fight) Rule(t *game.Table, changes []wire.Raw) error {
	rehearsal := play{f.clone(), &game.Table{Dice: lowestFaces{}, Unattended: true}}
	if err := rehearsal.rule(changes); err != nil {
		return err
	}
	return play{f, t}.rule(changes)
}

type lowestFaces struct{}

func (lowestFaces) Roll(dice.Die) int { return 1 }

// Rule runs a ruling between fights as one in a fight of one, and leaves the
// conditions on the sheet.
func (r *rules) Rule(t *game.Table, character game.Character, changes []wire.Raw) (game.Fate, error) {
	c := fighterOf(character)
	f := &fight{rules: r, state: state{Fighters: []*fighter{&c}}, betweenFights: true}
	f.reindex()
	if err := f.Rule(t, changes); err != nil {
		return game.Fate{}, err
	}
	return c.fateWith(c.wholeSheet()), nil
}

// wholeSheet is his sheet with the conditions on it.
func (c *fighter) wholeSheet() Sheet {
	s := c.Sheet
	s.Conditions = c.Conditions.less(dead)
	return s
}

func (p play) rule(changes []wire.Raw) error {
	var size game.RulingSize
	for i, raw := range changes {
		if err := p.change(raw, &size); err != nil {
			return domain.Under(err, "[%d]", i)
		}
	}
	return nil
}

func (p play) change(raw wire.Raw, size *game.RulingSize) error {
	var head struct {
		Kind string `json:"kind"`
	}
	// The other game's kind has fields that Change would refuse first.
	if wire.Unmarshal(raw, &head) == nil && head.Kind == "treat" {
		return game.ErrNotInThisGame.New(bilingual("лечение травм; здоровье возвращает heal", "injuries to treat; use heal")).At("kind")
	}
	var change Change
	if err := wire.Decode(raw, &change); err != nil {
		return err
	}
	kind, err := p.kindOf(&change)
	if err != nil {
		return err
	}
	subjects, err := p.subjects(kind, change.Combatants)
	if err != nil {
		return err
	}
	if err := size.Add(len(subjects), change.Amount); err != nil {
		return err
	}
	for _, c := range subjects {
		if err := kind.apply(p, &change, c); err != nil {
			return err
		}
	}
	return nil
}

// kindOf finds a change's kind, and checks its fields against it.
func (f *fight) kindOf(change *Change) (rulingKind, error) {
	i := slices.IndexFunc(rulingKinds, func(k rulingKind) bool { return k.Matches(change.Kind) })
	if i < 0 {
		var ids []string
		for _, k := range rulingKinds {
			ids = append(ids, k.ID)
		}
		return rulingKind{}, ErrNotOneOf.New(change.Kind, strings.Join(ids, ", ")).At("kind")
	}
	kind, given := rulingKinds[i], wire.Members(wire.Encode(change))
	if f.betweenFights && kind.scope != onCharacter {
		return kind, game.ErrNeedsFight.New(kind.ID).At("kind")
	}
	form := kind.fields(f.betweenFights)
	for _, name := range given {
		if name != "kind" && !slices.ContainsFunc(form, func(field game.Field) bool { return field.ID == name }) {
			return kind, game.ErrFieldNotTaken.New(kind.Term, name).At(name)
		}
	}
	for _, field := range form {
		if field.Required && !slices.Contains(given, field.ID) {
			return kind, domain.ErrRequired.New(field.ID).At(field.ID)
		}
	}
	return kind, nil
}

// fields is the kind's form, with whom it is about where that must be said.
func (k rulingKind) fields(betweenFights bool) []game.Field {
	if betweenFights || k.scope == onTheField {
		return k.form
	}
	return append([]game.Field{combatantsField}, k.form...)
}

// subjects lists those whom a change names, in join order.
func (f *fight) subjects(kind rulingKind, typed []string) ([]*fighter, error) {
	switch {
	case f.betweenFights:
		return f.Fighters, nil
	case kind.scope == onTheField:
		return []*fighter{nil}, nil
	case len(typed) == 0:
		return nil, domain.ErrRequired.New("combatants").At("combatants")
	}
	named := map[*fighter]bool{}
	for i, name := range typed {
		c, err := f.find(name, f.fighter)
		if err == nil && named[c] {
			err = domain.ErrDuplicate.New(name)
		}
		if err != nil {
			return nil, domain.Under(err, "combatants[%d]", i)
		}
		named[c] = true
	}
	return lists.Without(f.Fighters, func(c *fighter) bool { return !named[c] }), nil
}
