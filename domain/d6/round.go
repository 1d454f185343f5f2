package d6

import (
	"cmp"
	"math"
	"slices"

	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

func (f *fight) OpenRound(t *game.Table) error {
	switch {
	case f.InRound:
		return game.ErrRoundInProgress.New(f.Round)
	case f.Status().Decided:
		return game.ErrFightDecided.New()
	}
	f.Round++
	f.InRound, f.Order = true, f.house.TurnOrder
	log(f.on(t), game.RoundOpened{Round: f.Round})
	f.on(t).rollOrder()
	return nil
}

// rollOrder gives a place in a rolled turn order to all who still need one: at
// the opening of a round everyone, and later whoever has arrived or woken.
func (p play) rollOrder() {
	if p.Order != rolled {
		return
	}
	news := false
	for _, c := range p.Fighters {
		if c.Now.Initiative != nil || !c.due() || c.Now.Begun {
			continue
		}
		face, lines := p.roll(c, 6, forOrder), c.Sheet.modifierLines(agility, "B7")
		c.Now.Initiative = new(face + game.Sum(lines))
		log(p, OrderRolled{About: c.about(nil), Face: face, Modifiers: lines, Total: c.Now.Initiative})
		news = news || !c.Hidden
	}
	if !news || p.table.Unattended {
		return
	}
	log(p, OrderSettled{Order: refsOf(lists.Without(p.turnOrder(), func(c *fighter) bool { return c.Hidden }))})
}

// due reports whether the round still owes him a turn.
func (c *fighter) due() bool { return !c.Now.Done && c.canAct() }

// precedence is higher for those who act sooner. Ties go by join order.
func (f *fight) precedence(c *fighter) int {
	if f.Order != rolled || c.Now.Initiative == nil {
		return math.MinInt
	}
	return *c.Now.Initiative
}

// turnOrder lists those who have a place in this round, unless they act as they post.
func (f *fight) turnOrder() []*fighter {
	if !f.InRound || f.Order == posting {
		return nil
	}
	order := lists.Without(f.Fighters, func(c *fighter) bool { return !c.canAct() && !c.Now.Begun })
	slices.SortStableFunc(order, func(a, b *fighter) int { return cmp.Compare(f.precedence(b), f.precedence(a)) })
	return order
}

// next returns the first who is due, or nil. A turn once begun is played out
// before any other.
func (f *fight) next() *fighter {
	var next *fighter
	for _, c := range f.Fighters {
		switch {
		case !c.due():
		case c.Now.Begun:
			return c
		case next == nil || f.precedence(c) > f.precedence(next):
			next = c
		}
	}
	return next
}

// awaits reports whether c may act now (B7).
func (f *fight) awaits(c *fighter) bool {
	return f.InRound && f.Held == nil && !f.Narrating && c.due() && (f.Order == posting || f.next() == c)
}

func (f *fight) Advance(t *game.Table) {
	p := f.on(t)
	if t.Unattended && f.Held != nil {
		p.resume()
	}
	for f.InRound && f.Held == nil {
		p.rollOrder()
		next := f.next()
		if next == nil {
			p.endRound()
			return
		}
		if p.pauseBefore(next) {
			return
		}
		if !p.playUnasked(next) {
			return
		}
	}
}

// playUnasked plays one turn for which nobody need be asked, if there is one: by
// autopilot, or else as it was sent early. His own early turn comes before his autopilot.
func (p play) playUnasked(next *fighter) bool {
	mayAct := func(c *fighter) bool { return c.due() && (c == next || p.Order == posting) }
	pilot := slices.IndexFunc(p.Fighters, func(c *fighter) bool {
		return c.Orders.Autopilot == game.AutopilotAlways && mayAct(c) && p.sealed(p.Round, c.ID) == nil
	})
	early := slices.IndexFunc(p.Sealed, func(s sealedTurn) bool { return s.Round == p.Round && mayAct(p.fighter(s.Turn.Actor)) })
	switch {
	case pilot >= 0:
		p.autopilot(p.Fighters[pilot])
	case early >= 0:
		sent := p.Sealed[early].Turn
		p.unseal(p.Round, sent.Actor)
		p.takeTurn(sent)
	case !p.table.Unattended:
		return false
	case p.Order == posting && !next.Now.Begun:
		p.autopilot(p.firstToPost())
	default:
		p.autopilot(next)
	}
	return true
}

// anyone is cleared to take the next turn where turns go as they are posted.
const anyone = "*"

func (f *fight) clearance(next *fighter) string {
	if f.Order == posting {
		return anyone
	}
	return next.ID
}

// pauseBefore stops play if the GM narrates each turn and has yet to let this one begin.
func (p play) pauseBefore(next *fighter) bool {
	underWay := next.Now.Begun && p.Order != posting
	pause := p.table.Pace == game.PaceTurn && !p.table.Unattended && !underWay && p.Cleared != p.clearance(next)
	if pause && !p.Narrating {
		p.Pauses++
	}
	p.Narrating = pause
	return pause
}

// firstToPost draws one of those who are due. A simulation cannot know who would
// post first, and join order would hand every first shot to one side.
func (p play) firstToPost() (first *fighter) {
	best := 0
	for _, c := range p.Fighters {
		if !c.due() {
			continue
		}
		if face := p.roll(c, dice.MaxSides, forOrder); face > best {
			first, best = c, face
		}
	}
	return first
}

func (p play) endRound() {
	for _, c := range p.Fighters {
		p.passTime(c)
		if p.unseal(p.Round, c.ID) {
			p.logToOwner(c, TurnDropped{About: c.about(nil), Round: p.Round})
		}
	}
	for _, c := range p.Fighters { // after time has passed, so that what an effect gives for a round lasts one
		p.applyEffects(c)
	}
	p.closeRound()
	if p.table.Unattended {
		return
	}
	ended, winner := game.RoundEnded{Round: p.Round}, p.Status().Winner
	for _, c := range p.Fighters {
		if c.Hidden {
			continue
		}
		ended.Standings = append(ended.Standings, c.standing())
		if c.canAct() {
			ended.Winner = winner
		}
	}
	log(p, ended)
}

// closeRound forgets the round, and with it the AP that were not spent (B6).
func (f *fight) closeRound() {
	f.InRound, f.Held, f.Narrating, f.Cleared, f.UseChanges = false, nil, false, "", 0
	for _, c := range f.Fighters {
		c.Now = progress{}
	}
}

// passTime counts down whatever a ruling gave c for some rounds.
func (p play) passTime(c *fighter) {
	if c.HiddenFor == 0 && len(c.Sheet.Conditions) == 0 && len(c.Sheet.Modifiers) == 0 {
		return
	}
	before := c.conditions()
	if runsOut(&c.HiddenFor) {
		c.Hidden = false
	}
	var imposed []Condition
	for _, condition := range c.Sheet.Conditions {
		if !runsOut(&condition.Rounds) {
			imposed = append(imposed, condition)
		}
	}
	var bonuses []Bonus
	for _, bonus := range c.Sheet.Modifiers {
		if runsOut(&bonus.Rounds) {
			log(p, BonusChanged{About: c.about(nil), Name: bonus.Name})
		} else {
			bonuses = append(bonuses, bonus)
		}
	}
	c.Sheet.Conditions, c.Sheet.Modifiers = imposed, bonuses
	c.Sheet.refresh()
	p.applyConsequences(c, before)
}

// runsOut counts a term down by a round. A term of 0 has no end.
func runsOut(rounds *int) bool {
	if *rounds == 0 {
		return false
	}
	*rounds--
	return *rounds == 0
}

// dropTimed ends whatever was counted in rounds, as he leaves the fight.
func (s *Sheet) dropTimed() {
	s.Conditions = lists.Without(s.Conditions, func(c Condition) bool { return c.Rounds > 0 })
	s.Modifiers = lists.Without(s.Modifiers, func(b Bonus) bool { return b.Rounds > 0 })
	s.refresh()
}
