package post

import (
	"context"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/command"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/reader"
)

// Finding candidates means reading and checking a command many times over, so
// only a post's first few mistakes get them.
const (
	maxHelped     = 3
	maxCandidates = 5
	maxRewrites   = 12
)

// bodyOf is what a command that ran amounted to. A roll's is its stored words.
// Any other that was stored in format 1 has an empty one.
func bodyOf(c campaign.PostCommand) *CommandBody {
	var body CommandBody
	if c.Request == "" && c.Kind == command.Roll {
		body.Expression = c.Body
	}
	_ = wire.Unmarshal([]byte(c.Request), &body) // with none, it stays empty
	return &body
}

func (b *CommandBody) encode() string { return string(wire.Encode(b)) }

// kind is that of the command that a body amounts to, written as some other.
func (b *CommandBody) kind(written command.Kind) command.Kind {
	switch {
	case b.Expression != "":
		return command.Roll
	case written == command.Roll && (len(b.Terms) > 0 || b.Request != domain.ID{}):
		return command.Test
	case b.Actions == nil && b.Choice != "":
		return command.React
	case b.Actions == nil && b.Orders != nil:
		return command.Orders
	}
	return written
}

// takeChoices hands each choice to its command. One that differs from what ran
// counts as an edit, which only a sealed plan or turn takes.
func (r *run) takeChoices(commands int) error {
	if r.in.Choices == nil {
		return nil
	}
	for i, choice := range *r.in.Choices {
		switch {
		case choice.Number < 1 || choice.Number > commands:
			return domain.Under(postcode.ErrNoSuchCommand.New(choice.Number), "choices[%d].number", i)
		case r.steps[choice.Number-1].choice != nil:
			return domain.Under(domain.ErrDuplicate.New(choice.Number), "choices[%d].number", i)
		}
		st := r.steps[choice.Number-1]
		if st.choice = &choice; st.past.Ran && (choice.Body == nil || !sameBody(choice.Body, bodyOf(st.past))) {
			st.edit = changed
		}
	}
	return nil
}

// sameBody lets a choice leave out the character that the command was for.
func sameBody(chosen, ran *CommandBody) bool {
	a, b := *chosen, *ran
	a.Character, b.Character = domain.ID{}, domain.ID{}
	x, y := wire.Encode(a), wire.Encode(b)
	return x.Canonicalize() == nil && y.Canonicalize() == nil && string(x) == string(y)
}

// settled reports whether a command that has not run is to be left alone: it has
// been dismissed, or under natural reading its combatant has since made his move
// in some other way.
func (r *run) settled(ctx context.Context, st *step) (bool, error) {
	switch tried := st.tried; {
	case st.choice != nil:
		return st.choice.Body == nil, nil
	case tried.Settled, tried.Round == 0 || r.in.Reading != Natural:
		return tried.Settled, nil
	}
	f, err := r.fighter(ctx, st.Command, game.PromptPlan, new(campaign.PostCommand))
	if err != nil || f.fight.ID != st.tried.Encounter {
		return true, serverFault(err)
	}
	if st.Kind == command.React {
		_, awaited := f.prompt(game.PromptReaction)
		return !awaited || f.fight.Round != st.tried.Round, nil
	}
	seal, err := r.author.Seal(ctx, f.fight.ID, st.tried.Round, f.ID)
	return seal != "" && seal != st.tried.Seal || f.hasMoved(st.tried.Round), err
}

// serverFault is nil for a mistake of the author's.
func serverFault(err error) error {
	if domain.IsRefusal(err) {
		return nil
	}
	return err
}

// candidate is a [CommandCandidate] in both languages.
type candidate struct {
	reading domain.Text
	body    *CommandBody
}

// offer finds a mistake's candidates, by reading each of its rewrites.
func (r *run) offer(st *step, mistake error, read func(text string) (candidate, error)) {
	rewrites := reader.AsMistake(mistake).Rewrites
	if len(rewrites) == 0 || r.helped >= maxHelped {
		return
	}
	r.helped++
	var further []string
	for i := 0; i < min(len(rewrites), maxRewrites) && len(st.candidates) < maxCandidates; i++ {
		c, err := read(rewrites[i])
		if err == nil && !slices.ContainsFunc(st.candidates, func(other candidate) bool { return other.reading == c.reading }) {
			st.candidates = append(st.candidates, c)
		}
		// Where none reads, a second mistake may have a remedy too.
		if further = append(further, reader.AsMistake(err).Rewrites...); i == len(rewrites)-1 && st.candidates == nil {
			rewrites, further = slices.Concat(rewrites, further), nil
		}
	}
}
