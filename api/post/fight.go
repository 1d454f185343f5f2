package post

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/command"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/reader"
)

// awaits has the prompt that each kind of command answers.
var awaits = map[command.Kind]game.PromptKind{
	command.Plan: game.PromptPlan, command.Orders: game.PromptPlan, command.Turn: game.PromptTurn, command.React: game.PromptReaction,
}

// act runs a command for a combatant: a plan or a turn, a reaction, or orders.
func (r *run) act(ctx context.Context, st *step, done *campaign.PostCommand) error {
	if st.Kind == command.React && len(r.author.Reference().Reactions) == 0 {
		return postcode.ErrTagUnknown.New(st.Tag)
	}
	f, err := r.place(ctx, st, done)
	if errors.Is(err, postcode.ErrNoActor) {
		return r.orderBetweenFights(ctx, st, done)
	}
	if err != nil {
		return err
	}
	if unable := r.game.Unable(*f.Figure); st.Kind != command.Orders && unable != nil {
		// Under tags, a plan for when he comes round is taken, as it always was.
		if st.caveat = unable; st.Kind != command.Plan || r.in.Reading == Natural && st.choice == nil {
			return unable
		}
	}
	script, err := r.readScript(st, f)
	if late := r.tooLate(st, script, err); late != nil {
		return late
	}
	if err == nil {
		done.Round = cmp.Or(script.Round, r.in.Round, r.roundOf(st, f))
		body := r.bodyFor(st, f, script)
		done.Reading, done.Request = r.actor(f).Say(script), body.encode()
		if err = r.send(ctx, st, f, body, script.Round, done); err == nil {
			return nil
		}
		err = r.actor(f).Plainly(err, script)
	}
	r.offer(st, err, func(text string) (candidate, error) {
		script, err := readAs(st.Kind, r.actor(f), text)
		said := campaign.PostCommand{Actor: f.Ref, Reading: r.actor(f).Say(script), Round: cmp.Or(script.Round, r.in.Round, r.roundOf(st, f))}
		if err == nil && len(script.Actions) > 0 {
			err = r.author.CheckActions(ctx, f.fight.ID, said.Round, f.ID, script.Actions)
		}
		return candidate{readingOf(said), r.bodyFor(st, f, script)}, err
	})
	return err
}

// orderBetweenFights sets the orders that a character brings into his next fight.
// Any other command needs a fight.
func (r *run) orderBetweenFights(ctx context.Context, st *step, done *campaign.PostCommand) error {
	meant, err := r.characters(ctx, st.Command)
	if err != nil || len(meant) != 1 || meant[0].Sheet == nil || st.Kind == command.React && !st.Labelled {
		return cmp.Or[error](serverFault(err), postcode.ErrNoActor.New())
	}
	who := meant[0]
	actor := r.game.Scene(game.View{}, 0, nil).Actor(game.Figure{Standing: game.Standing{Ref: refOf(who)}, Sheet: who.Sheet})
	script, err := readAs(st.Kind, actor, st.Body)
	if err != nil || script.Actions != nil {
		return postcode.ErrNoActor.New()
	}
	patch := &CommandBody{Orders: wire.Encode(script.Orders)}
	done.Actor, done.Reading, done.Request = refOf(who), actor.Say(script), patch.encode()
	_, err = r.author.PatchCharacter(ctx, who.ID, wire.Encode(patch))
	return err
}

func readAs(kind command.Kind, actor *reader.Actor, text string) (reader.Script, error) {
	switch kind {
	case command.React:
		return actor.Reaction(text)
	case command.Orders:
		return actor.Orders(text)
	}
	return actor.Script(text)
}

// readScript reads a command's words, or takes what was chosen in their place.
func (r *run) readScript(st *step, f fighter) (script reader.Script, err error) {
	if st.choice == nil {
		return readAs(st.Kind, r.actor(f), st.Body)
	}
	body := st.choice.Body
	script = reader.Script{Actions: body.Actions, Micro: body.Micro, EndTurn: body.EndTurn, Round: r.actor(f).Round(st.Body)}
	if body.Orders != nil {
		err = wire.Decode(body.Orders, &script.Orders)
	}
	if body.Choice != "" {
		script = script.Reacting(body.Choice)
	}
	switch {
	case err != nil:
		return script, err
	case script.Actions == nil && script.Micro != nil:
		script.Actions = []wire.Raw{}
	case script.Actions == nil && script.Orders == nil, script.Actions != nil && st.Kind != r.scriptKind():
		return script, postcode.ErrCommandEmpty.New(domain.Text{RU: "действия, приказ или реакцию", EN: "actions, an order or a reaction"})
	}
	if r.caller.Role() == campaign.GM && r.helped < maxHelped {
		r.helped++
		if synonym, ok := r.actor(f).Teach(st.Body, script); ok {
			st.synonym = &synonym
		}
	}
	return script, nil
}

