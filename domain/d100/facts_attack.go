package d100

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// AttackRolled is one roll to hit. Suppression has no target.
type AttackRolled struct {
	game.About
	Action   domain.Term `json:"action"`
	Trigger  domain.Term `json:"trigger,omitzero" doc:"For an attack out of turn: free_attack or overwatch."`
	Blow     int         `json:"blow,omitzero" doc:"In a swift attack: 1 or 2."`
	Weapon   domain.Term `json:"weapon,omitzero" doc:"Absent where the sheet is secret, as are spent and loaded."`
	Location domain.Term `json:"location,omitzero" doc:"The place aimed at, if one was named."`
	Check    *game.Check `json:"check,omitzero" doc:"Absent for a blow at a helpless target, which hits with no roll."`
	Hits     int         `json:"hits" doc:"Before any reaction; 0 for a miss."`
	Jammed   bool        `json:"jammed,omitzero" doc:"The face jammed the weapon, and the check fails whatever its target."`
	Spent    int         `json:"spent,omitzero" doc:"Rounds fired."`
	Loaded   *int        `json:"loaded,omitzero" doc:"Rounds left in a weapon that counts them."`
}

// Kind implements [game.Fact].
func (AttackRolled) Kind() string { return "attack_rolled" }

// Public implements [game.Fact].
func (f AttackRolled) Public(secret game.Secrecy) game.Fact {
	s := secret(f.Actor.ID)
	return AttackRolled{
		About: f.About, Action: f.Action, Trigger: f.Trigger, Blow: f.Blow, Location: f.Location,
		Check: publicCheck(f.Check, s), Hits: f.Hits, Jammed: f.Jammed,
		Weapon: zeroIf(s, f.Weapon), Spent: zeroIf(s, f.Spent), Loaded: zeroIf(s, f.Loaded),
	}
}

// TargetDrawn is the die that gives one hit of suppression to someone in the zone.
type TargetDrawn struct {
	game.About
	Sides int `json:"sides" doc:"One for each candidate."`
	Face  int `json:"face"`
}

// Kind implements [game.Fact].
func (TargetDrawn) Kind() string { return "target_drawn" }

// Public implements [game.Fact].
func (f TargetDrawn) Public(game.Secrecy) game.Fact { return f }

// Reacted is the actor's answer to a hit. Its target is the attacker.
type Reacted struct {
	game.About
	Reaction domain.Term `json:"reaction" doc:"dodge, parry, or none if he was asked and kept his reaction."`
	Check    *game.Check `json:"check,omitzero" doc:"Absent with none."`
	Hits     int         `json:"hits" doc:"The hits that he faced."`
	Avoided  int         `json:"avoided"`
}

// Kind implements [game.Fact].
func (Reacted) Kind() string { return "reacted" }

// Public implements [game.Fact].
func (f Reacted) Public(secret game.Secrecy) game.Fact {
	return Reacted{About: f.About, Reaction: f.Reaction, Check: publicCheck(f.Check, secret(f.Actor.ID)), Hits: f.Hits, Avoided: f.Avoided}
}

// ReactionLost is an unused reaction taken away for the rest of the round.
type ReactionLost struct {
	game.About
	Cause domain.Term `json:"cause" doc:"His own all_out_attack, or an enemy's feint."`
}

// Kind implements [game.Fact].
func (ReactionLost) Kind() string { return "reaction_lost" }

// Public implements [game.Fact].
func (f ReactionLost) Public(game.Secrecy) game.Fact { return f }

// ContestRolled is an action's opposed test (T8). What comes of it follows.
type ContestRolled struct {
	game.About
	Action  domain.Term `json:"action"`
	Subject domain.Term `json:"subject" doc:"The characteristic that the action has both test."`
	Check   game.Check  `json:"check" doc:"The actor's own roll."`
	Against *game.Check `json:"against,omitzero" doc:"The target's roll; absent if he is unable to act."`
	Won     bool        `json:"won"`
}

// Kind implements [game.Fact].
func (ContestRolled) Kind() string { return "contest_rolled" }

// Public implements [game.Fact].
func (f ContestRolled) Public(secret game.Secrecy) game.Fact {
	return ContestRolled{
		About: f.About, Action: f.Action, Subject: f.Subject, Won: f.Won,
		Check: f.Check.Public(secret(f.Actor.ID)), Against: publicCheck(f.Against, secret(f.Target.ID)),
	}
}

// StunRolled is the pair of d10s that follows a stunning blow that has landed.
type StunRolled struct {
	game.About
	Blow       Score `json:"blow"`
	Resistance Score `json:"resistance"`
	Rounds     int   `json:"rounds" doc:"By how much the blow is higher; 0 if it is not."`
}

// Kind implements [game.Fact].
func (StunRolled) Kind() string { return "stun_rolled" }

// Public implements [game.Fact].
func (f StunRolled) Public(secret game.Secrecy) game.Fact {
	return StunRolled{About: f.About, Blow: f.Blow.public(secret(f.Actor.ID)), Resistance: f.Resistance.public(secret(f.Target.ID)), Rounds: f.Rounds}
}

// NerveTested is a Willpower test against being pinned, or to recover (C4).
// Any [ConditionChanged] follows.
type NerveTested struct {
	game.About
	Recovery bool       `json:"recovery,omitzero" doc:"He is pinned, and a pass frees him. Otherwise a failure pins him."`
	Check    game.Check `json:"check"`
}

// Kind implements [game.Fact].
func (NerveTested) Kind() string { return "nerve_tested" }

// Public implements [game.Fact].
func (f NerveTested) Public(secret game.Secrecy) game.Fact {
	return NerveTested{About: f.About, Recovery: f.Recovery, Check: f.Check.Public(secret(f.Actor.ID))}
}
