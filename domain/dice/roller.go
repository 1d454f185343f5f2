// Package dice reads dice notation, throws dice in the three ways that the
// product needs (provable, entered and fast), and works out exact odds.
package dice

import (
	"encoding/binary"
	"math/rand/v2"

	"roundkeeper/domain"
)

// Die is a request for one face.
type Die struct {
	Sides int
	// Purpose says what the face decides, such as "hit" or "damage".
	Purpose string
	// Round and Combatant place the die in a fight, so that an undone roll can
	// get its old face. Both are zero outside one.
	Round     int
	Combatant string
	// Secret dice come from the secret chain.
	Secret bool
}

// Roller throws dice.
type Roller interface {
	// Roll returns a face from 1 to d.Sides. It cannot fail: a roller that has
	// gone wrong keeps answering, and its owner discards the whole command.
	Roll(d Die) int
}

// Fast is a seeded roller for simulations and tests. It proves nothing.
type Fast struct{ rng *rand.Rand }

// NewFast returns a roller whose faces depend only on the two numbers.
func NewFast(seed, stream uint64) *Fast {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], stream)
	return &Fast{rng: rand.New(rand.NewChaCha8(key))} //nolint:gosec // reproducible on purpose
}

// Roll implements [Roller].
func (f *Fast) Roll(d Die) int { return f.rng.IntN(d.Sides) + 1 }

// Entered reads faces that were thrown elsewhere. Call [Entered.Err] once the
// command has run.
type Entered struct {
	faces []int
	next  int
	err   error
}

// NewEntered returns a roller that gives these faces in order.
func NewEntered(faces []int) *Entered { return &Entered{faces: faces} }

// Roll implements [Roller]. After a fault it answers 1.
func (e *Entered) Roll(d Die) int {
	if e.err != nil {
		return 1
	}
	if e.next == len(e.faces) {
		needed := ErrDiceNeeded.New(len(e.faces)+1, d.Sides, d.purpose()).At("faces")
		needed.Needed = &domain.NeededDie{Sides: d.Sides, Purpose: d.Purpose}
		if !d.Secret {
			needed.Needed.Combatant = d.Combatant
		}
		e.err = needed
		return 1
	}
	face := e.faces[e.next]
	if face < 1 || face > d.Sides {
		e.err = domain.Under(ErrBadDie.New(face, d.Sides), "faces[%d]", e.next)
		return 1
	}
	e.next++
	return face
}

// Err reports whether the faces were too few, too many or out of range.
func (e *Entered) Err() error {
	if e.err == nil && e.next < len(e.faces) {
		return ErrDiceLeftOver.New(e.next, len(e.faces)).At("faces")
	}
	return e.err
}
