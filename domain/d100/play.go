package d100

import (
	"slices"
	"strconv"

	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// play is a fight on the table of one command.
type play struct {
	*fight
	table *game.Table
}

// frame is one piece of a combatant's work in progress. Exactly one of its
// tasks is set.
type frame struct {
	Actor   string   `json:"actor"`
	Turn    *turn    `json:"turn,omitzero"`
	Journey *journey `json:"journey,omitzero"`
	Blow    *blow    `json:"blow,omitzero"`
	Volley  *volley  `json:"volley,omitzero"`
	Verdict *awaitGM `json:"verdict,omitzero"`
}

// task is work that can stop for an answer and go on from a snapshot.
type task interface {
	// step does the next piece, popping the frame once none is left. It
	// reports false, having done nothing, if a person must answer first.
	step(p play, actor *fighter) bool
}

func (fr frame) task() task {
	switch {
	case fr.Turn != nil:
		return fr.Turn
	case fr.Journey != nil:
		return fr.Journey
	case fr.Blow != nil:
		return fr.Blow
	case fr.Volley != nil:
		return fr.Volley
	}
	return fr.Verdict
}

// detach gives the frame its own copy of any task that changes as it runs.
func (fr *frame) detach() {
	switch {
	case fr.Turn != nil:
		fr.Turn = new(*fr.Turn)
	case fr.Journey != nil:
		fr.Journey = new(*fr.Journey)
	case fr.Volley != nil:
		fr.Volley = new(*fr.Volley)
	}
}

func (f *fight) push(fr frame) { f.Stack = append(f.Stack, fr) }

func (f *fight) pop() {
	if f.Stack = f.Stack[:len(f.Stack)-1]; len(f.Stack) == 0 {
		f.Stack = nil
	}
}

func (f *fight) nextSerial() int {
	f.Serial++
	return f.Serial
}

func (f *fight) Advance(t *game.Table) {
	p := play{f, t}
	if f.Phase == game.Planning && p.declareAll() {
		p.beginTurns()
	}
	for f.Phase == game.Turns {
		switch {
		case len(f.Stack) > 0:
			top := f.Stack[len(f.Stack)-1]
			if !top.task().step(p, f.fighter(top.Actor)) {
				return
			}
		case f.NextTurn < len(f.TurnOrder):
			f.push(frame{Actor: f.TurnOrder[f.NextTurn], Turn: &turn{}})
			f.NextTurn++
		default:
			p.endRound()
		}
	}
}

func (f *fight) Prompts() []game.Prompt {
	switch {
	case f.Phase == game.Planning:
		return f.planPrompts()
	case f.Phase == game.BetweenRounds && f.Status().Decided:
		return []game.Prompt{{Key: key("decided", f.Round, ""), Kind: game.PromptGM, Blocking: true}}
	case f.Phase == game.BetweenRounds:
		return []game.Prompt{forGM(game.PromptContinue, key("round", f.Round, ""), "")}
	case len(f.Stack) == 0:
		return nil
	}
	switch top := f.Stack[len(f.Stack)-1]; {
	case top.Turn != nil && top.Turn.Announced:
		return []game.Prompt{forGM(game.PromptContinue, key("turn", f.Round, top.Actor), top.Actor)}
	case top.Verdict != nil:
		matter := f.matter(f.fighter(top.Actor), top.Verdict)
		prompt := forGM(game.PromptGM, key(matter.Action.ID, f.Round, top.Actor), top.Actor)
		prompt.Matter = matter
		return []game.Prompt{prompt}
	case top.Volley != nil:
		return f.reactionPrompts(f.fighter(top.Actor), top.Volley)
	}
	return nil
}

func key(kind string, n int, id string) string { return kind + ":" + strconv.Itoa(n) + ":" + id }

func forGM(kind game.PromptKind, key, combatant string) game.Prompt {
	return game.Prompt{Key: key, Kind: kind, Combatant: combatant, Blocking: true, Choices: []string{game.ChoiceContinue}}
}

// pending returns the prompt with this key as it now stands, or one that takes
// no answer if it has lapsed.
func (f *fight) pending(key string) game.Prompt {
	prompt, _ := lists.Find(f.Prompts(), func(p game.Prompt) bool { return p.Key == key })
	return prompt
}

func (f *fight) Answer(t *game.Table, prompt game.Prompt, choice string) error {
	prompt = f.pending(prompt.Key)
	if !slices.Contains(prompt.Choices, choice) {
		return game.ErrBadChoice.New(choice).At("choice")
	}
	if f.Phase == game.BetweenRounds {
		return f.OpenRound(t)
	}
	switch top := f.Stack[len(f.Stack)-1]; {
	case top.Turn != nil:
		top.Turn.Announced, top.Turn.Cued = false, true
	case top.Volley != nil:
		play{f, t}.answer(f.fighter(top.Actor), top.Volley, f.fighter(prompt.Combatant), choice)
	default:
		f.pop()
	}
	return nil
}

func (f *fight) Default(t *game.Table, prompt game.Prompt) {
	prompt = f.pending(prompt.Key)
	p, c := play{f, t}, f.fighter(prompt.Combatant)
	switch {
	case prompt.Kind == game.PromptReaction:
		top := f.Stack[len(f.Stack)-1]
		p.answer(f.fighter(top.Actor), top.Volley, c, f.bestReaction(c, top.Volley.Weapon).ID)
	case prompt.Kind != game.PromptPlan:
	case c.Orders.Autopilot == game.AutopilotOff:
		p.declare(c, &plan{Round: f.Round}, ByDeadline)
	default:
		p.declare(c, f.autopilot(c), ByAutopilot)
	}
}

// quiet reports whether events are dropped, so that costly ones need not be built.
func (p play) quiet() bool { return p.table.Unattended }

// conceals reports whether c, who may be nil, must be kept out of public view.
func (f *fight) conceals(c *fighter) bool { return c != nil && c.is(hidden) && !f.betweenFights }

// log tells a fact to everyone, unless it names the hidden (F7). One hidden
// combatant's player may not learn of another, so a fact that names two is for
// the GM alone.
func (p play) log(fact game.Fact) {
	if p.quiet() {
		return
	}
	event := game.Event{Fact: fact, Round: p.Round, Audience: game.Everyone}
	for _, ref := range fact.Concerns() {
		switch {
		case !p.conceals(p.fighter(ref.ID)):
		case event.Audience == game.Everyone:
			event.Audience, event.Insiders = game.Owners, []string{ref.ID}
		default:
			event.Audience, event.Insiders = game.GMOnly, nil
		}
	}
	p.table.Log(event)
}

// logToOwner tells a fact to one combatant's player.
func (p play) logToOwner(c *fighter, fact game.Fact) {
	p.table.Log(game.Event{Fact: fact, Round: p.Round, Audience: game.Owners, Insiders: []string{c.ID}})
}

// die describes a die that c throws. It is secret if he is hidden, or if the
// one whom it is about is; about may be nil.
func (p play) die(c, about *fighter, sides int, purpose string) dice.Die {
	if p.betweenFights {
		return dice.Die{Sides: sides, Purpose: purpose}
	}
	return dice.Die{Sides: sides, Purpose: purpose, Round: p.Round, Combatant: c.ID, Secret: p.conceals(c) || p.conceals(about)}
}

func (p play) roll(c, about *fighter, sides int, purpose string) int {
	return p.table.Roll(p.die(c, about, sides, purpose))
}

// test rolls c's d100 against a target.
func (p play) test(c *fighter, purpose string, target *game.Target) (result, game.Check) {
	face := p.roll(c, nil, 100, purpose)
	r := p.judge(target.Number, face)
	return r, r.check(target, face)
}
