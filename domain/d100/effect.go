package d100

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/effects"
)

// ruleEffect lays a lasting effect on c, in place of any of its name, or removes one (U5).
func (p play) ruleEffect(change *Change, c *fighter) (err error) {
	name := domain.Tidy(change.Name)
	if name == "" {
		return domain.ErrRequired.New("name").At("name")
	}
	if change.origin.isRuling() { // a sheet's have been checked
		if change.Changes, err = cleanConsequences(change.Changes, recurringKinds); err != nil {
			return err
		}
	}
	laid := effects.Effect[Consequence]{Effect: game.Effect{Name: name, Rounds: change.Rounds}, Changes: change.Changes}
	if by := change.origin.by; by != nil {
		laid.Source = by.ID
	}
	fact, err := c.Effects.Lay(c.Ref, laid)
	if fact != nil {
		p.log(*fact)
	}
	return err
}

// applyEffects lets c's effects act, as a round ends, and counts them down (U5).
// They end unremarked once he is dead.
func (p play) applyEffects(c *fighter) {
	if c.is(dead) {
		c.Effects = nil
	}
	for _, e := range c.Effects {
		if len(e.Changes) > 0 {
			p.log(game.EffectApplied{About: c.about(nil), Name: e.Name})
			p.befall([]*fighter{c}, e.Changes, origin{cause: effectTerm, source: e.Source})
		}
	}
	var ended []game.Effect
	c.Effects, ended = c.Effects.Aged()
	for _, e := range ended {
		p.log(game.EffectChanged{About: c.about(nil), Effect: e})
	}
}
