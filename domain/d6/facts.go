package d6

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// facts has a zero value of each kind that only this game logs.
func facts() []game.Fact {
	return []game.Fact{
		OrderRolled{}, OrderSettled{}, Attacked{}, Defended{}, EscapeTried{}, PartingBlow{}, CoverChanged{},
		Reloaded{}, AbilityUsed{}, FinishedOff{}, CarriedOut{}, Improvised{}, Skipped{}, Passed{},
		DamageRolled{}, Resisted{}, HealthLost{}, CriticalHit{}, Injured{}, RiskRolled{}, Healed{}, Died{},
		ConditionChanged{}, InjuryTreated{}, BonusChanged{}, SheetEdited{}, ItemChanged{}, SideChanged{}, MaxCoverChanged{},
		TurnSealed{}, TurnWithdrawn{}, TurnDropped{},
	}
}

// zeroIf returns a value, or its zero if a condition holds, as when a sheet is secret.
func zeroIf[T any](holds bool, value T) T {
	if holds {
		var zero T
		return zero
	}
	return value
}

// OrderRolled is one combatant's roll for his place under the rolled turn order.
type OrderRolled struct {
	game.About
	Face      int             `json:"face" doc:"The d6."`
	Modifiers []game.Modifier `json:"modifiers,omitzero"`
	Total     *int            `json:"total,omitzero" doc:"The highest acts first. Absent where the sheet is secret."`
}

// Kind implements [game.Fact].
func (OrderRolled) Kind() string { return "order_rolled" }

// Public implements [game.Fact].
func (f OrderRolled) Public(secret game.Secrecy) game.Fact {
	s := secret(f.Actor.ID)
	return OrderRolled{About: f.About, Face: f.Face, Modifiers: zeroIf(s, f.Modifiers), Total: zeroIf(s, f.Total)}
}

// OrderSettled follows the rolls for the turn order.
type OrderSettled struct {
	Order []game.Ref `json:"order" doc:"Those who rolled and are not hidden, the first to act first."`
}

// Kind implements [game.Fact].
func (OrderSettled) Kind() string { return "order_settled" }

// Concerns implements [game.Fact].
func (f OrderSettled) Concerns() []game.Ref { return f.Order }

// Public implements [game.Fact].
func (f OrderSettled) Public(game.Secrecy) game.Fact { return f }

// Attacked is the roll to hit of a shot, a throw or a blow (B1, B2).
type Attacked struct {
	game.About
	Action domain.Term `json:"action" doc:"shoot, throw or strike."`
	Weapon domain.Term `json:"weapon,omitzero" doc:"Absent, like ap and loaded, where the actor's sheet is secret."`
	AP     int         `json:"ap,omitzero"`
	Loaded *int        `json:"loaded,omitzero" doc:"What is left in a weapon that counts its ammunition."`
	Check  game.Check  `json:"check"`
}

// Kind implements [game.Fact].
func (Attacked) Kind() string { return "attack_made" }

// Public implements [game.Fact].
func (f Attacked) Public(secret game.Secrecy) game.Fact {
	s := secret(f.Actor.ID)
	return Attacked{
		About: f.About, Action: f.Action, Check: f.Check.Public(s),
		Weapon: zeroIf(s, f.Weapon), AP: zeroIf(s, f.AP), Loaded: zeroIf(s, f.Loaded),
	}
}

// Defended is the actor's defence against the target's blow (B2, B3).
type Defended struct {
	game.About
	Check game.Check `json:"check" doc:"On a success the blow does nothing."`
}

// Kind implements [game.Fact].
func (Defended) Kind() string { return "defence_rolled" }

// Public implements [game.Fact].
func (f Defended) Public(secret game.Secrecy) game.Fact {
	return Defended{About: f.About, Check: f.Check.Public(secret(f.Actor.ID))}
}

// EscapeTried is an attempt to leave melee (B4).
type EscapeTried struct {
	game.About
	Check game.Check `json:"check"`
}

// Kind implements [game.Fact].
func (EscapeTried) Kind() string { return "escape_tried" }

// Public implements [game.Fact].
func (f EscapeTried) Public(secret game.Secrecy) game.Fact {
	return EscapeTried{About: f.About, Check: f.Check.Public(secret(f.Actor.ID))}
}

// PartingBlow is the actor's automatic hit on a target who failed to escape (B4).
type PartingBlow struct {
	game.About
	Weapon domain.Term `json:"weapon,omitzero" doc:"Absent where the actor's sheet is secret."`
}

// Kind implements [game.Fact].
func (PartingBlow) Kind() string { return "parting_blow" }

// Public implements [game.Fact].
func (f PartingBlow) Public(secret game.Secrecy) game.Fact {
	return PartingBlow{About: f.About, Weapon: zeroIf(secret(f.Actor.ID), f.Weapon)}
}

