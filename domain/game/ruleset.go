// Package game is the boundary between a campaign and the game that it plays.
//
// It describes the conversation (who must answer, what happened, who may see
// it) and leaves the mechanics to each ruleset. Rulesets are pure: they know no
// clock, no context and no user, and map order never reaches a result.
//
// Three contracts hold for every method that takes a [Table]:
//
//   - It makes every check that can refuse the command before it throws a die.
//     A refusal that depended on a face would leak it.
//   - After an error the receiver may be half changed, and the caller drops it.
//   - An error says nothing that its reader may not know. To someone who names
//     him as a target, a hidden combatant does not exist.
//
// Input arrives as [wire.Raw], and the locations in errors are relative to it.
package game

import (
	"reflect"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
)

// Ruleset is one game.
type Ruleset interface {
	// Reference describes the game well enough to build a client from.
	Reference() *Reference
	// Shapes gives the Go types behind the game's JSON.
	Shapes() Shapes
	// Codes lists the failures that only this game returns.
	Codes() domain.Catalogue
	// With checks a campaign's house rules, which may be empty, and binds them.
	With(houseRules wire.Raw) (Rules, error)
}

// Shapes are the types of everything whose form depends on the game. The API
// reference shows each where a field is tagged `shape:"<lower-case name>"`.
type Shapes struct {
	HouseRules reflect.Type
	Sheet      reflect.Type
	Orders     reflect.Type
	Test       reflect.Type // the game's fields of a test
	Setup      reflect.Type // the game's fields of a new encounter, combatants included
	Entry      reflect.Type // one element of combatants
	Action     reflect.Type
	Change     reflect.Type // one element of a ruling's changes
	Scene      reflect.Type // nil if the game has none
	Weapon     reflect.Type // one element of a sheet's weapons; nil if the game has none
	Item       reflect.Type // likewise of its items
	// Facts has a zero value of each kind that only this game logs.
	Facts []Fact
}

// Rules is a game under one campaign's house rules. It is immutable.
type Rules interface {
	// HouseRules returns every option, with the defaults filled in.
	HouseRules() wire.Raw
	// MergeHouseRules returns them with a merge patch applied, in which names
	// match as people type them. [Ruleset.With] checks the result.
	MergeHouseRules(patch wire.Raw) (wire.Raw, error)

	// ParseSheet checks a sheet that someone typed, and fills in its defaults.
	// It accepts whatever a Sheet encodes to, even after a fight.
	ParseSheet(raw wire.Raw) (Sheet, error)
	// PatchSheet applies a merge patch, in which names match as people type them.
	// One that lowers the most health and leaves health alone brings it down too.
	PatchSheet(s Sheet, patch wire.Raw) (Sheet, error)
	// LoadSheet reads a stored sheet, and checks no limits.
	LoadSheet(raw wire.Raw) (Sheet, error)
	// ParseOrders checks standing orders, which may be empty, and returns them
	// with the defaults filled in.
	ParseOrders(raw wire.Raw) (wire.Raw, error)

	// ParseTest checks the game's fields of a test against those who take part.
	// It throws no dice, and once it has succeeded the test cannot be refused.
	ParseTest(raw wire.Raw, actor Character, cast Cast) (Test, error)
	// Rule applies a ruling to a character between fights. In its facts, the
	// [Ref] of the character is [Character.Ref].
	Rule(t *Table, c Character, changes []wire.Raw) (Fate, error)

	// NewFight sets up a fight, which then stands before round 1.
	NewFight(t *Table, setup wire.Raw, cast Cast) (Fight, error)
	// LoadFight reads what [Fight.Snapshot] wrote.
	LoadFight(snapshot wire.Raw) (Fight, error)
}

// Sheet is a game's own character sheet. It is immutable, and its JSON form is
// both what is stored and what the API shows.
type Sheet interface {
	// Health is the word that others see in place of the numbers.
	Health() Health
	// Gauges are the numbers that a fight changes: health first, then fatigue
	// and the ammunition of each weapon that counts it.
	Gauges() []Gauge
	// Outline lays the sheet out for a reader.
	Outline() []Section
	// Tests lists what the character can be tested on.
	Tests() []Testable
}

// Character is what a game knows of one.
type Character struct {
	ID     domain.ID
	Name   string
	Sheet  Sheet
	Orders wire.Raw
	// A Template joins a fight only as copies, even if none are asked for.
	Template bool
}

// Ref names the character in a fact logged outside a fight.
func (c Character) Ref() Ref { return Ref{ID: c.ID.String(), Name: c.Name} }

// Cast looks up a character that a request names. It fails if the caller may
// not use that character in this way.
type Cast func(id domain.ID) (Character, error)

// Fate is a character as a fight, a test or a ruling left him.
type Fate struct {
	Character domain.ID
	Sheet     Sheet
	Dead      bool
	// Cause of death, for the graveyard. A cause that the GM typed has no NameEN.
	Cause domain.Term
}

// Advancer is offered by the [Rules] of a game in which characters earn and
// spend experience.
type Advancer interface {
	// Prices lists each next step that is for sale, or would be if priced.
	Prices(s Sheet, means Means) []Price
	// Buy applies one purchase, or refuses it with the reason that Prices gives.
	Buy(s Sheet, means Means, wish Wish) (Sheet, Purchase, error)
	// Refund takes a purchase back. It refuses if a later one builds on it.
	Refund(s Sheet, p Purchase) (Sheet, error)
}

// Quoter is an [Advancer] that can price what [Advancer.Prices] cannot list, such
// as an ability that has yet to be named.
type Quoter interface {
	// Quote fails only if the wish names nothing that could be bought.
	Quote(s Sheet, means Means, wish Wish) (Price, error)
}

// Means is what a character has to spend.
type Means struct{ Experience, Missions int }

// Wish names one thing to buy.
type Wish struct {
	Tier           string `json:"tier,omitzero" maxLength:"200" doc:"The characteristic or stat whose next tier to buy."`
	Ability        string `json:"ability,omitzero" maxLength:"200" doc:"The ability to raise by one point."`
	Characteristic string `json:"characteristic,omitzero" maxLength:"200" doc:"The key characteristic of an ability that is new."`
	Perk           string `json:"perk,omitzero" maxLength:"200"`
	ActionPoint    bool   `json:"action_point,omitzero"`
}

// Purchase is one step of advancement.
type Purchase struct {
	Wish  Wish        `json:"buy" doc:"The body that buys it."`
	What  domain.Term `json:"what"`
	Step  int         `json:"step" doc:"Which purchase of this thing it is, from 1."`
	Gain  int         `json:"gain" doc:"What it adds to the value."`
	Price int         `json:"price" doc:"In experience."`
}

// Price is a purchase that is yet to be made.
type Price struct {
	Purchase
	Missions int
	// Blocked says why it cannot be bought now; it is nil if it can.
	Blocked error
}
