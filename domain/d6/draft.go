package d6

import (
	"errors"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/effects"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// draft is a turn being put together on a copy of the fight. It is the one check
// behind turns, options and previews. Each action leaves on the copy what it is
// sure to do, such as spending a round, and nothing that depends on a die.
type draft struct {
	play
	actor *fighter
	lang  domain.Lang // for the words that options put in
	// What the dice or the GM may have changed by the time of the next action.
	struck []*fighter
	fled   bool
	// unsure is set once anything may have: by the GM after a custom action, by a
	// use on himself, by a fallback, or by the others before an early turn.
	unsure bool
}

// newDraft takes a fight that it may spoil.
func newDraft(f *fight, id string) *draft {
	return &draft{play: f.on(&game.Table{Unattended: true}), actor: f.fighter(id)}
}

// checkedAction is an action that a turn may hold.
type checkedAction struct {
	boundAction
	// warning says why it would be skipped as things stand (B8).
	warning error
	// fallback is played in its place if it givesWay (N2).
	fallback *checkedAction
}

// givesWay says why, as things stand, the fallback would be played; nil if it would not.
func (v checkedAction) givesWay() error {
	switch {
	case v.fallback == nil:
		return nil
	case v.warning == nil && v.comesTooLate():
		return ErrTargetDown.New(v.target.Name)
	}
	return v.warning
}

// read judges an action and its fallback, and returns it with their choices pinned.
func (d *draft) read(raw wire.Raw) (Action, checkedAction, error) {
	var a Action
	switch err := wire.Decode(raw, &a); {
	case err != nil:
		return a, checkedAction{}, err
	case a.Otherwise == nil:
	case !*d.house.Fallbacks:
		return a, checkedAction{}, game.ErrNoFallbacks.New().At("otherwise")
	case a.Otherwise.Otherwise != nil:
		return a, checkedAction{}, game.ErrNestedFallback.New().At("otherwise.otherwise")
	default:
		d.unsure = true
	}
	v, err := d.judge(a)
	if err != nil {
		return a, v, err
	}
	if a.Otherwise != nil {
		fallback, err := d.judge(*a.Otherwise)
		if err != nil {
			return a, v, domain.Under(err, "otherwise")
		}
		v.fallback, a.Otherwise = &fallback, new(fallback.withChoices(*a.Otherwise))
	}
	return v.withChoices(a), v, nil
}

// judge refuses an action only if it can never work (B8).
func (d *draft) judge(a Action) (checkedAction, error) {
	act, err := d.bind(d.actor, a)
	if err != nil {
		return checkedAction{}, err
	}
	obstacle := act.obstacle(d.fight)
	if obstacle != nil && !d.mayClear(act, obstacle) {
		return checkedAction{}, obstacle
	}
	return checkedAction{boundAction: act, warning: obstacle}, act.affordable()
}

// mayClear reports whether an obstacle depends on how the earlier actions go.
func (d *draft) mayClear(act boundAction, obstacle error) bool {
	switch {
	case d.unsure:
		return true
	case errors.Is(obstacle, ErrNotUnconscious), errors.Is(obstacle, ErrTargetGone):
		return slices.Contains(d.struck, act.target)
	case errors.Is(obstacle, ErrEngaged):
		return d.fled || !slices.ContainsFunc(d.actor.Engaged, func(id string) bool { return !slices.Contains(d.struck, d.fighter(id)) })
	}
	return false
}

// add goes on from the action, or from its fallback if that would be played. It
// sets aside the AP of the dearer.
func (d *draft) add(v checkedAction) {
	if d.actor.Now.Spent += v.ap; v.fallback != nil {
		d.actor.Now.Spent += max(v.fallback.ap-v.ap, 0)
	}
	if v.givesWay() != nil {
		v = *v.fallback
	}
	if v.warning == nil {
		v.begin(d.play, v.boundAction)
	}
	switch {
	case v.use != nil && (v.use.OnFailure == effects.AskGM || slices.Contains(v.targets, d.actor)):
		d.unsure = true
	case (v.attacks || v.use != nil) && v.nearest: // who that is depends on who has fallen
		d.struck = append(d.struck, lists.Without(d.Fighters, func(c *fighter) bool { return c.Side == d.actor.Side })...)
	case v.attacks || v.ID == finishOff || v.ID == carryOut:
		d.struck = append(d.struck, v.target)
	case v.use != nil:
		d.struck = append(d.struck, v.targets...)
	case v.ID == escape:
		d.fled = true
	case v.ID == custom:
		d.unsure = true
	}
}
