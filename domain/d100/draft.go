package d100

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// draft is a plan being put together. Its check refuses what can never work
// and accepts what might (R9), for plans, previews and options alike.
type draft struct {
	*fight
	actor *fighter
	plan  plan
	// budget is the AP that the plan may spend, and spent what it does.
	budget, spent int
	// imminent is set when no turn of his own comes before this plan's, so that
	// what only he can change is as it will be.
	imminent bool
	// hedged is set while an action with a fallback is checked. Neither need be
	// possible as things stand (N2).
	hedged bool
	// sheet is his, with the hands as the plan so far leaves them.
	sheet Sheet
}

func (f *fight) newDraft(c *fighter, round int) *draft {
	turnToCome := f.Phase != game.BetweenRounds && c.Plan != nil && !c.TurnOver
	d := &draft{fight: f, actor: c, budget: fullAP, imminent: round == f.nextRound(c) && !turnToCome, sheet: c.Sheet}
	pinLapses := f.Phase != game.BetweenRounds && round > f.Round && slices.Contains(c.Conditions, Condition{ID: pinned, Rounds: 1})
	if d.imminent && !pinLapses {
		d.budget = c.ap()
	}
	return d
}

func (d *draft) addAll(raw []wire.Raw) error {
	actions := make([]Action, len(raw))
	for i := range raw {
		if err := d.read(raw[i], &actions[i]); err != nil {
			return domain.Under(err, "actions[%d]", i)
		}
		// A reload that comes before a use must know what to leave for it.
		if _, use := d.sheet.usedIn(&actions[i]); use != nil && actions[i].Action == actUse {
			actions[i].AP = cmp.Or(actions[i].AP, use.AP)
		}
	}
	for i, a := range actions {
		if err := d.add(a, d.cost(actions[i+1:]...)); err != nil {
			return domain.Under(err, "actions[%d]", i)
		}
	}
	return nil
}

// read decodes an action, and rewrites its name and its fallback's as ids.
func (d *draft) read(raw wire.Raw, a *Action) error {
	if err := wire.Decode(raw, a); err != nil {
		return err
	}
	switch err := d.identify(a); {
	case err != nil || a.Otherwise == nil:
		return err
	case !*d.house.Fallbacks:
		return game.ErrNoFallbacks.New().At("otherwise")
	case a.Otherwise.Otherwise != nil:
		return game.ErrNestedFallback.New().At("otherwise.otherwise")
	}
	return domain.Under(d.identify(a.Otherwise), "otherwise")
}

// add checks an action and its fallback, each as the plan's next. The actions
// after it need reserved AP.
func (d *draft) add(a Action, reserved int) error {
	d.hedged = a.Otherwise != nil
	if err := d.check(&a, reserved); err != nil {
		return err
	}
	if d.hedged {
		if err := d.check(a.Otherwise, reserved); err != nil {
			return domain.Under(err, "otherwise")
		}
	}
	for branch := range (&plan{Actions: []Action{a}}).branches {
		d.plan.Centred = d.plan.Centred || d.actions[branch.Action].zone && branch.Area == nil
		if branch.Action == readyTerm.ID {
			d.sheet.swap(branch.Draw, branch.Stow)
			d.imminent = d.imminent && !d.hedged // his hands may or may not change
		}
	}
	d.plan.Actions, d.spent, d.hedged = append(d.plan.Actions, a), d.spent+d.cost(a), false
	return nil
}

func (d *draft) identify(a *Action) error {
	if d.actions[a.Action] != nil {
		return nil
	}
	if i := slices.IndexFunc(actionTable, func(def *actionDef) bool { return def.Matches(a.Action) }); i >= 0 {
		a.Action = actionTable[i].ID
		return nil
	}
	if reaction, ok := termOf([]domain.Term{dodge, parry}, a.Action); ok {
		return ErrIsReaction.New(reaction).At("action")
	}
	return game.ErrUnknownAction.New(a.Action).At("action")
}

// strict reports whether the action being checked must suit his hands and his
// hold as they are now.
func (d *draft) strict() bool { return d.imminent && !d.hedged }

