package campaign

import (
	"context"
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// OpenRound opens the next round. Only the GM may.
func (s *Session) OpenRound(ctx context.Context, id domain.ID, how Throw) (Outcome, error) {
	return s.gmCommand(ctx, id, how, func(c *command) error {
		c.Held = false
		return c.fight.OpenRound(c.table)
	})
}

// TurnInput is the body of a turn.
type TurnInput struct {
	game.Turn
	Throw
}

// TakeTurn plays the actions of a combatant whom the caller plays. An early turn
// that is not awaited yet is sealed instead, for the present round or the next.
func (s *Session) TakeTurn(ctx context.Context, id domain.ID, round int, in TurnInput) (Outcome, error) {
	return s.playerCommand(ctx, id, in.Throw, func(c *command) error {
		if _, ok := c.fight.(game.TurnTaker); !ok {
			return game.ErrNotInThisGame.New(domain.Text{EN: "turns to send; it takes plans", RU: "ходы (здесь подают заявки)"})
		}
		combatant, err := c.own(in.Combatant)
		if err != nil {
			return domain.Under(err, "combatant")
		}
		in.Combatant = combatant.ID
		sent, status := Submission{Round: round, Combatant: combatant.ID, Character: combatant.Character, Turn: &in.Turn}, c.fight.Status()
		if round == status.Round && !c.Held && slices.ContainsFunc(c.fight.Prompts(), sent.Answers) {
			in.Early = false
		}
		switch {
		case in.Early && c.tooFarAhead(round, combatant.ID):
			return game.ErrWrongRound.New(round)
		case in.Early:
		case c.Held:
			return ErrHeld.New()
		case round != status.Round || status.Phase == game.BetweenRounds:
			return game.ErrWrongRound.New(round)
		}
		// What he sends now replaces whatever an undo kept for him.
		c.KeptTurns = slices.DeleteFunc(c.KeptTurns, func(k Submission) bool { return k.Round == round && k.Combatant == combatant.ID })
		return c.resend(sent)
	})
}

// AnswerInput is the body that answers a prompt.
type AnswerInput struct {
	Prompt string `json:"prompt" minLength:"1" maxLength:"20"`
	Choice string `json:"choice" minLength:"1" maxLength:"200" doc:"One of the prompt's choices, such as dodge, parry, none or continue."`
	Throw
}

// Answer answers a reaction prompt, or one of the GM's.
func (s *Session) Answer(ctx context.Context, id domain.ID, in AnswerInput) (Outcome, error) {
	return s.playerCommand(ctx, id, in.Throw, func(c *command) error {
		// A prompt that the caller is not shown is as good as gone.
		views := c.promptViews()
		i := slices.IndexFunc(views, func(v PromptView) bool { return v.ID == in.Prompt })
		switch {
		case i < 0:
			return ErrStalePrompt.New(in.Prompt).At("prompt")
		case !views[i].Yours && stored.ForGM(views[i].Kind):
			return ErrGMOnly.New()
		case !views[i].Yours:
			return ErrNotYours.New(views[i].Name)
		}
		asked := c.Asked[slices.IndexFunc(c.Asked, func(a Asked) bool { return strconv.Itoa(a.ID) == in.Prompt })]
		p, _ := c.prompt(asked.Key)
		c.noteAnswer(p, in.Choice)
		return c.answer(p, in.Choice)
	})
}

func (c *command) answer(p game.Prompt, choice string) error {
	if !c.Held {
		return c.fight.Answer(c.table, p, choice)
	}
	if choice != game.ChoiceContinue {
		return game.ErrBadChoice.New(choice).At("choice")
	}
	c.Held = false
	// Undone to between rounds, the GM's word also opens the next.
	if status := c.fight.Status(); status.Phase == game.BetweenRounds && !status.Decided {
		return c.fight.OpenRound(c.table)
	}
	return nil
}

// OrdersInput is a merge patch to standing orders. It may roll, because new
// orders can answer a prompt that is waiting.
type OrdersInput struct {
	_ wire.Open `additionalProperties:"true"`
	Throw
	Patch wire.Raw `json:",embed" hidden:"true" shape:"orders"`
}

// SetOrders changes the standing orders of a combatant whom the caller plays.
func (s *Session) SetOrders(ctx context.Context, id domain.ID, typed string, in OrdersInput) (Outcome, error) {
	return s.playerCommand(ctx, id, in.Throw, func(c *command) error {
		combatant, err := c.ownInPath(typed)
		if err != nil {
			return err
		}
		if len(in.Patch) == 0 {
			in.Patch = wire.Raw("{}")
		}
		c.markPresent(combatant.ID)
		return c.fight.SetOrders(c.table, combatant.ID, in.Patch)
	})
}

// JoinInput is the body that brings in reinforcements.
type JoinInput struct {
	Combatants []wire.Raw `json:"combatants" minItems:"1" maxItems:"200" shape:"entry"`
	Throw
}

// Join adds combatants. Only the GM may.
func (s *Session) Join(ctx context.Context, id domain.ID, in JoinInput) (Outcome, error) {
	return s.gmCommand(ctx, id, in.Throw, func(c *command) error {
		return domain.Under(c.fight.Join(c.table, in.Combatants, s.recruit(ctx)), "combatants")
	})
}

// RemoveCombatant takes a combatant out, and writes his sheet back. Only the GM may.
func (s *Session) RemoveCombatant(ctx context.Context, id domain.ID, typed string, how Throw) (Outcome, error) {
	return s.gmCommand(ctx, id, how, func(c *command) error {
		combatant, err := c.ownInPath(typed)
		if err != nil {
			return err
		}
		if fate := c.fight.Remove(c.table, combatant.ID); !combatant.Copy {
			c.release(combatant, fate)
		}
		return nil
	})
}

// EndInput is the body that ends an encounter.
type EndInput struct {
	LeftBehind []string `json:"left_behind,omitzero" maxItems:"200" maxLength:"200" doc:"In a game where that kills: which of the unconscious were not carried out. It is required, even if empty, when anyone is unconscious."`
	Throw
}

// End closes an encounter, and writes the sheets back. Only the GM may.
func (s *Session) End(ctx context.Context, id domain.ID, in EndInput) (Outcome, error) {
	return s.gmCommand(ctx, id, in.Throw, func(c *command) error {
		fates, err := c.fight.End(c.table, in.LeftBehind)
		if err != nil {
			return err
		}
		for _, fate := range fates {
			if combatant, ok := c.combatantOf(fate.Character); ok {
				c.release(combatant, fate)
			}
		}
		c.roster = c.fight.Roster()
		c.Status, c.Held, c.KeptTurns, c.roller.kept = Ended, false, nil, throws.Kept{}
		c.log(EncounterEnded{Name: c.Terms.Name, Winner: c.openWinner()}, game.Everyone)
		return nil
	})
}
