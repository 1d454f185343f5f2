package d6

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/effects"
)

// effect lays a lasting effect on c, in place of any of its name, or removes one (U5).
func (r ruling) effect(c *fighter) (err error) {
	name := domain.Tidy(r.Name)
	if name == "" {
		return domain.ErrRequired.New("name").At("name")
	}
	if !r.unasked { // a sheet's have been checked
		if r.Changes, err = cleanConsequences(r.Changes, recurringKinds); err != nil {
			return err
		}
	}
	shown := game.Effect{Name: name, Rounds: r.Rounds}
	fact, err := c.Effects.Lay(c.Ref, effects.Effect[Consequence]{Effect: shown, Changes: r.Changes, Source: r.by.ref().ID})
	if fact != nil {
		log(r.play, *fact)
	}
	return err
}

// applyEffects lets c's effects act, as a round ends, and counts them down (U5).
// They end unremarked once he is dead or off the field.
func (p play) applyEffects(c *fighter) {
	for _, e := range c.Effects {
		if len(e.Changes) > 0 && !c.is(offField) {
			log(p, game.EffectApplied{About: c.about(nil), Name: e.Name})
			p.befall([]*fighter{c}, e.Changes, origin{source: e.Source})
		}
	}
	if c.is(offField) {
		c.Effects = nil
	}
	var ended []game.Effect
	c.Effects, ended = c.Effects.Aged()
	for _, e := range ended {
		log(p, game.EffectChanged{About: c.about(nil), Effect: e})
	}
}
