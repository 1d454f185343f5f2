package game

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
)

// Entry is the part of a new combatant that every game shares. A game embeds it
// in its own type.
type Entry struct {
	ID        string    `json:"id,omitzero" maxLength:"60" pattern:"^[\\p{L}\\p{N}][\\p{L}\\p{N}_.-]*$" patternDescription:"letters, digits, _ . and -" doc:"Made from the name unless given."`
	Character domain.ID `json:"character"`
	Side      string    `json:"side" minLength:"1" maxLength:"200" pattern:"\\S" patternDescription:"more than spaces"`
	Copies    int       `json:"copies,omitzero" minimum:"1" maximum:"200" doc:"Makes id-1, id-2, … whose sheets are never written back."`
}

// Entrant is one combatant that an [Entry] makes.
type Entrant struct {
	Combatant
	// Origin gives his first sheet and orders.
	Origin Character
}

// Admit turns an entry into the combatants that it adds to roster, with unique
// ids, and with their side spelled as the roster already spells it.
func (e Entry) Admit(roster []Combatant, cast Cast) ([]Entrant, error) {
	origin, err := cast(e.Character)
	if err != nil {
		return nil, domain.Under(err, "character")
	}
	if len(roster)+max(e.Copies, 1) > MaxCombatants {
		return nil, domain.ErrTooMany.New(MaxCombatants)
	}
	if len(wire.Encode(origin.Sheet)) > MaxSheetBytes {
		return nil, ErrSheetTooLarge.New(origin.Name, MaxSheetBytes>>10).At("character")
	}
	model := Combatant{Character: origin.ID, Copy: e.Copies > 0 || origin.Template, Side: domain.Tidy(e.Side)}
	side, taken := domain.Fold(e.Side), make(map[string]bool, len(roster))
	named := make(map[string]bool, len(roster))
	for _, c := range roster {
		taken[domain.Fold(c.ID)], named[domain.Fold(c.Name)] = true, true
		if domain.Fold(c.Side) == side {
			model.Side = c.Side
		}
		if c.Character == origin.ID && !c.Copy && !model.Copy {
			return nil, ErrAlreadyFighting.New(origin.Name).At("character")
		}
	}
	id := cmp.Or(e.ID, slug(origin.Name))
	if !model.Copy && !taken[domain.Fold(id)] {
		model.Ref = Ref{ID: id, Name: origin.Name}
		return []Entrant{{model, origin}}, nil
	}
	if !model.Copy && e.ID != "" {
		return nil, domain.ErrDuplicate.New(e.ID).At("id")
	}
	// Numbering goes on from any that are there already. Clients work the ids out
	// for themselves, so a name that is in use moves only the name's number on.
	var entrants []Entrant
	for idNumber, nameNumber := 0, 0; len(entrants) < max(e.Copies, 1); {
		model.ID, idNumber = numbered(id, idNumber+1, taken)
		model.Name, nameNumber = numbered(origin.Name, max(nameNumber+1, idNumber), named)
		entrants = append(entrants, Entrant{model, origin})
	}
	return entrants, nil
}

// slug makes an id from a name.
func slug(name string) string {
	const maxLength = 40
	words := strings.FieldsFunc(domain.Fold(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	id := []rune(strings.Join(words, "-"))
	return cmp.Or(string(id[:min(len(id), maxLength)]), "combatant")
}

// Autopilot says when the game chooses for a combatant.
type Autopilot string

// The settings of orders.autopilot.
const (
	AutopilotOff        Autopilot = "off"
	AutopilotOnDeadline Autopilot = "on_deadline"
	AutopilotAlways     Autopilot = "always"
)

// numbered adds to a stem the first number from n that makes it new.
func numbered(stem string, n int, taken map[string]bool) (string, int) {
	for taken[domain.Fold(stem+"-"+strconv.Itoa(n))] {
		n++
	}
	return stem + "-" + strconv.Itoa(n), n
}
