package d6

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/effects"
	"roundkeeper/domain/internal/memo"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// fight is one encounter. Its JSON is the snapshot.
type fight struct {
	Round    int        `json:"round"`
	InRound  bool       `json:"in_round,omitzero"`
	MaxCover string     `json:"max_cover"`
	Fighters []*fighter `json:"fighters"` // in join order
	Joined   int        `json:"joined"`   // how many ever have

	// Order is the house's turn order as the last round opened. A change waits
	// for the next, since it would change who is being asked.
	Order string `json:"turn_order,omitzero"`
	// Held is the rest of a turn that waits for the GM after a custom action
	// or a failed use.
	Held *turn `json:"held,omitzero"`
	// Sealed holds the turns that were sent early, the first sent first (N6).
	Sealed []sealedTurn `json:"sealed,omitzero" since:"2"`
	// Narrating is set while the GM is asked to let the next turn begin, and
	// Cleared says whose turn he has let begin: an id, or [anyone].
	Narrating bool   `json:"narrating,omitzero"`
	Cleared   string `json:"cleared,omitzero"`
	// Pauses counts the times that play has stopped for the GM inside a round.
	Pauses int `json:"pauses,omitzero"`
	// UseChanges counts what uses have done in this round, which is limited.
	UseChanges int `json:"use_changes,omitzero" since:"2"`

	house *HouseRules
	// betweenFights marks the fight of one in which a character takes a ruling
	// between encounters.
	betweenFights bool
}

// fighter is one combatant.
type fighter struct {
	game.Ref
	Number    int         `json:"number"` // unique even if an id is used again
	Character domain.ID   `json:"character"`
	Copy      bool        `json:"copy,omitzero"`
	Side      string      `json:"side"`
	Sheet     Sheet       `json:"sheet"`
	Orders    Orders      `json:"orders"`
	Cover     string      `json:"cover,omitzero"`
	Engaged   []string    `json:"engaged,omitzero"` // always mutual, between enemies who can act and are not hidden
	Hidden    bool        `json:"hidden,omitzero"`
	HiddenFor int         `json:"hidden_for,omitzero"` // rounds, if a ruling set a term
	Carried   bool        `json:"carried,omitzero"`
	Death     domain.Term `json:"death,omitzero"` // its cause
	AmmoSpent int         `json:"ammo_spent,omitzero"`
	Now       progress    `json:"now,omitzero"`

	Effects effects.List[Consequence] `json:"effects,omitzero" since:"2"`

	// looksHurt is what anyone can see of wounds that a neutral sheet leaves out.
	looksHurt bool
}

// progress is what is known of a combatant only until the round ends.
type progress struct {
	Initiative  *int     `json:"initiative,omitzero"`
	Begun       bool     `json:"begun,omitzero"`
	Acted       bool     `json:"acted,omitzero"`
	Done        bool     `json:"done,omitzero"`
	Spent       int      `json:"spent,omitzero"`
	EscapeTried bool     `json:"escape_tried,omitzero"`
	Attackers   []string `json:"attackers,omitzero"` // who has struck at him, in order
}

// setSheet gives the combatant a sheet.
func (c *fighter) setSheet(s Sheet) {
	s.encoded = new(memo.JSON)
	c.Sheet = s
}

func (c *fighter) conditions() conditions {
	if c.Death.ID != "" {
		return dead | hidden.when(c.Hidden)
	}
	return c.Sheet.conditions() | carriedOut.when(c.Carried) | hidden.when(c.Hidden)
}

// is reports whether he has any of these conditions.
func (c *fighter) is(set conditions) bool { return c.conditions().has(set) }

func (c *fighter) canAct() bool { return !c.is(helpless) }

// liesUnconscious reports whether he is unconscious and still on the field (W7).
func (c *fighter) liesUnconscious() bool { return c.is(unconscious) && !c.Carried }

func (c *fighter) apLeft() int { return max(c.Sheet.Effective.ActionPoints-c.Now.Spent, 0) }

// ref is zero for nobody.
func (c *fighter) ref() game.Ref {
	if c == nil {
		return game.Ref{}
	}
	return c.Ref
}

func (c *fighter) about(target *fighter) game.About {
	return game.About{Actor: c.Ref, Target: target.ref()}
}

func (c *fighter) combatant() game.Combatant {
	return game.Combatant{
		Ref: c.Ref, Character: c.Character, Copy: c.Copy, Side: c.Side,
		Hidden: c.Hidden, Down: !c.canAct(), Dead: c.is(dead), AmmoSpent: c.AmmoSpent,
	}
}

func (c *fighter) fate() game.Fate {
	return game.Fate{Character: c.Character, Sheet: new(c.Sheet), Dead: c.is(dead), Cause: c.Death}
}

func (r *rules) LoadFight(snapshot wire.Raw) (game.Fight, error) {
	f := &fight{house: &r.house}
	if err := wire.Unmarshal(snapshot, f); err != nil {
		return nil, err
	}
	for i, c := range f.Fighters {
		c.Sheet.refresh()
		if i > 0 && c.Character == f.Fighters[i-1].Character {
			memo.Share(&c.Sheet, &f.Fighters[i-1].Sheet)
		}
		c.setSheet(c.Sheet)
	}
	return f, nil
}

func (f *fight) Snapshot() wire.Raw { return wire.Encode(f) }

func (f *fight) Clone() game.Fight { return f.clone() }

func (f *fight) clone() *fight {
	twin := *f
	twin.Fighters = lists.Copies(f.Fighters)
	return &twin
}

func (f *fight) Status() game.Status {
	status := game.Status{Round: f.Round, Phase: game.BetweenRounds, Decided: true}
	if f.InRound {
		status.Phase = game.Turns
	}
	for _, c := range f.Fighters {
		if !c.canAct() {
			continue
		}
		if status.Winner != "" && status.Winner != c.Side {
			return game.Status{Round: status.Round, Phase: status.Phase}
		}
		status.Winner = c.Side
	}
	return status
}

func (f *fight) Roster() []game.Combatant { return lists.Map(f.Fighters, (*fighter).combatant) }

func (f *fight) Sheet(id string) game.Sheet { return new(f.fighter(id).Sheet) }

// fighter returns the one with exactly this id, or nil.
func (f *fight) fighter(id string) *fighter {
	c, _ := lists.Find(f.Fighters, func(c *fighter) bool { return c.ID == id })
	return c
}

// find returns the combatant whom someone has named, among those he may name.
func (f *fight) find(typed string, nameable func(*fighter) bool) (*fighter, error) {
	if c := f.fighter(typed); c != nil && nameable(c) {
		return c, nil
	}
	found, err := game.Find(lists.Map(lists.Keep(f.Fighters, nameable), (*fighter).combatant), typed)
	if err != nil {
		return nil, err
	}
	return f.fighter(found.ID), nil
}

// findAll is find for a list, in which nobody may come twice. It returns them in join order.
func (f *fight) findAll(typed []string, nameable func(*fighter) bool) ([]*fighter, error) {
	chosen := map[*fighter]bool{}
	for i, name := range typed {
		c, err := f.find(name, nameable)
		if err == nil && chosen[c] {
			err = domain.ErrDuplicate.New(name)
		}
		if err != nil {
			return nil, domain.Under(err, "[%d]", i)
		}
		chosen[c] = true
	}
	return lists.Without(f.Fighters, func(c *fighter) bool { return !chosen[c] }), nil
}

func everybody(*fighter) bool { return true }
