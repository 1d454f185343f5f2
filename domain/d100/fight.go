package d100

import (
	"fmt"
	"slices"
	"sync"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/memo"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/geometry"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/snapshot"
)

// snapshotFormat rises when a snapshot changes in a way that older code would misread.
const snapshotFormat = 1

// state is all that a snapshot holds.
type state struct {
	Format   int        `json:"format"`
	Round    int        `json:"round"`
	Phase    game.Phase `json:"phase"`
	Scene    Scene      `json:"scene"`
	Covers   []cover    `json:"covers,omitzero"`
	Fighters []*fighter `json:"fighters"`

	// Opened and Locked list doors, by id.
	Opened []string     `json:"opened,omitzero" since:"2"`
	Locked []string     `json:"locked,omitzero" since:"2"`
	Smoke  []smokePatch `json:"smoke,omitzero" since:"2"`

	PlanOrder []string `json:"plan_order,omitzero"`
	TurnOrder []string `json:"turn_order,omitzero"`
	// NextTurn indexes the first of TurnOrder whose turn has not come up.
	NextTurn int `json:"next_turn,omitzero"`
	// Stack is the work in progress, the innermost last.
	Stack []frame `json:"stack,omitzero"`
	// Serial numbers the frames that can ask a question, for the keys of prompts.
	Serial int `json:"serial,omitzero"`
	// UseChanges counts what uses have done in this round, which is limited.
	UseChanges int `json:"use_changes,omitzero" since:"2"`

	// Drawn is the walls and places.
	Drawn *layout `json:"layout,omitzero" since:"2"`
}

// fight implements [game.Fight] and [game.Planner]. Only Fighters and Stack
// are written in place; everything else is replaced, and so can be shared.
type fight struct {
	*rules
	state
	indexByID map[string]int // id → index in Fighters
	// directory lists, under each folded id and name, the ids of those who bear
	// it. It is built on first use, as most commands give exact ids.
	directory func() map[string][]string
	// betweenFights marks the stand-in through which a ruling reaches a character
	// between fights.
	betweenFights bool
	// floor is the layout's, with the doors as they stand.
	floor geometry.Floor
}

var (
	_ game.Planner = (*fight)(nil)
	_ game.Metered = (*fight)(nil)
)

func (r *rules) LoadFight(stored wire.Raw) (game.Fight, error) {
	f := &fight{rules: r}
	if err := wire.Unmarshal(stored, &f.state); err != nil {
		return nil, err
	}
	if f.Format != snapshotFormat {
		return nil, fmt.Errorf("d100 snapshot has format %d, and this build reads %d", f.Format, snapshotFormat)
	}
	for i, c := range f.Fighters {
		if i > 0 && c.Character == f.Fighters[i-1].Character {
			memo.Share(&c.Sheet, &f.Fighters[i-1].Sheet)
		}
		c.setSheet(c.Sheet)
	}
	f.reindex()
	f.refreshFloor()
	return f, nil
}

func (f *fight) Snapshot() wire.Raw {
	if f.Drawn == nil {
		return wire.Encode(&f.state)
	}
	rest := f.state
	rest.Drawn = nil // the encoder would check all its bytes
	return snapshot.With(wire.Encode(&rest), f.Drawn.encoded)
}

func (f *fight) Clone() game.Fight { return f.clone() }

func (f *fight) clone() *fight {
	twin := *f
	twin.Fighters, twin.Stack = lists.Copies(f.Fighters), slices.Clone(f.Stack)
	for i := range twin.Stack {
		twin.Stack[i].detach()
	}
	return &twin
}

// reindex indexes the roster after it has changed.
func (f *fight) reindex() {
	f.indexByID = make(map[string]int, len(f.Fighters))
	for i, c := range f.Fighters {
		f.indexByID[c.ID] = i
	}
	refs := lists.Map(f.Fighters, func(c *fighter) game.Ref { return c.Ref }) // the directory outlives these fighters
	f.directory = sync.OnceValue(func() map[string][]string {
		ids := make(map[string][]string, 2*len(refs))
		for _, c := range refs {
			for _, key := range slices.Compact([]string{domain.Fold(c.ID), domain.Fold(c.Name)}) {
				ids[key] = append(ids[key], c.ID)
			}
		}
		return ids
	})
}

// fighter returns the combatant with this id, or nil.
func (f *fight) fighter(id string) *fighter {
	if i, ok := f.indexByID[id]; ok {
		return f.Fighters[i]
	}
	return nil
}

// visible is fighter for someone who could be named as a target (F7).
func (f *fight) visible(id string) *fighter {
	if c := f.fighter(id); c != nil && !c.is(hidden) {
		return c
	}
	return nil
}

// find returns the combatant whom someone has typed, among those whom lookup knows.
func (f *fight) find(typed string, lookup func(id string) *fighter) (*fighter, error) {
	if c := lookup(typed); c != nil {
		return c, nil
	}
	var known []game.Combatant
	for _, id := range f.directory()[domain.Fold(typed)] {
		if c := lookup(id); c != nil {
			known = append(known, c.combatant())
		}
	}
	c, err := game.Find(known, typed)
	return lookup(c.ID), err
}

func (f *fight) Roster() []game.Combatant { return lists.Map(f.Fighters, (*fighter).combatant) }

func (f *fight) Sheet(id string) game.Sheet {
	if c := f.fighter(id); c != nil {
		return c.Sheet
	}
	return nil
}

func (f *fight) Status() game.Status {
	status := game.Status{Round: f.Round, Phase: f.Phase, Decided: true}
	for _, c := range f.Fighters {
		if c.Down {
			continue
		}
		if status.Winner != "" && status.Winner != c.Side {
			return game.Status{Round: f.Round, Phase: f.Phase}
		}
		status.Winner = c.Side
	}
	return status
}

func (f *fight) SetOrders(t *game.Table, id string, patch wire.Raw) error {
	c := f.fighter(id)
	if c == nil {
		return game.ErrUnknownCombatant.New(id)
	}
	orders, err := patched(c.Orders, defaultOrders, patch)
	if err != nil {
		return err
	}
	c.Orders = orders
	play{f, t}.logToOwner(c, game.OrdersChanged{About: c.about(nil)})
	return nil
}
