package d6

import (
	"slices"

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
	Kind       string   `json:"kind" values:"changes" minLength:"1" maxLength:"200" doc:"damage, heal, treat, condition, modifier, sheet, item, weapon, ammunition, give, rest or kill; in an encounter also effect, place, side or scene."`
	Combatants []string `json:"combatants,omitzero" maxItems:"200" doc:"In an encounter, for every kind but scene, unless side is given. Dice are thrown for each, in join order."`

	Amount      wire.Raw `json:"amount,omitzero" shape:"amount" doc:"damage, heal: a number or dice."`
	Soak        *bool    `json:"soak,omitzero" doc:"damage: with false it only takes health, with no armour, resistance or critical."`
	Location    string   `json:"location,omitzero" values:"locations" maxLength:"200" doc:"damage: where a critical lands; rolled unless given."`
	Wound       string   `json:"wound,omitzero" maxLength:"200" doc:"damage: the row of the critical table; bullet unless given."`
	Penetration int      `json:"penetration,omitzero" minimum:"0" maximum:"1000" doc:"damage: the armour that it ignores."`

	Injury string `json:"injury,omitzero" maxLength:"200" doc:"treat: the injury's id. It may be left out if he has only one."`

	Add    wire.Raw `json:"add,omitzero" types:"string,array,object" doc:"weapon: the one that he gains, as on a sheet. condition: a condition, or a list of up to 20."`
	Remove wire.Raw `json:"remove,omitzero" types:"string,array" doc:"weapon: the id or name of the one that he loses. condition: likewise, of those that a ruling added, dead and carried_out. Removals come first."`
	Rounds int      `json:"rounds,omitzero" minimum:"0" maximum:"1000" doc:"condition, modifier, effect: it ends with this many rounds, the one in play included, or with the encounter. 0 removes an effect."`

	Changes []Consequence `json:"changes,omitzero" maxItems:"6" since:"2" doc:"effect: what it does to its bearer at the end of each round. Without them it is a label."`

	Name  string   `json:"name,omitzero" maxLength:"200" doc:"modifier, effect: it replaces one of the same name. item: the name of a new one."`
	Value *int     `json:"value,omitzero" minimum:"-1000" maximum:"1000" doc:"modifier: above 0 it helps, and 0 removes it."`
	Tests []string `json:"tests,omitzero" maxItems:"50" doc:"modifier: characteristics, stats, abilities, save, defence or escape; all of them unless given."`

	Patch wire.Raw `json:"patch,omitzero" types:"object" doc:"sheet: a merge patch of the sheet. scene: one of max_cover."`

	Item       string          `json:"item,omitzero" maxLength:"200" doc:"item, give: its id or name."`
	Count      *int            `json:"count,omitzero" minimum:"-1000000" maximum:"1000000" doc:"item: how many to give, or below 0 to take; 1 unless given. ammunition: likewise of rounds, to the spare ones or, where those are not counted, into the magazine. give: how many items or rounds."`
	Ability    string          `json:"ability,omitzero" maxLength:"200" doc:"item: as on a sheet."`
	Difficulty string          `json:"difficulty,omitzero" maxLength:"200" doc:"item: as on a sheet."`
	Heal       dice.Expression `json:"heal,omitzero" doc:"item: as on a sheet."`
	Use        *Use            `json:"use,omitzero" since:"2" doc:"item: as on a sheet."`

	Weapon     string   `json:"weapon,omitzero" since:"2" maxLength:"200" doc:"ammunition: its id or name; each that counts rounds unless given. give: the one to hand over."`
	Magazines  int      `json:"magazines,omitzero" since:"2" minimum:"-100" maximum:"100" doc:"ammunition: in place of count, so many magazines' worth."`
	Recipient  string   `json:"recipient,omitzero" since:"2" maxLength:"200" doc:"give: a combatant, or between fights a character's id. He gets one of weapon, item and ammunition."`
	Ammunition string   `json:"ammunition,omitzero" since:"2" maxLength:"200" doc:"give: the giver's weapon whose rounds are handed over; all of them unless count is given."`
	Into       string   `json:"into,omitzero" since:"2" maxLength:"200" doc:"give: the recipient's weapon that the rounds are for; the one of the same name unless given."`
	Only       []string `json:"only,omitzero" since:"2" maxItems:"3" enum:"health,magazines" doc:"rest: what it restores; all of these unless given."`

	Cover string `json:"cover,omitzero" maxLength:"200" doc:"place: none, light, medium or heavy, whatever max_cover is. He leaves any melee."`
	Side  string `json:"side,omitzero" maxLength:"200" doc:"side: the one he joins. Any other kind: in place of combatants, all of this side who are alive and on the field."`
	Cause string `json:"cause,omitzero" maxLength:"2000" doc:"kill: for the graveyard."`
}

// rulingKind is one row of the table of rulings. Its form says which fields it takes.
type rulingKind struct {
	domain.Term
	form       []game.Field
	needsFight bool
	general    bool // it names no combatants
	// apply changes one combatant, or with nil the whole fight. If it fails, it
	// has changed nothing.
	apply func(r ruling, c *fighter) error
}

var rulingKinds = slices.Concat(usableKinds, []rulingKind{
	{Term: domain.NewTerm("sheet", "Правка листа", "Edit the sheet"), form: patchForm, apply: ruling.editSheet},
	{Term: domain.NewTerm("item", "Предмет", "Item"), form: lootForm, apply: ruling.loot},
	{Term: domain.NewTerm("place", "Укрытие", "Cover"), form: placeForm, needsFight: true, apply: ruling.place},
	{Term: domain.NewTerm("side", "Смена стороны", "Change sides"), form: sideForm, needsFight: true, apply: ruling.changeSide},
	{Term: domain.NewTerm("scene", "Обстановка", "Scene"), form: sceneForm, needsFight: true, general: true, apply: ruling.scene},
	{Term: domain.NewTerm("kill", "Гибель", "Death"), form: killForm, apply: ruling.slay},
}, gearKinds)

