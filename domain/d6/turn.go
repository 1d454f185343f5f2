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
}

func (f *fight) TakeTurn(t *game.Table, id string, posted game.Turn) error {
	c := f.fighter(id)
	switch {
	case !f.InRound:
		return game.ErrWrongRound.New(f.Round)
	case !f.awaits(c):
		return game.ErrNotAwaited.New(c.Name)
	}
	accepted, err := f.accept(id, posted)
	if err != nil {
		return err
	}
	f.on(t).takeTurn(accepted)
	return nil
}

// accept checks a whole turn, and changes nothing.
func (f *fight) accept(id string, posted game.Turn) (turn, error) {
	accepted, d := turn{Actor: id, Ends: posted.Ends()}, newDraft(f.clone(), id)
	for i, raw := range posted.Actions {
		a, v, err := d.read(raw)
		if err != nil {
			return turn{}, domain.Under(err, "actions[%d]", i)
		}
		d.add(v)
		targetUp := v.target != nil && f.fighter(v.target.ID).canAct()
		accepted.Steps = append(accepted.Steps, step{Action: v.pin(a), TargetUp: targetUp})
	}
	return accepted, nil
}

// takeTurn carries the steps out, up to the first that needs the GM.
func (p play) takeTurn(t turn) {
	c := p.fighter(t.Actor)
	p.beginTurn(c)
	for i, s := range t.Steps {
		c.Now.Acted = true
		if p.attempt(c, s) && s.Action.Action == custom && !p.table.Unattended {
			p.Held = &turn{Actor: t.Actor, Steps: t.Steps[i+1:], Ends: t.Ends}
			p.Pauses++
			return
		}
	}
	if t.Ends || !c.canAct() {
		p.endTurn(c)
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

// attempt checks a step again now that its moment has come, and does it or
// skips it (B8). It reports whether it was done.
func (p play) attempt(c *fighter, s step) bool {
	var target *fighter
	if s.Target != "" {
		target = p.fighter(s.Target)
	}
	if target != nil && target.Hidden && target != c {
		target = nil
	}
	act := actionNamed(s.Action.Action)
	m, err := p.bind(c, s.Action)
	if err == nil {
		err = p.allows(m)
	}
	var reason domain.Term
	switch {
	case !c.canAct():
		reason = actorDown
	case s.Target != "" && target == nil:
		reason = targetGone
	case act.attacks && s.TargetUp && !target.canAct():
		reason = targetFell
	case err != nil:
		reason = skipReason(err)
	default:
		p.perform(m)
		return true
	}
	log(p, Skipped{About: c.about(target), Action: act.Term, Reason: reason})
	return false
}

// Why an action is skipped. None tells of what a sheet holds.
var (
	actorDown  = domain.NewTerm("actor_down", "боец не может действовать", "the combatant cannot act")
	targetFell = domain.NewTerm("target_fell", "цель уже выведена из строя", "the target has already fallen")
	targetGone = domain.NewTerm("target_gone", "цели больше нет", "the target is gone")
	impossible = domain.NewTerm("impossible", "это стало невозможно", "it is no longer possible")

	skipReasons = map[*domain.Code]domain.Term{
		ErrTargetGone:     targetGone,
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
