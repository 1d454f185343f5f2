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
func (r *run) readScript(ctx context.Context, st *step, awaited game.PromptKind, done *campaign.PostCommand) (fighter, script, error) {
	c := st.command
	if kind := inputKinds[r.author.Reference().Input]; kind != c.kind {
		instead := tagNamed(kind).Name
		if c.tag == c.kind {
			instead = kind
		}
		return fighter{}, script{}, misspelling{campaign.ErrTagUnknown.New(c.tag), instead}
	}
	f, err := r.place(ctx, st, awaited, done)
	if err != nil {
		return f, script{}, err
	}
	s, err := newVocabulary(r.examiner(), f.fight.public, f.Figure).script(c.body)
	done.Reading = joined(s.said, "; ")
	return f, s, err
}

// place finds whose a command is, and the round that it is for unless another is
// named. That stays the round of its first try, so that sending an old post again
// does not spend today's turn.
func (r *run) place(ctx context.Context, st *step, awaited game.PromptKind, done *campaign.PostCommand) (fighter, error) {
	f, err := r.fighter(ctx, st.command, awaited, done)
	switch {
	case err != nil:
		return f, err
	case st.round != 0 && st.encounter != f.fight.ID:
		return f, game.ErrWrongRound.New(st.round)
	case st.round != 0:
	case awaited == game.PromptPlan:
		st.round = f.nextRound()
	case f.fight.Phase == game.BetweenRounds:
		st.round = f.fight.Round + 1
	default:
		st.round = f.fight.Round
	}
	st.encounter = f.fight.ID
	return f, nil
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
	f, s, err := r.readScript(ctx, st, game.PromptPlan, done)
	if err != nil {
		return err
	}
	if s.more {
		return game.ErrNotInThisGame.New(domain.Text{RU: "заявка по частям", EN: "plans in parts"})
	}
	his := func(c campaign.PostCommand) bool {
		return c.Ran && c.Kind == kindPlan && c.Encounter == f.fight.ID && c.Actor.ID == f.ID
	}
	round := st.round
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

func (r *run) turn(ctx context.Context, st *step, done *campaign.PostCommand) error {
	f, s, err := r.readScript(ctx, st, game.PromptTurn, done)
	if err != nil {
		return err
	}
	if len(s.micro) > 0 {
		return game.ErrNotInThisGame.New(domain.Text{RU: "микродействия", EN: "micro-actions"})
	}
	done.Round = cmp.Or(s.round, r.in.Round, st.round)
	in := campaign.TurnInput{Turn: game.Turn{Combatant: f.ID, Actions: s.actions, EndTurn: new(!s.more)}, Throw: r.throw()}
	if err := validate(in); err != nil {
		return err
	}
	_, err = r.author.TakeTurn(ctx, f.fight.ID, done.Round, in)
	return err
}

func (r *run) react(ctx context.Context, st *step, done *campaign.PostCommand) error {
	c, reactions := st.command, r.author.Reference().Reactions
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
	f, err := r.place(ctx, st, game.PromptReaction, done)
	if err != nil {
		return err
	}
	prompt, awaited := f.prompt(game.PromptReaction)
	switch done.Reading, done.Round = nameOf(choice.term), cmp.Or(r.in.Round, st.round); {
	case !awaited:
		return game.ErrNotAwaited.New(f.Name)
	case done.Round != f.fight.Round:
		return game.ErrWrongRound.New(done.Round)
	case prompt.Yours && !slices.Contains(prompt.Choices, choice.term.ID):
		return game.ErrBadChoice.New(choice.term)
	}
	_, err = r.author.Answer(ctx, f.fight.ID, campaign.AnswerInput{Prompt: prompt.ID, Choice: choice.term.ID, Throw: r.throw()})
	return err
}