func (k *rulingKind) term() domain.Term { return k.Term }

// ruling is one change as it is being applied.
type ruling struct {
	play
	*Change
	origin
	// rehearsal is set on the pass that only looks for faults, and has no dice.
	rehearsal bool
}

func (r *rules) Rule(t *game.Table, character game.Character, changes []wire.Raw) (game.Fate, error) {
	fates, err := r.RuleAmong(t, []game.Character{character}, changes)
	return fates[0], err
}

// Rule rehearses the whole ruling on a copy first, so that it is refused before
// any die is thrown. A change that the dice then make moot, such as healing
// someone whom the damage has killed, does nothing.
func (f *fight) Rule(t *game.Table, raws []wire.Raw) error {
	changes := make([]Change, len(raws))
	for i, raw := range raws {
		if err := changes[i].read(raw, !f.betweenFights); err != nil {
			return domain.Under(err, "[%d]", i)
		}
	}
	stage, size := f.clone().on(&game.Table{Unattended: true}), new(game.RulingSize)
	rehearse := func(c *Change) error { return ruling{play: stage, Change: c, rehearsal: true}.run(size) }
	if err := fields.Each(changes, "", rehearse); err != nil {
		return err
	}
	return fields.Each(changes, "", func(c *Change) error { return ruling{play: f.on(t), Change: c}.run(nil) })
}

// read blames the kind, not its fields, for a change that belongs to another game.
func (c *Change) read(raw wire.Raw, inFight bool) error {
	var head struct {
		Kind string `json:"kind"`
	}
	if wire.Unmarshal(raw, &head) == nil && head.Kind != "" && kindNamed(head.Kind) == nil {
		return game.ErrNotInThisGame.New(head.Kind).At("kind")
	}
	err := wire.Decode(raw, c)
	c.Rounds = effects.RoundsIn(raw)
	if kind := kindNamed(head.Kind); kind != nil {
		return fields.Suggest(err, kind.ID, kind.fields(inFight))
	}
	return err
}

// kindNamed returns the kind of ruling that someone has named, or nil.
func kindNamed(typed string) *rulingKind {
	return lists.Named(rulingKinds, typed, (*rulingKind).term)
}

// run applies the change. A rehearsal adds it to the size of the ruling.
func (r ruling) run(size *game.RulingSize) error {
	kind := kindNamed(r.Kind)
	switch {
	case kind == nil:
		return game.ErrNotInThisGame.New(r.Kind).At("kind")
	case kind.needsFight && r.betweenFights:
		return game.ErrNeedsFight.New(kind.ID).At("kind")
	}
	if err := kind.accepts(r.Change, !r.betweenFights); err != nil {
		return err
	}
	subjects, err := r.subjects(kind)
	if err == nil && r.rehearsal {
		err = size.Add(len(subjects), r.Amount)
	}
	if err != nil {
		return err
	}
	for _, c := range subjects {
		if err := kind.apply(r, c); err != nil && r.rehearsal {
			return err
		}
	}
	return nil
}

// accepts refuses a change with a field that its kind does not take.
func (k *rulingKind) accepts(change *Change, inFight bool) error {
	form := k.fields(inFight)
	if err := fields.Given(change).Within(fields.Of(form).With("kind"), k.Term); err != nil {
		return fields.Suggest(err, k.ID, form)
	}
	if change.Rounds == effects.NoRounds && k.ID != effectKind {
		return ErrOutOfRange.New(0, 1, maxRounds).At("rounds")
	}
	return nil
}

// maxRounds is the longest that anything may last.
const maxRounds = 1000

// takesSide reports whether side is a field of the kind's own, and so cannot say whom it is about.
func (k *rulingKind) takesSide() bool { return fields.Of(k.form).Has(wholeSideField.ID) }

func (k *rulingKind) fields(inFight bool) []game.Field {
	switch {
	case !inFight || k.general:
		return k.form
	case k.takesSide():
		return slices.Concat([]game.Field{spec.Required(combatantsField)}, k.form)
	}
	return slices.Concat([]game.Field{combatantsField, wholeSideField}, k.form)
}

// subjects lists, in join order, those whom the change is about.
func (r ruling) subjects(kind *rulingKind) ([]*fighter, error) {
	switch bySide := r.Side != "" && !kind.takesSide(); {
	case kind.general:
		return []*fighter{nil}, nil
	case r.betweenFights:
		return r.Fighters[:1], nil // the rest are only there to be handed things
	case bySide && len(r.Combatants) > 0:
		return nil, domain.ErrOneOf.New("combatants, side").At("side")
	case bySide:
		return r.wholeSide(r.Side)
	case len(r.Combatants) == 0:
		return nil, domain.ErrRequired.New("combatants").At("combatants")
	}
	chosen, err := r.findAll(r.Combatants, everybody)
	return chosen, domain.Under(err, "combatants")
}

// wholeSide lists those of a side who are alive and on the field (U4).
func (f *fight) wholeSide(typed string) ([]*fighter, error) {
	members := lists.Without(f.Fighters, func(c *fighter) bool { return !domain.SameName(c.Side, typed) })
	if members == nil {
		return nil, game.ErrUnknownSide.New(typed).At("side")
	}
	return lists.Without(members, func(c *fighter) bool { return c.is(offField) }), nil
}
