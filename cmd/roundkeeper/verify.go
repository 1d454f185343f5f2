package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

type verifyCommand struct {
	Source string `arg:"" name:"file|url" help:"An export or a saved list of proofs (- for standard input), or the URL of a campaign, its proofs or its export."`
	Token  string `env:"ROUNDKEEPER_TOKEN" help:"For a URL: any member's token, or the GM's for an export."`
	Hash   string `help:"A link's hash, or its start, as a forum post gave it. It must be in the chain."`
}

func (c *verifyCommand) Run(ctx context.Context) error { return c.verify(ctx, os.Stdout) }

// A shorter start than this could match by chance.
var hashStart = regexp.MustCompile(`^[0-9a-f]{8,64}$`)

func (c *verifyCommand) verify(ctx context.Context, out io.Writer) error {
	// Forums wrap a hash in code marks, and a sentence may end after it.
	t := &tally{hash: strings.ToLower(strings.Trim(c.Hash, " \t\r\n\u00a0`.…"))}
	if c.Hash != "" && !hashStart.MatchString(t.hash) {
		return errors.New("--hash takes 8 to 64 hex digits, as a report prints them")
	}
	if err := c.read(ctx, t); err != nil {
		if e, ok := errors.AsType[*domain.Error](err); ok {
			return errors.New(e.Detail(domain.Voice{Lang: domain.English}))
		}
		return err
	}
	if t.hash != "" && t.pinned == 0 {
		return fmt.Errorf("none of the %d links has the hash %s: the chain was rewritten or cut short, or the hash is another campaign's", t.last.Index, t.hash)
	}
	_, err := io.WriteString(out, t.String())
	return err
}

func (c *verifyCommand) read(ctx context.Context, t *tally) error {
	if scheme, _, _ := strings.Cut(strings.ToLower(c.Source), "://"); scheme == "http" || scheme == "https" {
		return fetch(ctx, c.Source, strings.TrimSpace(c.Token), t)
	}
	data, err := readSource(c.Source)
	if err != nil {
		return err
	}
	return t.file(data)
}

func readSource(name string) ([]byte, error) {
	if name == "-" {
		return io.ReadAll(os.Stdin)
	}
	return os.ReadFile(name)
}

// tally is what has been verified so far.
type tally struct {
	// hash is looked for, and pinned is the link that has it.
	hash   string
	pinned int64

	last          dice.Proof
	dice, closed  int
	restarts      []int64
	log           *campaign.Findings
	whole, partly bool
}

func (t *tally) add(p dice.Proof) {
	t.last, t.dice = p, t.dice+len(p.Dice)
	switch {
	case p.Subject == dice.SubjectRestart:
		t.restarts = append(t.restarts, p.Index)
	case p.SecretChain.Dice == nil:
		t.closed++
	default:
		t.dice += len(*p.SecretChain.Dice)
	}
	if t.hash != "" && t.pinned == 0 && strings.HasPrefix(p.Hash, t.hash) {
		t.pinned = p.Index
	}
}

// check verifies the next links of a list.
func (t *tally) check(links []dice.Proof) error {
	chain := dice.Verifier{Last: t.last}
	for _, p := range links {
		if err := chain.Check(p); err != nil {
			return campaign.ErrBrokenChain.New(err.Error())
		}
		t.add(p)
	}
	return nil
}

func (t *tally) file(data []byte) error {
	links, more, isList := savedProofs(bytes.TrimPrefix(data, []byte("\uFEFF")))
	if isList {
		if len(links) > 0 && links[0].Index > links[len(links)-1].Index {
			slices.Reverse(links) // saved with order=desc
		}
		t.partly = more
		return t.check(links)
	}
	findings, err := campaign.VerifyExport(bytes.NewReader(data), t.add)
	if errors.Is(err, campaign.ErrNotAnExport) {
		return errors.New("the file is neither an export nor a whole list of proofs")
	}
	t.log, t.whole = &findings, true
	return err
}

// savedProofs reads arrays of links, or pages of them, saved one after another.
// more is set if the last page has a next.
func savedProofs(data []byte) (links []dice.Proof, more, isList bool) {
	for values := jsontext.NewDecoder(bytes.NewReader(data)); ; isList = true {
		value, err := values.ReadValue()
		if err != nil {
			return links, more, isList && errors.Is(err, io.EOF)
		}
		var page campaign.Page[dice.Proof]
		if value.Kind() == '[' {
			err = wire.Unmarshal(value, &page.Items)
		} else {
			err = wire.Unmarshal(value, &page)
		}
		if err != nil || page.Items == nil {
			return nil, false, false
		}
		links, more = append(links, page.Items...), page.Next != nil
	}
}

// String says what was found, and what could not be.
func (t *tally) String() string {
	var b strings.Builder
	say := func(applies bool, format string, args ...any) {
		if applies {
			fmt.Fprintf(&b, format+"\n", args...)
		}
	}
	links := t.last.Index
	say(links == 0, "There are no links: no provable die has been thrown.")
	say(links > 0, "The chain verifies. Links: %d. Dice: %d. Last hash: %s", links, t.dice, t.last.Hash)
	say(t.pinned > 0, "The hash %s is that of link %d: nothing up to there has been changed or dropped.", t.hash, t.pinned)
	if log := t.log; log != nil {
		say(true, "The log agrees with the chain, and the file with its checksum. Events: %d.", log.Events)
		say(log.Entered > 0, "Dice entered by hand, which nothing proves: %d.", log.Entered)
	}
	say(t.closed > 0, "Links whose secret dice, if any, only the GM can check: %d.", t.closed)
	say(len(t.restarts) > 0, "The campaign got fresh keys, by an import or from its operator, at these links: %s.", strings.Trim(fmt.Sprint(t.restarts), "[]"))
	say(t.partly, "The list has a next page, which was not checked.")
	say(!t.whole && !t.partly, "A saved list cannot show whether links were dropped from its end.")
	say(links > 0 && t.hash == "", "To rule out a chain made up afresh, add --hash with a hash from a forum post.")
	return b.String()
}
