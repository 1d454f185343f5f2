// Package d100prose words the facts of the d100 game. Importing it registers them.
package d100prose

import (
	"roundkeeper/domain/d100"
	"roundkeeper/internal/prose"
)

//nolint:gochecknoinits // Sentences must be registered before anything is worded.
func init() {
	prose.RegisterGame(d100.New(), roundSentences, actionSentences, harmSentences, fieldSentences, rulingSentences)
	prose.RegisterStory(turnEpisodes, harmEpisodes)
}
