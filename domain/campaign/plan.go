package campaign

import (
	"cmp"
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
			if c.tooFarAhead(round, combatant.ID) {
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

// tooFarAhead reports whether a round is past the next. An undo can bring back
// what was sealed for such a round, and that may be replaced.
func (e *encounter) tooFarAhead(round int, id string) bool {
	_, kept := e.sealed(round, id)
	return round > e.fight.Status().Round+1 && !kept
}

// SealedPlan returns the undeclared plan of a combatant whom the caller plays, or
// the actions of his early turn.
func (s *Session) SealedPlan(ctx context.Context, id domain.ID, round int, typed string) (game.Plan, error) {
	sent, err := s.ownSealed(ctx, id, round, typed)
	switch {
	case err != nil:
		return game.Plan{}, err
	case sent.Turn != nil:
		return game.Plan{Combatant: sent.Combatant, Actions: sent.Turn.Actions}, nil
	}
	return *sent.Plan, nil
}

// SealedTurn returns the early turn of a combatant whom the caller plays, while it waits.
func (s *Session) SealedTurn(ctx context.Context, id domain.ID, round int, typed string) (game.Turn, error) {
	sent, err := s.ownSealed(ctx, id, round, typed)
	if sent.Turn == nil {
		return game.Turn{}, cmp.Or[error](err, domain.ErrNotFound.New())
	}
	return *sent.Turn, nil
}

// WithdrawPlan drops the undeclared plan or the early turn of a combatant whom
// the caller plays.
func (s *Session) WithdrawPlan(ctx context.Context, id domain.ID, round int, typed string) (Outcome, error) {
	return s.playerCommand(ctx, id, Throw{}, func(c *command) error {
		sent, err := c.ownSealed(round, typed)
		if err != nil {
			return err
		}
		if sent.Plan = nil; sent.Turn != nil {
			sent.Turn, sent.Withdrawn = &game.Turn{Combatant: sent.Combatant, Early: true}, true
		}
		return c.resend(sent)
	})
}

func (s *Session) ownSealed(ctx context.Context, id domain.ID, round int, typed string) (Submission, error) {
	sc, err := s.scene(ctx, id)
	if err != nil {
		return Submission{}, err
	}
	return sc.ownSealed(round, typed)
}

func (sc scene) ownSealed(round int, typed string) (Submission, error) {
	combatant, err := sc.ownInPath(typed)
	if err != nil {
		return Submission{}, err
	}
	sent, ok := sc.sealed(round, combatant.ID)
	if !ok {
		return Submission{}, domain.ErrNotFound.New()
	}
	sent.Character = combatant.Character
	return sent, nil
}

// sealed returns the plan or the early turn that waits for a combatant's place in a round.
func (e *encounter) sealed(round int, id string) (sent Submission, ok bool) {
	sent = Submission{Round: round, Combatant: id}
	switch fight := e.fight.(type) {
	case game.Planner:
		sent.Plan = new(game.Plan)
		*sent.Plan, ok = fight.Sealed(round, id)
		sent.Plan.Combatant = id
	case game.EarlyTurnTaker:
		sent.Turn = new(game.Turn)
		*sent.Turn, ok = fight.SealedTurn(round, id)
	}
	return sent, ok
}

func (e *encounter) planner() (game.Planner, error) {
	planner, ok := e.fight.(game.Planner)
	if !ok {
		return nil, game.ErrNotInThisGame.New(domain.Text{EN: "plans; it takes turns", RU: "заявки (здесь сразу делают ходы)"})
	}
	return planner, nil
}
