package d100

import "roundkeeper/domain/game"

// Heading implements [game.Filed].
func (InitiativeRolled) Heading() game.Heading { return game.HeadingInitiative }

// Heading implements [game.Filed].
func (PlanDeclared) Heading() game.Heading { return game.HeadingPlans }

// Confidential implements [game.Confidence].
func (PlanSealed) Confidential() {}

// Confidential implements [game.Confidence].
func (PlanWithdrawn) Confidential() {}

// Confidential implements [game.Confidence].
func (PlanDropped) Confidential() {}
