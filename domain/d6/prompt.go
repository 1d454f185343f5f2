package d6

import (
	"slices"
	"strconv"

	"roundkeeper/domain/game"
)

func (f *fight) Prompts() []game.Prompt {
	switch {
	case !f.InRound && f.Status().Decided:
		return []game.Prompt{{Key: f.promptKey("decided"), Kind: game.PromptGM, Blocking: true}}
	case !f.InRound:
		return f.askToContinue("round", game.PromptContinue, "")
	case f.Held != nil:
		return f.askToContinue("custom", game.PromptGM, f.Held.Actor)
	}
	next := f.next()
	if f.Narrating && next != nil {
		return f.askToContinue("narrate", game.PromptContinue, zeroIf(f.Order == posting, next.ID))
	}
	var prompts []game.Prompt
	for _, c := range f.Fighters {
		if c == next || f.Order == posting && c.due() {
			key := f.promptKey("turn" + strconv.Itoa(c.Number))
			prompts = append(prompts, game.Prompt{Key: key, Kind: game.PromptTurn, Combatant: c.ID, Blocking: true})
		}
	}
	return prompts
}

func (f *fight) promptKey(question string) string {
	return question + ":" + strconv.Itoa(f.Round) + ":" + strconv.Itoa(f.Pauses)
}

func (f *fight) askToContinue(question string, kind game.PromptKind, combatant string) []game.Prompt {
	return []game.Prompt{{
		Key: f.promptKey(question + combatant), Kind: kind, Combatant: combatant, Blocking: true,
		Choices: []string{game.ChoiceContinue},
	}}
}

func (f *fight) Answer(t *game.Table, prompt game.Prompt, choice string) error {
	stands := slices.ContainsFunc(f.Prompts(), func(p game.Prompt) bool {
		return p.Key == prompt.Key && slices.Contains(p.Choices, choice)
	})
	switch {
	case !stands:
		return game.ErrBadChoice.New(choice).At("choice")
	case !f.InRound:
		return f.OpenRound(t)
	case f.Held != nil:
		f.on(t).resume()
	default:
		f.Narrating, f.Cleared = false, f.clearance(f.next())
	}
	return nil
}

// Default does nothing if the prompt has become moot, as when the autopilot of
// one latecomer has just downed another.
func (f *fight) Default(t *game.Table, prompt game.Prompt) {
	c := f.fighter(prompt.Combatant)
	switch {
	case prompt.Kind != game.PromptTurn || c == nil || !f.awaits(c):
	case c.Orders.Autopilot == game.AutopilotOff:
		// A missed turn leaves nothing to narrate, so it does not stop play for
		// the GM, and others who are late miss the same deadline.
		cleared := f.Cleared
		f.on(t).takeTurn(turn{Actor: c.ID, Ends: true})
		f.Cleared = cleared
	default:
		f.on(t).autopilot(c)
	}
}
