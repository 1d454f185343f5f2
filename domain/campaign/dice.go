package campaign

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/domain/dice"
	"roundkeeper/internal/lists"
)

// Throw is how a command's dice are to be thrown.
type Throw struct {
	Salt  string `json:"salt,omitzero" maxLength:"1000" doc:"Any text. It is mixed into the faces, so that the server cannot have chosen them."`
	Faces []int  `json:"faces,omitzero" maxItems:"10000" doc:"Dice thrown elsewhere, in the rulebook's order, in place of provable ones."`
}

// commandDice gives one command its dice, and remembers them.
type commandDice struct {
	salt    string
	link    int64
	entered *dice.Entered // nil for provable dice
	open    *dice.Provable
	hidden  *dice.Provable
	// secret sends every die to the secret chain.
	secret bool
	// always makes a link even if no die is drawn.
	always bool
	kept   throws.Kept
	thrown []KeptDie
	// logged counts the dice that events have claimed.
	logged int
}

func (s *Session) newCommandDice(t Throw, inEncounter bool) (*commandDice, error) {
	chain := s.campaign.Head.Chain
	c := &commandDice{
		salt: t.Salt, link: chain.Index + 1,
		open: dice.NewProvable(chain.Key, t.Salt), hidden: dice.NewProvable(chain.SecretKey, t.Salt),
	}
	if t.Faces == nil {
		return c, nil
	}
	setting := s.campaign.EnteredDice
	if setting == EnteredByNobody || !s.isGM() && (inEncounter || setting != EnteredByAnyone) {
		return nil, ErrEnteredDice.New().At("faces")
	}
	if t.Salt != "" {
		return nil, domain.ErrOneOf.New("salt, faces").At("salt")
	}
	c.entered = dice.NewEntered(t.Faces)
	return c, nil
}

// Roll implements [dice.Roller].
func (c *commandDice) Roll(d dice.Die) int {
	die := KeptDie{Round: d.Round, Combatant: d.Combatant, Purpose: d.Purpose}
	if old, ok := c.kept.Take(die); ok {
		die.Thrown = old
		die.Kept = true
	}
	if die.Sides != d.Sides {
		die.Thrown = c.draw(d)
	}
	c.thrown = append(c.thrown, die)
	return die.Face
}

func (c *commandDice) draw(d dice.Die) Thrown {
	if c.entered != nil {
		return Thrown{Sides: d.Sides, Face: c.entered.Roll(d)}
	}
	chain, secret := c.open, c.secret || d.Secret
	if secret {
		chain = c.hidden
	}
	face := chain.Roll(d)
	return Thrown{Sides: d.Sides, Face: face, Proof: c.link, Position: len(chain.Draws), Secret: secret}
}

// claim gives the next n dice to an event.
func (c *commandDice) claim(n int) []Thrown {
	claimed := lists.Map(c.thrown[c.logged:c.logged+n], func(d KeptDie) Thrown { return d.Thrown })
	c.logged += n
	return claimed
}

// extendChain ends a command's throwing. If it drew provable dice, that uses up the campaign's
// keys on a new link; otherwise the link is nil.
func (s *Session) extendChain(c *commandDice, subject string, encounter domain.ID) (*Link, error) {
	if c.entered != nil {
		err := c.entered.Err()
		if errors.Is(err, dice.ErrDiceLeftOver) && slices.ContainsFunc(c.thrown, func(d KeptDie) bool { return d.Kept }) {
			err = ErrDiceKept.New().At("faces")
		}
		return nil, err
	}
	if !c.always && len(c.open.Draws)+len(c.hidden.Draws) == 0 {
		return nil, nil
	}
	if c.secret {
		subject = dice.SubjectSecret
	}
	link := &Link{Encounter: encounter}
	link.Proof, s.campaign.Head.Chain = s.campaign.Head.Chain.Extend(subject, c.salt, c.open.Draws, c.hidden.Draws)
	s.out.Links = append(s.out.Links, *link)
	return link, nil
}

func (s *Session) viewLink(l *Link) *dice.Proof {
	switch {
	case l == nil:
		return nil
	case s.isGM() || l.Revealed:
		return &l.Proof
	}
	return new(l.Public())
}

// Proofs lists the chain, which has no gaps for anyone.
func (s *Session) Proofs(ctx context.Context, r Range[int64]) (Page[dice.Proof], error) {
	return collect(r,
		func(r Range[int64]) ([]Link, error) {
			return s.svc.store.Links(ctx, s.campaign.ID, LinkQuery{Range: r})
		},
		func(l Link) int64 { return l.Index },
		func(l Link) (dice.Proof, bool, error) { return *s.viewLink(&l), true, nil })
}

// Proof returns one link, stored or made in this session.
func (s *Session) Proof(ctx context.Context, index int64) (dice.Proof, error) {
	proofs, err := s.proofsByIndex(ctx, []int64{index})
	if proofs[index] == nil {
		return dice.Proof{}, cmp.Or[error](err, domain.ErrNotFound.New())
	}
	return *proofs[index], nil
}

func (s *Session) proofsByIndex(ctx context.Context, indexes []int64) (map[int64]*dice.Proof, error) {
	proofs := make(map[int64]*dice.Proof, len(indexes))
	for _, l := range s.out.Links {
		proofs[l.Index] = s.viewLink(&l)
	}
	indexes = lists.Without(indexes, func(i int64) bool { return i == 0 || proofs[i] != nil })
	if len(indexes) == 0 {
		return proofs, nil
	}
	links, err := s.svc.store.Links(ctx, s.campaign.ID, LinkQuery{Indexes: indexes})
	for _, l := range links {
		l.Revealed = l.Revealed || slices.Contains(s.out.RevealedLinks, l.Index)
		proofs[l.Index] = s.viewLink(&l)
	}
	return proofs, err
}
