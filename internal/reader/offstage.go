package reader

import "roundkeeper/domain/game"

// Acts is [Actor.Acts] for an author who has nobody in a fight.
func (g *Game) Acts(text string) bool {
	return g.Concerns(text) && g.Scene(game.View{}, 0, nil).Actor(game.Figure{}).Acts(text, false)
}
