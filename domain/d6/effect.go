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
	if r.Rounds == effects.NoRounds {
		if rest, gone, had := c.Effects.Without(name); had {
			c.Effects = rest
			log(r.play, game.EffectChanged{About: c.about(nil), Effect: gone})
		}
		return nil
	}
	shown := game.Effect{Name: name, Rounds: r.Rounds}
	if c.Effects, err = c.Effects.With(effects.Effect[Consequence]{Effect: shown, Changes: r.Changes, Source: r.by.ref().ID}); err == nil {
		log(r.play, game.EffectChanged{About: c.about(nil), Effect: shown, Added: true})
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
