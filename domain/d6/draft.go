package d6

import (
	"errors"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// draft is a turn being put together on a copy of the fight. It is the one check
// behind turns, options and previews. Each action leaves on the copy what it is
// sure to do, such as spending a round, and nothing that depends on a die.
type draft struct {
	play
	actor *fighter
	terms domain.Lang // for the words that options put in
	// What the dice or the GM may have changed by the time of the next action.
	struck           []*fighter
	fled, improvised bool
}

// newDraft takes a fight that it may spoil.
func newDraft(f *fight, id string) *draft {
	return &draft{play: f.on(&game.Table{Unattended: true}), actor: f.fighter(id)}
}

// verdict is an action that a turn may hold.
type verdict struct {
	move
	// warning says why it would be skipped as things stand (B8).
	warning error
}

func (d *draft) read(raw wire.Raw) (Action, verdict, error) {
	var a Action
	if err := wire.Decode(raw, &a); err != nil {
		return a, verdict{}, err
	}
	v, err := d.judge(a)
	return a, v, err
}

// judge refuses an action only if it can never work (B8).
func (d *draft) judge(a Action) (verdict, error) {
	m, err := d.bind(d.actor, a)
	if err != nil {
		return verdict{}, err
	}
	obstacle := m.obstacle(d.fight)
	if obstacle != nil && !d.mayClear(m, obstacle) {
		return verdict{}, obstacle
	}
	return verdict{m, obstacle}, m.affordable()
}

// mayClear reports whether an obstacle depends on how the earlier actions go.
func (d *draft) mayClear(m move, obstacle error) bool {
	switch {
	case d.improvised:
		return true
	case errors.Is(obstacle, ErrNotUnconscious), errors.Is(obstacle, ErrTargetGone):
		return slices.Contains(d.struck, m.target)
	case errors.Is(obstacle, ErrEngaged):
		return d.fled || !slices.ContainsFunc(d.actor.Engaged, func(id string) bool { return !slices.Contains(d.struck, d.fighter(id)) })
	}
	return false
}

func (d *draft) add(v verdict) {
	d.actor.Now.Spent += v.ap
	if v.warning == nil {
		v.begin(d.play, v.move)
	}
	switch {
	case v.attacks || v.ID == finishOff || v.ID == carryOut:
		d.struck = append(d.struck, v.target)
	case v.ID == escape:
		d.fled = true
	case v.ID == custom:
		d.improvised = true
	}
}