// bodyFor says what a script amounts to now. A reaction answers the hit that is
// waiting. With none, it is a standing order, but for one alone under tags.
func (r *run) bodyFor(st *step, f fighter, script reader.Script) *CommandBody {
	body := &CommandBody{Actions: script.Actions, Micro: script.Micro, EndTurn: script.EndTurn}
	orders := maps.Clone(script.Orders)
	_, awaited := f.prompt(game.PromptReaction)
	isReaction := slices.ContainsFunc(r.author.Reference().Reactions, func(t domain.Term) bool { return t.ID == script.Reaction() })
	if isReaction && st.Kind != command.Orders && (awaited || st.Kind == command.React && !st.Labelled) {
		body.Choice = script.Reaction()
		delete(orders, reader.ReactionOrder)
	}
	if len(orders) > 0 {
		body.Orders = wire.Encode(orders)
	}
	return body
}

// send answers a hit, gives orders and sends a plan or a turn, as a body has them.
// named is the round that the command itself names, if any.
func (r *run) send(ctx context.Context, st *step, f fighter, body *CommandBody, named int, done *campaign.PostCommand) (err error) {
	switch {
	case body.Actions == nil:
		_, err = r.withdraw(ctx, st.past)
	case body.Orders != nil:
		// Orders may set play going, and nothing may be refused once a die is thrown.
		err = r.author.CheckActions(ctx, f.fight.ID, done.Round, f.ID, body.Actions)
	}
	if body.Orders != nil && err == nil {
		_, err = r.author.SetOrders(ctx, f.fight.ID, f.ID, campaign.OrdersInput{Patch: body.Orders, Throw: r.throw()})
	}
	if body.Actions != nil && err == nil {
		err = r.declare(ctx, st, f, body, named, done)
	}
	if body.Choice != "" && err == nil {
		err = r.react(ctx, st, f, body, done)
	}
	if body.Actions == nil && body.Choice == "" {
		done.Round = 0
	}
	return err
}

// place finds whose a command is, and the round that it is for unless another is
// named. That stays the round of its first try, so that sending an old post again
// does not spend today's turn.
func (r *run) place(ctx context.Context, st *step, done *campaign.PostCommand) (fighter, error) {
	f, err := r.fighter(ctx, st.Command, awaits[st.Kind], done)
	if err != nil {
		return f, err
	}
	_, due := f.prompt(game.PromptTurn)
	st.early = st.Kind == command.Turn && r.in.Reading == Natural && !due
	switch tried := &st.tried; {
	case tried.Round != 0 && tried.Encounter != f.fight.ID:
		return f, game.ErrWrongRound.New(tried.Round)
	case tried.Round != 0, st.Kind == command.Orders:
		return f, nil
	}
	st.tried.Encounter, st.tried.Round = f.fight.ID, f.firstRound(st.Kind)
	if err := r.asWritten(ctx, st, f); err != nil {
		return f, err
	}
	if r.in.Reading == Natural {
		st.tried.Seal, err = r.author.Seal(ctx, f.fight.ID, st.tried.Round, f.ID)
	}
	return f, err
}

// sends reports whether a command that ran gave his plan or his turn.
func (f fighter) sends(c campaign.PostCommand) bool {
	return c.Ran && (c.Kind == command.Plan || c.Seal != "") && c.Encounter == f.fight.ID && c.Actor.ID == f.ID && c.Round > 0
}

// roundOf is the round of the plan that an edit replaces, or else of the first try.
func (r *run) roundOf(st *step, f fighter) int {
	if f.sends(st.past) {
		return st.past.Round
	}
	return st.tried.Round
}

// firstRound is the one that a command of a kind is for, unless it says.
func (f fighter) firstRound(kind command.Kind) int {
	switch {
	case kind == command.Plan:
		return f.nextRound()
	case f.fight.Phase == game.BetweenRounds:
		return f.fight.Round + 1
	}
	return f.fight.Round
}

// nextRound is the first for which he can still send a plan.
func (f fighter) nextRound() int {
	if f.fight.Phase == game.Planning && f.Plan == nil && slices.Contains(f.fight.PlanningOrder, f.ID) {
		return f.fight.Round
	}
	return f.fight.Round + 1
}

