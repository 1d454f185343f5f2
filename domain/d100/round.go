package d100

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

func (f *fight) OpenRound(t *game.Table) error {
	if f.Phase != game.BetweenRounds {
		return game.ErrRoundInProgress.New(f.Round)
	}
	if f.Status().Decided {
		return game.ErrFightDecided.New()
	}
	p := play{f, t}
	f.Round++
	f.Phase, f.TurnOrder, f.NextTurn = game.Planning, nil, 0
	p.log(game.RoundOpened{Round: f.Round})
	for _, c := range f.Fighters {
		c.thisRound = thisRound{}
		p.testSurprise(c)
	}
	f.formUp()
	f.PlanOrder = p.initiative(awarenessRoll)
	for _, c := range f.Fighters {
		if c.Formation == 0 {
			p.dropPlan(c)
		}
	}
	return nil
}

// testSurprise tests the Perception of the ambushed, who lose round 1 if they fail (R0).
func (p play) testSurprise(c *fighter) {
	ambush := c.Ambush
	c.Ambush = nil
	if ambush == nil || c.Down {
		return
	}
	var l lines
	for _, b := range c.Sheet.InitiativeBonuses {
		l.add(initiativeLine(b.Name, 10*b.Value, "R0"))
	}
	l.add(lightLine(lights.at(p.Scene.Light)))
	for _, m := range ambush.Modifiers {
		l.add(m.Modifier())
	}
	r, check := p.test(c, "surprise", p.targetOf(c, c.Sheet.on(perception), l))
	p.log(SurpriseTested{About: c.about(nil), Check: check})
	if !r.passed {
		p.inflict(c, surprised, 1)
	}
}

func initiativeLine(name string, value int, rule string) game.Modifier {
	return game.Modifier{Term: domain.Term{ID: "initiative_bonus", Name: name}, Value: value, Rule: rule}
}

// formUp settles who rolls with whom this round (R5).
func (f *fight) formUp() {
	type group struct{ side, name string }
	formations := map[group]int{}
	for i, c := range f.Fighters {
		if !c.canAct() {
			continue
		}
		c.Formation = i + 1
		if g := (group{c.Side, c.Group}); formations[g] != 0 {
			c.Formation = formations[g]
		} else if g.name != "" {
			formations[g] = c.Formation
		}
	}
}

// beginTurns ends the planning.
func (p play) beginTurns() {
	for _, c := range p.Fighters {
		p.dropPlan(c)
	}
	p.Phase = game.Turns
	p.TurnOrder = p.initiative(agilityRoll)
}

func (p play) endRound() {
	for _, c := range p.Fighters {
		p.age(c)
	}
	p.ageSmoke()
	for _, c := range p.Fighters {
		p.applyEffects(c)
	}
	p.Phase, p.UseChanges = game.BetweenRounds, 0
	if p.quiet() {
		return
	}
	ended, winner := game.RoundEnded{Round: p.Round}, p.Status().Winner
	for _, c := range p.Fighters {
		if c.is(hidden) {
			continue
		}
		ended.Standings = append(ended.Standings, c.standing())
		if !c.Down {
			ended.Winner = winner
		}
	}
	p.log(ended)
}
