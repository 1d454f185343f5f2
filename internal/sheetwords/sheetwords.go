// Package sheetwords is the form in which a game gives the words of its character
// sheets, and holds those that games share. Words are in the notation of [words.Lexicon.Add].
package sheetwords

import (
	"strings"

	"roundkeeper/domain"
	"roundkeeper/internal/phrasing"
)

// Speaker is a [game.Ruleset] that brings the words in which people write
// its sheets out. Package sheetreader does the reading.
type Speaker interface {
	SheetWords() *Sheet
}

// Sheet is how people write a game's sheet.
type Sheet struct {
	// Scores are the numbers that tests are made against. A text holds as many
	// characters as it has sets of them.
	Scores []Blank
	// Modifier gives the number that people write beside a score, and that follows from it.
	Modifier func(score int) int
	// Lowered is set if a score may be written "12/16": as it is now, and as it is by right.
	Lowered bool
	// Tiers name the steps by which a score was raised, from the first.
	Tiers []string
	// OwnScores is the member under which a table may add scores by any name.
	// Usual lists the words for each that is often added.
	OwnScores string
	Usual     []string

	// Values are its other single values.
	Values []Blank
	// Armour has a blank for each part of the body, or one for all of it.
	Armour []Blank
	// Sections hold its lists.
	Sections []Section
	// Use is how its report tells the use of a weapon or an item, and may be nil.
	Use *phrasing.Form
}

// Blank is one value that a sheet, or an entry of one of its lists, can state.
type Blank struct {
	// Path is the member's name, or two with a dot between. A blank with none
	// stands for something that people state and the game does not keep.
	Path  string
	Holds Holds
	// Words stand before the value, and After behind it: "дальность 30", "30 м".
	Words, After string
	// Loose are words that mean it unless its own Words state it too. They then
	// mean Now, if Falls is set: "здоровье 7, максимум здоровья 13".
	Loose string
	Falls bool
	// Now is the path of the first number in "7/13", where the second is this one.
	Now string
	// Bare is set if a value with no words beside it is this one.
	Bare bool
	// Telling is set if only an entry of this list can have it.
	Telling bool
	// Only, if set, is the id of the option without which it means something else.
	Only string

	Options []Option
	// Otherwise is the option that holds when nothing points to any.
	Otherwise string
}

// Holds is what kind of value a [Blank] takes.
type Holds int

// The kinds of value.
const (
	Whole Holds = iota
	Signed
	Decimal
	Dice
	// Yes is true if its words are there.
	Yes
	// OneOf is the id of one of the blank's options.
	OneOf
	// ScoreName and SkillName name another part of the sheet.
	ScoreName
	SkillName
	// Remarks are an entry's phrases that no other blank takes.
	Remarks
)

// Option is one value that a blank may take, or one entry that the rules know.
// Words that several options share narrow the choice: "тяжёлое", "ближнего боя".
type Option struct {
	ID, Words string
	// Names are words in an entry's name that point to it: a "револьвер" is a pistol.
	Names string
	// ImpliedBy are the blanks that point to it by being filled.
	ImpliedBy []string
}

// Named makes options that go by their terms' names alone.
func Named(terms ...domain.Term) []Option {
	options := make([]Option, len(terms))
	for i, t := range terms {
		options[i] = Option{ID: t.ID, Words: strings.ToLower(t.Name + "," + t.NameEN)}
	}
	return options
}

// Section is a part of a sheet whose entries are written alike, so that people
// put those of one list under the heading of another.
type Section struct {
	// Lists are in the order in which they may claim an entry by a telling blank.
	Lists []List
	// Anywhere is set if an entry with a telling blank needs no heading.
	Anywhere bool
}

// List is a member of a sheet that holds entries.
type List struct {
	Path     string
	Shape    Shape
	Headings string
	Blanks   []Blank
	// Known are the entries that the rules know by an id.
	Known []Option
	// Names are words in an entry's name that show it to be of this list.
	Names string
	// Gear is the member under which the armoury keeps such an entry, if it does.
	Gear string
}

// Shape is the form of a [List] in JSON.
type Shape int

// The shapes.
const (
	// Records is an array of objects, each with a name.
	Records Shape = iota
	// Keyed is an object of objects, under their names.
	Keyed
	// Names is an array of names.
	Names
	// Single is one object with a name.
	Single
	// Nameless is an array of objects with no names.
	Nameless
	// States is an array of objects that each have the id of a known entry.
	States
	// Counts is an object of numbers under their names, each read as a [Count].
	Counts
)
