package campaign

import (
	"time"

	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// held is the only prompt after an undo that brought plans or turns back.
var held = game.Prompt{Key: "held", Kind: game.PromptContinue, Blocking: true, Choices: []string{game.ChoiceContinue}}

func (e *encounter) prompts() []game.Prompt {
	switch {
	case !e.open():
		return nil
	case e.Held:
		return []game.Prompt{held}
	}
	return e.fight.Prompts()
}

func (e *encounter) promptsByKey() map[string]game.Prompt {
	prompts := e.prompts()
	byKey := make(map[string]game.Prompt, len(prompts))
	for _, p := range prompts {
		byKey[p.Key] = p
	}
	return byKey
}

func (e *encounter) prompt(key string) (game.Prompt, bool) {
	return lists.Find(e.prompts(), func(p game.Prompt) bool { return p.Key == key })
}

// ask matches Asked to the fight's present prompts, and returns those that are
// new. A prompt that still stands keeps its id and its clock.
func (e *encounter) ask(now time.Time) (fresh []Asked) {
	standing := make(map[string]Asked, len(e.Asked))
	for _, a := range e.Asked {
		standing[a.Key] = a
	}
	e.Asked = nil
	for _, p := range e.prompts() {
		a, ok := standing[p.Key]
		if !ok {
			e.LastPrompt++
			a = Asked{Key: p.Key, ID: e.LastPrompt, Kind: p.Kind, Combatant: p.Combatant}
			if a.Timed() {
				a.Clock = e.clockFor(p.Kind, now)
				fresh = append(fresh, a)
			}
		}
		e.Asked = append(e.Asked, a)
	}
	return fresh
}

// announce logs a fact about some prompts: once for everyone, and once more for
// each hidden combatant's player.
func (e *encounter) announce(about []Asked, log func(game.Fact, game.Audience, ...string), fact func(Waiting) game.Fact) {
	if len(about) == 0 {
		return
	}
	byID := e.rosterByID()
	var public Waiting
	for _, a := range about {
		c := byID[a.Combatant]
		awaited := Awaited{Ref: c.Ref, Kind: a.Kind}
		if !e.paused() {
			awaited.DueAt = a.DueAt
		}
		if c.Hidden {
			log(fact(Waiting{[]Awaited{awaited}}), game.Owners, c.ID)
		} else {
			public.Awaited = append(public.Awaited, awaited)
		}
	}
	if len(public.Awaited) > 0 {
		log(fact(public), game.Everyone)
	}
}
