package thirdgame_test

import (
	"reflect"
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/prose"
)

// snowballs is the game. Everyone in turn throws one snowball, which hits if a d8
// shows no more than his aim, and whoever is hit is out.
//
// It has no tests, rulings or forecasts, and leaves their methods to the nil
// interfaces that it embeds, so that a call to one would be noticed.
type snowballs struct{ game.Rules }

type (
	Sheet struct {
		Aim int `json:"aim" minimum:"1" maximum:"8"`
	}
	Action struct {
		Action string `json:"action" values:"actions"`
		Target string `json:"target"`
	}
	Setup struct {
		Combatants []game.Entry `json:"combatants"`
	}
	Nothing struct{}
)

var lob = domain.NewTerm("lob", "Снежок", "Snowball")

var reference = &game.Reference{
	Term: domain.NewTerm("snow", "Снежки", "Snowballs"), Input: "turns", SampleSheet: wire.Encode(Sheet{Aim: 4}),
	Actions: []game.ActionInfo{{Term: lob, MinAP: 1, MaxAP: 1, Takes: []string{"target"}}},
}

func (snowballs) Reference() *game.Reference             { return reference }
func (snowballs) Codes() domain.Catalogue                { return nil }
func (s snowballs) With(wire.Raw) (game.Rules, error)    { return s, nil }
func (snowballs) HouseRules() wire.Raw                   { return wire.Raw("{}") }
func (snowballs) ParseOrders(wire.Raw) (wire.Raw, error) { return wire.Raw("{}"), nil }

func (snowballs) Shapes() game.Shapes {
	nothing := reflect.TypeFor[Nothing]()
	return game.Shapes{
		Sheet: reflect.TypeFor[Sheet](), Action: reflect.TypeFor[Action](), Setup: reflect.TypeFor[Setup](), Entry: reflect.TypeFor[game.Entry](),
		HouseRules: nothing, Orders: nothing, Test: nothing, Change: nothing, Facts: []game.Fact{Lobbed{}},
	}
}

func (snowballs) ParseSheet(raw wire.Raw) (game.Sheet, error) {
	var s Sheet
	err := wire.Decode(raw, &s)
	return s, err
}

func (s snowballs) LoadSheet(raw wire.Raw) (game.Sheet, error) { return s.ParseSheet(raw) }

func (Sheet) Health() game.Health     { return game.Unhurt }
func (Sheet) Gauges() []game.Gauge    { return nil }
func (Sheet) Outline() []game.Section { return nil }
func (Sheet) Tests() []game.Testable  { return nil }

// Lobbed is the game's one fact.
type Lobbed struct {
	game.About
	Check game.Check `json:"check"`
}

func (Lobbed) Kind() string { return "snowball_thrown" }

func (f Lobbed) Public(secret game.Secrecy) game.Fact {
	return Lobbed{f.About, f.Check.Public(secret(f.Actor.ID))}
}

//nolint:gochecknoinits // as every game's sentences are registered
func init() {
	prose.RegisterGame(snowballs{}, []prose.Sentence{prose.On(func(w *prose.Writer, f Lobbed) {
		w.Action(f.About, lob, domain.Term{})
		w.Rolling(f.Check)
		w.Verdict(f.Check.Success, "за шиворот", "down the neck", "мимо", "wide")
	}).AsDeed()})
}

type fight struct {
	game.Fight `json:"-"`
	Throwers   []thrower `json:"throwers"`
	Round      int       `json:"round"`
	// Waiting are those whose turns are yet to come, by their place in Throwers.
	Waiting []int `json:"waiting"`
}

type thrower struct {
	game.Combatant
	Sheet Sheet `json:"sheet"`
}

func (snowballs) NewFight(t *game.Table, raw wire.Raw, cast game.Cast) (game.Fight, error) {
	var setup Setup
	if err := wire.Decode(raw, &setup); err != nil {
		return nil, err
	}
	f := &fight{}
	for _, entry := range setup.Combatants {
		entrants, err := entry.Admit(f.Roster(), cast)
		if err != nil {
			return nil, err
		}
		for _, e := range entrants {
			f.Throwers = append(f.Throwers, thrower{e.Combatant, e.Origin.Sheet.(Sheet)})
			f.log(t, game.Joined{About: game.About{Actor: e.Ref}, Side: e.Side})
		}
	}
	return f, nil
}

func (snowballs) LoadFight(snapshot wire.Raw) (game.Fight, error) {
	f := &fight{}
	return f, wire.Unmarshal(snapshot, f)
}

func (f *fight) log(t *game.Table, fact game.Fact) {
	t.Log(game.Event{Fact: fact, Round: f.Round, Audience: game.Everyone})
}

func (f *fight) find(id string) *thrower {
	return &f.Throwers[slices.IndexFunc(f.Throwers, func(c thrower) bool { return c.ID == id })]
}

