package d100

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// draft is a plan being put together. Its check refuses what can never work
// and accepts what might (R9), for plans, previews and options alike.
type draft struct {
	*fight
	actor   *fighter
	planned []Action
	// budget is the AP that the plan may spend, and spent what it does.
	budget, spent int
	// imminent is set when no turn of his own comes before this plan's, so that
	// what only he can change is as it will be.
	imminent bool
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
	actions, reserved := make([]Action, len(raw)), 0
	for i := range raw {
		if err := wire.Decode(raw[i], &actions[i]); err != nil {
			return domain.Under(err, "actions[%d]", i)
		}
		def, err := d.named(actions[i].Action)
		if err != nil {
			return domain.Under(err, "actions[%d].action", i)
		}
		actions[i].Action = def.ID
		reserved += def.cost(&actions[i])
	}
	for i, a := range actions {
		def := d.actions[a.Action]
		reserved -= def.cost(&a)
		if err := d.check(def, &a, reserved); err != nil {
			return domain.Under(err, "actions[%d]", i)
		}
		d.planned, d.spent = append(d.planned, a), d.spent+def.cost(&a)
		if def.Term == readyTerm {
			d.sheet.swap(a.Draw, a.Stow)
		}
	}
	return nil
}

func (d *draft) named(typed string) (*action, error) {
	if def := d.actions[typed]; def != nil {
		return def, nil
	}
	if i := slices.IndexFunc(actionTable, func(def *action) bool { return def.Matches(typed) }); i >= 0 {
		return actionTable[i], nil
	}
	if reaction, ok := termOf([]domain.Term{dodge, parry}, typed); ok {
		return nil, ErrIsReaction.New(reaction)
	}
	return nil, game.ErrUnknownAction.New(typed)
}

// check accepts a as the plan's next action, and rewrites what it names as
// exact ids. The actions after it need reserved AP.
func (d *draft) check(def *action, a *Action, reserved int) error {
	if slices.ContainsFunc(d.planned, func(earlier Action) bool { return earlier.Action == def.ID }) {
		return ErrRepeatedAction.New(def.Term).At("action")
	}
	if err := cmp.Or(def.checkFields(a), d.checkCombatants(def, a), d.checkPlaces(def, a), d.checkGear(def, a)); err != nil {
		return err
	}
	if err := d.checkWeapon(def, a); err != nil {
		return err
	}
	if def.ID == actWrestle && d.imminent && d.actor.Holds == "" {
		return ErrNotHolding.New(def.Term).At("action")
	}
	return d.checkAP(def, a, reserved)
}

func (def *action) checkFields(a *Action) (err error) {
	given := a.given()
	if stray := given &^ (def.takes | fieldAP); stray != 0 {
		name := stray.names()[0]
		return game.ErrFieldNotTaken.New(def.Term, name).At(name)
	}
	if def.needs != 0 && given&def.needs == 0 {
		names := (def.needs & def.takes).names()
		return domain.ErrRequired.New(strings.Join(names, " / ")).At(names[0])
	}
	for _, exclusive := range [...]fields{destination, fieldTarget | fieldTargets} {
		if bits.OnesCount32(uint32(given&exclusive)) > 1 {
			return domain.ErrOneOf.New(strings.Join((exclusive & def.takes).names(), ", ")).At((given & exclusive).names()[1])
		}
	}
	if a.Location, err = oneOf(locations, a.Location, "location"); err != nil {
		return err
	}
	a.Mode, err = oneOf(modes, a.Mode, "mode")
	return err
}

