package d100

import (
	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/domain/dice"
	"roundkeeper/domain/internal/memo"
)

// Sheet is a character's numbers and gear. Whoever changes one replaces its
// maps, slices and pointers and never writes through them, so a copy is cheap
// and stays as it was.
type Sheet struct {
	Characteristics   map[string]int   `json:"characteristics" maxProperties:"50" doc:"From 0 to 1000 each. melee, shooting, strength, toughness, agility, perception and willpower are required; a table may add others."`
	Skills            map[string]Skill `json:"skills,omitzero" maxProperties:"200" doc:"Under any names. Fights use dodge."`
	Talents           []string         `json:"talents,omitzero" maxItems:"200" maxLength:"200" doc:"Any names. Fights use stun and swift_attack."`
	InitiativeBonuses []Bonus          `json:"initiative_bonuses,omitzero" maxItems:"50"`
	MaxHealth         int              `json:"max_health" minimum:"1" maximum:"100000"`
	HealthLeft        int              `json:"health" required:"false" minimum:"-100000" maximum:"100000" doc:"Full unless given."`
	Fatigue           int              `json:"fatigue" required:"false" minimum:"0" maximum:"100000"`
	Size              string           `json:"size" required:"false" enum:"tiny,miniature,small,average,large,huge,gigantic" doc:"average unless given."`
	Armour            Armour           `json:"armour" required:"false"`
	Mount             *Mount           `json:"mount,omitzero"`
	Weapons           []Weapon         `json:"weapons" required:"false" maxItems:"50"`
	Items             []Item           `json:"items" required:"false" maxItems:"200"`
	Conditions        []Condition      `json:"conditions,omitzero" maxItems:"20" doc:"Set by rulings between fights. He brings them into his next fight, and they end with it."`
	Modifiers         []Effect         `json:"modifiers,omitzero" maxItems:"50" doc:"The GM's named modifiers."`

	// encoded is nil until the sheet is a combatant's.
	encoded *memo.JSON
}

// MarshalJSONTo writes a combatant's sheet from its kept bytes while it is
// unchanged, since every command stores and shows all the sheets of a fight.
func (s *Sheet) MarshalJSONTo(enc *jsontext.Encoder) error {
	type plain Sheet
	return memo.Write(s.encoded, enc, (*plain)(s))
}

// Skill is a trained use of a characteristic (T2).
type Skill struct {
	Characteristic string `json:"characteristic" required:"false" maxLength:"200" doc:"Required, but for dodge, which is on agility."`
	Level          int    `json:"level" required:"false" minimum:"0" maximum:"100"`
}

// Bonus is a named addition to initiative (R0, R1, R3).
type Bonus struct {
	Name  string `json:"name" minLength:"1" maxLength:"200"`
	Value int    `json:"value" minimum:"-100" maximum:"100"`
}

// Armour is the protection of each hit location.
type Armour struct {
	Head int `json:"head" required:"false" minimum:"0" maximum:"1000"`
	Body int `json:"body" required:"false" minimum:"0" maximum:"1000"`
	Arms int `json:"arms" required:"false" minimum:"0" maximum:"1000"`
	Legs int `json:"legs" required:"false" minimum:"0" maximum:"1000"`
}

// Mount is an animal to ride (A9).
type Mount struct {
	Name    string `json:"name" required:"false" maxLength:"200"`
	Agility int    `json:"agility" minimum:"0" maximum:"1000"`
}

// Weapon is one weapon and its present state.
type Weapon struct {
	ID          string          `json:"id" required:"false" maxLength:"200" doc:"The name unless given."`
	Name        string          `json:"name" required:"false" maxLength:"200" doc:"The id unless given."`
	Kind        string          `json:"kind" enum:"melee,ranged"`
	Damage      dice.Expression `json:"damage" doc:"Dice notation, such as 1d10+2, with totals within 100000 and up to 100 dice, or 20 if it is rapid-fire."`
	Penetration int             `json:"penetration,omitzero" minimum:"0" maximum:"1000"`
	Range       float64         `json:"range,omitzero" minimum:"0" maximum:"100000" doc:"In metres. A ranged weapon needs one."`
	Rate        int             `json:"rate,omitzero" minimum:"0" maximum:"1000" doc:"The rounds in a burst. Above 1, the weapon is rapid-fire."`
	Magazine    int             `json:"magazine,omitzero" minimum:"0" maximum:"10000" doc:"Without one, the weapon never needs reloading."`
	Loaded      *int            `json:"loaded,omitzero" minimum:"0" maximum:"10000" doc:"Full unless given."`
	Spare       *int            `json:"spare,omitzero" minimum:"0" maximum:"1000000" doc:"Unlimited unless given."`
	Reload      int             `json:"reload,omitzero" minimum:"0" maximum:"100" doc:"The AP that a reload takes; 1 unless given."`
	Primitive   bool            `json:"primitive,omitzero" doc:"Single shots never jam it."`
	Hand        string          `json:"hand,omitzero" enum:"main,off,both" doc:"Absent if it is stowed."`
	TwoHanded   bool            `json:"two_handed,omitzero" doc:"It is drawn into both hands. Set when it is stowed from both."`
	Jammed      bool            `json:"jammed,omitzero"`
	ReloadPaid  int             `json:"reload_paid,omitzero" minimum:"0" maximum:"100" doc:"The AP paid toward a reload that is not finished."`
	Use         *Use            `json:"use,omitzero" since:"2" doc:"What the action use does with it, for one loaded round (U1)."`
}

// Item is anything else that a character carries.
type Item struct {
	ID    string `json:"id" required:"false" maxLength:"200" doc:"The name unless given."`
	Name  string `json:"name" required:"false" maxLength:"200" doc:"The id unless given."`
	Count *int   `json:"count,omitzero" minimum:"0" maximum:"1000000" doc:"1 unless given."`
	Use   *Use   `json:"use,omitzero" since:"2" doc:"What the action use does with one of them (U1)."`
}

// Condition is a condition that waits on a sheet for the next fight.
type Condition struct {
	ID     string `json:"id" enum:"prone,stunned,pinned,surprised,immobilised,helpless,hidden,elevated,mounted,down"`
	Rounds int    `json:"rounds,omitzero" minimum:"1" maximum:"1000" doc:"Absent if it lasts until something ends it."`
}

// Effect is a named modifier that the GM has put on a character.
type Effect struct {
	Name   string   `json:"name" minLength:"1" maxLength:"200"`
	Value  int      `json:"value" minimum:"-1000" maximum:"1000"`
	Tests  []string `json:"tests,omitzero" maxItems:"50" minLength:"1" maxLength:"200" doc:"The characteristics and skills that it touches, or parry; all tests unless given."`
	Rounds int      `json:"rounds,omitzero" minimum:"1" maximum:"1000" doc:"Rounds of a fight that it has left; absent if it lasts until it is removed."`
}
