package game

import (
	"errors"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
)

// Viewer is someone who looks at a fight.
type Viewer struct {
	Voice domain.Voice
	// Secret says whose sheets are kept from him.
	Secret Secrecy
	// Commands says whom he plays. He sees those even when they are hidden,
	// and their orders and sealed plans. The GM commands everyone.
	Commands func(id string) bool
}

// Omniscient is the GM's point of view.
func Omniscient(voice domain.Voice) Viewer {
	return Viewer{Voice: voice, Secret: func(string) bool { return false }, Commands: func(string) bool { return true }}
}

// Refusal is why something cannot be done.
type Refusal struct {
	Code   string `json:"code"`
	Detail string `json:"detail"`
}

// Refuse words a failure for a reader; nil stays nil.
func Refuse(voice domain.Voice, err error) *Refusal {
	if err == nil {
		return nil
	}
	e, ok := errors.AsType[*domain.Error](err)
	if !ok {
		e = domain.ErrInternal.New()
	}
	return &Refusal{Code: e.Code.ID, Detail: e.Detail(voice)}
}

// View is a fight as one viewer may see it. Fields that a game has no use for
// stay zero.
type View struct {
	PlanningOrder []string `json:"planning_order" doc:"Combatant ids, the first to declare first."`
	TurnOrder     []string `json:"turn_order"`
	Acting        string   `json:"acting,omitzero" doc:"Whose turn it is."`
	Combatants    []Figure `json:"combatants"`
	Scene         wire.Raw `json:"scene,omitzero" shape:"scene"`
	Covers        []Cover  `json:"covers,omitzero"`
	Walls         []Wall   `json:"walls,omitzero"`
	Places        []Place  `json:"places,omitzero"`
	Smoke         []Smoke  `json:"smoke,omitzero"`
	Zones         []Zone   `json:"zones,omitzero" doc:"The areas that are under fire or watched."`
	MaxCover      string   `json:"max_cover,omitzero" doc:"The best cover to be had, in a game with no map."`
}

// Figure is one combatant in a [View].
type Figure struct {
	Standing
	Character domain.ID `json:"character"`
	Copy      bool      `json:"copy,omitzero"`
	Down      bool      `json:"down,omitzero" doc:"He is dead or out of the fight, whatever his health."`
	Group     string    `json:"group,omitzero"`
	Position  *Point    `json:"position,omitzero"`
	Cover     string    `json:"cover,omitzero" doc:"The id of the cover that he is in; with no map, its grade."`
	Engaged   []string  `json:"engaged,omitzero" doc:"The enemies with whom he is in melee."`
	Plan      *Plan     `json:"plan,omitzero" doc:"His declared plan for this round."`
	Sealed    []int     `json:"sealed,omitzero" doc:"The rounds for which he has a sealed plan or an early turn; shown to those who play him."`
	APLeft    *int      `json:"ap_left,omitzero"`
	Orders    wire.Raw  `json:"orders,omitzero" shape:"orders" doc:"Shown to those who play him."`
	Sheet     Sheet     `json:"sheet,omitzero" shape:"sheet" doc:"Absent where it is secret."`
}

// Standing is how a combatant fares.
type Standing struct {
	Ref
	Side       string   `json:"side"`
	Health     Health   `json:"health" enum:"unhurt,wounded,badly_wounded,down"`
	Conditions []string `json:"conditions"`
	Gauges     []Gauge  `json:"gauges,omitzero" doc:"Health, then fatigue and ammunition; absent where the sheet is secret."`
	Effects    []Effect `json:"effects,omitzero" since:"2" doc:"What lasts on him, such as burning."`
}

// Public returns the standing as others see it.
func (s Standing) Public(secret bool) Standing {
	if !secret {
		return s
	}
	return Standing{Ref: s.Ref, Side: s.Side, Health: s.Health, Conditions: s.Conditions, Effects: s.Effects}
}

// Health is a word for how hurt someone is.
type Health string

// The words for health.
const (
	Unhurt       Health = "unhurt"
	Wounded      Health = "wounded"       // more than half is left
	BadlyWounded Health = "badly_wounded" // half or less
	Down         Health = "down"          // none
)

// HealthOf finds the word for so much health out of full.
func HealthOf(health, full int) Health {
	switch {
	case health <= 0:
		return Down
	case health >= full:
		return Unhurt
	case 2*health > full:
		return Wounded
	}
	return BadlyWounded
}

// Gauge is a number that a fight changes. Its id is "health", "fatigue", or
// "ammo:" and a weapon's id.
type Gauge struct {
	domain.Term
	Value int `json:"value"`
	Max   int `json:"max"`
}

// Section is a titled part of a sheet, laid out for a reader.
type Section struct {
	Title domain.Term `json:"title"`
	Rows  []Row       `json:"rows"`
}

// Row is one line of a [Section]. Value may be empty.
type Row struct {
	Label domain.Term `json:"label"`
	Value domain.Text `json:"value"`
	// Code is the id of the row's thing, if the game would not give it that one
	// by itself. Only the sheet's report shows it, so as to read back whole.
	Code string `json:"-"`
}

// Point is a place on the field, in metres.
type Point struct {
	X float64 `json:"x" minimum:"-100000" maximum:"100000"`
	Y float64 `json:"y" minimum:"-100000" maximum:"100000"`
}

// Cover is a circle that shelters whoever stands in it.
type Cover struct {
	ID     string  `json:"id" minLength:"1" maxLength:"60"`
	At     Point   `json:"at"`
	Radius float64 `json:"radius" minimum:"0" maximum:"1000"`
	Armour int     `json:"armour" minimum:"0" maximum:"1000"`
}

// Zone is a circle that someone is firing on or watching.
type Zone struct {
	Kind      string  `json:"kind" enum:"suppression,overwatch"`
	Combatant string  `json:"combatant"`
	At        Point   `json:"at"`
	Radius    float64 `json:"radius"`
}
