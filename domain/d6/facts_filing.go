package d6

import "roundkeeper/domain/game"

// Heading implements [game.Filed].
func (OrderRolled) Heading() game.Heading { return game.HeadingInitiative }
