package campaign

import (
	"context"
	"maps"
	"slices"

	"roundkeeper/domain"
)

// KeptDie is a die as undo remembers it. Dice with the same round, combatant
// and purpose are told apart by their order.
type KeptDie struct {
	Thrown
	Round     int    `json:"round"`
	Combatant string `json:"combatant,omitzero"`
	Purpose   string `json:"purpose"`
}

// KeptStep stands for the dice that an undone step threw in one round, which
// are in its [Trail].
type KeptStep struct {
	Step  int `json:"step" minimum:"0" maximum:"1000000000"`
	Round int `json:"round" minimum:"0" maximum:"1000000000"`
	// Used has a bit for each of the step's dice, lowest first, which is set once
	// the die has been given out again. Bits past its end are clear.
	Used []byte `json:"used,omitzero"`
}

// maxCopiedDice is the most kept dice that an undo copies into the [Conduct],
// which every command rewrites. More than that stay in their steps.
const maxCopiedDice = 200

// StepFinder is a [Store] that can read some of an encounter's steps. Of any
// other, all are read.
type StepFinder interface {
	// FindSteps is [Store.Steps] for the steps with these numbers.
	FindSteps(ctx context.Context, campaign, encounter domain.ID, numbers []int) ([]Step, error)
}

// keptDice are undone dice that wait for their rolls to come again. One command
// owns them. The zero value holds none.
type keptDice struct {
	// piles are in the order in which they are used.
	piles []*pile
	// queues lists, for each roll, where its dice lie. It is made on first use.
	queues map[rollKey][]dieInPile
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

// take gives out the first die that waits for a roll, if any does.
func (k *keptDice) take(roll rollKey) (Thrown, bool) {
	if k.queues == nil && len(k.piles) > 0 {
		k.queues = map[rollKey][]dieInPile{}
		for _, p := range k.piles {
			for i, d := range p.waiting {
				k.queues[d.roll()] = append(k.queues[d.roll()], dieInPile{p, i})
			}
		}
	}
	queue := k.queues[roll]
	if len(queue) == 0 {
		return Thrown{}, false
	}
	first := queue[0]
	k.queues[roll] = queue[1:]
	first.use(first.index)
	return first.dice[first.index].Thrown, true
}

// afterUndo queues the undone dice ahead of those that an earlier undo kept,
// less those that the redone steps have used. steps are all of the encounter's.
func (k *keptDice) afterUndo(steps, undone, redone []Step) keptDice {
	var next keptDice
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
			next.take(d.roll())
		}
	}
	return next.copiedIfFew()
}

func (k *keptDice) copiedIfFew() keptDice {
	var all []KeptDie
	for _, p := range k.piles {
		for _, d := range p.waiting {
			if all = append(all, d); len(all) > maxCopiedDice {
				return *k
			}
		}
	}
	return keptDice{piles: []*pile{{copied: true, dice: all}}}
}

// withinReach reports whether the next command can come to a kept step's dice.
// No command opens more than one round.
func (e *encounter) withinReach(kept KeptStep) bool { return kept.Round <= e.fight.Status().Round+1 }

// keptDice returns the dice that wait in the encounter, and reads those that
// the next command may use.
func (sc scene) keptDice(ctx context.Context) (k keptDice, err error) {
	var unread []int
	for _, kept := range sc.KeptSteps {
		if sc.withinReach(kept) && sc.diceOfSteps[kept.Step] == nil {
			unread = append(unread, kept.Step)
		}
	}
	known := sc.diceOfSteps
	if len(unread) > 0 {
		if known, err = sc.readDice(ctx, unread); err != nil {
			return k, err
		}
	}
	for _, kept := range sc.KeptSteps {
		kept.Used = slices.Clone(kept.Used)
		k.piles = append(k.piles, &pile{KeptStep: kept, dice: known[kept.Step]})
	}
	if len(sc.KeptDice) > 0 {
		k.piles = append(k.piles, &pile{copied: true, dice: sc.KeptDice})
	}
	return k, nil
}

// readDice returns the encounter's diceOfSteps with those of more steps.
func (sc scene) readDice(ctx context.Context, numbers []int) (_ map[int][]KeptDie, err error) {
	var steps []Step
	if finder, ok := sc.s.svc.store.(StepFinder); ok {
		steps, err = finder.FindSteps(ctx, sc.s.campaign.ID, sc.ID, numbers)
	} else {
		steps, err = sc.s.svc.store.Steps(ctx, sc.s.campaign.ID, sc.ID)
	}
	known := make(map[int][]KeptDie, len(steps))
	maps.Copy(known, sc.diceOfSteps)
	for _, step := range steps {
		known[step.Number] = step.Dice
	}
	return known, err
}

// keepDice stores the dice that still wait after a command, bar those of past rounds.
func (e *encounter) keepDice(k keptDice) {
	e.KeptDice, e.KeptSteps, e.diceOfSteps = nil, nil, nil
	round := e.fight.Status().Round
	for _, p := range k.piles {
		switch {
		case p.copied:
			for _, d := range p.waiting {
				if d.Round >= round {
					e.KeptDice = append(e.KeptDice, d)
				}
			}
		case p.Round >= round && !p.usedUp():
			e.KeptSteps = append(e.KeptSteps, p.KeptStep)
			if e.diceOfSteps == nil {
				e.diceOfSteps = map[int][]KeptDie{}
			}
			if e.withinReach(p.KeptStep) {
				e.diceOfSteps[p.Step] = p.dice
			}
		}
	}
}