func (f *fight) Snapshot() wire.Raw         { return wire.Encode(f) }
func (f *fight) Sheet(id string) game.Sheet { return f.find(id).Sheet }
func (*fight) Advance(*game.Table)          {}

func (f *fight) Clone() game.Fight {
	return &fight{Throwers: slices.Clone(f.Throwers), Round: f.Round, Waiting: slices.Clone(f.Waiting)}
}

func (f *fight) Roster() (roster []game.Combatant) {
	for _, c := range f.Throwers {
		roster = append(roster, c.Combatant)
	}
	return roster
}

func (f *fight) Status() game.Status {
	if len(f.Waiting) > 0 {
		return game.Status{Round: f.Round, Phase: game.Turns}
	}
	return game.Status{Round: f.Round, Phase: game.BetweenRounds}
}

func (f *fight) Prompts() []game.Prompt {
	p := game.Prompt{Kind: game.PromptContinue, Blocking: true, Choices: []string{game.ChoiceContinue}}
	if len(f.Waiting) > 0 {
		p = game.Prompt{Kind: game.PromptTurn, Blocking: true, Combatant: f.Throwers[f.Waiting[0]].ID}
	}
	p.Key = strconv.Itoa(f.Round) + p.Combatant
	return []game.Prompt{p}
}

func (c thrower) standing() game.Standing {
	s := game.Standing{Ref: c.Ref, Side: c.Side, Health: game.Unhurt}
	if c.Down {
		s.Health = game.Down
	}
	return s
}

func (f *fight) View(viewer game.Viewer) (v game.View) {
	for _, c := range f.Throwers {
		figure := game.Figure{Standing: c.standing(), Character: c.Character}
		if !viewer.Secret(c.ID) {
			figure.Sheet = c.Sheet
		}
		v.Combatants = append(v.Combatants, figure)
	}
	return v
}

func (f *fight) Options(_ game.Viewer, id string) game.Options {
	option := game.Option{Action: lob.ID, Name: lob.Name, NameEN: lob.NameEN, AP: 1, Legal: true}
	for _, c := range f.Throwers {
		if c.ID != id && !c.Down {
			option.Targets = append(option.Targets, game.TargetOption{Ref: c.Ref})
			option.Choices = append(option.Choices, game.Choice{Action: wire.Encode(Action{lob.ID, c.ID}), AP: 1})
		}
	}
	return game.Options{Combatant: id, APLeft: 1, Actions: []game.Option{option}}
}

func (f *fight) Preview(_ game.Viewer, id string, actions []wire.Raw) (game.Preview, error) {
	_, err := f.target(actions)
	return game.Preview{Combatant: id}, err
}

func (f *fight) OpenRound(t *game.Table) error {
	if len(f.Waiting) > 0 {
		return game.ErrRoundInProgress.New(f.Round)
	}
	f.Round++
	for i, c := range f.Throwers {
		if !c.Down {
			f.Waiting = append(f.Waiting, i)
		}
	}
	f.log(t, game.RoundOpened{Round: f.Round})
	return nil
}

// target checks a turn, and returns whom it names.
func (f *fight) target(actions []wire.Raw) (*thrower, error) {
	if len(actions) != 1 {
		return nil, domain.ErrTooMany.New(1).At("actions")
	}
	var a Action
	if err := wire.Decode(actions[0], &a); err != nil {
		return nil, err
	}
	target, err := game.Find(f.Roster(), a.Target)
	if err != nil {
		return nil, err
	}
	return f.find(target.ID), nil
}

func (f *fight) TakeTurn(t *game.Table, id string, turn game.Turn) error {
	if f.Prompts()[0].Combatant != id {
		return game.ErrNotAwaited.New(id)
	}
	target, err := f.target(turn.Actions)
	if err != nil {
		return err
	}
	actor := f.find(id)
	f.log(t, game.TurnBegan{About: game.About{Actor: actor.Ref}})
	face := t.Roll(dice.Die{Sides: 8, Purpose: lob.ID, Combatant: id})
	check := game.Check{Target: game.NewTarget(actor.Sheet.Aim, nil, game.AtOrBelow), Faces: []int{face}, Roll: face, Success: face <= actor.Sheet.Aim}
	target.Down = target.Down || check.Success
	f.log(t, Lobbed{game.About{Actor: actor.Ref, Target: target.Ref}, check})

	if f.Waiting = slices.DeleteFunc(f.Waiting[1:], func(i int) bool { return f.Throwers[i].Down }); len(f.Waiting) == 0 {
		end := game.RoundEnded{Round: f.Round}
		for _, c := range f.Throwers {
			end.Standings = append(end.Standings, c.standing())
		}
		f.log(t, end)
	}
	return nil
}
