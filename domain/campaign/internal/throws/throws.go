// Package throws remembers the dice that commands threw, and after an undo gives
// them out again to the same rolls.
package throws

import "slices"

// Thrown is one die, and where its face came from.
type Thrown struct {
	Sides    int   `json:"sides"`
	Face     int   `json:"face"`
	Proof    int64 `json:"proof,omitzero" doc:"The index of the link that drew it; absent if it was entered."`
	Position int   `json:"position,omitzero" doc:"Its place among that link's dice, from 1."`
	Secret   bool  `json:"secret,omitzero" doc:"It is among the secret chain's dice."`
	Kept     bool  `json:"kept,omitzero" doc:"It was thrown before an undo, and used no new draw."`
}

// KeptDie is a die as undo remembers it. Dice with the same round, combatant
// and purpose are told apart by their order.
type KeptDie struct {
	Thrown
	Round     int    `json:"round"`
	Combatant string `json:"combatant,omitzero"`
	Purpose   string `json:"purpose"`
}

// KeptStep stands for the dice that an undone step threw in one round, which
// are stored with the step.
type KeptStep struct {
	Step  int `json:"step" minimum:"0" maximum:"1000000000"`
	Round int `json:"round" minimum:"0" maximum:"1000000000"`
	// Used has a bit for each of the step's dice, lowest first, which is set once
	// the die has been given out again. Bits past its end are clear.
	Used []byte `json:"used,omitzero"`
}

// WithinReach reports whether a command in a round can come to the step's dice.
// No command opens more than one round.
func (s KeptStep) WithinReach(round int) bool { return s.Round <= round+1 }

// Step is one command, and the dice that it threw.
type Step struct {
	Number int
	Dice   []KeptDie
}

// maxCopiedDice is the most kept dice that an undo copies into the encounter,
// which every command rewrites. More than that stay in their steps.
const maxCopiedDice = 200

// Kept are undone dice that wait for their rolls to come again. One command
// owns them. The zero value holds none.
type Kept struct {
	// piles are in the order in which they are used.
	piles []*pile
	// queues lists, for each roll, where its dice lie. It is made on first use.
	queues map[rollKey][]dieInPile
}

// Keep returns the dice of some undone steps, and after them the copied ones.
// diceOf gives the steps' dice by number, and may lack those out of reach.
func Keep(steps []KeptStep, copied []KeptDie, diceOf map[int][]KeptDie) (k Kept) {
	for _, step := range steps {
		step.Used = slices.Clone(step.Used)
		k.piles = append(k.piles, &pile{KeptStep: step, dice: diceOf[step.Step]})
	}
	if len(copied) > 0 {
		k.piles = append(k.piles, &pile{copied: true, dice: copied})
	}
	return k
}

// Left returns what still waits in a round or after it, in the form that [Keep] takes.
func (k *Kept) Left(round int) (steps []KeptStep, copied []KeptDie, diceOf map[int][]KeptDie) {
	for _, p := range k.piles {
		switch {
		case p.copied:
			for _, d := range p.waiting {
				if d.Round >= round {
					copied = append(copied, d)
				}
			}
		case p.Round >= round && !p.usedUp():
			steps = append(steps, p.KeptStep)
			if diceOf == nil {
				diceOf = map[int][]KeptDie{}
			}
			if p.WithinReach(round) {
				diceOf[p.Step] = p.dice
			}
		}
	}
	return steps, copied, diceOf
}

// rollKey is what makes a roll the same as an undone one.
type rollKey struct {
	round              int
	combatant, purpose string
}

func (d KeptDie) roll() rollKey { return rollKey{d.Round, d.Combatant, d.Purpose} }

// pile is the dice of a [KeptStep], or else the copied ones, of any rounds.
type pile struct {
	KeptStep
	copied bool
	// dice are shared and never changed. They are nil until they have been read.
	dice []KeptDie
}

type dieInPile struct {
	*pile
	index int
}

func (p *pile) waits(i int) bool {
	used := i/8 < len(p.Used) && p.Used[i/8]&(1<<(i%8)) != 0
	return !used && (p.copied || p.dice[i].Round == p.Round)
}

func (p *pile) use(i int) {
	if short := i/8 + 1 - len(p.Used); short > 0 {
		p.Used = append(p.Used, make([]byte, short)...)
	}
	p.Used[i/8] |= 1 << (i % 8)
}

// waiting yields the dice that are yet to be used, with their indexes.
func (p *pile) waiting(yield func(int, KeptDie) bool) {
	for i, d := range p.dice {
		if p.waits(i) && !yield(i, d) {
			return
		}
	}
}

func (p *pile) usedUp() bool {
	for range p.waiting {
		return false
	}
	return p.dice != nil
}

// Take gives out the first die that waits for the same roll as like, if any does.
func (k *Kept) Take(like KeptDie) (Thrown, bool) {
	if k.queues == nil && len(k.piles) > 0 {
		k.queues = map[rollKey][]dieInPile{}
		for _, p := range k.piles {
			for i, d := range p.waiting {
				k.queues[d.roll()] = append(k.queues[d.roll()], dieInPile{p, i})
			}
		}
	}
	roll := like.roll()
	queue := k.queues[roll]
	if len(queue) == 0 {
		return Thrown{}, false
	}
	first := queue[0]
	k.queues[roll] = queue[1:]
	first.use(first.index)
	return first.dice[first.index].Thrown, true
}

// AfterUndo queues the undone dice ahead of those that an earlier undo kept,
// less those that the redone steps have used. steps are all of the encounter's.
func (k *Kept) AfterUndo(steps, undone, redone []Step) Kept {
	var next Kept
	for _, step := range undone {
		for i, d := range step.Dice {
			if i == 0 || d.Round != step.Dice[i-1].Round {
				next.piles = append(next.piles, &pile{KeptStep: KeptStep{Step: step.Number, Round: d.Round}, dice: step.Dice})
			}
		}
	}
	for _, p := range k.piles {
		if !p.copied {
			p.dice = steps[p.Step].Dice
		}
		next.piles = append(next.piles, p)
	}
	for _, step := range redone {
		for _, d := range step.Dice {
			next.Take(d)
		}
	}
	return next.copiedIfFew()
}

func (k *Kept) copiedIfFew() Kept {
	var all []KeptDie
	for _, p := range k.piles {
		for _, d := range p.waiting {
			if all = append(all, d); len(all) > maxCopiedDice {
				return *k
			}
		}
	}
	return Kept{piles: []*pile{{copied: true, dice: all}}}
}
