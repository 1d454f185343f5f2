// Package vocabulary is the form in which a game gives the words that players
// use for it in their posts. It is data only; package reader does the reading.
//
// Every list of words is in the notation of Lexicon.Add in package words.
package vocabulary

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Speaker is a [game.Ruleset] that brings its own words. Posts for one that does
// not are read by the names in its [game.Reference] alone.
type Speaker interface {
	Vocabulary() *Game
}

// Game is all that a game adds to the names in its reference.
type Game struct {
	Actions []Action
	// Fields are those of its actions that are not among the [CommonFields].
	Fields []Field
	// Free are verbs for what costs nothing and needs no action. What they name
	// carries over: "подбегаю к капитану и бью".
	Free string
	// Idle are words that change nothing in this game.
	Idle string
	// Budget is the AP of a round, where a combatant's own are not shown.
	Budget int
	States []State
	// Orders are the standing orders. Each holds a Choice, whose ids are JSON.
	Orders []Field
	// Tests has other words for what may be tested and for a test's terms, by id.
	Tests map[string]string
	// Unable are the conditions in which nobody can act, the gravest first, each
	// named as he would be told of it.
	Unable []domain.Term
	// Kit lists what a sheet offers to actions.
	Kit func(game.Sheet) Kit
}

// Action is how players speak of one action. Its names need no listing.
type Action struct {
	ID    string
	Words string
	// Cued are more words, by the field that the thing named with them goes to:
	// "убираю нож" stows it.
	Cued map[string]string
	// Bare are words that mean it with no weapon: "пинаю".
	Bare string
	// Loose are words that mean it, unless they come with "из" and a weapon for
	// another action: "бью из винтовки".
	Loose string
	// Engaged are words that mean it only for someone who is in melee, and are
	// otherwise Free.
	Engaged string
	// AtPlace are words that mean it only when they are done to a place or a door:
	// "держу коридор".
	AtPlace string
	// Uncalled are the parts of a body at which it cannot be aimed, in a game where
	// the dice choose. With any other action they only colour the story.
	Uncalled string
	// Doors is set for the action that works a door. It has the words for one
	// whose name is not given.
	Doors string
	// Uses is set for the action that applies a [Thing]'s Use. The reader has the
	// words for that.
	Uses bool

	// Refines are the plainer actions that it is a kind of. Named together, as in
	// "стреляю очередью", the two are this one.
	Refines []string
	// Manner are words that make one of those into this: "осторожно".
	Manner string
	// With is the plain attack whose weapons it uses.
	With string
	// Close is set if its target must be one with whom the actor is in melee, who
	// then need not be named if there is only one.
	Close bool
	// InHold is set if it can be done only in a hold, and so is never a likely guess.
	InHold bool
	// ImpliedBy are the fields that mean it with no verb: "в укрытие".
	ImpliedBy []string
	// Instead is the action that is meant if this one is given a place.
	Instead string
	// Ends is the condition that it ends. For one who has that, Instead does not apply.
	Ends string
	// Twice is the action for doing it twice, for those with a talent of that id.
	Twice string
	// Counts is set if a count only describes it: "очередь в три патрона".
	Counts bool
	// Joins is set if two of it in a row, with different fields, are one:
	// "убираю нож и достаю гранату".
	Joins bool
	// Prepares is set if what it has no field for is meant for the next action:
	// "целюсь в Шрама и стреляю".
	Prepares bool
	// Scenery is set if the things that it has no field for only set the scene:
	// "падаю на пол".
	Scenery bool
}

// Kind says what a [Field] holds.
type Kind int

// The kinds of field.
const (
	Combatant  Kind = iota + 1
	Combatants      // a list of them
	Weapon
	Item
	Gear // a weapon or an item
	Ability
	Cover
	Place // a place or a door, or a cover where no field is for those
	Choice
	Point
	Area
	Cost
	Flag
	Test
	Text
)

// Field is one of an action's fields. Its term has the JSON name, and the label
// under which it is said back.
type Field struct {
	domain.Term
	Holds Kind
	// Words announce it, as its label and its id do. A Flag is set by them, unless
	// it has the Choices true and false, whose words are then its action's AtPlace.
	Words string
	// After is a preposition that announces it.
	After Preposition
	// InPlaceOf is set for a list that holds everyone, in place of the field with
	// this id. Any other list holds those who come after the target.
	InPlaceOf string
	Choices   []Value
	// Wanted asks for it, where an action cannot do without.
	Wanted domain.Text
}

// Value is one thing that a field may hold.
type Value struct {
	domain.Term
	Words string
	// AP is what the action costs with it, if it decides that.
	AP int
}

