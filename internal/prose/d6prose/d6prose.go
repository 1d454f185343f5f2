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
	prose.RegisterStates("d6", states)
}

var states = prose.States{
	Down: []string{"unconscious", "carried_out"},
	Covers: prose.Glossary{
		"light":  prose.Text("в слабом укрытии", "in light cover"),
		"medium": prose.Text("в среднем укрытии", "in medium cover"),
		"heavy":  prose.Text("в тяжёлом укрытии", "in heavy cover"),
	},
}
