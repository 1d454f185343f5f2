package campaign

import (
	"context"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// PlansInput is the body that sends plans.
type PlansInput struct {
	Plans []game.Plan `json:"plans" minItems:"1" maxItems:"200"`
	Throw
}

// Plan seals plans for combatants whom the caller plays, all or none, and
// declares those whose place has come. The round is the present one or the next.
func (s *Session) Plan(ctx context.Context, id domain.ID, round int, in PlansInput) (Outcome, error) {
	return s.playerCommand(ctx, id, in.Throw, func(c *command) error {
		planner, err := c.planner()
		if err != nil {
			return err
		}
		planned := make(map[string]bool, len(in.Plans))
		for i, plan := range in.Plans {
			combatant, err := c.own(plan.Combatant)
			if err == nil && planned[combatant.ID] {
				err = domain.ErrDuplicate.New(combatant.Name)
			}
			if err != nil {
				return domain.Under(err, "plans[%d].combatant", i)
			}
			// An undo can bring back plans for later rounds, and those may be replaced.
			if _, kept := planner.Sealed(round, combatant.ID); round > c.fight.Status().Round+1 && !kept {
				return game.ErrWrongRound.New(round)
			}
			plan.Combatant, planned[combatant.ID] = combatant.ID, true
			if err := planner.Seal(c.table, round, combatant.ID, plan); err != nil {
				return domain.Under(err, "plans[%d]", i)
			}
			c.step.Sent = append(c.step.Sent, Submission{Round: round, Combatant: combatant.ID, Character: combatant.Character, Plan: &plan})
		}
		return nil
	})
}

// SealedPlan returns the undeclared plan of a combatant whom the caller plays.
func (s *Session) SealedPlan(ctx context.Context, id domain.ID, round int, typed string) (game.Plan, error) {
	sc, err := s.scene(ctx, id)
	if err != nil {
		return game.Plan{}, err
	}
	return sc.sealed(round, typed)
}

// WithdrawPlan drops the undeclared plan of a combatant whom the caller plays.
func (s *Session) WithdrawPlan(ctx context.Context, id domain.ID, round int, typed string) (Outcome, error) {
	return s.playerCommand(ctx, id, Throw{}, func(c *command) error {
		plan, err := c.sealed(round, typed)
		if err != nil {
			return err
		}
		return c.resend(Submission{Round: round, Combatant: plan.Combatant, Character: c.cast[plan.Combatant].ID})
	})
}

func (sc scene) sealed(round int, typed string) (game.Plan, error) {
	planner, err := sc.planner()
	if err != nil {
		return game.Plan{}, err
	}
	combatant, err := sc.ownInPath(typed)
	if err != nil {
		return game.Plan{}, err
	}
	plan, ok := planner.Sealed(round, combatant.ID)
	if !ok {
		return plan, domain.ErrNotFound.New()
	}
	plan.Combatant = combatant.ID
	return plan, nil
}

func (e *encounter) planner() (game.Planner, error) {
	planner, ok := e.fight.(game.Planner)
	if !ok {
		return nil, game.ErrNotInThisGame.New(domain.Text{EN: "plans; it takes turns", RU: "заявки (здесь сразу делают ходы)"})
	}
	return planner, nil
}
