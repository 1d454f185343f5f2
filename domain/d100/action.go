package d100

import (
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Action is one main action of a plan. The reference lists the fields that each takes.
type Action struct {
	Action   string      `json:"action" minLength:"1" maxLength:"200" doc:"An action's id or name."`
	Target   string      `json:"target,omitzero" maxLength:"200" doc:"A combatant's id or name."`
	Targets  []string    `json:"targets,omitzero" maxItems:"2" maxLength:"200" doc:"One for each blow of a swift attack, in place of target."`
	Spread   []string    `json:"spread,omitzero" maxItems:"20" maxLength:"200" doc:"Who gets a burst's extra hits, one each (A4)."`
	Weapon   string      `json:"weapon,omitzero" maxLength:"200" doc:"Unless given, the fitting one in hand, or else bare hands, which unarmed also names."`
	Location string      `json:"location,omitzero" maxLength:"200" doc:"head, arms, body or legs (A11)."`
	AP       *int        `json:"ap,omitzero" minimum:"0" maximum:"100" doc:"For aim and custom, 1 unless given; for reload, what it needs and the plan can spare."`
	To       *game.Point `json:"to,omitzero" doc:"A move names one of to, toward, away_from and cover. In a manoeuvre they say where the target is pushed."`
	Toward   string      `json:"toward,omitzero" maxLength:"200"`
	AwayFrom string      `json:"away_from,omitzero" maxLength:"200"`
	Cover    string      `json:"cover,omitzero" maxLength:"200" doc:"A cover's id, or nearest."`
	Area     *Area       `json:"area,omitzero"`
	Mode     string      `json:"mode,omitzero" maxLength:"200" doc:"How a watch fires: shoot, unless given, or burst."`
	Follow   bool        `json:"follow,omitzero" doc:"He follows the one whom he pushes."`
	Draw     string      `json:"draw,omitzero" maxLength:"200" doc:"A weapon or an item."`
	Stow     string      `json:"stow,omitzero" maxLength:"200"`
	Item     string      `json:"item,omitzero" maxLength:"200" doc:"An item that a custom action uses up."`
	Test     *Trial      `json:"test,omitzero" doc:"A custom action's test."`
	Text     string      `json:"text,omitzero" maxLength:"1000" doc:"What a custom action is."`
}

// fields is a set of an [Action]'s fields.
type fields uint32

const (
	fieldTarget fields = 1 << iota
	fieldTargets
	fieldSpread
	fieldWeapon
	fieldLocation
	fieldAP
	fieldTo
	fieldToward
	fieldAwayFrom
	fieldCover
	fieldArea
	fieldMode
	fieldFollow
	fieldDraw
	fieldStow
	fieldItem
	fieldTest
	fieldText

	destination = fieldTo | fieldToward | fieldAwayFrom | fieldCover
	armed       = fieldTarget | fieldWeapon
)

var fieldNames = [...]string{
	"target", "targets", "spread", "weapon", "location", "ap", "to", "toward", "away_from", "cover",
	"area", "mode", "follow", "draw", "stow", "item", "test", "text",
}

func (a *Action) given() fields {
	var given fields
	for i, set := range [len(fieldNames)]bool{
		a.Target != "", len(a.Targets) > 0, len(a.Spread) > 0, a.Weapon != "", a.Location != "", a.AP != nil,
		a.To != nil, a.Toward != "", a.AwayFrom != "", a.Cover != "",
		a.Area != nil, a.Mode != "", a.Follow, a.Draw != "", a.Stow != "", a.Item != "", a.Test != nil, a.Text != "",
	} {
		if set {
			given |= 1 << i
		}
	}
	return given
}

func (set fields) names() []string {
	names := []string{}
	for i, name := range fieldNames {
		if set&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// action is a row of the rulebook's table of actions.
type action struct {
	domain.Term
	// ap is the cost. Where a plan may choose, it is the least, and maxAP the most.
	ap, maxAP int
	// takes are the fields that it accepts; a plan must give one of needs.
	takes, needs fields
	arm          arm
	// modifier goes on the roll to hit.
	modifier game.Modifier
	// strides is how many Agility bonuses of metres it covers.
	strides int
	// contest is the characteristic of its opposed test.
	contest domain.Term
	// grip is the part in a grapple that it is for, if any (C3).
	grip string

	// barred says what else, beyond the checks of bind, makes it impossible now.
	barred func(*fight, use) reason
	// resolve is attack, contest, move or stance, or one that leads to them.
	resolve func(play, use)
	// then is what sets the action apart: what a hit does in place of a wound,
	// what winning a contest brings, or what a stance changes.
	then func(play, use)
}

// cost is 1 for an action whose AP the plan could choose, and does not.
func (def *action) cost(a *Action) int {
	switch {
	case a.AP != nil:
		return *a.AP
	case def.maxAP > 0:
		return 1
	}
	return def.ap
}

func (def *action) costText() string {
	if def.maxAP == 0 {
		return strconv.Itoa(def.ap)
	}
	return strconv.Itoa(def.ap) + "–" + strconv.Itoa(def.maxAP)
}

// armFor is the action's use of a weapon; a watch's depends on its mode.
func (def *action) armFor(a *Action) arm {
	if a.Mode == burstTerm.ID {
		return toBurst
	}
	return def.arm
}

// use is an action at its moment, with all that it names looked up.
type use struct {
	*action
	plan          *Action
	actor, target *fighter
	weapon        *Weapon
	// trigger is set for an attack out of turn, and blow within a swift attack.
	trigger *domain.Term
	blow    int
}

// bind looks up what an action names, and checks that it can be done now (R9).
func (f *fight) bind(c *fighter, a *Action) (use, reason) {
	u, why := f.bindBlow(c, a)
	if why == nil && u.barred != nil {
		why = u.barred(f, u)
	}
	if why == nil && u.strides == 0 {
		why = u.reaches()
	}
	return u, why
}

// bindBlow is the part of bind that also holds for a blow in mid-action.
func (f *fight) bindBlow(c *fighter, a *Action) (use, reason) {
	u := use{action: f.actions[a.Action], plan: a, actor: c, target: f.visible(a.Target)}
	if u.grip != "" {
		u.target = f.partner(c)
	}
	wrongGrip := u.grip != "" && (!c.shows(u.grip) || a.Target != "" && a.Target != u.target.ID)
	switch {
	case !c.able():
		return u, unable
	case wrongGrip && u.grip == holding:
		return u, notHolding
	case wrongGrip:
		return u, notHeld
	case u.grip == "" && c.grappling():
		return u, isGrappling
	case u.arm != noArm && a.Target != "" && (u.target == nil || u.target.is(dead)):
		return u, targetGone
	}
	return u, u.takeWeapon()
}

func (u *use) takeWeapon() reason {
	arm := u.armFor(u.plan)
	if arm == noArm {
		return nil
	}
	if u.weapon = u.actor.Sheet.weapon(u.plan.Weapon); u.plan.Weapon == "" {
		u.weapon = u.actor.Sheet.wield(arm)
	}
	if u.weapon == nil || !arm.fits(u.weapon) {
		return notInHand
	}
	return arm.hitch(u.weapon)
}

// reaches is F2.
func (u use) reaches() reason {
	if u.arm == toStrike && u.target != nil && !u.actor.At.within(meleeReach, u.target.At) {
		return outOfReach
	}
	return nil
}
