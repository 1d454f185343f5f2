package d100

// This file holds the action use: its check in a plan, and its play.

import (
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/effects"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/internal/lists"
)

const actUse = "use"

var (
	useTerm = domain.NewTerm(actUse, "Применение", "Use")

	// A use gives one field of the first set, and at most one of the second.
	usedThing = fields.Set{"item", "weapon"}
	usePoint  = fields.Set{"target", "to", "place", "cover"}
)

// checkUse also writes into the action the AP that the sheet gives for it.
func (d *draft) checkUse(a *Action) error {
	thing, use := d.sheet.usedIn(a)
	w, field := d.sheet.weapon(a.Weapon), "item"
	if a.Weapon != "" {
		field = "weapon"
	}
	switch {
	case a.Weapon != "" && w == nil:
		return game.ErrUnknownWeapon.New(d.actor.Name, a.Weapon).At(field)
	case thing.ID == "" && d.sheet.countUses() == 0:
		return game.ErrNothingToUse.New(d.actor.Name).At(field)
	case thing.ID == "":
		return domain.ErrRequired.New("item / weapon").At(field)
	case use == nil:
		return game.ErrNoUse.New(thing).At(field)
	case w != nil && d.strict() && !w.inHand():
		return ErrNotInHand.New(thing, readyTerm).At(field)
	case a.AP != nil && *a.AP != use.cost():
		return ErrAP.New(thing, strconv.Itoa(use.cost())).At("ap")
	}
	if a.AP = new(use.cost()); w != nil {
		a.Weapon = w.ID
	}
	if a.Target == d.actor.ID {
		a.Target = ""
	}
	if use.Test != nil {
		_, _, err := use.Test.basis(d.actor.Name, &d.sheet)
		return domain.Under(err, "%s", field)
	}
	return nil
}

// boundUse is the part of a [boundAction] that only a use has.
type boundUse struct {
	*Use
	thing domain.Term
	// spot is the point that he names, and area what the use reaches once it lands.
	spot point
	area circle
}

// aimUse looks up the thing that is used, and where it would land (U2).
func (f *fight) aimUse(act *boundAction) reason {
	c, a := act.actor, act.plan
	thing, use := c.Sheet.usedIn(a)
	spot := c.At
	switch {
	case use == nil:
		return lacking
	case a.To != nil:
		spot = pointOf(*a.To)
	case a.Place != "":
		place, why := f.placeFor(a, c.At, false)
		if why != nil {
			return why
		}
		spot = place.At
	case a.Target == "":
	case act.target == nil || act.target.is(dead):
		return targetGone
	default:
		spot = act.target.At
	}
	act.use, act.weapon = &boundUse{use, thing, spot, circle{f.landing(c.At, spot), centimetres(use.Radius)}}, c.Sheet.weapon(a.Weapon)
	return nil
}

func (f *fight) cannotUse(act boundAction) reason {
	c, w, u := act.actor, act.weapon, act.use
	switch {
	case w == nil && !c.Sheet.stocks(act.plan.Item), u.Test != nil && !u.Test.suits(&c.Sheet):
		return lacking
	case w != nil && toShoot.obstacle(w) != nil:
		return toShoot.obstacle(w)
	case !c.At.within(u.reach(), u.spot):
		return outOfReach
	case !f.inLine(c.At, u.area.At):
		return noLine
	case f.UseChanges >= effects.MaxInRound:
		return tooManyUses
	}
	return nil
}

// onHimself reports whether a use names nobody and nowhere.
func (a *Action) onHimself() bool { return a.Target == "" && a.To == nil && a.Place == "" }

// reachedBy lists, in join order, those on whom a use's changes would fall (U2).
func (f *fight) reachedBy(act boundAction) []*fighter {
	switch {
	case act.use.Radius == 0 && act.target != nil:
		return []*fighter{act.target}
	case act.use.Radius == 0 && act.plan.onHimself():
		return []*fighter{act.actor}
	}
	return f.livingIn(act.use.area)
}

// inSight leaves out of a list the hidden, but for the one who looks.
func (c *fighter) inSight(list []*fighter) []*fighter {
	return lists.Without(list, func(other *fighter) bool { return other.is(hidden) && other.ID != c.ID })
}

func refsOf(list []*fighter) []game.Ref {
	return lists.Map(list, func(c *fighter) game.Ref { return c.Ref })
}

// spend takes the item or a round, and returns what is left, if that is counted.
// Turning harm on anyone else gives a hidden user away, as an attack does.
func (p play) spend(act boundAction) (left *int) {
	c, w := act.actor, act.weapon
	if act.use.holds(Consequence.harms) && (act.use.Radius > 0 || !act.plan.onHimself()) {
		p.lift(c, hidden)
	}
	switch {
	case w == nil:
		left = new(*c.Sheet.item(act.plan.Item).Count - 1)
		c.Sheet.setCount(act.plan.Item, *left)
	case w.counts():
		left = new(w.loaded() - 1)
		c.Sheet.editWeapon(w.ID).Loaded = left
		c.AmmoSpent++
	}
	return left
}

// use spends the thing, whatever comes of it, and on a pass makes its changes (U1).
func (p play) use(act boundAction) {
	c, u, victims := act.actor, act.use, p.reachedBy(act)
	fact := game.Used{Actor: c.Ref, Left: p.spend(act), Place: act.plan.Place, Radius: u.Radius}
	fact.Item, fact.Weapon = zeroIf(act.weapon != nil, u.thing), zeroIf(act.weapon == nil, u.thing)
	fact.Thrown = act.weapon == nil && u.Radius > 0 && u.reach() > meleeReach && !u.holds(Consequence.helps)
	if act.target != nil {
		fact.Targets = []game.Ref{act.target.Ref}
	}
	if u.Radius > 0 || act.target == nil && !act.plan.onHimself() {
		fact.At = new(u.area.At.public())
	}
	passed := true
	if u.Test != nil {
		of, target := p.soloTest(act)
		r, check := p.test(c, actUse, target)
		passed, fact.Subject, fact.Check = r.passed, of.Term, &check
	}
	if passed && fact.At != nil && u.holds(Consequence.personal) {
		fact.Caught = refsOf(c.inSight(victims))
	}
	p.log(fact)
	if passed {
		p.UseChanges += len(victims) * len(u.Changes)
		p.befall(victims, u.Changes, origin{cause: useTerm, by: c, thing: u.thing, area: u.area})
	}
	p.busy(c)
	if !passed && u.OnFailure == effects.AskGM {
		p.push(frame{Actor: c.ID, Verdict: &awaitGM{Area: zeroIf(u.Radius == 0, &u.area)}})
	}
}

// matter is what the GM is asked to rule on: the action of c's that was last played.
func (f *fight) matter(c *fighter, asked *awaitGM) *game.Matter {
	a := c.played(f.Stack[0].Turn.Next - 1)
	matter, area := &game.Matter{Action: f.actions[a.Action].Term, Text: a.Text}, asked.Area
	if thing, _ := c.Sheet.usedIn(a); a.Action == actUse {
		matter.Text = thing.Name
	} else if a.Area != nil {
		area = new(circleOf(*a.Area))
	}
	if area != nil {
		matter.Area, matter.Inside = new(area.drawn()), refsOf(f.livingIn(*area))
	}
	return matter
}