func (d *draft) checkCombatants(def *action, a *Action) (err error) {
	// resolve keeps the first fault.
	resolve := func(typed *string, mayBeSelf bool, location string, index ...any) {
		c, fault := d.find(*typed, d.nameable)
		if fault == nil && c == d.actor && !mayBeSelf {
			fault = ErrSelfTarget.New(def.Term)
		}
		if fault != nil {
			err = cmp.Or(err, domain.Under(fault, location, index...))
			return
		}
		*typed = c.ID
	}
	if a.Target != "" {
		resolve(&a.Target, def.ID == actCustom, "target")
	}
	if a.Toward != "" {
		resolve(&a.Toward, def.ID == actManoeuvre, "toward")
	}
	if a.AwayFrom != "" {
		resolve(&a.AwayFrom, def.ID == actManoeuvre, "away_from")
	}
	for i := range a.Targets {
		resolve(&a.Targets[i], false, "targets[%d]", i)
	}
	for i := range a.Spread {
		resolve(&a.Spread[i], false, "spread[%d]", i)
		if id := a.Spread[i]; err == nil && (id == a.Target || slices.Contains(a.Spread[:i], id)) {
			err = domain.Under(domain.ErrDuplicate.New(id), "spread[%d]", i)
		}
	}
	if err == nil && def.Term == swiftTerm && len(a.Targets) < 2 {
		only := with(a.Targets, a.Target)[0]
		a.Target, a.Targets = "", []string{only, only}
	}
	return err
}

// nameable knows the actor himself, and everyone who is not hidden (F7).
func (d *draft) nameable(id string) *fighter {
	if id == d.actor.ID {
		return d.actor
	}
	return d.visible(id)
}

var nearestTerm = domain.NewTerm(nearestCover, "ближайшее", "nearest")

func (d *draft) checkPlaces(def *action, a *Action) error {
	switch i := indexOf(d.Covers, a.Cover, (*cover).term); {
	case a.Cover == "" && def.ID != actDash:
	case len(d.Covers) == 0:
		return ErrNoCovers.New().At("cover")
	case i >= 0:
		a.Cover = d.Covers[i].ID
	case nearestTerm.Matches(a.Cover):
		a.Cover = nearestCover
	case a.Cover != "":
		return ErrUnknownCover.New(a.Cover).At("cover")
	}
	return nil
}

func (d *draft) checkGear(def *action, a *Action) error {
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
		_, _, err := a.Test.terms(who, &d.sheet)
		return domain.Under(err, "test")
	}
	return nil
}

// checkWeapon asks only that a fitting weapon can be in hand. Whether it is
// loaded or jammed is left to the action's moment.
func (d *draft) checkWeapon(def *action, a *Action) error {
	arm := def.armFor(a)
	w := d.sheet.weapon(a.Weapon)
	switch {
	case w != nil:
		a.Weapon = w.ID
	case a.Weapon != "":
		return game.ErrUnknownWeapon.New(d.actor.Name, a.Weapon).At("weapon")
	case arm == noArm || d.sheet.wield(arm) != nil:
		return nil
	default:
		if w = d.closest(arm); w == nil {
			return ErrNoRangedWeapon.New(def.Term, d.actor.Name).At("weapon")
		}
	}
	switch fits := arm.fits(w); {
	case !fits && arm == toStrike:
		return ErrNeedsMelee.New(def.Term, w.term()).At("weapon")
	case !fits && arm == toBurst:
		return ErrNeedsRapidFire.New(def.Term, w.term()).At("weapon")
	case !fits:
		return ErrNeedsRanged.New(def.Term, w.term()).At("weapon")
	case d.imminent && !w.inHand():
		return ErrNotInHand.New(w.term(), readyTerm).At("weapon")
	}
	return nil
}

// closest is the ranged weapon that he most likely means, when none in hand fits.
func (d *draft) closest(arm arm) *Weapon {
	inHand := d.sheet.wield(toShoot)
	if inHand != nil && d.imminent {
		return inHand
	}
	var stowed *Weapon
	for i := range d.sheet.Weapons {
		w := &d.sheet.Weapons[i]
		if arm.fits(w) {
			return w
		}
		if w.ranged() {
			stowed = w
		}
	}
	return cmp.Or(inHand, stowed)
}

func (d *draft) checkAP(def *action, a *Action, reserved int) error {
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