// Values gives terms their other words, which are by id.
func Values(terms []domain.Term, words map[string]string) []Value {
	values := make([]Value, len(terms))
	for i, t := range terms {
		values[i] = Value{Term: t, Words: words[t.ID]}
	}
	return values
}

// Preposition is a group of prepositions that say the same of what follows.
type Preposition string

// The prepositions.
const (
	At     Preposition = "at"     // в, по, на
	To     Preposition = "to"     // к, в сторону
	From   Preposition = "from"   // от
	With   Preposition = "with"   // из, с
	Behind Preposition = "behind" // за
	Past   Preposition = "past"   // мимо, возле, из-за
)

// The ids of the fields that mean the same in any game.
const (
	TargetField = "target"
	TowardField = "toward"
	AwayField   = "away_from"
	ToField     = "to"
	CoverField  = "cover"
	PlaceField  = "place"
	AreaField   = "area"
	WeaponField = "weapon"
	ItemField   = "item"
	APField     = "ap"
	TestField   = "test"
	TextField   = "text"
)

// CommonFields need no listing by a game.
var CommonFields = []Field{
	{
		Term: domain.NewTerm(TargetField, "цель", "target"), Holds: Combatant,
		Words: "цели, целью, targets, ~центр, ~центр зоны|сектора, centre|center|centred|centered, ~пациент, ~мишень", Wanted: domain.Text{RU: "цель", EN: "a target"},
	},
	{Term: domain.NewTerm(TowardField, "к", "toward"), Holds: Combatant},
	{Term: domain.NewTerm(AwayField, "от", "away from"), Holds: Combatant},
	{
		Term: domain.NewTerm(ToField, "точка", "point"), Holds: Point, Words: "~точка, ~координата",
		Wanted: domain.Text{RU: "направление: точку, место, укрытие, «к» или «от» с именем бойца", EN: "where to: a point, a place, a cover, or “toward” or “away from” a combatant"},
	},
	{Term: domain.NewTerm(CoverField, "укрытие", "cover"), Holds: Cover, Words: "~укрытие, укрыте|укрытье|укрытьем, shelter"},
	{Term: domain.NewTerm(PlaceField, "место", "place"), Holds: Place},
	{
		Term: domain.NewTerm(AreaField, "зона", "area"), Holds: Area, Words: "~зона, ~область, ~район, ~участок, zone",
		Wanted: domain.Text{RU: "центр зоны: бойца, место, укрытие или точку с радиусом, например «по 10,0 радиус 3»", EN: "the area's centre: a combatant, a place, a cover, or a point and a radius, as in “at 10,0 radius 3”"},
	},
	{Term: domain.NewTerm(WeaponField, "оружие", "weapon"), Holds: Weapon, Words: "~оружие"},
	{Term: domain.NewTerm(ItemField, "предмет", "item"), Holds: Item},
	{Term: domain.NewTerm(APField, "ОД", "AP"), Holds: Cost},
	{Term: domain.NewTerm(TestField, "тест", "test"), Holds: Test},
	{Term: domain.NewTerm(TextField, "описание", "text"), Holds: Text, Wanted: domain.Text{RU: "описание после двоеточия", EN: "a description, after a colon"}},
}

// State is something that a fallback may depend on: "если он подойдёт". A
// fallback is played when the first action cannot be, so a condition is
// understood only if it is one under which an action can be done.
type State struct {
	// Holds are words that say it is so, and Fails that it is not.
	Holds, Fails string
	// For are the actions that can be done only while it holds. With none, any.
	For []string
	// Flag, if set, is what such an action's [Flag] must be: "true" or "false".
	Flag string
}

// Kit is what one sheet offers to actions.
type Kit struct {
	Things    []Thing
	Abilities []domain.Term
	// Talents are by id.
	Talents []string
}

// Thing is a weapon or an item. Of several that fit an action, the game uses
// the first unless another is named.
type Thing struct {
	domain.Term
	// Is is Weapon or Item.
	Is Kind
	// Action is what it is used for, which naming it alone implies.
	Action string
	// Words are what its class is called.
	Words string
	// Costs has the AP of the actions whose cost depends on it.
	Costs map[string]int
	// Stowed is set if it is not at hand.
	Stowed bool
	// Heals is set for what a verb of healing means when it names nothing.
	Heals bool
	// Use is nil unless the sheet says what using it does.
	Use *Use
}

// Use is as much of what a thing does as bears on reading.
type Use struct {
	// Harms is set for what is meant for enemies, and Helps for friends. Smoke is neither.
	Harms, Helps bool
	// Heals is set if it gives health back.
	Heals bool
	// Thrown is set for a weapon that is.
	Thrown bool
	// Range and Radius are in metres, on a map.
	Range, Radius float64
	// Targets is how many may be named, if more than one.
	Targets int
}

// Unarmed is the id of bare hands.
const Unarmed = "unarmed"
