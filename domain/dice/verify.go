package dice

import (
	"errors"
	"fmt"
)

// Verifier checks a chain link by link, from its start. The zero value is ready.
type Verifier struct {
	// Last is the last link that passed.
	Last Proof
}

// Check verifies the next link. Its error names the link and what is wrong.
func (v *Verifier) Check(p Proof) error {
	if err := v.check(p); err != nil {
		return fmt.Errorf("link %d: %w", v.Last.Index+1, err)
	}
	v.Last = p
	return nil
}

func (v *Verifier) check(p Proof) error {
	last, secret := v.Last, p.SecretChain
	switch {
	case p.Index != last.Index+1:
		return fmt.Errorf("it is missing: link %d stands in its place", p.Index)
	case p.PreviousHash != last.Hash:
		return errors.New("it does not follow from the link before it")
	case last.Index > 0 && (p.Commitment != last.NextCommitment || secret.Commitment != last.SecretChain.NextCommitment):
		return errors.New("its commitment is not the one published beforehand")
	}
	if p.Subject == SubjectRestart {
		if p.Key != "" || len(p.Dice) > 0 || secret.Key != nil || secret.Dice != nil {
			return errors.New("a restart holds no key and no dice")
		}
	} else if err := checkDraws(p.Key, p.Commitment, p.Salt, p.Dice); err != nil {
		return err
	}
	if (secret.Key == nil) != (secret.Dice == nil) {
		return errors.New("secret chain: its key and its dice come together or not at all")
	}
	if secret.Key != nil {
		if err := checkDraws(*secret.Key, secret.Commitment, p.Salt, *secret.Dice); err != nil {
			return fmt.Errorf("secret chain: %w", err)
		}
	}
	if p.Hash != p.digest() {
		return errors.New("its hash does not match its contents")
	}
	return nil
}

func checkDraws(key Key, commitment, salt string, draws []Draw) error {
	if len(key.bytes()) != 32 || key.Commitment() != commitment {
		return errors.New("its key does not match its commitment")
	}
	roller := NewProvable(key, salt)
	for i, d := range draws {
		if d.Sides < 1 {
			return fmt.Errorf("die %d has %d sides", i+1, d.Sides)
		}
		if face := roller.Roll(Die{Sides: d.Sides}); face != d.Face {
			return fmt.Errorf("die %d shows %d, but the key and salt give %d", i+1, d.Face, face)
		}
	}
	return nil
}
