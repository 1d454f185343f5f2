// Package d6prose words the facts of the d6 game. Importing it registers them.
package d6prose

import (
	"roundkeeper/domain/d6"
	"roundkeeper/internal/prose"
)

//nolint:gochecknoinits // Sentences must be registered before anything is worded.
func init() {
	prose.RegisterGame(d6.New(), actionSentences, harmSentences, rulingSentences)
	prose.RegisterStory(turnEpisodes, harmEpisodes)
}
