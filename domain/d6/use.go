package d6

import (
	"cmp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/effects"
	"roundkeeper/domain/internal/spec"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Use is what an item or a weapon does under the action use. The game has no
// grenades, so the GM writes them, in the language of rulings (U1).
type Use struct {
	AP        *int          `json:"ap,omitzero" minimum:"0" maximum:"20" doc:"1 unless given."`
	Test      *Trial        `json:"test,omitzero" doc:"Without one it always works. An unlearned ability goes by Intelligence, unless a characteristic is named."`
	Targets   int           `json:"targets,omitzero" minimum:"1" maximum:"20" doc:"How many may be named; 1 unless given."`
	OnFailure string        `json:"on_failure,omitzero" enum:"nothing,gm" doc:"With gm, a failed test stops the turn for the GM's ruling."`
	Changes   []Consequence `json:"changes,omitzero" maxItems:"6" doc:"What a pass does to each target."`
}

var useField = spec.Field(game.FieldGroup, "use", "Что делает при применении", "What using it does",
	spec.Field(game.FieldInteger, "ap", "Стоит ОД (пусто — 1)", "AP (empty for 1)"),
	spec.Field(game.FieldInteger, "targets", "Сколько целей (пусто — 1)", "How many targets (empty for 1)"),
	spec.Field(game.FieldGroup, "test", "Проверка", "Check",
		spec.Choice("stat", "Умение", "Stat", stats.terms()...), abilityField,
		spec.Choice("characteristic", "Характеристика", "Characteristic", characteristics.terms()...), difficultyField),
	effects.OnFailureField,
	changesField("При успехе", "On a pass", usableKinds))

func (u *Use) cost() int { return *cmp.Or(u.AP, new(1)) }

func (u *Use) mostTargets() int { return max(u.Targets, 1) }

// harmful reports whether it is meant for enemies. A stimulant with a price is not.
func (u *Use) harmful() bool {
	return slices.ContainsFunc(u.Changes, Consequence.harms) && !slices.ContainsFunc(u.Changes, Consequence.helps)
}

// check is the use's roll for someone, or nil if it has none.
func (u *Use) check(s *Sheet, comparison game.Comparison) (*check, error) {
	if u.Test == nil {
		return nil, nil
	}
	trial := *u.Test
	if trial.Ability != "" {
		trial.Characteristic = cmp.Or(trial.Characteristic, intelligence)
	}
	test, err := s.checkFor(trial, nil, comparison)
	return &test, domain.Under(err, "test")
}

// cleanUse checks a use, if there is one, and puts a copy with its defaults in its place.
func cleanUse(use **Use) error {
	if *use == nil {
		return nil
	}
	u := **use
	*use, u.AP = &u, new(u.cost())
	if u.Test != nil {
		u.Test = u.Test.withStat()
	}
	if _, err := u.check(new(Sheet), game.Below); err != nil {
		return domain.Under(err, "use")
	}
	if u.Test != nil {
		u.Test.spell()
	}
	var err error
	u.Changes, err = cleanConsequences(u.Changes, usableKinds)
	return domain.Under(err, "use")
}

// spell puts a checked test in the one way in which a form offers it, and its words read back.
func (t *Trial) spell() {
	_ = cmp.Or(stats.normalise(&t.Stat, ""), characteristics.normalise(&t.Characteristic, ""), difficulties.normalise(&t.Difficulty, ""))
	t.Ability = domain.Tidy(t.Ability)
	if t.Threshold, _ = t.saveThreshold(); t.Threshold > 0 {
		t.Save = wire.Raw("true")
	} else {
		t.Save, t.Difficulty = nil, cmp.Or(t.Difficulty, hard)
	}
}

// withStat returns a copy in which a stat that is given as a characteristic, as the
// d100 game gives shooting, is in its own field.
func (t Trial) withStat() *Trial {
	if _, err := stats.find(t.Characteristic); err == nil && t.Stat == "" && t.Ability == "" {
		t.Stat, t.Characteristic = t.Characteristic, ""
	}
	return &t
}

// usables yields each use on the sheet, with the action that names its item or weapon.
func (s *Sheet) usables(yield func(Action, *Use) bool) {
	for i := range s.Items {
		if item := &s.Items[i]; item.Use != nil && !yield(Action{Action: useThing, Item: item.ID}, item.Use) {
			return
		}
	}
	for i := range s.Weapons {
		if w := &s.Weapons[i]; w.Use != nil && !yield(Action{Action: useThing, Weapon: w.ID}, w.Use) {
			return
		}
	}
}

func (s *Sheet) checkUsables() error {
	count := 0
	for range s.usables {
		count++
	}
	if count > effects.MaxUsable {
		return game.ErrTooManyUses.New(effects.MaxUsable).At("items")
	}
	return nil
}

// using is the action use (U1).
type using struct{}

func (using) fill(f *fight, act *boundAction, a Action) (err error) {
	if err := act.chooseUse(a); err != nil {
		return err
	}
	act.ap = act.use.cost()
	if act.test, err = act.use.check(&act.actor.Sheet, f.house.Comparison); err != nil {
		return err
	}
	switch {
	case a.Targets != nil && a.Target != "":
		return domain.ErrOneOf.New("target, targets").At("targets")
	case a.Targets != nil:
		return domain.Under(act.chooseTargets(f, *a.Targets), "targets")
	case !act.nearest:
		act.target = cmp.Or(act.target, act.actor)
	}
	if act.target != nil {
		act.targets = []*fighter{act.target}
	}
	return nil
}

func (act *boundAction) chooseUse(a Action) error {
	field := "item"
	switch {
	case a.Item != "" && a.Weapon != "":
		return domain.ErrOneOf.New("item, weapon").At("weapon")
	case a.Weapon != "":
		if err := act.chooseWeapon(a.Weapon, anyWeapon, anyWeapon); err != nil {
			return err
		}
		act.use, field = act.weapon.Use, "weapon"
	case act.item != nil:
		act.use = act.item.Use
	default:
		for range act.actor.Sheet.usables {
			return domain.ErrRequired.New("item / weapon").At("item")
		}
		return game.ErrNothingToUse.New(act.actor.Name).At("item")
	}
	if act.use == nil {
		return game.ErrNoUse.New(act.thing()).At(field)
	}
	return nil
}

// thing is the item or the weapon that is used.
func (act boundAction) thing() domain.Term {
	if act.weapon != nil {
		return act.weapon.term()
	}
	return act.item.term()
}

// chooseTargets looks up the targets of a use, and puts them in join order (U2).
func (act *boundAction) chooseTargets(f *fight, typed []string) (err error) {
	if len(typed) > act.use.mostTargets() {
		return game.ErrTooManyTargets.New(act.thing(), act.use.mostTargets())
	}
	if act.targets, err = f.findAll(typed, act.actor.sees); err == nil && len(act.targets) == 0 {
		return ErrNoTarget.New(act.Term)
	}
	if err == nil {
		act.target = act.targets[0]
	}
	return err
}

// stillThere returns an accepted action less those of its targets who have since
// left the field or hidden. The others are still reached.
func (f *fight) stillThere(c *fighter, a Action) Action {
	if a.Targets != nil {
		a.Targets = new(lists.Without(*a.Targets, func(id string) bool {
			target := f.fighter(id)
			return target == nil || !c.sees(target) || target.is(offField)
		}))
	}
	return a
}

// weight is how much of a round's limit on changes the use takes.
func (act boundAction) weight() int { return len(act.targets) * len(act.use.Changes) }

func (using) blocked(f *fight, act boundAction) error {
	for _, target := range act.targets {
		if err := target.requireOnField(); err != nil {
			return domain.Under(err, "targets")
		}
	}
	switch {
	case act.weapon != nil && act.weapon.empty():
		return ErrWeaponEmpty.New(act.weapon.term()).At("weapon")
	case f.UseChanges+act.weight() > effects.MaxInRound:
		return domain.ErrTooMany.New(effects.MaxInRound)
	}
	return nil
}

// begin spends the item or a round, whatever comes of it. Harming another gives
// a hidden user away, as an attack does.
func (using) begin(p play, act boundAction) {
	c := act.actor
	if slices.ContainsFunc(act.use.Changes, Consequence.harms) && slices.ContainsFunc(act.targets, func(target *fighter) bool { return target != c }) {
		p.reveal(c)
	}
	if p.UseChanges += act.weight(); act.weapon != nil {
		c.spendRound(act.weapon)
	} else {
		c.Sheet.restock(act.item, -1)
	}
}

func (using) resolve(p play, act boundAction) {
	c := act.actor
	fact := game.Used{Actor: c.Ref, Item: act.item.term()}
	if len(act.targets) > 1 || act.targets[0] != c {
		fact.Targets = refsOf(act.targets)
	}
	flies := act.weapon == nil && act.use.mostTargets() > 1 || act.weapon != nil && act.weapon.class().attack == throw
	fact.Thrown = flies && !slices.ContainsFunc(act.use.Changes, Consequence.helps)
	if act.item != nil {
		fact.Left = new(*act.item.Count - 1)
	} else if fact.Weapon = act.weapon.term(); act.weapon.counted() {
		fact.Left = new(*act.weapon.Loaded - 1)
	}
	if act.test != nil {
		fact.Subject, fact.Check = act.test.subject, new(act.test.roll(p.table, p.die(c, forCheck)))
	}
	log(p, fact)
	switch {
	case fact.Check == nil || fact.Check.Success:
		p.befall(act.targets, act.use.Changes, origin{by: c})
	case act.use.OnFailure == effects.AskGM:
		p.awaitGM(c)
	}
}

func refsOf(fighters []*fighter) []game.Ref { return lists.Map(fighters, (*fighter).ref) }

func idsOf(fighters []*fighter) []string {
	return lists.Map(fighters, func(c *fighter) string { return c.ID })
}
