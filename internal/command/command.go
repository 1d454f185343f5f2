// Package command finds the commands in a post's plain blocks: those in tags, and
// if asked, those under a label such as "Заявка:". It says what kind each is and
// which words are its own, and leaves reading them to package reader.
package command

import (
	"strings"

	"roundkeeper/domain"
	"roundkeeper/internal/markup"
)

// Kind says what a command does. Each is also its English tag.
type Kind = string

// The kinds of command.
const (
	Roll   Kind = "roll"
	Test   Kind = "test"
	Plan   Kind = "plan"
	Turn   Kind = "turn"
	React  Kind = "react"
	Orders Kind = "orders"
	Buy    Kind = "buy"
)

// MaxLength is the most characters in a command.
const MaxLength = 2000

// Command is [Tag=Name]Body[/Tag], as a post holds it or a label stands for it.
type Command struct {
	Kind Kind
	// Tag is in the language that the author used. Name is who does it, if he says.
	Tag, Name, Body string
	// Fault is set if its markup is wrong.
	Fault error
	// Labelled is set if it has a label and no tag.
	Labelled bool
	// Doubt says how its words must read for it to be a command at all.
	Doubt Doubt
}

// Doubt is how far a label may be an ordinary word, and what follows it prose.
type Doubt int

// The degrees of doubt.
const (
	// Certain is a command whatever it holds.
	Certain Doubt = iota
	// Likely is one if an action follows: "Итого: …".
	Likely
	// Unlikely is one only if an action follows at once: "Ход мыслей…" is not.
	Unlikely
)

// Key is the same for commands that differ only in spacing, case or the
// language of their tags.
func (c Command) Key() string {
	return c.Kind + "=" + strings.ReplaceAll(domain.Fold(c.Name)+"]"+domain.Fold(c.Body), " ", "")
}

// Opening is what stands in the command's first tag.
func (c Command) Opening() string { return strings.TrimSuffix(c.Tag+"="+c.Name, "=") }

// Tagged finds the commands that are in tags.
func Tagged(blocks []markup.Block) []Command {
	var s scanner
	s.scan(blocks)
	return s.found
}

// Lexicon tells the lines that go on with a plan or a turn from a story's.
type Lexicon interface {
	// Concerns reports whether a line right under one may be part of it.
	Concerns(line string) bool
	// Opens reports whether a line starts with an action, and so is part of one
	// even after a blank line, which some editors put between any two.
	Opens(line string) bool
}

// Natural also finds those under labels.
func Natural(blocks []markup.Block, lexicon Lexicon) []Command {
	s := scanner{natural: true}
	s.scan(blocks)
	return findLabels(s.prose.String(), s.found, lexicon)
}
