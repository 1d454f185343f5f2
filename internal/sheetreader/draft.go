package sheetreader

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	sw "roundkeeper/internal/sheetwords"
)

// object is JSON in the making, by the path of each value.
type object map[string]wire.Raw

func (o object) json() wire.Raw {
	members, groups := map[string]wire.Raw{}, map[string]object{}
	for path, value := range o {
		group, name, nested := strings.Cut(path, ".")
		switch {
		case !nested:
			members[path] = value
		case groups[group] == nil:
			groups[group] = object{name: value}
		default:
			groups[group][name] = value
		}
	}
	for name, group := range groups {
		members[name] = wire.Encode(group)
	}
	return wire.Encode(members)
}

// record is values on which a text agrees, and the problems with the rest.
type record struct {
	values object
	// faults are by path, and lines are those that spoke of each path.
	faults map[string]fault
	lines  map[string][]string
}

// fault words a problem, given the name of its field.
type fault func(name domain.Term) domain.Text

func sentence(ru, en string, args ...any) fault {
	return func(name domain.Term) domain.Text {
		return domain.Text{
			RU: name.In(domain.Russian) + ": " + fmt.Sprintf(ru, args...),
			EN: name.In(domain.English) + ": " + fmt.Sprintf(en, args...),
		}
	}
}

var (
	missing   = sentence("в тексте не указано", "the text does not give it")
	unclear   = sentence("написано так, что можно понять по-разному", "it is written in a way that has no one reading")
	overflows = sentence("в строке таблицы больше ячеек, чем в заголовке; возьмите ячейку с запятой в кавычки", "the row has more cells than the table's header; put a cell with a comma in quotes")
	useUnread = sentence("читается только в словах отчёта о листе; заполните в форме", "it is read only in the words of a sheet's report; fill it in on the form")
)

// agree keeps each value that all its statements give alike.
func agree(statements []statement) record {
	r := record{object{}, map[string]fault{}, map[string][]string{}}
	firm, first := map[string]bool{}, map[string]wire.Raw{}
	for _, s := range slices.Backward(statements) {
		firm[s.path], first[s.path] = firm[s.path] || s.loose == nil, s.value
	}
	for _, s := range statements {
		if s.loose != nil && firm[s.path] {
			if !s.loose.Falls {
				continue
			}
			if now, stated := first[s.loose.Now]; !stated || bytes.Equal(now, s.value) {
				s.path = s.loose.Now
			}
		}
		r.hear(s)
	}
	for path := range r.faults {
		delete(r.values, path)
	}
	return r
}

func (r record) hear(s statement) {
	const mostQuoted = 20
	if s.line != nil && len(r.lines[s.path]) < mostQuoted && !slices.Contains(r.lines[s.path], s.line.shown) {
		r.lines[s.path] = append(r.lines[s.path], s.line.shown)
	}
	switch before, stated := r.values[s.path]; {
	case s.line != nil && s.line.shifted:
		r.faults[s.path] = overflows
	case s.value == nil && s.unread != nil:
		r.faults[s.path] = s.unread
	case s.value == nil:
		r.faults[s.path] = unclear
	case stated && !bytes.Equal(before, s.value):
		a, b := strings.Trim(string(before), `"`), strings.Trim(string(s.value), `"`)
		r.faults[s.path] = sentence("в тексте и %s, и %s", "the text gives both %s and %s", a, b)
	default:
		r.values[s.path] = s.value
	}
}

// assemble puts values and entries together as a sheet.
func assemble(values object, items []*item) wire.Raw {
	sheet, arrays := maps.Clone(values), map[string][]wire.Raw{}
	for _, it := range items {
		switch path := it.list.Path; it.list.Shape {
		case sw.Keyed, sw.Counts:
			sheet[path+"."+it.name] = it.json()
		case sw.Single:
			sheet[path] = it.json()
		default:
			arrays[path] = append(arrays[path], it.json())
		}
	}
	for path, array := range arrays {
		sheet[path] = wire.Encode(array)
	}
	return sheet.json()
}

// locations gives the path of each entry in the sheet that holds these and no others.
func locations(items []*item) []string {
	all, counts := make([]string, len(items)), map[*list]int{}
	for i, it := range items {
		switch all[i] = it.list.Path; it.list.Shape {
		case sw.Keyed, sw.Counts:
			all[i] += "." + it.name
		case sw.Single:
		default:
			all[i] += fmt.Sprintf("[%d]", counts[it.list])
			counts[it.list]++
		}
	}
	return all
}

func (s *scanner) name() string {
	name := cmp.Or(s.names[nameLabel], s.names[formTitle], s.names[nicknameLabel])
	if surname := s.names[surnameLabel]; !strings.Contains(name, surname) {
		name += " " + surname
	}
	return domain.Tidy(name)
}
