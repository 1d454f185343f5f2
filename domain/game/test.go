package game

import (
	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

// Test is a test that is ready to roll.
type Test interface {
	// Subject is the skill, ability or characteristic that is tested.
	Subject() domain.Term
	// Changes lists the characters whose sheets rolling may change.
	Changes() []domain.ID
	// Roll throws the dice, and logs nothing. It returns the sheets it changed.
	Roll(t *Table) (TestResult, []Fate)
	// Odds gives the exact chances of what Roll would do.
	Odds() TestOdds
}

// Testable is something on a sheet that can be tested.
type Testable struct {
	domain.Term
	Fields wire.Raw `json:"fields" shape:"test" doc:"The fields of a test's body that choose it."`
}

// Modifier is one line of a sum.
type Modifier struct {
	domain.Term
	Value int    `json:"value"`
	Rule  string `json:"rule,omitzero" doc:"The id of the rule that gives it."`
}

// Sum adds the lines up.
func Sum(modifiers []Modifier) int {
	total := 0
	for _, m := range modifiers {
		total += m.Value
	}
	return total
}

// CustomModifier is a line that someone adds to a test by hand.
type CustomModifier struct {
	Name  string `json:"name" minLength:"1" maxLength:"200" pattern:"\\S" patternDescription:"more than spaces"`
	Value int    `json:"value" minimum:"-1000" maximum:"1000"`
}

// Modifier returns the line as results show it.
func (c CustomModifier) Modifier() Modifier {
	return Modifier{Term: domain.Term{ID: "custom", Name: domain.Tidy(c.Name)}, Value: c.Value}
}

// Comparison says which rolls pass.
type Comparison string

// The ways in which a roll is held against its target number.
const (
	AtOrBelow Comparison = "at_or_below"
	Below     Comparison = "below"
	AtOrAbove Comparison = "at_or_above"
)

// Passes reports whether roll passes against target.
func (c Comparison) Passes(roll, target int) bool {
	if roll == target {
		return c != Below
	}
	return (roll > target) == (c == AtOrAbove)
}

// Target is a target number with its parts: Base plus Modifiers is Number.
type Target struct {
	Base       int        `json:"base" required:"false"`
	Modifiers  []Modifier `json:"modifiers" required:"false"`
	Number     int        `json:"target_number" required:"false" doc:"Always base plus the modifiers. All three are absent where the sheet is secret."`
	Comparison Comparison `json:"comparison" required:"false" enum:"at_or_below,below,at_or_above" doc:"Which rolls pass."`
}

// NewTarget adds the parts up.
func NewTarget(base int, modifiers []Modifier, comparison Comparison) *Target {
	return &Target{Base: base, Modifiers: modifiers, Number: base + Sum(modifiers), Comparison: comparison}
}

// Check is one roll against a target number.
type Check struct {
	// Target is nil where the roller's sheet is secret.
	*Target
	Faces   []int `json:"faces"`
	Roll    int   `json:"roll" doc:"The sum of the faces."`
	Success bool  `json:"success" doc:"At the top of an opposed test: whether the actor won."`
	Degrees *int  `json:"degrees,omitzero" doc:"Degrees of success or of failure, in a game that has them."`
	Natural bool  `json:"natural,omitzero" doc:"A house rule let the face itself decide, against the target number."`
}

// Public returns the check as others see it: if the roller's sheet is secret,
// its faces and outcome only.
func (c Check) Public(secret bool) Check {
	if !secret {
		return c
	}
	return Check{Faces: c.Faces, Roll: c.Roll, Success: c.Success, Degrees: c.Degrees}
}

// TestResult is what a [Test] rolled. Its Refs are [Character.Ref].
type TestResult struct {
	Subject domain.Term `json:"subject,omitzero" doc:"What was tested; absent where the sheet is secret."`
	Check
	Passed  *bool     `json:"passed,omitzero" doc:"In an opposed test: whether the actor's own roll passed."`
	Against *Opponent `json:"against,omitzero"`
	Helpers []Ref     `json:"helpers,omitzero"`
	// Treatment is set when the test used up an item.
	Treatment *Treatment `json:"treatment,omitzero"`
}

// Opponent is the other half of an opposed test.
type Opponent struct {
	Character string      `json:"character" format:"uuid"`
	Name      string      `json:"name"`
	Subject   domain.Term `json:"subject,omitzero"`
	Check
	Helpers []Ref `json:"helpers,omitzero"`
}

// Treatment is an item used up, and the good that it did.
type Treatment struct {
	Item    domain.Term `json:"item,omitzero"`
	Patient Ref         `json:"patient,omitzero"`
	Faces   []int       `json:"faces,omitzero"`
	Healed  int         `json:"healed"`
}

// TestOdds is the exact forecast of a [Test].
type TestOdds struct {
	*Target
	Chance  dice.Chance  `json:"chance" doc:"Of success; in an opposed test, of winning."`
	Degrees []DegreeOdds `json:"degrees,omitzero" doc:"The actor's own roll, from the best outcome to the worst."`
}

// DegreeOdds is the chance of passing or failing by so many degrees.
type DegreeOdds struct {
	Success bool        `json:"success"`
	Degrees int         `json:"degrees"`
	Chance  dice.Chance `json:"chance"`
}
