// Package gametest holds the tests that every ruleset must pass.
//
// [Run] plays seeded random fights through the boundary in package game, and
// checks its contracts. [Doc] keeps a game's manual in step with its tables.
//
// The package is kept for compatibility, and is not meant for outside use.
package gametest

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// Game is a ruleset and what the suite needs to know of it. Its functions are
// called from several goroutines, and take all their chance from the given source.
type Game struct {
	Ruleset game.Ruleset
	// Setup makes up a fight. Two to five combatants of low health keep it quick.
	Setup func(*rand.Rand) Setup
	// Fights is how many to play. Under the race detector a tenth are played.
	Fights int
	// Rounds is when an undecided fight is ended; 4 if zero.
	Rounds int

	// Ruling, if set, makes up the changes of a ruling. Reinforcements, if set,
	// makes up entries for characters of the setup. What they return may be
	// refused, but not every time.
	Ruling, Reinforcements func(*rand.Rand, Setup, game.Fight) []wire.Raw

	// Secrets are planted on the sheets of [Character.Secret] characters and
	// nowhere else. A word is sought anywhere, a number only as a whole number,
	// so choose one that play cannot reach, such as a max_health of 7919.
	Secrets []string
	// Invariants are the game's own checks, made after every command.
	Invariants []Invariant
}

// Setup is how one fight begins.
type Setup struct {
	// HouseRules may be empty.
	HouseRules wire.Raw
	// Characters are those whom Body or a reinforcement may name.
	Characters []Character
	// Body is the game's fields of a new encounter, combatants included. The id
	// and the name of a hidden combatant are sought in all that outsiders see,
	// so they must be unlike any other word, his side's name included.
	Body wire.Raw
}

// Character is a character as it would be typed.
type Character struct {
	ID    domain.ID
	Name  string
	Sheet wire.Raw
	// Orders may be empty.
	Orders wire.Raw
	// Secret marks one of the GM's, whose sheet outsiders may not see.
	Secret bool
}

// ID returns the nth of 256 character ids.
func ID(n int) domain.ID { return domain.ID{0: 0xca, 6: 0x40, 8: 0x80, 15: byte(n & 0xff)} }

// Invariant reports what is wrong after a command. It must change nothing.
type Invariant func(Step) error

// Step is one command, played through [game.Fight.Advance].
type Step struct {
	Setup Setup
	// Opening is the fight as it was set up, and Fight as it stands now.
	Opening, Fight game.Fight
	// Command is what was sent.
	Command Command
	// Events are the command's own. History is all of the fight's, these included.
	Events, History []game.Event
}

// Command is a kind of command.
type Command string

// The commands that the suite sends.
const (
	Begin     Command = "begin"
	OpenRound Command = "open_round"
	Seal      Command = "seal"
	Withdraw  Command = "withdraw"
	TakeTurn  Command = "take_turn"
	Answer    Command = "answer"
	Default   Command = "default"
	SetOrders Command = "set_orders"
	Join      Command = "join"
	Remove    Command = "remove"
	Rule      Command = "rule"
)

// Each seed makes one setup and plays it several times, since parsing sheets
// and listing options cost far more than play does.
const (
	fightsPerSeed = 10
	seedsPerAudit = 5
	maxFailures   = 3
)

// Run plays random legal fights, at every pace and with every kind of command.
// After every command it checks that:
//
//   - the fight waits for someone, and nobody has begun two turns in a round;
//   - every die belongs to an event, and a refused command has thrown none;
//   - every fact is of a declared kind, and its parts add up to its targets;
//   - the game's own invariants hold.
//
// One fight in fifty is audited, which adds that:
//
//   - every offered choice is accepted;
//   - a clone, and a twin reloaded from its snapshot, play exactly alike, and
//     neither they nor any read changes the original;
//   - facts survive JSON, and sheets survive [game.Rules.ParseSheet];
//   - outsiders learn of no planted secret and no hidden combatant from facts,
//     views, options, previews or errors;
//   - the fight can be simulated from any moment.
//
// A failure lists the commands that led to it. To play it again, pass its
// subtest to -run, as in -run 'TestFights/seed=17$'.
func Run(t *testing.T, g Game) {
	t.Helper()
	s := newSuite(g)
	seeds := max(g.Fights/fightsPerSeed, 1)
	if raceDetector() {
		seeds = max(seeds/10, min(seeds, seedsPerAudit))
	}
	var passed, failed atomic.Int64
	for seed := range seeds {
		t.Run(fmt.Sprintf("seed=%d", seed), func(t *testing.T) {
			t.Parallel()
			if failed.Load() >= maxFailures {
				return // The run has failed, and more of the same would bury the cause.
			}
			if err := s.playSeed(uint64(seed)); err != nil { //nolint:gosec // It counts up from 0.
				failed.Add(1)
				t.Fatal(err)
			}
			passed.Add(1)
		})
	}
	t.Cleanup(func() {
		if passed.Load() < int64(seeds) {
			return
		}
		if g.Ruling != nil && !s.ruled.Load() {
			t.Error("no ruling was ever accepted")
		}
		if g.Reinforcements != nil && !s.reinforced.Load() {
			t.Error("no reinforcement was ever accepted")
		}
	})
}

func raceDetector() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
