package d6

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/memo"
)

// Sheet is a character's numbers, gear and injuries. Whoever changes one replaces
// its maps, slices and pointers and never writes through them.
type Sheet struct {
	Characteristics  Characteristics    `json:"characteristics" doc:"Before injuries."`
	Stats            Stats              `json:"stats"`
	Abilities        map[string]Ability `json:"abilities" required:"false" maxProperties:"200"`
	Perks            []string           `json:"perks" required:"false" maxItems:"200"`
	MaxHealth        int                `json:"max_health" minimum:"1" maximum:"100000"`
	HealthPoints     int                `json:"health" required:"false" minimum:"-100000" maximum:"100000" doc:"max_health unless given. At 0 or less he is unconscious."`
	ActionPoints     int                `json:"action_points" required:"false" minimum:"1" maximum:"20" doc:"5 unless given."`
	Armour           int                `json:"armour" required:"false" minimum:"0" maximum:"1000"`
	FistDamage       dice.Expression    `json:"fist_damage" required:"false" doc:"1d3 unless given."`
	Weapons          []Weapon           `json:"weapons" required:"false" maxItems:"20"`
	Items            []Item             `json:"items" required:"false" maxItems:"100"`
	Tiers            map[string]int     `json:"tiers" required:"false" maxProperties:"11" doc:"How many tiers, 0 to 5, each characteristic or stat already includes."`
	AbilityPurchases map[string]int     `json:"ability_purchases" required:"false" maxProperties:"200" doc:"How many points, 0 to 10000, each ability was already raised by."`
	Injuries         []Injury           `json:"injuries" required:"false" maxItems:"200"`
	Conditions       []Condition        `json:"conditions,omitzero" maxItems:"20" doc:"Those that the GM has imposed."`
	Modifiers        []Bonus            `json:"modifiers,omitzero" maxItems:"50" doc:"Those that the GM has given."`
	Effective        Effective          `json:"effective" required:"false" doc:"After injuries. The server works it out, whatever is sent."`

	// What refresh derives besides Effective.
	lasting   conditions // all that don't depend on health
	soundArms int
	fist      *Weapon

	// encoded is nil until the sheet is a combatant's.
	encoded *memo.JSON
}

// MarshalJSONTo writes a combatant's sheet from its kept bytes while it is
// unchanged, since every command stores and shows all the sheets of a fight.
func (s *Sheet) MarshalJSONTo(enc *jsontext.Encoder) error {
	type plain Sheet
	return memo.Write(s.encoded, enc, (*plain)(s))
}

// The limits in the tags above that the rules must also keep.
const (
	maxScore        = 1000
	maxLevel        = 10_000
	minHealth       = -100_000
	maxActionPoints = 20
	maxAbilities    = 200
	maxPerks        = 200
	maxItems        = 100
	maxItemCount    = 1_000_000
	maxInjuries     = 200
	maxBonuses      = 50
)

// maxSheetDice is the most dice in a weapon's damage or an item's healing.
const maxSheetDice = 100

// Characteristics are the five that give modifiers (K1).
type Characteristics struct {
	Strength     int `json:"strength" minimum:"0" maximum:"1000"`
	Agility      int `json:"agility" minimum:"0" maximum:"1000"`
	Endurance    int `json:"endurance" minimum:"0" maximum:"1000"`
	Intelligence int `json:"intelligence" minimum:"0" maximum:"1000"`
	Charisma     int `json:"charisma" minimum:"0" maximum:"1000"`
}

// Stats are the skills of war.
type Stats struct {
	Shooting    int `json:"shooting" minimum:"0" maximum:"1000"`
	Fighting    int `json:"fighting" minimum:"0" maximum:"1000"`
	Gunnery     int `json:"gunnery" required:"false" minimum:"0" maximum:"1000"`
	PilotAir    int `json:"pilot_air" required:"false" minimum:"0" maximum:"1000"`
	PilotGround int `json:"pilot_ground" required:"false" minimum:"0" maximum:"1000"`
	PilotMech   int `json:"pilot_mech" required:"false" minimum:"0" maximum:"1000"`
}

// Ability is something learned, such as Медицина.
type Ability struct {
	Characteristic string `json:"characteristic" minLength:"1" maxLength:"200" doc:"The key characteristic, whose modifier adds to the level."`
	Level          int    `json:"level" required:"false" minimum:"0" maximum:"10000"`
}

// Effective holds the values that every rule reads.
type Effective struct {
	Strength     int `json:"strength" required:"false"`
	Agility      int `json:"agility" required:"false"`
	Endurance    int `json:"endurance" required:"false"`
	Intelligence int `json:"intelligence" required:"false"`
	Charisma     int `json:"charisma" required:"false"`
	ActionPoints int `json:"action_points" required:"false"`
}

// at points to a characteristic, or else to the action points.
func (e *Effective) at(id string) *int {
	switch id {
	case strength:
		return &e.Strength
	case agility:
		return &e.Agility
	case endurance:
		return &e.Endurance
	case intelligence:
		return &e.Intelligence
	case charisma:
		return &e.Charisma
	}
	return &e.ActionPoints
}

// score points to one of [scores], before injuries.
func (s *Sheet) score(id string) *int {
	c, t := &s.Characteristics, &s.Stats
	inTableOrder := [...]*int{
		&c.Strength, &c.Agility, &c.Endurance, &c.Intelligence, &c.Charisma,
		&t.Shooting, &t.Fighting, &t.Gunnery, &t.PilotAir, &t.PilotGround, &t.PilotMech,
	}
	return inTableOrder[slices.IndexFunc(scores, func(r row) bool { return r.ID == id })]
}

// modifier is +1 for every three points above 10, rounded down (K1).
func (s *Sheet) modifier(characteristic string) int {
	return dice.FloorDiv(*s.Effective.at(characteristic)-10, 3)
}

// modifierLines is a characteristic's modifier as a line of a sum, unless it is 0.
func (s *Sheet) modifierLines(characteristic, rule string) []game.Modifier {
	return addLine(nil, characteristics.get(characteristic).Term, s.modifier(characteristic), rule)
}

func addLine(lines []game.Modifier, term domain.Term, value int, rule string) []game.Modifier {
	if value == 0 {
		return lines
	}
	return append(lines, game.Modifier{Term: term, Value: value, Rule: rule})
}

// refresh works out everything that follows from the rest of the sheet.
func (s *Sheet) refresh() {
	c := s.Characteristics
	e := Effective{c.Strength, c.Agility, c.Endurance, c.Intelligence, c.Charisma, s.ActionPoints}
	for _, injury := range s.Injuries {
		e.Strength -= injury.Losses.Strength
		e.Agility -= injury.Losses.Agility
		e.Endurance -= injury.Losses.Endurance
		e.Intelligence -= injury.Losses.Intelligence
		e.Charisma -= injury.Losses.Charisma
		e.ActionPoints -= injury.Losses.ActionPoints
	}
	e.ActionPoints = max(e.ActionPoints, 1) // injuries always leave him one (B6)
	s.Effective = e
	s.soundArms = s.sound(leftArm, rightArm)
	s.lasting = s.lastingConditions()
	s.fist = &Weapon{ID: unarmed, Class: unarmed, Damage: s.FistDamage, Wound: bullet}
}

// sheetOf returns a copy, free to change, of a sheet that this game made.
func sheetOf(s game.Sheet) Sheet {
	own, ok := s.(*Sheet)
	if !ok {
		panic("d6: the sheet belongs to another game")
	}
	return *own
}
