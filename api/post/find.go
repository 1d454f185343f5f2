package post

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"roundkeeper/domain/campaign"
	"roundkeeper/internal/command"
	"roundkeeper/internal/markup"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/reader"
)

// HasCommands reports whether [Run] would find any tagged command in a text,
// right or wrong.
func HasCommands(text string) bool { return len(command.Tagged(markup.Read(text, markup.Typed))) > 0 }

// find lists the post's commands, each of the kind that it is in this game.
func (r *run) find(ctx context.Context) (all []command.Command, err error) {
	tooMany := postcode.ErrTooManyCommands.New(MaxCommands).At("text")
	blocks := markup.Read(r.in.Text, markup.Language(r.in.Markup))
	var found []command.Command
	if r.in.Reading == Natural {
		found = command.Natural(blocks, r.game)
	} else {
		found = command.Tagged(blocks)
	}
	// Some of those that were found may yet be prose.
	if len(found) > 4*MaxCommands {
		return nil, tooMany
	}
	for _, c := range found {
		parts, err := r.partByActor(ctx, r.classify(c))
		if err != nil {
			return nil, err
		}
		if len(parts) > 1 && r.hasRun(c) {
			parts = []command.Command{c}
		}
		prose, err := r.isProse(ctx, parts[0])
		if err != nil {
			return nil, err
		}
		if prose && !r.hasRun(parts[0]) {
			continue
		}
		if all = append(all, parts...); len(all) > MaxCommands {
			return nil, tooMany
		}
	}
	return all, nil
}

// hasRun reports whether a command ran when the post came before. It then stays
// the command that it was, whatever has changed since.
func (r *run) hasRun(c command.Command) bool {
	if len(r.post.Commands) == 0 {
		return false
	}
	sum := digest(c.Key())
	return slices.ContainsFunc(r.post.Commands, func(was campaign.PostCommand) bool { return was.Ran && was.Digest == sum })
}

// classify gives a command the kind that its words have, whichever tag it is in,
// and parts it if it holds several rolls or purchases.
func (r *run) classify(c command.Command) (parts []command.Command) {
	bodies := []string{c.Body}
	if c.Kind == command.Plan || c.Kind == command.Turn {
		if c.Kind = r.scriptKind(); r.game.Buys(c.Body) {
			c.Kind = command.Buy
		}
	}
	switch {
	case c.Fault != nil:
	case c.Kind == command.Roll && !reader.HasDice(c.Body) && strings.ContainsFunc(c.Body, unicode.IsLetter) && !strings.ContainsAny(c.Body[:1], "0123456789(dD"):
		c.Kind = command.Test
	case c.Kind == command.Roll:
		bodies = reader.SplitRolls(c.Body, MaxCommands)
	case c.Kind == command.Buy && c.Body != "":
		bodies = strings.FieldsFunc(c.Body+" ", func(r rune) bool { return r == '\n' || r == ';' })
	}
	for _, c.Body = range bodies {
		parts = append(parts, c)
	}
	return parts
}

// partByActor parts a plan or a turn in which lines start with the names of the
// author's several combatants, as a GM's do.
func (r *run) partByActor(ctx context.Context, parts []command.Command) ([]command.Command, error) {
	c := parts[0]
	if c.Kind != r.scriptKind() || c.Fault != nil || c.Name != "" || !strings.Contains(c.Body, "\n") {
		return parts, nil
	}
	var (
		split []command.Command
		last  fighter
	)
	for line := range strings.Lines(c.Body) {
		own, err := r.fighters(ctx, command.Command{Body: line})
		switch {
		case err != nil || r.roster == nil:
			return parts, serverFault(err)
		case len(own) == 1 && own[0] != last:
			last, split = own[0], append(split, c)
			split[len(split)-1].Body = ""
		case split == nil:
			return parts, nil
		}
		split[len(split)-1].Body += line
	}
	if len(split) < 2 {
		return parts, nil
	}
	return split, nil
}

// scriptKind is the command by which the campaign's game is played.
func (r *run) scriptKind() command.Kind {
	if r.author.Reference().Input == "plans" {
		return command.Plan
	}
	return command.Turn
}

// isProse reports whether a label is only a word that starts a sentence.
func (r *run) isProse(ctx context.Context, c command.Command) (bool, error) {
	ref := r.author.Reference()
	switch {
	case c.Labelled && (c.Kind == command.Buy && !ref.Advancement || c.Kind == command.React && len(ref.Reactions) == 0):
		return true, nil
	case c.Doubt == command.Certain:
		return false, nil
	case c.Kind == command.Buy:
		return c.Doubt == command.Unlikely, nil
	case c.Kind == command.Roll:
		_, reason, err := reader.Roll(c.Body)
		return readsAsProse(c, reason, err), nil
	case c.Kind == command.Test:
		return r.isProseTest(ctx, c)
	}
	fighters, err := r.fighters(ctx, c)
	if len(fighters) == 0 || fighters[0].Sheet == nil {
		return c.Doubt == command.Unlikely || c.Name != "" || !r.game.Acts(c.Body), serverFault(err)
	}
	actor := r.actor(fighters[0])
	switch c.Kind {
	case command.React:
		_, err = actor.Reaction(c.Body)
	case command.Orders:
		_, err = actor.Orders(c.Body)
	default:
		return !actor.Acts(c.Body, c.Doubt == command.Unlikely), nil
	}
	return err != nil, nil
}

func (r *run) isProseTest(ctx context.Context, c command.Command) (bool, error) {
	meant, err := r.characters(ctx, c)
	if len(meant) == 0 || meant[0].Sheet == nil {
		return true, serverFault(err)
	}
	text := c.Body
	if c.Doubt == command.Likely {
		text, _, _ = strings.Cut(text, ",") // a mistake in its terms is still to be told
	}
	test, err := r.examiner().Test(text, castOf(meant[0]))
	return readsAsProse(c, test.Reason, err), nil
}

// readsAsProse reports whether a doubtful roll or test is none: it has a mistake,
// or runs on into a sentence, as "Бросок 1d100 я уже делал" does.
func readsAsProse(c command.Command, reason string, mistake error) bool {
	return mistake != nil || reason != "" && c.Doubt == command.Unlikely && !strings.Contains(c.Body, ":")
}