// CoverChanged is logged when the actor takes cover or leaves it, when a blow
// takes him out of it (B5), and when the GM places him.
type CoverChanged struct {
	game.About
	Cover domain.Term `json:"cover" doc:"none, light, medium or heavy."`
}

// Kind implements [game.Fact].
func (CoverChanged) Kind() string { return "cover_changed" }

// Public implements [game.Fact].
func (f CoverChanged) Public(game.Secrecy) game.Fact { return f }

// Reloaded is a change of magazine.
type Reloaded struct {
	game.About
	Weapon domain.Term `json:"weapon,omitzero" doc:"Absent, like the numbers, where the sheet is secret."`
	AP     int         `json:"ap,omitzero"`
	Loaded int         `json:"loaded,omitzero" doc:"What the weapon now holds."`
	Spare  *int        `json:"spare,omitzero" doc:"The rounds left over, where they are counted."`
}

// Kind implements [game.Fact].
func (Reloaded) Kind() string { return "magazine_changed" }

// Public implements [game.Fact].
func (f Reloaded) Public(secret game.Secrecy) game.Fact {
	if secret(f.Actor.ID) {
		return Reloaded{About: f.About}
	}
	return f
}

// AbilityUsed is an ability check in a fight (K3), perhaps on a target.
type AbilityUsed struct {
	game.About
	Ability    domain.Term `json:"ability,omitzero" doc:"Absent, like difficulty, item and ap, where the actor's sheet is secret."`
	Difficulty domain.Term `json:"difficulty,omitzero"`
	Item       domain.Term `json:"item,omitzero" doc:"Used up, pass or fail."`
	AP         int         `json:"ap,omitzero"`
	Check      game.Check  `json:"check"`
}

// Kind implements [game.Fact].
func (AbilityUsed) Kind() string { return "ability_used" }

// Public implements [game.Fact].
func (f AbilityUsed) Public(secret game.Secrecy) game.Fact {
	if secret(f.Actor.ID) {
		return AbilityUsed{About: f.About, Check: f.Check.Public(true)}
	}
	return f
}

// FinishedOff is the killing of an unconscious target (W7). [Died] follows.
type FinishedOff struct {
	game.About
	Weapon domain.Term `json:"weapon,omitzero" doc:"Absent, like ap, where the actor's sheet is secret."`
	AP     int         `json:"ap,omitzero"`
}

// Kind implements [game.Fact].
func (FinishedOff) Kind() string { return "finished_off" }

// Public implements [game.Fact].
func (f FinishedOff) Public(secret game.Secrecy) game.Fact {
	s := secret(f.Actor.ID)
	return FinishedOff{About: f.About, Weapon: zeroIf(s, f.Weapon), AP: zeroIf(s, f.AP)}
}

// CarriedOut is logged when the actor takes an unconscious ally off the field (W7).
type CarriedOut struct{ game.About }

// Kind implements [game.Fact].
func (CarriedOut) Kind() string { return "carried_out" }

// Public implements [game.Fact].
func (f CarriedOut) Public(game.Secrecy) game.Fact { return f }

// Improvised is a custom action. Play then waits for the GM.
type Improvised struct {
	game.About
	Text    string      `json:"text"`
	AP      int         `json:"ap,omitzero" doc:"Absent, like item and subject, where the actor's sheet is secret."`
	Item    domain.Term `json:"item,omitzero" doc:"Used up."`
	Subject domain.Term `json:"subject,omitzero" doc:"What was tested."`
	Check   *game.Check `json:"check,omitzero" doc:"Absent if the action named no test."`
}

// Kind implements [game.Fact].
func (Improvised) Kind() string { return "action_improvised" }

// Public implements [game.Fact].
func (f Improvised) Public(secret game.Secrecy) game.Fact {
	if !secret(f.Actor.ID) {
		return f
	}
	public := Improvised{About: f.About, Text: f.Text}
	if f.Check != nil {
		public.Check = new(f.Check.Public(true))
	}
	return public
}

// Skipped is an action that had become pointless, and cost no AP (B8).
type Skipped struct {
	game.About
	Action domain.Term `json:"action"`
	Reason domain.Term `json:"reason" doc:"Its names are short phrases in lower case."`
}

// Kind implements [game.Fact].
func (Skipped) Kind() string { return "action_skipped" }

// Public implements [game.Fact].
func (f Skipped) Public(game.Secrecy) game.Fact { return f }

// Passed is a turn that ended with no action in it.
type Passed struct{ game.About }

// Kind implements [game.Fact].
func (Passed) Kind() string { return "turn_passed" }

// Public implements [game.Fact].
func (f Passed) Public(game.Secrecy) game.Fact { return f }
