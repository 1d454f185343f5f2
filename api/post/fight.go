package post

import (
	"cmp"
	"context"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

// inputKinds has the command by which each sort of game is played.
var inputKinds = map[string]string{"plans": kindPlan, "turns": kindTurn}

// readScript reads a plan or a turn, and finds whose it is.
func (r *run) readScript(ctx context.Context, c command, awaited game.PromptKind, done *campaign.PostCommand) (fighter, script, error) {
	if kind := inputKinds[r.author.Reference().Input]; kind != c.kind {
		instead := tagNamed(kind).Name
		if c.tag == c.kind {
			instead = kind
		}
		return fighter{}, script{}, misspelling{campaign.ErrTagUnknown.New(c.tag), instead}
	}
	f, err := r.fighter(ctx, c, awaited, done)
	if err != nil {
		return f, script{}, err
	}
	s, err := newVocabulary(r.examiner(), f.fight.public, f.Figure).script(c.body)
	done.Reading = joined(s.said, "; ")
	return f, s, err
}

// nextRound is the first for which he can still send a plan.
func (f fighter) nextRound() int {
	if f.fight.Phase == game.Planning && f.Plan == nil && slices.Contains(f.fight.PlanningOrder, f.ID) {
		return f.fight.Round
	}
	return f.fight.Round + 1
}

// plan sends a plan, in place of the sealed one that the step held before an edit.
func (r *run) plan(ctx context.Context, st *step, done *campaign.PostCommand) error {
	f, s, err := r.readScript(ctx, st.command, game.PromptPlan, done)
	if err != nil {
		return err
	}
	if s.more {
		return game.ErrNotInThisGame.New(domain.Text{RU: "заявка по частям", EN: "plans in parts"})
	}
	his := func(c campaign.PostCommand) bool {
		return c.Ran && c.Kind == kindPlan && c.Encounter == f.fight.ID && c.Actor.ID == f.ID
	}
	round := f.nextRound()
	if his(st.past) {
		round = st.past.Round
	}
	done.Round = cmp.Or(s.round, r.in.Round, round)
	if slices.ContainsFunc(r.steps, func(other *step) bool {
		return other != st && other.number > 0 && his(other.past) && (s.round == 0 || s.round == other.past.Round)
	}) {
		return campaign.ErrSecondPlan.New(f.Name, f.fight.Round+1)
	}
	if !his(st.past) || st.past.Round != done.Round {
		if _, err := r.withdraw(ctx, st.past); err != nil {
			return err
		}
	}
	in := campaign.PlansInput{Plans: []game.Plan{{Combatant: f.ID, Actions: s.actions, Micro: s.micro}}, Throw: r.throw()}
	if err := validate(in); err != nil {
		return err
	}
	if _, err := r.author.Plan(ctx, f.fight.ID, done.Round, in); err != nil {
		return err
	}
	done.Seal, err = r.author.Seal(ctx, f.fight.ID, done.Round, f.ID)
	return err
}

// undeclared reports whether a command is a plan that its author may still change.
func (r *run) undeclared(ctx context.Context, c campaign.PostCommand) (bool, error) {
	if c.Kind != kindPlan {
		return false, nil
	}
	view, err := r.author.Encounter(ctx, c.Encounter)
	return view.Status == campaign.Open && slices.ContainsFunc(view.Combatants, func(f game.Figure) bool {
		return f.ID == c.Actor.ID && fighter{f, &fight{EncounterView: view}}.nextRound() <= c.Round
	}), err
}

// withdraw drops the plan that a command left sealed, unless another has replaced it.
func (r *run) withdraw(ctx context.Context, c campaign.PostCommand) (withdrawn bool, err error) {
	if c.Seal == "" {
		return false, nil
	}
	if seal, err := r.author.Seal(ctx, c.Encounter, c.Round, c.Actor.ID); err != nil || seal != c.Seal {
		return false, err
	}
	_, err = r.author.WithdrawPlan(ctx, c.Encounter, c.Round, c.Actor.ID)
	return err == nil, err
}

func (r *run) turn(ctx context.Context, c command, done *campaign.PostCommand) error {
	f, s, err := r.readScript(ctx, c, game.PromptTurn, done)
	if err != nil {
		return err
	}
	if len(s.micro) > 0 {
		return game.ErrNotInThisGame.New(domain.Text{RU: "микродействия", EN: "micro-actions"})
	}
	if done.Round = f.fight.Round; f.fight.Phase == game.BetweenRounds {
		done.Round++
	}
	done.Round = cmp.Or(s.round, r.in.Round, done.Round)
	in := campaign.TurnInput{Turn: game.Turn{Combatant: f.ID, Actions: s.actions, EndTurn: new(!s.more)}, Throw: r.throw()}
	if err := validate(in); err != nil {
		return err
	}
	_, err = r.author.TakeTurn(ctx, f.fight.ID, done.Round, in)
	return err
}

func (r *run) react(ctx context.Context, c command, done *campaign.PostCommand) error {
	reactions := r.author.Reference().Reactions
	switch {
	case len(reactions) == 0:
		return campaign.ErrTagUnknown.New(c.tag)
	case c.body == "":
		return campaign.ErrCommandEmpty.New(domain.Text{RU: "реакцию", EN: "the reaction"})
	}
	choice, err := exactly(reactions...).whole(c.body, game.ErrBadChoice)
	if err != nil {
		return err
	}
	f, err := r.fighter(ctx, c, game.PromptReaction, done)
	if err != nil {
		return err
	}
	prompt, awaited := f.prompt(game.PromptReaction)
	switch done.Reading, done.Round = nameOf(choice.term), f.fight.Round; {
	case !awaited:
		return game.ErrNotAwaited.New(f.Name)
	case cmp.Or(r.in.Round, done.Round) != done.Round:
		return game.ErrWrongRound.New(r.in.Round)
	case prompt.Yours && !slices.Contains(prompt.Choices, choice.term.ID):
		return game.ErrBadChoice.New(choice.term)
	}
	_, err = r.author.Answer(ctx, f.fight.ID, campaign.AnswerInput{Prompt: prompt.ID, Choice: choice.term.ID, Throw: r.throw()})
	return err
}
