package dice

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"math"
	"strconv"
	"strings"
)

// Key is the 32 random bytes, in hex, from which one command's faces follow.
type Key string

// NewKey returns a fresh key.
func NewKey() Key {
	var key [32]byte
	rand.Read(key[:])
	return Key(hex.EncodeToString(key[:]))
}

// bytes gives nothing for a key that is not hex, which then fits no commitment.
func (k Key) bytes() []byte {
	b, err := hex.DecodeString(string(k))
	if err != nil {
		return nil
	}
	return b
}

// Commitment is the key's SHA-256, which is published before the key is used.
func (k Key) Commitment() string { return digest(k.bytes()) }

func digest(b []byte) string {
	sum := sha256.Sum256(b)
	return hex.EncodeToString(sum[:])
}

// Draw is one provable die.
type Draw struct {
	Sides int `json:"sides"`
	Face  int `json:"face"`
}

// Provable draws the faces that follow from one key and one salt.
type Provable struct {
	mac   hash.Hash
	salt  string
	count int
	// Draws lists the dice thrown so far.
	Draws []Draw
}

// NewProvable starts at draw 0.
func NewProvable(key Key, salt string) *Provable {
	return &Provable{mac: hmac.New(sha256.New, key.bytes()), salt: salt}
}

// Roll implements [Roller].
func (p *Provable) Roll(d Die) int {
	for {
		p.mac.Reset()
		p.mac.Write([]byte(p.salt + ":" + strconv.Itoa(p.count)))
		p.count++
		if face, ok := faceOf(binary.BigEndian.Uint64(p.mac.Sum(nil)), d.Sides); ok {
			p.Draws = append(p.Draws, Draw{Sides: d.Sides, Face: face})
			return face
		}
	}
}

// faceOf skips the top 2^64 mod sides values, which would favour low faces.
func faceOf(x uint64, sides int) (face int, ok bool) {
	n := uint64(sides)                              //nolint:gosec // sides is 1 to MaxSides
	return int(x%n) + 1, x <= math.MaxUint64-(-n%n) //nolint:gosec // x%n is below MaxSides
}

// Subjects of links that are not a test, a roll or a step.
const (
	SubjectSecret  = "secret"  // a secret test or roll
	SubjectRestart = "restart" // the unused keys were left behind by an import, or thrown away
)

// Proof is one link of a campaign's chain of dice: one rolling command.
type Proof struct {
	Index          int64       `json:"index" doc:"The link's place in the chain, from 1."`
	Subject        string      `json:"subject" doc:"What was rolled for: test:<id>, roll:<id>, encounter:<id>:<step>, character:<id>, campaign:<id>, secret or restart."`
	Salt           string      `json:"salt"`
	Key            Key         `json:"key" doc:"Empty in a restart link."`
	Commitment     string      `json:"commitment" doc:"The SHA-256 of the key, published beforehand."`
	NextCommitment string      `json:"next_commitment"`
	Dice           []Draw      `json:"dice"`
	PreviousHash   string      `json:"previous_hash"`
	Hash           string      `json:"hash"`
	SecretChain    SecretChain `json:"secret_chain"`
}

// SecretChain is a link's second key, for secret tests and hidden combatants.
type SecretChain struct {
	Commitment     string  `json:"commitment"`
	NextCommitment string  `json:"next_commitment"`
	Key            *Key    `json:"key" doc:"Null unless you are the GM or it has been revealed."`
	Dice           *[]Draw `json:"dice" nullable:"true" doc:"Null whenever the key is."`
}

// Public returns the link without what its secret chain drew.
func (p Proof) Public() Proof {
	p.SecretChain = SecretChain{Commitment: p.SecretChain.Commitment, NextCommitment: p.SecretChain.NextCommitment}
	return p
}

func (p Proof) digest() string {
	thrown := make([]string, len(p.Dice))
	for i, d := range p.Dice {
		thrown[i] = strconv.Itoa(d.Sides) + ":" + strconv.Itoa(d.Face)
	}
	return digest([]byte(strings.Join([]string{
		p.PreviousHash, strconv.FormatInt(p.Index, 10), p.Subject, string(p.Key), hex.EncodeToString([]byte(p.Salt)),
		strings.Join(thrown, ","), p.NextCommitment, p.SecretChain.NextCommitment,
	}, "\n")))
}

// Chain is the live end of a campaign's chain. Its keys are unused, and whoever
// read them could foresee the next roll.
type Chain struct {
	Index     int64  // of the last link; 0 before the first
	Hash      string // of the last link
	Key       Key
	SecretKey Key
}

// NewChain returns a chain with no links.
func NewChain() Chain { return Chain{Key: NewKey(), SecretKey: NewKey()} }

// Extend spends both keys on one link, and returns it with the chain's new end.
func (c Chain) Extend(subject, salt string, open, secret []Draw) (Proof, Chain) {
	return c.link(Proof{
		Subject: subject, Salt: salt, Key: c.Key, Commitment: c.Key.Commitment(), Dice: open,
		SecretChain: SecretChain{Commitment: c.SecretKey.Commitment(), Key: &c.SecretKey, Dice: &secret},
	})
}

// End returns as much of the last link as [Restart] needs.
func (c Chain) End() Proof {
	return Proof{
		Index: c.Index, Hash: c.Hash, NextCommitment: c.Key.Commitment(),
		SecretChain: SecretChain{NextCommitment: c.SecretKey.Commitment()},
	}
}

// Restart goes on, with fresh keys, from a chain whose unused keys are lost or
// known. last is its last link; with no links, only its NextCommitments need be set.
func Restart(last Proof) (Proof, Chain) {
	return Chain{Index: last.Index, Hash: last.Hash}.link(Proof{
		Subject: SubjectRestart, Commitment: last.NextCommitment,
		SecretChain: SecretChain{Commitment: last.SecretChain.NextCommitment},
	})
}

func (c Chain) link(p Proof) (Proof, Chain) {
	next := NewChain()
	p.Index, p.PreviousHash = c.Index+1, c.Hash
	p.NextCommitment, p.SecretChain.NextCommitment = next.Key.Commitment(), next.SecretKey.Commitment()
	p.Hash = p.digest()
	next.Index, next.Hash = p.Index, p.Hash
	return p, next
}
