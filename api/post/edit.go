package post

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"roundkeeper/domain/campaign"
	"roundkeeper/internal/command"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/words"
)

// What an edit may have done to a command that ran.
const (
	changed = "changed"
	removed = "removed"
)

// step is one command of a post, now or before an edit, and what became of it.
type step struct {
	command.Command
	// key is the command's, which is dear to work out.
	key string
	// number counts from 1, and is 0 for a command that the post no longer holds.
	number int
	// past is the command as it ran, if it has.
	past campaign.PostCommand
	edit string
	// rehearsed is set if it ran only in a dry run, and so no roll holds its reason.
	rehearsed bool
	reason    string
	// dropped is set for a removed plan that was still sealed, and withdrawn if
	// no other post had replaced it.
	dropped, withdrawn bool

	// tried is its first try in these words, which failed.
	tried campaign.PostCommand
	// choice is what the GM or the author says that it means.
	choice *CommandChoice
	// synonym would have made it read as chosen.
	synonym *campaign.Synonym

	// early is set for a turn that would wait sealed, whose words are then secret.
	early bool
	// late is the round that it was written for, if that move has since been made.
	late int

	mistake error
	// discreet is set if the mistake could tell a secret.
	discreet   bool
	candidates []candidate
	// caveat is what its author should know, although it ran.
	caveat error
}

// asRun is the command that ran. Its reason is there only while the post still holds it.
func (st *step) asRun() command.Command {
	if st.number > 0 && digest(st.key) == st.past.Digest {
		return st.Command
	}
	return recorded(st.past)
}

func (st *step) record() campaign.PostCommand {
	return campaign.PostCommand{Kind: st.Kind, Tag: st.Tag, Name: st.Name, Body: st.Body, Digest: digest(st.key)}
}

func recorded(c campaign.PostCommand) command.Command {
	return command.Command{Kind: c.Kind, Tag: c.Tag, Name: c.Name, Body: c.Body}
}

func digest(keys ...string) string {
	sum := sha256.New()
	for _, key := range keys {
		sum.Write([]byte(key + "\n"))
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// reconcile finds each of a post's earlier commands among its present ones: the
// same command wherever it stands, or else the most alike of its kind. One that
// ran is removed only if none of its kind is left over. So however a post is
// edited, it never runs more commands of a kind than it has held at one time.
func reconcile(earlier []campaign.PostCommand, present []command.Command) []*step {
	steps := make([]*step, len(present))
	for i, c := range present {
		steps[i] = &step{Command: c, key: c.Key(), number: i + 1}
	}
	found, taken := make([]bool, len(earlier)), make([]bool, len(present))
	for _, pair := range pairs(earlier, steps) {
		if found[pair.earlier] || taken[pair.present] {
			continue
		}
		found[pair.earlier], taken[pair.present] = true, true
		switch st, was := steps[pair.present], earlier[pair.earlier]; {
		case was.Ran && pair.distance == same:
			st.past = was
		case was.Ran:
			st.past, st.edit = was, changed
		case pair.distance == same:
			st.tried = was
		}
	}
	for i, c := range earlier {
		if c.Ran && !found[i] {
			steps = append(steps, &step{Command: recorded(c), past: c, edit: removed})
		}
	}
	return steps
}

// pair is an earlier command, and a present one that it may have become.
type pair struct {
	earlier, present int
	distance         float64
}

// same is the distance between a command and itself, and is below all others.
const same = -1

// pairs lists the likeliest first. Of equals, a command that ran goes before one
// that failed.
func pairs(earlier []campaign.PostCommand, present []*step) []pair {
	digests := lists.Map(present, func(st *step) string { return digest(st.key) })
	var ran, failed []pair
	for i, was := range earlier {
		key := recorded(was).Key()
		for j, c := range present {
			if c.Kind != was.Kind {
				continue
			}
			p := pair{i, j, same}
			if was.Digest != digests[j] || c.Fault != nil && !was.Settled {
				p.distance = words.Distance(key, c.key)
			}
			if was.Ran {
				ran = append(ran, p)
			} else {
				failed = append(failed, p)
			}
		}
	}
	all := slices.Concat(ran, failed)
	slices.SortStableFunc(all, func(a, b pair) int { return cmp.Compare(a.distance, b.distance) })
	return all
}
