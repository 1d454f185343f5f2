package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// The standing orders for reactions that are not themselves a choice.
const (
	orderBest = "best"
	orderAsk  = "ask"
)

var reactions = []domain.Term{dodge, parry, noReaction}

// mayReact reports whether he can answer a hit from a weapon so (R8, R11, A2, C3).
func (c *fighter) mayReact(reaction domain.Term, against *Weapon) bool {
	if c.Reacted || c.ReactionLost || c.grappling() || !c.canAct() {
		return false
	}
	if reaction == parry {
		return !against.ranged() && !c.Sheet.wield(toStrike).bare()
	}
	return reaction == dodge && !c.is(immobilised)
}

func (f *fight) reactionTarget(c *fighter, reaction domain.Term) *game.Target {
	var l lines
	l.when(f.keepsUp(c, actGuardedAttack), modGuardedReaction)
	if reaction == dodge {
		return f.targetOf(c, c.Sheet.onSkill(dodge, c.training.dodge), l)
	}
	l.when(c.Sheet.wield(toStrike).Hand == offHand, modOffHand)
	of := c.Sheet.on(melee)
	of.Term = parry
	return f.targetOf(c, of, l)
}

// bestReaction is the legal one with the higher target, if it can pass (A2).
func (f *fight) bestReaction(c *fighter, against *Weapon) domain.Term {
	best, highest := noReaction, 0
	for _, reaction := range reactions {
		if !c.mayReact(reaction, against) {
			continue
		}
		target := f.reactionTarget(c, reaction).Number
		if f.judge(target, 1).passed && (best == noReaction || target > highest) {
			best, highest = reaction, target
		}
	}
	return best
}

// standingReaction is what his orders choose; known is false if he must be asked.
func (f *fight) standingReaction(c *fighter, against *Weapon, unattended bool) (reaction domain.Term, known bool) {
	switch order := c.Orders.Reaction; {
	case unattended || order == orderBest || order == orderAsk && c.Orders.Autopilot == game.AutopilotAlways:
		return f.bestReaction(c, against), true
	case order == orderAsk:
		return noReaction, false
	}
	if reaction, _ = termOf(reactions, c.Orders.Reaction); c.mayReact(reaction, against) {
		return reaction, true
	}
	return noReaction, true
}

func (f *fight) reactionPrompts(attacker *fighter, v *volley) []game.Prompt {
	c := f.nextDefender(attacker, v)
	if c == nil {
		return nil
	}
	prompt := game.Prompt{
		Key: key("reaction", v.Serial, c.ID), Kind: game.PromptReaction, Combatant: c.ID, Blocking: true,
		Hit: &game.Hit{Attacker: attacker.Ref, Action: f.actions[v.Action].Term, Hits: v.hitsOn(c)},
	}
	for _, reaction := range reactions {
		offer := game.Reaction{Term: reaction}
		if c.mayReact(reaction, v.Weapon) {
			offer.Target = f.reactionTarget(c, reaction)
		} else if reaction != noReaction {
			continue
		}
		prompt.Choices, prompt.Hit.Reactions = append(prompt.Choices, reaction.ID), append(prompt.Hit.Reactions, offer)
	}
	return []game.Prompt{prompt}
}

// answer is react for someone who was asked, so that even his refusal is logged.
func (p play) answer(attacker *fighter, v *volley, c *fighter, choice string) {
	reaction := reactions[slices.IndexFunc(reactions, func(r domain.Term) bool { return r.ID == choice })]
	if reaction == noReaction {
		p.log(Reacted{About: c.about(attacker), Reaction: noReaction, Hits: v.hitsOn(c)})
	}
	p.react(attacker, v, c, reaction)
}

func (p play) react(attacker *fighter, v *volley, c *fighter, reaction domain.Term) {
	v.Answered = lists.With(v.Answered, c.ID)
	if reaction == noReaction {
		return
	}
	hits := v.hitsOn(c)
	r, check := p.test(c, "reaction", p.reactionTarget(c, reaction))
	avoided := min(p.avoids(r), hits)
	v.cancel(c, avoided)
	p.log(Reacted{About: c.about(attacker), Reaction: reaction, Check: &check, Hits: hits, Avoided: avoided})
	c.Reacted = true
	p.lift(c, watching)
	p.exert(c)
}

// avoids is how many hits a reaction cancels (A2).
func (r *rules) avoids(reaction result) int {
	switch {
	case !reaction.passed:
		return 0
	case r.house.BurstDodge == "one_hit":
		return 1
	}
	return 1 + reaction.degrees
}

func (p play) loseReaction(c *fighter, cause domain.Term) {
	if !c.Reacted && !c.ReactionLost {
		c.ReactionLost = true
		p.log(ReactionLost{About: c.about(nil), Cause: cause})
	}
}