// check accepts a as the plan's next action, and rewrites what it names as
// exact ids. The actions after it need reserved AP.
func (d *draft) check(a *Action, reserved int) error {
	def := d.actions[a.Action]
	if d.plan.has(def.ID) {
		return ErrRepeatedAction.New(def.Term).At("action")
	}
	if err := cmp.Or(def.checkFields(a), d.checkCombatants(def, a), d.checkPlaces(def, a), d.checkGear(def, a)); err != nil {
		return err
	}
	if def.ID == actUse {
		return cmp.Or(d.checkUse(a), d.checkAP(def, a, reserved))
	}
	if err := d.checkWeapon(def, a); err != nil {
		return err
	}
	if def.ID == actWrestle && d.strict() && d.actor.Holds == "" {
		return ErrNotHolding.New(def.Term).At("action")
	}
	return d.checkAP(def, a, reserved)
}

func (def *actionDef) checkFields(a *Action) (err error) {
	given := fields.Given(a)
	if err := given.Within(def.takes.With("action", "ap", "otherwise"), def.Term); err != nil {
		return err
	}
	if len(def.needs) > 0 && len(def.needs.Among(given)) == 0 {
		return domain.ErrRequired.New(strings.Join(def.needs, " / ")).At(def.needs[0])
	}
	exclusive := []fields.Set{destination, victims}
	if def.zone {
		exclusive = []fields.Set{zoneCentre}
	} else if def.ID == actUse {
		exclusive = []fields.Set{usedThing, usePoint}
	}
	for _, set := range exclusive {
		if clash := set.Among(given); len(clash) > 1 {
			return domain.ErrOneOf.New(strings.Join(set.Among(def.takes), ", ")).At(clash[1])
		}
	}
	if a.Location, err = oneOf(locations, a.Location, "location"); err != nil {
		return err
	}
	a.Mode, err = oneOf(modes, a.Mode, "mode")
	return err
}

func (d *draft) checkCombatants(def *actionDef, a *Action) error {
	for field, typed := range a.aims {
		if *typed == "" && !strings.HasPrefix(field, "targets") {
			continue
		}
		// He may tend to himself, centre a zone on himself, and push someone toward or away from himself.
		mayBeSelf := def.ID == actCustom || def.ID == actUse || def.zone || def.ID == actManoeuvre && field != "target"
		err := d.identifyCombatant(def, typed, mayBeSelf)
		if errors.Is(err, game.ErrUnknownCombatant) && game.MeansNearest(*typed) {
			*typed = game.Nearest
		} else if err != nil {
			return domain.Under(err, "%s", field)
		}
	}
	for i := range a.Spread {
		err := d.identifyCombatant(def, &a.Spread[i], false)
		if id := a.Spread[i]; err == nil && (id == a.Target || slices.Contains(a.Spread[:i], id)) {
			err = domain.ErrDuplicate.New(id)
		}
		if err != nil {
			return domain.Under(err, "spread[%d]", i)
		}
	}
	if def.Term == swiftTerm && len(a.Targets) < 2 {
		only := lists.With(a.Targets, a.Target)[0]
		a.Target, a.Targets = "", []string{only, only}
	}
	return nil
}

// identifyCombatant rewrites a name as an id.
func (d *draft) identifyCombatant(def *actionDef, typed *string, mayBeSelf bool) error {
	c, err := d.find(*typed, d.nameable)
	switch {
	case err != nil:
		return err
	case c == d.actor && !mayBeSelf:
		return ErrSelfTarget.New(def.Term)
	}
	*typed = c.ID
	return nil
}

// nameable knows the actor himself, and everyone who is not hidden (F7).
func (d *draft) nameable(id string) *fighter {
	if id == d.actor.ID {
		return d.actor
	}
	return d.visible(id)
}

var nearestTerm = domain.NewTerm(nearestCover, "ближайшее", "nearest")

// checkPlaces also makes a place of the cover that a fire zone or a use is centred on.
func (d *draft) checkPlaces(def *actionDef, a *Action) error {
	switch {
	case def.ID == actDoor:
		return d.checkDoor(a)
	case a.Place == "":
	case d.namedPlace(a.Place) != nil:
		a.Place = d.namedPlace(a.Place).ID
	case !nearestTerm.Matches(a.Place):
		return ErrUnknownPlace.New(a.Place).At("place")
	case len(d.Covers) == 0 && !d.hedged:
		return ErrNoCovers.New().At("place")
	default:
		a.Place = nearestCover
	}
	switch named := lists.Named(d.Covers, a.Cover, (*cover).term); {
	case a.Cover == "" && def.ID != actDash:
	case len(d.Covers) == 0 && !d.hedged:
		return ErrNoCovers.New().At("cover")
	case named != nil:
		a.Cover = named.ID
	case nearestTerm.Matches(a.Cover):
		a.Cover = nearestCover
	case a.Cover != "":
		return ErrUnknownCover.New(a.Cover).At("cover")
	}
	if def.zone || def.ID == actUse {
		a.Cover, a.Place = "", cmp.Or(a.Cover, a.Place)
	}
	return nil
}

