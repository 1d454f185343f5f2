package d6

import (
	"errors"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// turn is the actions that a combatant has posted and not yet carried out.
type turn struct {
	Actor string `json:"actor"`
	Steps []step `json:"steps,omitzero"`
	Ends  bool   `json:"ends,omitzero"`
}

// step is an accepted action, with its target and weapon as exact ids.
type step struct {
	Action
	// TargetUp is set if the target could act when the turn was posted. An attack
	// on one who had fallen already is meant, and is not skipped.
	TargetUp bool `json:"target_up,omitzero"`
	// FallbackUp is the same for the fallback's target.
	FallbackUp bool `json:"fallback_up,omitzero" since:"2"`
}

func (f *fight) TakeTurn(t *game.Table, id string, posted game.Turn) error {
	c := f.fighter(id)
	switch {
	case !f.InRound:
		return game.ErrWrongRound.New(f.Round)
	case !f.awaits(c):
		return game.ErrNotAwaited.New(c.Name)
	}
	accepted, err := f.accept(newDraft(f.clone(), id), posted)
	if err != nil {
		return err
	}
	f.on(t).takeTurn(accepted)
	return nil
}

// accept checks a whole turn on a draft, and changes nothing else.
func (f *fight) accept(d *draft, posted game.Turn) (turn, error) {
	accepted := turn{Actor: d.actor.ID, Ends: posted.Ends()}
	stands := func(v *checkedAction) bool { return v != nil && v.target != nil && f.fighter(v.target.ID).canAct() }
	for i, raw := range posted.Actions {
		a, v, err := d.read(raw)
		if err != nil {
			return turn{}, domain.Under(err, "actions[%d]", i)
		}
		d.add(v)
		accepted.Steps = append(accepted.Steps, step{Action: a, TargetUp: stands(&v), FallbackUp: stands(v.fallback)})
	}
	return accepted, nil
}

// takeTurn carries the steps out, up to the first that needs the GM.
func (p play) takeTurn(t turn) {
	c := p.fighter(t.Actor)
	p.beginTurn(c)
	for i, s := range t.Steps {
		c.Now.Acted = true
		if p.attempt(c, s); p.Held != nil {
			p.Held.Steps, p.Held.Ends = t.Steps[i+1:], t.Ends
			return
		}
	}
	if t.Ends || !c.canAct() {
		p.endTurn(c)
	}
}

// awaitGM stops c's turn for the GM's ruling, if there is a GM. Whoever plays the
// turn then puts the rest of it in Held.
func (p play) awaitGM(c *fighter) {
	if !p.table.Unattended {
		p.Held = &turn{Actor: c.ID}
		p.Pauses++
	}
}

func (p play) resume() {
	held := *p.Held
	p.Held = nil
	p.takeTurn(held)
}

func (p play) beginTurn(c *fighter) {
	if !c.Now.Begun {
		c.Now.Begun = true
		log(p, game.TurnBegan{About: c.about(nil)})
	}
}

func (p play) endTurn(c *fighter) {
	if !c.Now.Acted {
		log(p, Passed{About: c.about(nil)})
	}
	c.Now.Done, p.Cleared = true, ""
}

// attempt plays a step or its fallback. One that has become pointless is skipped,
// and keeps its AP (B8).
func (p play) attempt(c *fighter, s step) {
	act, why := p.review(c, s.Action, s.TargetUp)
	if s.Otherwise != nil && *p.house.Fallbacks && c.canAct() {
		if act.comesTooLate() && why != targetGone {
			why = targetFell
		}
		if why.ID != "" {
			log(p, game.FellBack{About: c.about(act.target), Action: act.Term, Reason: why, Fallback: actionNamed(s.Otherwise.Action).Term})
			act, why = p.review(c, *s.Otherwise, s.FallbackUp)
		}
	}
	if act.nearest && act.target != nil {
		log(p, game.NearestChosen{About: c.about(act.target), Action: act.Term})
	}
	if why.ID != "" {
		log(p, Skipped{About: c.about(act.target), Action: act.Term, Reason: why})
		return
	}
	p.perform(act)
}

// review checks an accepted action again now that its moment has come. The reason
// for skipping it is zero if there is none.
func (f *fight) review(c *fighter, a Action, targetUp bool) (act boundAction, why domain.Term) {
	a = f.stillThere(c, a)
	act, err := f.bind(c, a)
	if err == nil {
		err = f.allows(act)
	}
	if act.actionDef, act.actor = actionNamed(a.Action), c; !act.nearest {
		// An id that has gone must not be taken for somebody's name.
		if act.target = f.fighter(a.Target); act.target != nil && !c.sees(act.target) {
			act.target = nil
		}
	}
	switch {
	case !c.canAct():
		why = actorDown
	case a.Target != "" && act.target == nil && !act.nearest, a.Targets != nil && len(*a.Targets) == 0:
		why = targetGone
	case act.attacks && targetUp && act.target != nil && !act.target.canAct():
		why = targetFell
	case err != nil:
		why = skipReason(err)
	}
	return act, why
}

// comesTooLate reports whether the target is down, and the action is neither for
// finishing him off nor for helping him (N2).
func (act boundAction) comesTooLate() bool {
	return act.target != nil && !act.target.canAct() && act.ID != finishOff && (act.attacks || act.target.Side != act.actor.Side)
}

// Why an action is skipped. None tells of what a sheet holds.
var (
	actorDown  = domain.NewTerm("actor_down", "боец не может действовать", "the combatant cannot act")
	targetFell = domain.NewTerm("target_fell", "цель уже выведена из строя", "the target has already fallen")
	targetGone = domain.NewTerm("target_gone", "цели больше нет", "the target is gone")
	impossible = domain.NewTerm("impossible", "это стало невозможно", "it is no longer possible")

	skipReasons = map[*domain.Code]domain.Term{
		ErrTargetGone:     targetGone,
		ErrNoTarget:       domain.NewTerm("no_enemy", "на виду нет ни одного стоящего противника", "no enemy stands in sight"),
		ErrNotUnconscious: domain.NewTerm("target_conscious", "цель в сознании", "the target is conscious"),
		ErrEngaged:        domain.NewTerm("engaged", "ближний бой продолжается", "the melee goes on"),
		ErrNotEngaged:     domain.NewTerm("not_engaged", "ближний бой уже окончен", "the melee is already over"),
		ErrWeaponEmpty:    domain.NewTerm("weapon_empty", "нет боеприпасов", "there is no ammunition"),
		ErrWeaponFull:     domain.NewTerm("weapon_full", "обойма полна", "the magazine is full"),
		game.ErrTooManyAP: domain.NewTerm("no_ap", "не хватает очков действия", "too few action points are left"),
	}
)

func skipReason(err error) domain.Term {
	if e, ok := errors.AsType[*domain.Error](err); ok {
		if reason, known := skipReasons[e.Code]; known {
			return reason
		}
	}
	return impossible
}
