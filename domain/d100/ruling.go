package d100

import (
	"cmp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/effects"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/domain/internal/spec"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Change is one part of a GM's ruling. Each kind takes only its own fields.
type Change struct {
	Kind       string   `json:"kind" values:"changes" minLength:"1" maxLength:"200" doc:"damage, heal, fatigue, condition, modifier, sheet, item, weapon, ammunition, give, rest or kill; in an encounter also effect, place, side, group, scene, covers, field or smoke."`
	Combatants []string `json:"combatants,omitzero" maxItems:"200" maxLength:"200" doc:"In an encounter, for every kind but scene, covers, field and smoke, unless side or area is given. Dice are thrown for each, in join order."`

	Amount      wire.Raw `json:"amount,omitzero" shape:"amount" doc:"damage, heal, fatigue: a number or dice. Fatigue below 0 is rest."`
	Soak        *bool    `json:"soak,omitzero" doc:"damage: with false, Toughness and armour take nothing off."`
	Location    string   `json:"location,omitzero" values:"locations" maxLength:"200" doc:"damage: head, arms, body or legs; rolled unless given."`
	Penetration int      `json:"penetration,omitzero" minimum:"0" maximum:"1000" doc:"damage: the armour that it ignores."`

	Add    wire.Raw `json:"add,omitzero" types:"string,array,object" doc:"weapon: the one that he gains, as on a sheet. condition: one of down, stunned, surprised, helpless, immobilised, pinned, prone, hidden, elevated and mounted, or a list."`
	Remove wire.Raw `json:"remove,omitzero" types:"string,array" doc:"weapon: the id or name of the one that he loses. condition: any condition, or a list. field: the id of a wall, a place or a patch of smoke, or a list. Removals come first."`
	Rounds int      `json:"rounds,omitzero" minimum:"0" maximum:"1000" doc:"condition, modifier, effect, smoke: how many rounds it lasts, the one in play included. 0 removes an effect."`

	Changes []Consequence `json:"changes,omitzero" maxItems:"6" since:"2" doc:"effect: what it does to its bearer at the end of each round. Without them it is a label."`

	Name  string   `json:"name,omitzero" maxLength:"200" doc:"modifier, effect: it replaces one of the same name. item: the name of a new one."`
	Value *int     `json:"value,omitzero" minimum:"-1000" maximum:"1000" doc:"modifier: 0 removes it."`
	Tests []string `json:"tests,omitzero" maxItems:"50" maxLength:"200" doc:"modifier: characteristics, skills or parry; all tests unless given."`

	Patch wire.Raw `json:"patch,omitzero" types:"object" doc:"sheet, scene: a merge patch."`
	Item  string   `json:"item,omitzero" maxLength:"200" doc:"item, give: its id or name."`
	Count *int     `json:"count,omitzero" minimum:"-1000000" maximum:"1000000" doc:"item: how many to give, or below 0 to take; 1 unless given. ammunition: likewise of rounds, to the spare ones or, where those are not counted, into the magazine. give: how many items or rounds."`
	Use   *Use     `json:"use,omitzero" since:"2" doc:"item: as on a sheet."`

	Weapon     string   `json:"weapon,omitzero" since:"2" maxLength:"200" doc:"ammunition: its id or name; each that counts rounds unless given. give: the one to hand over."`
	Magazines  int      `json:"magazines,omitzero" since:"2" minimum:"-100" maximum:"100" doc:"ammunition: in place of count, so many magazines' worth."`
	Recipient  string   `json:"recipient,omitzero" since:"2" maxLength:"200" doc:"give: a combatant, or between fights a character's id. He gets one of weapon, item and ammunition."`
	Ammunition string   `json:"ammunition,omitzero" since:"2" maxLength:"200" doc:"give: the giver's weapon whose rounds are handed over; all of them unless count is given."`
	Into       string   `json:"into,omitzero" since:"2" maxLength:"200" doc:"give: the recipient's weapon that the rounds are for; the one of the same name unless given."`
	Only       []string `json:"only,omitzero" since:"2" maxItems:"3" enum:"health,fatigue,magazines" doc:"rest: what it restores; all of these unless given."`

	To     *game.Point  `json:"to,omitzero" doc:"place: where he is put."`
	Side   string       `json:"side,omitzero" maxLength:"200" doc:"side: the one that he joins. Any other kind: in place of combatants, all of this side who are alive (U4)."`
	Group  string       `json:"group,omitzero" maxLength:"200" doc:"group: the one that he joins from the next round; none unless given."`
	Covers []game.Cover `json:"covers,omitzero" maxItems:"200" doc:"covers: all of them, in place of the present ones."`
	Cause  string       `json:"cause,omitzero" maxLength:"2000" doc:"kill: for the graveyard."`

	Walls  []game.Wall   `json:"walls,omitzero" maxItems:"10000" since:"2" doc:"field: walls to add. One whose id is on the field is changed, in the fields that it gives."`
	Places []PlaceChange `json:"places,omitzero" maxItems:"10000" since:"2" doc:"field: places to add. One whose id is on the field is changed, in the fields that it gives."`
	Area   *Region       `json:"area,omitzero" since:"2" doc:"smoke: where it lies. Any other kind: in place of combatants, all who are alive, in it and in a clear line from its centre (U4)."`

	origin origin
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

func (k *rulingKind) term() domain.Term { return k.Term }

var rulingKinds = slices.Concat(personalKinds, []rulingKind{
	{domain.NewTerm("sheet", "Правка листа", "Sheet"), onCharacter, patchForm(sheetForm), play.ruleSheet},
	{domain.NewTerm("item", "Предмет", "Item"), onCharacter, itemForm, play.ruleItem},
	{domain.NewTerm("kill", "Смерть", "Death"), onCharacter, killForm, play.ruleKill},
	{domain.NewTerm("place", "Перемещение", "Place"), onCombatant, placeForm, play.rulePlace},
	{domain.NewTerm("side", "Сторона", "Side"), onCombatant, sideForm, play.ruleSide},
	{domain.NewTerm("group", "Группа", "Group"), onCombatant, []game.Field{groupField}, play.ruleGroup},
	{domain.NewTerm("scene", "Обстановка", "Scene"), onTheField, patchForm(sceneForm), play.ruleScene},
	{domain.NewTerm("covers", "Укрытия", "Covers"), onTheField, []game.Field{spec.Required(coversField)}, play.ruleCovers},
	{domain.NewTerm("field", "Стены, двери и места", "Walls, doors and places"), onTheField, layoutForm, play.ruleField},
	{smokeTerm, onTheField, smokeForm, play.ruleSmoke},
}, gearKinds)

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

func (r *rules) Rule(t *game.Table, character game.Character, changes []wire.Raw) (game.Fate, error) {
	fates, err := r.RuleAmong(t, []game.Character{character}, changes)
	return fates[0], err
}

// wholeSheet is his sheet with the conditions on it.
func (c *fighter) wholeSheet() Sheet {
	s := c.Sheet
	s.Conditions = c.Conditions.less(dead)
	return s
}

func (p play) rule(changes []wire.Raw) error {
	var size game.RulingSize
	return fields.Each(changes, "", func(raw *wire.Raw) error { return p.change(*raw, &size) })
}

func (p play) change(raw wire.Raw, size *game.RulingSize) error {
	change, kind, err := p.readChange(raw)
	if err != nil {
		return err
	}
	subjects, err := p.subjects(kind, change)
	if err != nil {
		return err
	}
	if err := size.Add(len(subjects), change.Amount); err != nil {
		return err
	}
	if len(subjects) == 0 && lists.Named(personalKinds, kind.ID, (*rulingKind).term) != nil {
		return kind.try(change) // a mistake is one though it falls on nobody
	}
	for _, c := range subjects {
		if err := kind.apply(p, change, c); err != nil {
			return err
		}
	}
	return nil
}

// try makes a change on a dummy, to find what would be refused whoever it fell on.
func (k *rulingKind) try(change *Change) error {
	stage := play{&fight{rules: new(rules)}, &game.Table{Dice: lowestFaces{}, Unattended: true}}
	return k.apply(stage, change, &fighter{Sheet: Sheet{MaxHealth: 1, HealthLeft: 1}})
}

// treatKind is a change that only the d6 game has.
const treatKind = "treat"

func noInjuries() error {
	return game.ErrNotInThisGame.New(bilingual("лечение травм; здоровье возвращает heal", "injuries to treat; use heal")).At("kind")
}

// kindAmong finds the kind that someone has typed.
func kindAmong(kinds []rulingKind, typed string) (*rulingKind, error) {
	if kind := lists.Named(kinds, typed, (*rulingKind).term); kind != nil {
		return kind, nil
	}
	if typed == treatKind {
		return nil, noInjuries()
	}
	ids := lists.Map(kinds, func(k rulingKind) string { return k.ID })
	return nil, ErrNotOneOf.New(typed, strings.Join(ids, ", ")).At("kind")
}

// readChange decodes a change, finds its kind, and checks its fields against that.
func (f *fight) readChange(raw wire.Raw) (*Change, *rulingKind, error) {
	var typed string
	// The other game's kind has fields that Change would refuse first.
	if wire.Unmarshal(wire.Member(raw, "kind"), &typed) == nil && typed == treatKind {
		return nil, nil, noInjuries()
	}
	change := new(Change)
	misshapen := wire.Decode(raw, change)
	kind, err := kindAmong(rulingKinds, typed)
	if err != nil {
		return nil, nil, cmp.Or(misshapen, err)
	}
	form := kind.fields(f.betweenFights)
	switch {
	case misshapen != nil:
	case f.betweenFights && kind.scope != onCharacter:
		return nil, nil, game.ErrNeedsFight.New(kind.ID).At("kind")
	default:
		change.Rounds = effects.RoundsIn(raw)
		misshapen = kind.accepts(change, form)
	}
	return change, kind, fields.Suggest(misshapen, kind.ID, form)
}

// accepts refuses a change that has a field which a form lacks, or lacks one that it requires.
func (k *rulingKind) accepts(change *Change, form []game.Field) error {
	const maxRounds = 1000
	given := fields.Set(wire.Members(wire.Encode(change)))
	if err := given.Within(fields.Of(form).With("kind"), k.Term); err != nil {
		return err
	}
	for _, field := range form {
		if field.Required && !given.Has(field.ID) {
			return domain.ErrRequired.New(field.ID).At(field.ID)
		}
	}
	if change.Rounds == effects.NoRounds && k.Term != effectTerm {
		return ErrOutOfRange.New("rounds", 1, maxRounds).At("rounds")
	}
	return nil
}

// takesSide reports whether side is a field of the kind's own, and so cannot say whom it is about.
func (k *rulingKind) takesSide() bool { return fields.Of(k.form).Has(wholeSideField.ID) }

// fields is the kind's form, with the ways to say whom it is about where that must be said.
func (k *rulingKind) fields(betweenFights bool) []game.Field {
	switch {
	case betweenFights || k.scope == onTheField:
		return k.form
	case k.takesSide():
		return append([]game.Field{combatantsField, wholeAreaField}, k.form...)
	}
	return append([]game.Field{combatantsField, wholeSideField, wholeAreaField}, k.form...)
}

// subjects lists those whom a change is about, in join order (U4).
func (f *fight) subjects(kind *rulingKind, change *Change) ([]*fighter, error) {
	switch bySide := change.Side != "" && !kind.takesSide(); {
	case f.betweenFights:
		return f.Fighters[:1], nil // the rest are only there to be handed things
	case kind.scope == onTheField:
		return []*fighter{nil}, nil
	case oneIf(len(change.Combatants) > 0)+oneIf(bySide)+oneIf(change.Area != nil) > 1:
		return nil, domain.ErrOneOf.New("combatants, side, area").At("combatants")
	case bySide:
		return f.wholeSide(change.Side)
	case change.Area != nil:
		area, err := f.circleOfRegion(change.Area)
		return f.livingIn(area), domain.Under(err, "area")
	case len(change.Combatants) == 0:
		return nil, domain.ErrRequired.New("combatants").At("combatants")
	}
	named := map[*fighter]bool{}
	for i, name := range change.Combatants {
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

// wholeSide lists the living of a side.
func (f *fight) wholeSide(typed string) ([]*fighter, error) {
	members := lists.Without(f.Fighters, func(c *fighter) bool { return !domain.SameName(c.Side, typed) })
	if members == nil {
		return nil, game.ErrUnknownSide.New(typed).At("side")
	}
	return lists.Without(members, func(c *fighter) bool { return c.is(dead) }), nil
}