func (d *draft) checkGear(def *actionDef, a *Action) error {
	who := d.actor.Name
	for _, named := range [...]struct {
		typed *string
		field string
	}{{&a.Draw, "draw"}, {&a.Stow, "stow"}} {
		gear := d.sheet.gear(*named.typed)
		if *named.typed != "" && gear.ID == "" {
			return game.ErrUnknownItem.New(who, *named.typed).At(named.field)
		}
		*named.typed = gear.ID
	}
	if a.Draw != "" && a.Draw == a.Stow {
		return domain.ErrDuplicate.New(d.sheet.gear(a.Draw)).At("stow")
	}
	if item := d.sheet.item(a.Item); item != nil {
		a.Item = item.ID
	} else if a.Item != "" {
		return game.ErrUnknownItem.New(who, a.Item).At("item")
	}
	if def.ID == actMount && d.sheet.Mount == nil {
		return ErrNoMount.New(who).At("action")
	}
	if a.Test != nil {
		_, _, err := a.Test.basis(who, &d.sheet)
		return domain.Under(err, "test")
	}
	return nil
}

// checkWeapon asks only that a fitting weapon can be in hand. Whether it is
// loaded or jammed is left to the action's moment.
func (d *draft) checkWeapon(def *actionDef, a *Action) error {
	use := def.weaponUseIn(a)
	w := d.sheet.weapon(a.Weapon)
	switch {
	case w != nil:
		a.Weapon = w.ID
	case a.Weapon != "":
		return game.ErrUnknownWeapon.New(d.actor.Name, a.Weapon).At("weapon")
	case use == noWeapon || d.sheet.wield(use) != nil:
		return nil
	default:
		if w = d.closest(use); w == nil {
			return ErrNoRangedWeapon.New(def.Term, d.actor.Name).At("weapon")
		}
	}
	switch fits := use.fits(w); {
	case !fits && use == toStrike:
		return ErrNeedsMelee.New(def.Term, w.term()).At("weapon")
	case !fits && use == toBurst:
		return ErrNeedsRapidFire.New(def.Term, w.term()).At("weapon")
	case !fits:
		return ErrNeedsRanged.New(def.Term, w.term()).At("weapon")
	case d.strict() && !w.inHand():
		return ErrNotInHand.New(w.term(), readyTerm).At("weapon")
	}
	return nil
}

// closest is the ranged weapon that he most likely means, when none in hand fits.
func (d *draft) closest(use weaponUse) *Weapon {
	inHand := d.sheet.wield(toShoot)
	if inHand != nil && d.strict() {
		return inHand
	}
	var stowed *Weapon
	for i := range d.sheet.Weapons {
		w := &d.sheet.Weapons[i]
		if use.fits(w) {
			return w
		}
		if w.ranged() {
			stowed = w
		}
	}
	return cmp.Or(inHand, stowed)
}

func (d *draft) checkAP(def *actionDef, a *Action, reserved int) error {
	most := max(def.ap, def.maxAP)
	switch {
	case a.AP != nil && (*a.AP < def.ap || *a.AP > most):
		return ErrAP.New(def.Term, def.costText()).At("ap")
	case def.maxAP == 0:
		a.AP = nil
	case a.AP == nil && def.ID == actReload:
		need := 1
		if w := cmp.Or(d.sheet.weapon(a.Weapon), d.sheet.wield(toReload)); w != nil {
			need = w.Reload - w.ReloadPaid
		}
		a.AP = new(max(min(need, d.budget-d.spent-reserved), 1))
	case a.AP == nil:
		a.AP = new(1)
	}
	if total := d.spent + def.cost(a); total > d.budget {
		return game.ErrTooManyAP.New(total+reserved, d.budget).At("action")
	}
	return nil
}
