package sheetreader

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	sw "roundkeeper/internal/sheetwords"
)

// checker has the game itself judge a draft, and takes out what it refuses.
type checker struct {
	*language
	rules game.Rules
	own   record
	items []*item
}

// required lists the paths of the numbers that a form must have.
func required(fields []game.Field) (paths []string) {
	for _, f := range fields {
		switch {
		case f.Required && f.Type == game.FieldGroup:
			for _, inner := range required(f.Fields) {
				paths = append(paths, f.ID+"."+inner)
			}
		case f.Required:
			paths = append(paths, f.ID)
		}
	}
	return paths
}

// trial is the draft with only the entries that are fit, and a number standing
// in for each that it lacks, so that the game gets as far as the rest.
func (c *checker) trial() (wire.Raw, []*item) {
	const standIn = "1000"
	values := maps.Clone(c.own.values)
	for _, path := range required(c.ref.Forms.Sheet) {
		if values[path] == nil {
			values[path] = wire.Raw(standIn)
		}
	}
	fit := slices.DeleteFunc(slices.Clone(c.items), func(it *item) bool { return it.unfit })
	return assemble(values, fit), fit
}

// check asks until the game has nothing more to refuse.
func (c *checker) check() {
	const patience = 25
	for range patience {
		sheet, fit := c.trial()
		_, err := c.rules.ParseSheet(sheet)
		refusal, refused := errors.AsType[*domain.Error](err)
		if !refused {
			c.dropImplied()
			return
		}
		faults := refusal.Fields
		if len(faults) == 0 {
			faults = []domain.Fault{{Location: refusal.Location, Message: domain.Text{
				RU: refusal.Detail(domain.Voice{Lang: domain.Russian, Terms: domain.Russian}),
				EN: refusal.Detail(domain.Voice{Lang: domain.English, Terms: domain.English}),
			}}}
		}
		for _, f := range faults {
			c.refuse(f, fit)
		}
	}
}

func (c *checker) refuse(f domain.Fault, fit []*item) {
	worded := func(name domain.Term) domain.Text {
		return domain.Text{RU: name.In(domain.Russian) + ": " + f.Message.RU, EN: name.In(domain.English) + ": " + f.Message.EN}
	}
	for i, at := range locations(fit) {
		if path, within := strings.CutPrefix(f.Location+".", at+"."); within {
			if path = strings.TrimSuffix(path, "."); strings.HasPrefix(path, "use.") {
				path = "use" // which is one value
			}
			fit[i].unfit = fit[i].unfit || !fit[i].drop(path, worded)
			return
		}
	}
	if c.own.drop(f.Location, worded) {
		// More health than the most may be a slip in either.
		for _, b := range c.Values {
			if b.Now == f.Location {
				c.own.drop(b.Path, worded)
			}
		}
		return
	}
	for _, it := range fit { // a list that is too long
		it.unfit = it.unfit || it.list.Path == f.Location
	}
}

// drop notes a fault, and reports whether there was a value to take out for it.
func (r record) drop(path string, why fault) bool {
	_, stated := r.values[path]
	delete(r.values, path)
	if !stated && path != "" && path != "id" && path != "name" {
		why = missing
	}
	if r.faults[path] == nil {
		r.faults[path] = why
	}
	return stated
}

// dropImplied takes out the conditions that the rest of the sheet brings about
// by itself, such as being unconscious at no health. Kept, they would outlast their cause.
func (c *checker) dropImplied() {
	rows := func() (n int) {
		trial, _ := c.trial()
		if sheet, err := c.rules.ParseSheet(trial); err == nil {
			for _, section := range sheet.Outline() {
				n += len(section.Rows)
			}
		}
		return n
	}
	for _, it := range slices.Clone(c.items) {
		if it.list.Shape != sw.States || it.unfit || it.explained {
			continue
		}
		with, all := rows(), c.items
		if c.items = slices.DeleteFunc(slices.Clone(all), func(other *item) bool { return other == it }); with != rows() {
			c.items = all
		}
	}
}

// problems words a record's faults, in the order of their paths. Its values are
// described by fields, and stand at a place.
func (r record) problems(lang domain.Lang, at, owner string, fields []game.Field) (all []DraftProblem) {
	for _, path := range slices.Sorted(maps.Keys(r.faults)) {
		name := field(fields, path).Term
		if owner != "" {
			name.Name, name.NameEN = within(owner, name.Name), within(owner, name.In(domain.English))
		}
		lines := r.lines[path]
		if lines == nil {
			lines = r.lines[""]
		}
		all = append(all, DraftProblem{Location: strings.TrimSuffix(at+"."+path, "."), Detail: r.faults[path](name).In(lang), Lines: lines})
	}
	return all
}

func within(owner, name string) string {
	if name == "" {
		return owner
	}
	return owner + ", " + strings.ToLower(name)
}

func (c *checker) itemProblems(lang domain.Lang, it *item, at string) []DraftProblem {
	list := field(c.ref.Forms.Sheet, it.list.Path)
	owner := it.name
	if owner == "" {
		owner = list.In(lang)
	}
	return it.problems(lang, at, owner, list.Fields)
}
