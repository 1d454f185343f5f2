package d6

import (
	"cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Befell is the head of a fact about what was done to someone.
type Befell struct {
	Actor game.Ref `json:"actor" doc:"The one to whom it happened."`
	By    game.Ref `json:"by,omitzero" doc:"Who did it; absent for a ruling."`
}

// Concerns implements [game.Fact].
func (b Befell) Concerns() []game.Ref {
	if b.By.ID == "" || b.By.ID == b.Actor.ID {
		return []game.Ref{b.Actor}
	}
	return []game.Ref{b.Actor, b.By}
}

// bySecret reports whether what was done comes from a secret sheet: the doer's, or
// else that of an effect's source.
func (b Befell) bySecret(secret game.Secrecy, source string) bool {
	id := cmp.Or(b.By.ID, source)
	return id != "" && secret(id)
}

// DamageRolled is the damage of a hit or a ruling, before resistance (W1).
// [HealthLost] always follows, after [Resisted] if there is a roll to resist.
type DamageRolled struct {
	Befell
	Expression string          `json:"expression,omitzero" doc:"Absent, like rolled and modifiers, where the attacker's sheet is secret."`
	Faces      []int           `json:"faces"`
	Rolled     *int            `json:"rolled,omitzero" doc:"The expression's total."`
	Modifiers  []game.Modifier `json:"modifiers,omitzero" doc:"The attacker's Strength, in melee."`
	Armour     int             `json:"armour,omitzero" doc:"Taken off the damage. Absent where the victim's sheet is secret."`
	Damage     int             `json:"damage" doc:"Rolled plus the modifiers, less armour, and at least 0."`
	Source     string          `json:"source,omitzero" since:"2" doc:"In an effect: the combatant whose use laid it, and whose sheet so holds the expression. Only the GM reads it."`
}

// Kind implements [game.Fact].
func (DamageRolled) Kind() string { return "damage_rolled" }

// Public implements [game.Fact].
func (f DamageRolled) Public(secret game.Secrecy) game.Fact {
	s := f.bySecret(secret, f.Source)
	return DamageRolled{
		Befell: f.Befell, Faces: f.Faces, Damage: f.Damage, Armour: zeroIf(secret(f.Actor.ID), f.Armour),
		Expression: zeroIf(s, f.Expression), Rolled: zeroIf(s, f.Rolled), Modifiers: zeroIf(s, f.Modifiers),
	}
}

// Resisted is the actor's roll to shrug off slight damage (W2).
type Resisted struct {
	game.About
	Face      int             `json:"face" doc:"The d6."`
	Modifiers []game.Modifier `json:"modifiers,omitzero"`
	Total     *int            `json:"total,omitzero" doc:"3 to 5 blocks half, 6 or more all. Absent where the sheet is secret."`
	Outcome   domain.Term     `json:"outcome" doc:"How much was blocked: none, half or all."`
	Blocked   int             `json:"blocked"`
}

// Kind implements [game.Fact].
func (Resisted) Kind() string { return "resistance_rolled" }

// Public implements [game.Fact].
func (f Resisted) Public(secret game.Secrecy) game.Fact {
	s := secret(f.Actor.ID)
	return Resisted{
		About: f.About, Face: f.Face, Outcome: f.Outcome, Blocked: f.Blocked,
		Modifiers: zeroIf(s, f.Modifiers), Total: zeroIf(s, f.Total),
	}
}

// Vitals is a combatant's health after a change.
type Vitals struct {
	State     game.Health `json:"state" enum:"unhurt,wounded,badly_wounded,down"`
	Health    *int        `json:"health,omitzero" doc:"May be below 0. Absent, like max_health, where the sheet is secret."`
	MaxHealth int         `json:"max_health,omitzero"`
}

func (v Vitals) public(secret bool) Vitals {
	if secret {
		return Vitals{State: v.State}
	}
	return v
}

// HealthLost is the damage that got through to the actor, which may be none.
type HealthLost struct {
	game.About
	Amount int `json:"amount"`
	Vitals
}

// Kind implements [game.Fact].
func (HealthLost) Kind() string { return "health_lost" }

// Public implements [game.Fact].
func (f HealthLost) Public(secret game.Secrecy) game.Fact {
	return HealthLost{About: f.About, Amount: f.Amount, Vitals: f.public(secret(f.Actor.ID))}
}

// CriticalHit places a wound that left the actor at 0 health or less (W3).
type CriticalHit struct {
	game.About
	Face     int         `json:"face,omitzero" doc:"The d6; absent if the GM chose the location."`
	Location domain.Term `json:"location"`
	Wound    domain.Term `json:"wound" doc:"The row of the table: bullet, explosive, buckshot or laser."`
}

// Kind implements [game.Fact].
func (CriticalHit) Kind() string { return "critical_hit" }

// Public implements [game.Fact].
func (f CriticalHit) Public(game.Secrecy) game.Fact { return f }

// Injured is one injury from a critical hit (W4). Buckshot may leave two.
type Injured struct {
	Befell
	Injury      domain.Term     `json:"injury" doc:"Its id is what a treat ruling takes; its name includes the location."`
	Expression  string          `json:"expression,omitzero" doc:"The dice of the first loss, if it is rolled."`
	Faces       []int           `json:"faces,omitzero"`
	TraumaBonus int             `json:"trauma_bonus,omitzero" doc:"Added to the rolled loss. Absent where the attacker's sheet is secret."`
	Losses      []game.Modifier `json:"losses,omitzero" doc:"Negative lines, by characteristic or action_points. Absent where the victim's sheet is secret."`
	Effects     []domain.Term   `json:"effects,omitzero" doc:"disabled, slowed or badly_slowed."`
}

// Kind implements [game.Fact].
func (Injured) Kind() string { return "injury_suffered" }

// Public implements [game.Fact].
func (f Injured) Public(secret game.Secrecy) game.Fact {
	return Injured{
		Befell: f.Befell, Injury: f.Injury, Expression: f.Expression, Faces: f.Faces, Effects: f.Effects,
		TraumaBonus: zeroIf(f.bySecret(secret, ""), f.TraumaBonus), Losses: zeroIf(secret(f.Actor.ID), f.Losses),
	}
}

// RiskRolled is the d100 for death or for a lost limb (W4).
type RiskRolled struct {
	game.About
	Risk     domain.Term `json:"risk" doc:"death or torn_off."`
	Location domain.Term `json:"location"`
	Chance   int         `json:"chance" doc:"Per cent: it happens at or under this."`
	Roll     int         `json:"roll"`
	Happened bool        `json:"happened"`
}

// Kind implements [game.Fact].
func (RiskRolled) Kind() string { return "risk_rolled" }

// Public implements [game.Fact].
func (f RiskRolled) Public(game.Secrecy) game.Fact { return f }

// Healed is health that an item or a ruling gave back to the actor.
type Healed struct {
	Befell
	Expression string `json:"expression,omitzero" doc:"Absent where the healer's sheet is secret."`
	Faces      []int  `json:"faces"`
	Amount     int    `json:"amount" doc:"What he gained, which stops at full health."`
	Source     string `json:"source,omitzero" since:"2" doc:"In an effect: the combatant whose use laid it, and whose sheet so holds the expression. Only the GM reads it."`
	Vitals
}

// Kind implements [game.Fact].
func (Healed) Kind() string { return "health_restored" }

// Public implements [game.Fact].
func (f Healed) Public(secret game.Secrecy) game.Fact {
	return Healed{
		Befell: f.Befell, Faces: f.Faces, Amount: f.Amount,
		Expression: zeroIf(f.bySecret(secret, f.Source), f.Expression), Vitals: f.public(secret(f.Actor.ID)),
	}
}

// Died is the actor's death.
type Died struct {
	game.About
	Cause domain.Term `json:"cause" doc:"head_wound, no_endurance, finished_off, left_behind, or ruling with the GM's words."`
}

// Kind implements [game.Fact].
func (Died) Kind() string { return "life_lost" }

// Public implements [game.Fact].
func (f Died) Public(game.Secrecy) game.Fact { return f }
