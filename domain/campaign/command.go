package campaign

import (
	"context"
	"fmt"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

// Outcome is the answer to a command in an encounter, as the caller may see it.
type Outcome struct {
	Encounter EncounterView `json:"encounter"`
	Events    []EventView   `json:"events"`
	Proof     *dice.Proof   `json:"proof" doc:"Null if no die was drawn."`
}

// Tag is that of the encounter.
func (o Outcome) Tag() string { return o.Encounter.tag }

// command is one step of an encounter while it runs, on its own copy of the
// fight. People, standing orders and timers all play through it.
type command struct {
	scene
	roller *commandDice
	table  *game.Table
	step   Step
	// firstEvent is where the command's events start among the session's.
	firstEvent int
	warnings   []joinWarning
}

// view is the encounter as the command's answer shows it.
func (c *command) view() EncounterView {
	v := c.scene.view()
	v.Warnings = c.warnings
	return v
}

func (s *Session) newCommand(sc scene, how Throw) (*command, error) {
	roller, err := s.newCommandDice(how, true)
	if err != nil {
		return nil, err
	}
	return &command{
		scene: sc, roller: roller, table: &game.Table{Dice: roller, Pace: sc.Terms.Pace},
		step: Step{Encounter: sc.ID, Number: sc.Step, Before: sc.Snapshot.Fight}, firstEvent: len(s.out.Events),
	}, nil
}

// nextCommand starts the step after the scene's last. The scene must be a copy.
func (s *Session) nextCommand(ctx context.Context, sc scene, how Throw) (*command, error) {
	sc.fight = sc.fight.Clone()
	sc.Step++
	c, err := s.newCommand(sc, how)
	if err != nil {
		return nil, err
	}
	c.step.Parent = sc.Step - 1
	c.roller.kept, err = sc.keptDice(ctx)
	return c, err
}

// playerCommand runs a person's command: do records what he sent, and play then
// goes on until someone's answer is needed.
func (s *Session) playerCommand(ctx context.Context, id domain.ID, how Throw, do func(*command) error) (Outcome, error) {
	return s.run(ctx, id, s.requirePlayer(), how, do)
}

func (s *Session) gmCommand(ctx context.Context, id domain.ID, how Throw, do func(*command) error) (Outcome, error) {
	return s.run(ctx, id, s.requireGM(), how, do)
}

func (s *Session) run(ctx context.Context, id domain.ID, forbidden error, how Throw, do func(*command) error) (Outcome, error) {
	sc, err := s.sceneToChange(ctx, id, forbidden)
	if err != nil {
		return Outcome{}, err
	}
	c, err := s.nextCommand(ctx, sc, how)
	if err != nil {
		return Outcome{}, err
	}
	if err := do(c); err != nil {
		return Outcome{}, err
	}
	c.markSendersPresent(c.step.Sent)
	c.AttendedRound = c.fight.Status().Round
	link, err := c.finish(ctx)
	if err != nil {
		return Outcome{}, err
	}
	events, err := s.viewEvents(ctx, s.out.Events[c.firstEvent:])
	return Outcome{Encounter: c.view(), Events: events, Proof: s.viewLink(link)}, err
}

// log adds a fact of the campaign's own among those of the game.
func (c *command) log(f game.Fact, audience game.Audience, insiders ...string) {
	e := game.Event{Fact: f, Audience: audience, Insiders: insiders}
	if c.fight != nil {
		e.Round = c.fight.Status().Round
	}
	c.table.Log(e)
}

// finish plays on, and stores the step with its events and dice.
func (c *command) finish(ctx context.Context) (*Link, error) {
	if err := c.refreshRoster(ctx); err != nil {
		return nil, err
	}
	c.warnings = c.joinWarnings()
	if c.open() && !c.Held {
		c.fight.Advance(c.table)
		c.replayKept()
		c.roster = c.fight.Roster()
	}
	link, err := c.s.extendChain(c.roller, fmt.Sprintf("encounter:%s:%d", c.ID, c.Step), c.ID)
	if err != nil {
		return nil, err
	}
	c.announce(c.ask(c.s.now), c.log, func(w Waiting) game.Fact { return Awaiting{w} })
	c.s.out.Events = slices.Grow(c.s.out.Events, len(c.table.Events))
	for _, e := range c.table.Events {
		c.s.record(e, eventOrigin{cast: c.cast, roller: c.roller, link: link, encounter: c.ID, step: c.Step})
	}
	c.KeptSteps, c.KeptDice, c.diceOfSteps = c.roller.kept.Left(c.fight.Status().Round)
	c.Snapshot = Snapshot{Format: c.s.require(c.fight), Fight: c.fight.Snapshot()}
	if c.open() {
		c.step.Snapshot, c.step.Held, c.step.Dice = c.Snapshot, c.Held, c.roller.thrown
		c.s.out.Steps = append(c.s.out.Steps, c.step)
	}
	if c.Step == 0 {
		c.s.out.Locations = append(c.s.out.Locations, Location{ID: c.ID, Campaign: c.s.campaign.ID})
	}
	c.save()
	return link, nil
}

// refreshRoster brings the roster and the cast up to date, and ties the characters of
// those who have joined to this encounter.
func (c *command) refreshRoster(ctx context.Context) error {
	c.roster = c.fight.Roster()
	c.Absences = absencesAmong(c.roster, c.Absences)
	c.step.Absences = c.Absences
	if err := c.fillCast(ctx); err != nil || !c.open() {
		return err
	}
	for _, combatant := range c.roster {
		ch := c.cast[combatant.ID]
		if combatant.Copy || ch.Encounter == c.ID {
			continue
		}
		if err := ch.requireAtRest(); err != nil {
			return domain.Under(err, "combatants")
		}
		c.s.edit(ch).Encounter = c.ID
		if c.Step > 0 && !c.step.Undo {
			c.step.Handovers = append(c.step.Handovers, Handover{Character: ch.ID, Before: ch.Condition, After: ch.Condition})
		}
	}
	return nil
}

// release writes a combatant's fate back to his character, and frees him.
func (c *command) release(combatant game.Combatant, fate game.Fate) {
	before := c.cast[combatant.ID]
	after := c.s.settle(before, fate)
	after.Encounter = domain.ID{}
	c.step.Handovers = append(c.step.Handovers, Handover{Character: after.ID, Before: before.Condition, After: after.Condition})
	if after.Status == before.Status {
		return
	}
	died := CharacterDied{About: game.About{Actor: combatant.Ref}, Cause: after.Cause}
	if combatant.Hidden {
		if after.isGMs() {
			after.Exposure = stored.Unseen // or the graveyard would tell of him
		}
		c.log(died, game.Owners, combatant.ID)
	} else {
		c.log(died, game.Everyone)
	}
}