// hasMoved reports whether his plan or his turn for a round is past sending.
func (f fighter) hasMoved(round int) bool {
	_, awaited := f.prompt(game.PromptTurn)
	if f.APLeft != nil && round == f.fight.Round && f.fight.Phase != game.BetweenRounds {
		return *f.APLeft == 0 && !awaited
	}
	return round < f.nextRound()
}

// declare sends a plan or a turn, in place of the sealed one that the step held
// before an edit.
func (r *run) declare(ctx context.Context, st *step, f fighter, body *CommandBody, named int, done *campaign.PostCommand) (err error) {
	switch {
	case st.Kind == command.Plan && body.EndTurn != nil && !*body.EndTurn:
		return game.ErrNotInThisGame.New(domain.Text{RU: "заявка по частям", EN: "plans in parts"})
	case st.Kind == command.Turn && len(body.Micro) > 0:
		return game.ErrNotInThisGame.New(domain.Text{RU: "микродействия", EN: "micro-actions"})
	case slices.ContainsFunc(r.steps, func(other *step) bool {
		return other != st && other.number > 0 && f.sends(other.past) && (named == 0 || named == other.past.Round)
	}):
		return postcode.ErrSecondPlan.New(f.Name, f.fight.Round+1)
	case !f.sends(st.past) || st.past.Round != done.Round:
		if _, err := r.withdraw(ctx, st.past); err != nil {
			return err
		}
	}
	if st.Kind == command.Plan {
		in := campaign.PlansInput{Plans: []game.Plan{{Combatant: f.ID, Actions: body.Actions, Micro: body.Micro}}, Throw: r.throw()}
		if err = validate(in); err == nil {
			_, err = r.author.Plan(ctx, f.fight.ID, done.Round, in)
		}
	} else {
		early := r.in.Reading == Natural && !f.hasMoved(done.Round)
		in := campaign.TurnInput{Turn: game.Turn{Combatant: f.ID, Actions: body.Actions, EndTurn: cmp.Or(body.EndTurn, new(true)), Early: early}, Throw: r.throw()}
		if err = validate(in); err == nil {
			_, err = r.author.TakeTurn(ctx, f.fight.ID, done.Round, in)
		}
	}
	if err == nil {
		done.Seal, err = r.author.Seal(ctx, f.fight.ID, done.Round, f.ID)
	}
	return err
}

// undeclared reports whether a command is a plan or an early turn that its author
// may still change.
func (r *run) undeclared(ctx context.Context, c campaign.PostCommand) (bool, error) {
	if c.Kind != command.Plan && c.Seal == "" || c.Round == 0 {
		return false, nil
	}
	view, err := r.author.Encounter(ctx, c.Encounter)
	return view.Status == campaign.Open && slices.ContainsFunc(view.Combatants, func(f game.Figure) bool {
		return f.ID == c.Actor.ID && !fighter{&f, &fight{EncounterView: view}}.hasMoved(c.Round) && (c.Kind == command.Plan || slices.Contains(f.Sealed, c.Round))
	}), err
}

// withdraw drops what a command left sealed, unless another has replaced it.
func (r *run) withdraw(ctx context.Context, c campaign.PostCommand) (withdrawn bool, err error) {
	if c.Seal == "" {
		return false, nil
	}
	if seal, err := r.author.Seal(ctx, c.Encounter, c.Round, c.Actor.ID); err != nil || seal != c.Seal {
		return false, err
	}
	_, err = r.author.WithdrawPlan(ctx, c.Encounter, c.Round, c.Actor.ID)
	r.open = nil
	return err == nil, err
}

func (r *run) react(ctx context.Context, st *step, f fighter, body *CommandBody, done *campaign.PostCommand) error {
	prompt, awaited := f.prompt(game.PromptReaction)
	switch {
	case !awaited:
		return game.ErrNotAwaited.New(f.Name)
	case st.Kind == command.React && done.Round != f.fight.Round:
		return game.ErrWrongRound.New(done.Round)
	}
	_, err := r.author.Answer(ctx, f.fight.ID, campaign.AnswerInput{Prompt: prompt.ID, Choice: body.Choice, Throw: r.throw()})
	if i := slices.IndexFunc(r.author.Reference().Reactions, func(t domain.Term) bool { return t.ID == body.Choice }); errors.Is(err, game.ErrBadChoice) {
		return game.ErrBadChoice.New(r.author.Reference().Reactions[i])
	}
	return err
}
