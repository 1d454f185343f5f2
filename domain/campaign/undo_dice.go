package campaign

import (
	"context"
	"maps"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/internal/lists"
)

// StepFinder is a [Store] that can read some of an encounter's steps. Of any
// other, all are read.
type StepFinder interface {
	// FindSteps is [Store.Steps] for the steps with these numbers.
	FindSteps(ctx context.Context, campaign, encounter domain.ID, numbers []int) ([]Step, error)
}

// keptDice returns the dice that wait in the encounter, and reads those that
// the next command may use.
func (sc scene) keptDice(ctx context.Context) (k throws.Kept, err error) {
	var unread []int
	for _, kept := range sc.KeptSteps {
		if kept.WithinReach(sc.fight.Status().Round) && sc.diceOfSteps[kept.Step] == nil {
			unread = append(unread, kept.Step)
		}
	}
	known := sc.diceOfSteps
	if len(unread) > 0 {
		if known, err = sc.readDice(ctx, unread); err != nil {
			return k, err
		}
	}
	return throws.Keep(sc.KeptSteps, sc.KeptDice, known), nil
}

// readDice returns the encounter's diceOfSteps with those of more steps.
func (sc scene) readDice(ctx context.Context, numbers []int) (_ map[int][]KeptDie, err error) {
	var steps []Step
	if finder, ok := sc.s.svc.store.(StepFinder); ok {
		steps, err = finder.FindSteps(ctx, sc.s.campaign.ID, sc.ID, numbers)
	} else {
		steps, err = sc.s.svc.store.Steps(ctx, sc.s.campaign.ID, sc.ID)
	}
	known := make(map[int][]KeptDie, len(steps))
	maps.Copy(known, sc.diceOfSteps)
	for _, step := range steps {
		known[step.Number] = step.Dice
	}
	return known, err
}

func diceIn(steps []Step) []throws.Step {
	return lists.Map(steps, func(step Step) throws.Step { return throws.Step{Number: step.Number, Dice: step.Dice} })
}
