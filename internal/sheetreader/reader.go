// Package sheetreader reads character sheets as people write them: a forum's
// application form, cells from a spreadsheet, a line of a bestiary. It knows no
// game. Each gives its words as a [sw.Sheet], and judges the result.
//
// It never guesses a number. One that is missing, contradicted or unclear is
// left out and reported, and so is a line whose numbers were not used.
//
// A text goes through these steps:
//
//	csv, line, table, token       markup, CSV and tables into lines that name their values
//	split                         the lines among the characters
//	scan, heading                 each line into statements and entries, under its heading
//	value, amount, score, armour  the single values
//	clause, entry, row            where a weapon, an item or a skill starts and ends
//	property, item                what is said of it, and which list it is in
//	draft, check                  the statements that agree into a sheet, which the game checks
//
// The words that any sheet may hold are in grammar, and language matches a game's own.
package sheetreader

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/armoury"
	"roundkeeper/internal/markup"
	sw "roundkeeper/internal/sheetwords"
)

// The limits of one reading.
const (
	MaxText   = 200_000 // characters
	MaxLines  = 10_000
	MaxDrafts = 100
	MaxGear   = 500
)

func tooMany(limit int, ru, en string) error {
	refusal := domain.ErrTooMany.New(limit).At("text")
	refusal.Hint = domain.Text{RU: "Столько " + ru + " может быть в одном тексте; вставьте его по частям", EN: "That is how many " + en + " one text may hold; paste it in parts"}
	return refusal
}

// Reader reads for one caller in one campaign.
type Reader struct {
	Game  game.Ruleset
	Rules game.Rules
	// Armoury has what may be only named.
	Armoury armoury.Armoury
	// Lang is that of the problems.
	Lang domain.Lang
}

// SheetReading is what a text holds.
type SheetReading struct {
	Drafts []SheetDraft `json:"drafts" doc:"One for each character, in the text's order."`
	Gear   []GearDraft  `json:"gear,omitzero" doc:"One for each weapon or item, when gear is read."`
	Unread []string     `json:"unread" doc:"The lines with unused numbers that belong to no draft."`
}

// SheetDraft is one character as a text states him.
type SheetDraft struct {
	Name      string         `json:"name" doc:"Empty, and a problem, if the text gives none."`
	Player    string         `json:"player,omitzero" doc:"Who plays him, if the text says."`
	Biography string         `json:"biography"`
	Sheet     wire.Raw       `json:"sheet" doc:"What the text states of the game's sheet, with no defaults filled in. With no problems, it is valid."`
	Problems  []DraftProblem `json:"problems"`
	Unread    []string       `json:"unread" doc:"His lines that have a number which was not used, outside a biography that is headed as one."`
	Lines     []string       `json:"lines" doc:"All his lines, without markup, for showing the others among."`
}

// GearDraft is one thing for the armoury.
type GearDraft struct {
	Weapon   wire.Raw       `json:"weapon,omitzero" doc:"What the text states of it, in the game's form."`
	Item     wire.Raw       `json:"item,omitzero" doc:"Likewise."`
	Problems []DraftProblem `json:"problems"`
}

// DraftProblem is a value that was left out.
type DraftProblem struct {
	Location string   `json:"location" doc:"Its place in the draft, such as sheet.max_health."`
	Detail   string   `json:"detail"`
	Lines    []string `json:"lines,omitzero" doc:"Those that speak of it."`
}

var languages sync.Map // *game.Reference to func() *language

func (r Reader) language() *language {
	ref := r.Game.Reference()
	compile, _ := languages.LoadOrStore(ref, sync.OnceValue(func() *language {
		own := wordsOfForm(ref.Forms.Sheet)
		if speaker, ok := r.Game.(sw.Speaker); ok {
			own = speaker.SheetWords()
		}
		return newLanguage(ref, own)
	}))
	return compile.(func() *language)()
}

// wordsOfForm reads the numbers of a game that brings no words by their names alone.
func wordsOfForm(fields []game.Field) *sw.Sheet {
	own := &sw.Sheet{Modifier: func(int) int { return 0 }}
	for _, f := range fields {
		if f.Type == game.FieldInteger {
			own.Scores = append(own.Scores, sw.Blank{Path: f.ID, Words: sw.Named(f.Term)[0].Words})
		}
	}
	return own
}

var lineEnds = strings.NewReplacer("\uFEFF", "", "\r\n", "\n", "\r", "\n")

