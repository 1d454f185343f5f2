package campaign

import (
	"slices"

	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// autopilotOrder is the one standing order that every game has.
type autopilotOrder struct {
	Autopilot game.Autopilot `json:"autopilot"`
}

// CombatantAbsent is logged when a combatant has missed as many deadlines in a
// row as the encounter's absent_after, and is put on autopilot.
type CombatantAbsent struct {
	_ struct{} `since:"2"`
	game.About
	Missed int `json:"missed"`
}

// Kind implements [game.Fact].
func (CombatantAbsent) Kind() string { return "combatant_absent" }

// Public implements [game.Fact].
func (f CombatantAbsent) Public(game.Secrecy) game.Fact { return f }

// CombatantReturned is logged when a command for someone absent gives him his
// own standing orders back.
type CombatantReturned struct {
	_ struct{} `since:"2"`
	game.About
}

// Kind implements [game.Fact].
func (CombatantReturned) Kind() string { return "combatant_returned" }

// Public implements [game.Fact].
func (f CombatantReturned) Public(game.Secrecy) game.Fact { return f }

func (e *encounter) absenceOf(id string) int {
	return slices.IndexFunc(e.Absences, func(a stored.Absence) bool { return a.Combatant == id })
}

// countMisses holds each deadline that has just passed against its combatant,
// and returns those who have now missed too many.
func (sc scene) countMisses(passed []Asked) (absent []string) {
	if sc.Terms.AbsentAfter == 0 {
		return nil
	}
	sc.Absences = slices.Clone(sc.Absences)
	for _, asked := range passed {
		if asked.Overdue { // it rang before, when the encounter only reminded
			continue
		}
		i := sc.absenceOf(asked.Combatant)
		if i < 0 {
			i = len(sc.Absences)
			sc.Absences = append(sc.Absences, stored.Absence{Combatant: asked.Combatant, Character: sc.cast[asked.Combatant].ID})
		}
		if sc.Absences[i].Missed++; sc.Absences[i].Missed >= sc.Terms.AbsentAfter && !sc.Absences[i].Away() {
			absent = append(absent, asked.Combatant)
		}
	}
	return absent
}

// markAbsent puts those whom countMisses has returned on autopilot, which then
// answers what they were asked. Undo keeps that like any other default.
func (c *command) markAbsent(absent []string) {
	if len(absent) == 0 {
		return
	}
	for _, p := range c.fight.Prompts() {
		if slices.Contains(absent, p.Combatant) && !stored.ForGM(p.Kind) {
			c.noteAnswer(p, "")
			c.step.Sent[len(c.step.Sent)-1].Absent = true
		}
	}
	for _, f := range c.figures() {
		var own autopilotOrder
		if slices.Contains(absent, f.ID) && wire.Unmarshal(f.Orders, &own) == nil && c.setAutopilot(f.ID, game.AutopilotAlways) {
			a := &c.Absences[c.absenceOf(f.ID)]
			a.OwnAutopilot = own.Autopilot
			c.logOf(f.ID, func(who game.About) game.Fact { return CombatantAbsent{About: who, Missed: a.Missed} })
		}
	}
	c.fight.Advance(c.table)
}

// defaultOnAutopilot has the autopilot answer one prompt, and leaves the
// combatant's orders as they were.
func (c *command) defaultOnAutopilot(p game.Prompt) {
	var own autopilotOrder
	f, _ := c.figures().find(p.Combatant, c.cast[p.Combatant].ID)
	if wire.Unmarshal(f.Orders, &own) == nil && c.setAutopilot(p.Combatant, game.AutopilotOnDeadline) {
		defer c.setAutopilot(p.Combatant, own.Autopilot)
	}
	c.fight.Default(c.table, p)
}

// markPresent forgets a combatant's missed deadlines, and gives him his own
// orders back. Any command for him does so, since a GM who types in a player's
// post has heard from the player.
func (c *command) markPresent(id string) {
	i := c.absenceOf(id)
	if i < 0 {
		return
	}
	a := c.Absences[i]
	c.Absences = slices.Delete(slices.Clone(c.Absences), i, i+1)
	if a.Away() && c.setAutopilot(id, a.OwnAutopilot) {
		c.logOf(id, func(who game.About) game.Fact { return CombatantReturned{About: who} })
	}
}

// markSendersPresent is markPresent for all that a person, and no deadline, sent.
func (c *command) markSendersPresent(all []Submission) {
	for _, sent := range all {
		if !sent.Late {
			c.markPresent(sent.Combatant)
		}
	}
}

// setAutopilot keeps the game's own event out of the log, where ours says why.
func (c *command) setAutopilot(id string, to game.Autopilot) bool {
	return c.fight.SetOrders(&game.Table{}, id, wire.Encode(autopilotOrder{to})) == nil
}

// logOf logs a fact about one combatant, for all who may know of him.
func (c *command) logOf(id string, fact func(game.About) game.Fact) {
	who, _ := game.Find(c.roster, id) // the id is exact
	if about := (game.About{Actor: who.Ref}); who.Hidden {
		c.log(fact(about), game.Owners, id)
	} else {
		c.log(fact(about), game.Everyone)
	}
}

// absencesAmong leaves out whoever is not in the roster.
func absencesAmong(roster []game.Combatant, all []stored.Absence) []stored.Absence {
	return lists.Without(all, func(a stored.Absence) bool {
		return !slices.ContainsFunc(roster, func(c game.Combatant) bool { return c.ID == a.Combatant && c.Character == a.Character })
	})
}

// ownOrders are a combatant's standing orders as he last set them.
func (e *encounter) ownOrders(f game.Figure) wire.Raw {
	if i := e.absenceOf(f.ID); i >= 0 && e.Absences[i].Away() {
		if own, err := wire.Merge(f.Orders, wire.Encode(autopilotOrder{e.Absences[i].OwnAutopilot})); err == nil {
			return own
		}
	}
	return f.Orders
}

// absent lists those on autopilot for missing deadlines whom the viewer sees.
func (sc scene) absent() (ids []string) {
	for _, c := range sc.roster {
		if i := sc.absenceOf(c.ID); i >= 0 && sc.Absences[i].Away() && sc.open() && sc.sees(c) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}
