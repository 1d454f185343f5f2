package d6

import (
	"slices"

	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// sealedTurn is a turn that was sent early, and waits for its place (N6).
type sealedTurn struct {
	Round int  `json:"round"`
	Turn  turn `json:"turn"`
}

// sealed returns a combatant's early turn for a round, or nil.
func (f *fight) sealed(round int, id string) *turn {
	if i := slices.IndexFunc(f.Sealed, func(s sealedTurn) bool { return s.Round == round && s.Turn.Actor == id }); i >= 0 {
		return &f.Sealed[i].Turn
	}
	return nil
}

// unseal drops a combatant's early turn for a round, and reports whether he had one.
func (f *fight) unseal(round int, id string) bool {
	had := len(f.Sealed)
	f.Sealed = lists.Without(f.Sealed, func(s sealedTurn) bool { return s.Round == round && s.Turn.Actor == id })
	return len(f.Sealed) < had
}

func (f *fight) SealTurn(t *game.Table, round int, id string, posted game.Turn) error {
	c, ahead := f.fighter(id), f.clone()
	switch {
	case round > f.Round:
		ahead.closeRound()
	case round < f.Round || !f.InRound:
		return game.ErrWrongRound.New(round)
	case c.Now.Begun:
		return game.ErrNotAwaited.New(c.Name)
	}
	d := newDraft(ahead, id)
	d.unsure = true
	accepted, err := f.accept(d, posted)
	if err != nil {
		return err
	}
	replaces := f.unseal(round, id)
	f.Sealed = lists.With(f.Sealed, sealedTurn{round, accepted})
	deeds := lists.Map(accepted.Steps, func(s step) Deed { return f.deed(c, s.Action) })
	f.on(t).logToOwner(c, TurnSealed{Actor: c.Ref, Round: round, Actions: deeds, Replaces: replaces})
	return nil
}

func (f *fight) SealedTurn(round int, id string) (game.Turn, bool) {
	kept := f.sealed(round, id)
	if kept == nil {
		return game.Turn{}, false
	}
	sent := game.Turn{Combatant: id, Actions: []wire.Raw{}, EndTurn: new(kept.Ends), Early: true}
	for _, s := range kept.Steps {
		sent.Actions = append(sent.Actions, wire.Encode(s.Action))
	}
	return sent, true
}

func (f *fight) Withdraw(t *game.Table, round int, id string) {
	if f.unseal(round, id) {
		c := f.fighter(id)
		f.on(t).logToOwner(c, TurnWithdrawn{About: c.about(nil), Round: round})
	}
}

// deed spells out an action that has just been accepted.
func (f *fight) deed(c *fighter, a Action) Deed {
	act, _ := f.bind(c, a)
	d := Deed{Action: act.Term, Nearest: act.nearest, Item: act.item.term(), Text: act.text}
	if a.Targets != nil {
		d.Targets = refsOf(act.targets)
	} else if !act.nearest {
		d.Target = act.target.ref()
	}
	if act.weapon != nil {
		d.Weapon = act.weapon.term()
	}
	if act.test != nil {
		d.Subject = act.test.subject
	}
	if a.Otherwise != nil {
		d.Otherwise = new(f.deed(c, *a.Otherwise))
	}
	return d
}
