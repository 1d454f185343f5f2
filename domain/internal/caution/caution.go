// Package caution words why an action that the rules allow is seldom what a
// player means, so that a client does not offer it first.
package caution

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Ally is for an attack on the attacker's own side.
func Ally(lang domain.Lang) *game.Refusal {
	return &game.Refusal{Code: "ally", Detail: domain.Text{RU: "это союзник", EN: "the target is an ally"}.In(lang)}
}

// Down is for harm that would reach only those who are out of the fight already.
func Down(lang domain.Lang) *game.Refusal {
	return &game.Refusal{Code: "down", Detail: domain.Text{RU: "цель уже вне боя", EN: "the target is already down"}.In(lang)}
}

// Unhurt is for healing someone who has all of his health.
func Unhurt(lang domain.Lang) *game.Refusal {
	return &game.Refusal{Code: "unhurt", Detail: domain.Text{RU: "ран нет, лечить нечего", EN: "there is no wound to heal"}.In(lang)}
}

// Enemy is for healing someone of another side.
func Enemy(lang domain.Lang) *game.Refusal {
	return &game.Refusal{Code: "enemy", Detail: domain.Text{RU: "это противник", EN: "the target is an enemy"}.In(lang)}
}

// AllyCaught is for a blast that would reach the user's own side.
func AllyCaught(lang domain.Lang) *game.Refusal {
	return &game.Refusal{Code: "ally", Detail: domain.Text{RU: "заденет своих", EN: "it would catch a friend"}.In(lang)}
}

// Nobody is for a use that would reach nobody in sight.
func Nobody(lang domain.Lang) *game.Refusal {
	return &game.Refusal{Code: "nobody", Detail: domain.Text{RU: "никого не заденет", EN: "it would reach nobody"}.In(lang)}
}
