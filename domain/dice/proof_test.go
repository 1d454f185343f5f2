package dice_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

// newChain returns four links, each with open and secret dice.
func newChain() []dice.Proof {
	var links []dice.Proof
	chain := dice.NewChain()
	for i, salt := range []string{"", "Ёж\nв тумане", "a:1", "🎲"} {
		open, secret := dice.NewProvable(chain.Key, salt), dice.NewProvable(chain.SecretKey, salt)
		dice.MustParse("d100+4d6+d10000+d5").Roll(open, dice.Die{})
		dice.MustParse("4d100").Roll(secret, dice.Die{})
		var link dice.Proof
		link, chain = chain.Extend(fmt.Sprintf("roll:%d", i), salt, open.Draws, secret.Draws)
		links = append(links, link)
	}
	return links
}

// The rest of this type and its methods follow the published description of a
// proof, and use nothing from the package.
type published struct {
	publishedKey
	Index        int
	Subject      string
	Salt         string
	PreviousHash string `json:"previous_hash"`
	Hash         string
	SecretChain  publishedKey `json:"secret_chain"`
}

type publishedKey struct {
	Key, Commitment string
	NextCommitment  string `json:"next_commitment"`
	Dice            []struct{ Sides, Face int64 }
}

func (k publishedKey) check(t *testing.T, salt string) {
	t.Helper()
	key, err := hex.DecodeString(k.Key)
	if err != nil || len(key) != 32 || fmt.Sprintf("%x", sha256.Sum256(key)) != k.Commitment || len(k.Dice) == 0 {
		t.Fatalf("%+v: the key must be 32 bytes that hash to the commitment, and have dice", k)
	}
	span, draw := new(big.Int).Lsh(big.NewInt(1), 64), 0
	for _, die := range k.Dice {
		sides := big.NewInt(die.Sides)
		limit := new(big.Int).Sub(span, new(big.Int).Mod(span, sides))
		x := new(big.Int).Set(span)
		for ; x.Cmp(limit) >= 0; draw++ {
			mac := hmac.New(sha256.New, key)
			fmt.Fprintf(mac, "%s:%d", salt, draw)
			x.SetBytes(mac.Sum(nil)[:8])
		}
		if want := x.Mod(x, sides).Int64() + 1; die.Face != want {
			t.Errorf("a d%d shows %d, want %d", die.Sides, die.Face, want)
		}
	}
}

func (p published) hash() string {
	var thrown []string
	for _, die := range p.Dice {
		thrown = append(thrown, fmt.Sprintf("%d:%d", die.Sides, die.Face))
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s\n%d\n%s\n%s\n%x\n%s\n%s\n%s",
		p.PreviousHash, p.Index, p.Subject, p.Key, p.Salt, strings.Join(thrown, ","), p.NextCommitment, p.SecretChain.NextCommitment)))
}

func TestAnyoneCanRecomputeAProof(t *testing.T) {
	var links []published
	if err := json.Unmarshal(wire.Encode(newChain()), &links); err != nil {
		t.Fatal(err)
	}
	var previous published
	for i, link := range links {
		link.check(t, link.Salt)
		link.SecretChain.check(t, link.Salt)
		if link.Index != i+1 || link.PreviousHash != previous.Hash || link.Hash != link.hash() {
			t.Errorf("link %d has the wrong index or hashes: %+v", i+1, link)
		}
		if i > 0 && (link.Commitment != previous.NextCommitment || link.SecretChain.Commitment != previous.SecretChain.NextCommitment) {
			t.Errorf("link %d uses keys that were not promised", i+1)
		}
		previous = link
	}
}

func verify(links []dice.Proof) error {
	var v dice.Verifier
	for _, link := range links {
		if err := v.Check(link); err != nil {
			return err
		}
	}
	return nil
}

func TestThePublicChainVerifiesWithoutItsSecrets(t *testing.T) {
	links := newChain()
	for i, link := range links {
		links[i] = link.Public()
		if text := string(wire.Encode(links[i])); strings.Contains(text, string(*link.SecretChain.Key)) || !strings.Contains(text, `"key":null,"dice":null`) {
			t.Errorf("the secret chain shows in %s", text)
		}
	}
	if err := verify(links); err != nil {
		t.Error(err)
	}
}

func TestAChainGoesOnAfterARestart(t *testing.T) {
	links := newChain()
	restart, chain := dice.Restart(links[len(links)-1])
	next, _ := chain.Extend(dice.SubjectSecret, "", nil, nil)
	var stored []dice.Proof
	if err := wire.Unmarshal(wire.Encode(append(links, restart, next)), &stored); err != nil {
		t.Fatal(err)
	}
	if err := verify(stored); err != nil {
		t.Error(err)
	}
}

func TestTheVerifierNamesTheFirstBadLink(t *testing.T) {
	for _, c := range []struct {
		tampering, want string
		change          func(*dice.Proof)
	}{
		{"a face", "die 1 shows", func(p *dice.Proof) { p.Dice[0].Face = p.Dice[0].Face%100 + 1 }},
		{"the salt", "the key and salt give", func(p *dice.Proof) { p.Salt += "!" }},
		{"the last die", "its hash", func(p *dice.Proof) { p.Dice = p.Dice[:len(p.Dice)-1] }},
		{"a die's sides", "0 sides", func(p *dice.Proof) { p.Dice[0].Sides = 0 }},
		{"the subject", "its hash", func(p *dice.Proof) { p.Subject = "roll:other" }},
		{"the key", "does not match its commitment", func(p *dice.Proof) { p.Key = dice.NewKey() }},
		{"the key and its commitment", "published beforehand", func(p *dice.Proof) { p.Key = dice.NewKey(); p.Commitment = p.Key.Commitment() }},
		{"the next commitment", "its hash", func(p *dice.Proof) { p.NextCommitment = dice.NewKey().Commitment() }},
		{"the previous hash", "does not follow", func(p *dice.Proof) { p.PreviousHash = p.Hash }},
		{"a secret face", "secret chain: die 1", func(p *dice.Proof) { (*p.SecretChain.Dice)[0].Face += 100 }},
		{"the secret key", "come together", func(p *dice.Proof) { p.SecretChain.Key = nil }},
		{"a roll into a restart", "a restart holds no", func(p *dice.Proof) { p.Subject = dice.SubjectRestart }},
	} {
		links := newChain()
		c.change(&links[1])
		if err := verify(links); err == nil || !strings.HasPrefix(err.Error(), "link 2: ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("changing %s gives %v, want link 2 and %q", c.tampering, err, c.want)
		}
	}
}

func TestTheVerifierMissesNoDroppedLink(t *testing.T) {
	links := slices.Delete(newChain(), 1, 2)
	if err := verify(links); err == nil || !strings.HasPrefix(err.Error(), "link 2: it is missing") {
		t.Errorf("got %v", err)
	}
	links[1].Index, links[2].Index = 2, 3
	if err := verify(links); err == nil || !strings.HasPrefix(err.Error(), "link 2: ") {
		t.Errorf("with the rest renumbered, got %v", err)
	}
}
