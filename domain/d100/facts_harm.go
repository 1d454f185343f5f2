package d100

import (
	"cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Damaged is health lost to one hit, an action, an effect or a ruling (H1, H2).
// Amount is Damage, Soak and Penetration added up, and never below 0.
type Damaged struct {
	Attacker     game.Ref        `json:"attacker,omitzero" doc:"Absent in a ruling or an effect."`
	Target       game.Ref        `json:"target"`
	Cause        domain.Term     `json:"cause" doc:"The action, effect or ruling."`
	Weapon       domain.Term     `json:"weapon,omitzero" doc:"Or the item of a use. Absent where the attacker's sheet is secret, as are expression and damage."`
	Location     domain.Term     `json:"location,omitzero"`
	LocationFace int             `json:"location_face,omitzero" doc:"The d100 thrown for the location, if it had one of its own."`
	Expression   string          `json:"expression,omitzero"`
	Faces        []int           `json:"faces,omitzero" doc:"The damage dice, then a helpless target's d10."`
	Damage       []game.Modifier `json:"damage,omitzero" doc:"The dice's total, and what is added to it."`
	Soak         []game.Modifier `json:"soak,omitzero" doc:"Toughness, armour and cover, as negative lines; absent where the target's sheet is secret."`
	Penetration  int             `json:"penetration,omitzero" doc:"How much of the armour and cover was pierced; absent where either sheet is secret."`
	Amount       int             `json:"amount" doc:"Damage plus soak plus penetration, and never below 0."`
	Health       game.Health     `json:"health" enum:"unhurt,wounded,badly_wounded,down"`
	HealthLeft   *game.Gauge     `json:"health_left,omitzero" doc:"Absent where the target's sheet is secret."`
	Source       string          `json:"source,omitzero" since:"2" doc:"In an effect: the combatant whose use laid it, and whose sheet so holds the expression. Only the GM reads it."`
}

// Kind implements [game.Fact].
func (Damaged) Kind() string { return "damaged" }

// Concerns implements [game.Fact].
func (f Damaged) Concerns() []game.Ref {
	if f.Attacker.ID == "" || f.Attacker == f.Target {
		return []game.Ref{f.Target}
	}
	return []game.Ref{f.Attacker, f.Target}
}

// Public implements [game.Fact].
func (f Damaged) Public(secret game.Secrecy) game.Fact {
	author := cmp.Or(f.Attacker.ID, f.Source)
	attacker, target := author != "" && secret(author), secret(f.Target.ID)
	return Damaged{
		Attacker: f.Attacker, Target: f.Target, Cause: f.Cause, Location: f.Location, LocationFace: f.LocationFace,
		Faces: f.Faces, Amount: f.Amount, Health: f.Health,
		Weapon: zeroIf(attacker, f.Weapon), Expression: zeroIf(attacker, f.Expression), Damage: zeroIf(attacker, f.Damage),
		Soak: zeroIf(target, f.Soak), HealthLeft: zeroIf(target, f.HealthLeft), Penetration: zeroIf(attacker || target, f.Penetration),
	}
}

// Healed is health given back by a use, an effect or a ruling.
type Healed struct {
	game.About
	Faces      []int       `json:"faces,omitzero"`
	Amount     *int        `json:"amount,omitzero" doc:"What he gained; absent where the sheet is secret, as is health_left."`
	Health     game.Health `json:"health" enum:"unhurt,wounded,badly_wounded,down"`
	HealthLeft *game.Gauge `json:"health_left,omitzero"`
}

// Kind implements [game.Fact].
func (Healed) Kind() string { return "healed" }

// Public implements [game.Fact].
func (f Healed) Public(secret game.Secrecy) game.Fact {
	s := secret(f.Actor.ID)
	return Healed{About: f.About, Faces: f.Faces, Health: f.Health, Amount: zeroIf(s, f.Amount), HealthLeft: zeroIf(s, f.HealthLeft)}
}

// FatigueChanged is fatigue that the actor gains, or sheds by resting.
type FatigueChanged struct {
	game.About
	Cause   domain.Term `json:"cause" doc:"The action, effect or ruling."`
	Faces   []int       `json:"faces,omitzero"`
	Amount  int         `json:"amount" doc:"Negative for rest. Fatigue stops at 0."`
	Fatigue *game.Gauge `json:"fatigue,omitzero" doc:"His fatigue now, and the most that he can bear; absent where the sheet is secret."`
}

// Kind implements [game.Fact].
func (FatigueChanged) Kind() string { return "fatigue_changed" }

// Public implements [game.Fact].
func (f FatigueChanged) Public(secret game.Secrecy) game.Fact {
	return FatigueChanged{About: f.About, Cause: f.Cause, Faces: f.Faces, Amount: f.Amount, Fatigue: zeroIf(secret(f.Actor.ID), f.Fatigue)}
}

// ConditionChanged is the actor gaining or losing a condition. With holding
// and held, the target is the other of the pair; a hold that begins or ends is
// logged once, as held. A condition that an [Acted] implies is not logged.
type ConditionChanged struct {
	game.About
	Condition domain.Term `json:"condition"`
	Added     bool        `json:"added" doc:"False if it has ended."`
	Rounds    int         `json:"rounds,omitzero" doc:"How long it lasts, if it is timed."`
}

// Kind implements [game.Fact].
func (ConditionChanged) Kind() string { return "condition_changed" }

// Public implements [game.Fact].
func (f ConditionChanged) Public(game.Secrecy) game.Fact { return f }

// Killed is a death, which only the GM can rule (C1).
type Killed struct {
	game.About
	Cause string `json:"cause,omitzero"`
}

// Kind implements [game.Fact].
func (Killed) Kind() string { return "killed" }

// Public implements [game.Fact].
func (f Killed) Public(game.Secrecy) game.Fact { return f }