func (r Reader) lines(text string) (*language, []*line, error) {
	if utf8.RuneCountInString(text) > MaxText {
		return nil, nil, tooMany(MaxText, "знаков", "characters")
	}
	l, text := r.language(), lineEnds.Replace(text)
	var lines []markup.Line
	short := strings.Count(strings.TrimSuffix(text, "\n"), "\n") < MaxLines
	if short {
		lines = l.laidOut(text)
	}
	if !short || len(lines) > MaxLines {
		return nil, nil, tooMany(MaxLines, "строк", "lines")
	}
	all, err := l.lines(lines)
	return l, all, err
}

// Characters reads a text that holds one or several. It fails only past the limits.
func (r Reader) Characters(text string) (SheetReading, error) {
	var reading SheetReading
	l, lines, err := r.lines(text)
	if err != nil {
		return reading, err
	}
	for _, own := range l.characters(lines) {
		s := &scanner{language: l, armoury: r.Armoury, names: map[role]string{}}
		s.scan(own)
		items := s.items()
		nobodys := func(ln *line) bool {
			return ln.foreign || len(s.statements) == 0 && (s.names[nameLabel] == "" || len(items) == 0 && len(lines) > len(own) && !own[0].opens)
		}
		reading.Unread = append(reading.Unread, unread(slices.DeleteFunc(slices.Clone(own), func(ln *line) bool { return !nobodys(ln) }), true)...)
		if own = slices.DeleteFunc(slices.Clone(own), nobodys); len(own) == 0 {
			continue
		}
		if len(reading.Drafts) == MaxDrafts {
			return SheetReading{}, tooMany(MaxDrafts, "анкет", "sheets")
		}
		reading.Drafts = append(reading.Drafts, r.draft(s, items, own))
	}
	return reading, nil
}

func (r Reader) draft(s *scanner, items []*item, lines []*line) SheetDraft {
	c := &checker{s.language, r.Rules, agree(s.statements), items}
	for _, path := range required(c.ref.Forms.Sheet) {
		if c.own.values[path] == nil {
			c.own.drop(path, missing)
		}
	}
	c.check()
	d := SheetDraft{
		Name: s.name(), Player: s.names[playerLabel], Biography: strings.TrimSpace(strings.Join(slices.Compact(s.story), "\n")),
		Sheet: assemble(c.own.values, c.items), Unread: unread(lines, false),
	}
	if d.Name == "" {
		d.Problems = []DraftProblem{{Location: "name", Detail: missing(domain.NewTerm("name", "Имя", "Name")).In(r.Lang)}}
	}
	d.Problems = append(d.Problems, c.own.problems(r.Lang, "sheet", "", c.ref.Forms.Sheet)...)
	for i, at := range locations(c.items) {
		d.Problems = append(d.Problems, c.itemProblems(r.Lang, c.items[i], "sheet."+at)...)
	}
	for _, ln := range lines {
		if !ln.blank() {
			d.Lines = append(d.Lines, ln.shown)
		}
	}
	return d
}

// unread lists the lines with unused numbers. Of lines that nothing was kept from, that is any number.
func unread(lines []*line, discarded bool) (all []string) {
	for _, ln := range lines {
		if ln.unread() || discarded && ln.t.hasFigures() {
			all = append(all, ln.shown)
		}
	}
	return all
}

// Gear reads a list of weapons and items. It fails only past the limits.
func (r Reader) Gear(text string) (SheetReading, error) {
	reading := SheetReading{Gear: []GearDraft{}}
	l, lines, err := r.lines(text)
	if err != nil {
		return SheetReading{}, err
	}
	s := &scanner{language: l, names: map[role]string{}, resting: heading{list: l.gearList("item")}}
	s.enter(s.resting)
	s.scan(lines)
	if len(s.entries) > MaxGear {
		return SheetReading{}, tooMany(MaxGear, "вещей", "pieces of gear")
	}
	for _, it := range s.items() {
		if it.list.Gear == "" {
			continue
		}
		c := &checker{l, r.Rules, agree(nil), []*item{it}}
		c.check()
		d := GearDraft{Item: it.json(), Problems: c.itemProblems(r.Lang, it, it.list.Gear)}
		if it.list.Gear == "weapon" {
			d.Weapon, d.Item = d.Item, nil
		}
		reading.Gear = append(reading.Gear, d)
	}
	reading.Unread = unread(lines, false)
	return reading, nil
}
