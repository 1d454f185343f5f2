// Package caution words why an action that the rules allow is seldom what a
// player means, so that a client does not offer it first.
package caution

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// The reasons. A term's id is the code that a client sees.
var (
	// Ally is for an attack on the attacker's own side.
	Ally = new(domain.NewTerm("ally", "это союзник", "the target is an ally"))
	// Down is for harm that would reach only those who are out of the fight already.
	Down = new(domain.NewTerm("down", "цель уже вне боя", "the target is already down"))
	// Unhurt is for healing someone who has all of his health.
	Unhurt = new(domain.NewTerm("unhurt", "ран нет, лечить нечего", "there is no wound to heal"))
	// Enemy is for healing someone of another side.
	Enemy = new(domain.NewTerm("enemy", "это противник", "the target is an enemy"))
	// AllyCaught is for a blast that would reach the user's own side.
	AllyCaught = new(domain.NewTerm("ally", "заденет своих", "it would catch a friend"))
	// Nobody is for a use that would reach nobody in sight.
	Nobody = new(domain.NewTerm("nobody", "никого не заденет", "it would reach nobody"))
)

// Word puts a reason into a reader's language; nil stays nil.
func Word(why *domain.Term, lang domain.Lang) *game.Refusal {
	if why == nil {
		return nil
	}
	return &game.Refusal{Code: why.ID, Detail: why.In(lang)}
}
