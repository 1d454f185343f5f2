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
	"roundkeeper/internal/armoury"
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
	useUnread = sentence("из текста это не читается; заполните в форме или добавьте вещь в арсенал", "it is not read from text; fill it in on the form, or add the thing to the armoury")
)

// agree keeps each value that all its statements give alike.
func agree(statements []statement) record {
	r := record{object{}, map[string]fault{}, map[string][]string{}}
	firm := map[string]bool{}
	for _, s := range statements {
		firm[s.path] = firm[s.path] || s.loose == nil
	}
	for _, s := range statements {
		if s.loose != nil && firm[s.path] {
			if !s.loose.Falls {
				continue
			}
			if i := slices.IndexFunc(statements, func(other statement) bool { return other.path == s.loose.Now }); i < 0 || bytes.Equal(statements[i].value, s.value) {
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
	if s.line != nil && !slices.Contains(r.lines[s.path], s.line.shown) {
		r.lines[s.path] = append(r.lines[s.path], s.line.shown)
	}
	switch before, stated := r.values[s.path]; {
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

// item is one entry of a list, as it will stand on the sheet.
type item struct {
	record
	list *list
	name string
	// stock is the armoury's thing that it is a copy of, if any.
	stock wire.Raw
	// unfit is set if the game would refuse it as it stands.
	unfit bool
}

func (it *item) json() wire.Raw {
	values := maps.Clone(it.values)
	switch it.list.Shape {
	case sw.Names:
		return wire.Encode(it.name)
	case sw.States:
		values["id"] = wire.Encode(it.name)
	case sw.Records, sw.Single:
		if it.name != "" {
			values["name"] = wire.Encode(it.name)
		}
	}
	if merged, err := wire.Merge(it.stock, values.json()); it.stock != nil && err == nil {
		return merged
	}
	return values.json()
}

// items settles the entries. One that is given twice is one, and must agree with itself.
func (s *scanner) items() (all []*item) {
	const mostInAList = 200
	type key struct {
		*list
		name string
	}
	var (
		byName  = map[key]*item{}
		stated  = map[*item][]statement{}
		lengths = map[*list]int{}
	)
	for _, e := range s.entries[:min(len(s.entries), MaxGear+1)] {
		if s.wears(e) {
			continue
		}
		p, it := s.itemOf(e)
		k := key{it.list, domain.Fold(it.name)}
		if before := byName[k]; before != nil && it.list.Shape != sw.Nameless {
			it = before
		} else if lengths[it.list]++; lengths[it.list] <= mostInAList || s.resting.found() {
			byName[k], all = it, append(all, it)
		} else {
			continue
		}
		stated[it] = append(stated[it], p.statements...)
		it.record = agree(stated[it])
		it.lines[""] = []string{e.line.shown}
		for _, t := range p.taken {
			t.use(0, len(t))
		}
		s.reportLoose(p)
	}
	return all
}

// reportLoose leaves unread the line of a loose value that has given way: "обойма 8, патронов 24".
func (s *scanner) reportLoose(p *profile) {
	for i, each := range p.statements[:len(p.taken)] {
		if each.loose != nil && slices.ContainsFunc(p.statements, func(other statement) bool {
			return other.path == each.path && other.loose == nil && !bytes.Equal(other.value, each.value)
		}) {
			for j := range p.taken[i] {
				p.taken[i][j].used = false
			}
		}
	}
}

// wears reads an entry among the gear as armour, if that is what it is: "Каска (голова 2)".
func (s *scanner) wears(e *entry) bool {
	if !e.section.holdsGear() || e.has(hasDice) || s.resting.found() || s.report {
		return false
	}
	worn := false
	for _, p := range e.parts {
		for i := range p.t {
			label, starts := s.armourStart(p.t, i)
			_, place := match(&s.places, p.t, p.t.past(i+1, gapWord))
			if starts || p.t.isNumber(i) && place > i+2 {
				s.state(p.line, s.protection(p.t[i:], label > i && len(s.Armour) == 1)...)
				worn = true
				break
			}
		}
	}
	return worn
}

// itemOf finds the list that an entry is in, and reads it as one of that list's.
func (s *scanner) itemOf(e *entry) (*profile, *item) {
	gear, stocked := s.armoury.Find(e.name)
	stock := map[string]wire.Raw{"weapon": gear.Weapon, "item": gear.Item}
	var best *profile
	bestRank := -1
	for _, l := range e.section.lists {
		p := s.profileOf(e, l)
		_, known := match(&l.known, e.head, 0)
		named := slices.ContainsFunc(slices.Concat(e.section.namesIn(e.head)...), func(c choice) bool { return c.list == l && c.Blank == nil })
		rank := 0
		switch {
		case s.report && l == e.under:
			rank = 8
		case p.told:
			rank = 7
		case known > 0 && known == len(e.head):
			rank = 6
		case named && (e.under == nil || e.under.Gear != "weapon"):
			rank = 5
		case p.hinted && l.Gear == "weapon":
			rank = 4
		case stocked && stock[l.Gear] != nil:
			rank = 3
		case l.Shape == sw.Keyed && len(p.statements) > 0 && (e.under == nil || e.under.Shape != sw.Records),
			l.Gear == "item" && len(p.statements) > 0 && len(e.section.namesIn(e.head)) == 0:
			rank = 2
		case l == e.under:
			rank = 1
		}
		if rank > bestRank {
			best, bestRank = p, rank
		}
	}
	it := &item{list: best.list, name: e.name}
	if ids, end := match(&best.list.known, e.head, 0); end > 0 && end == len(e.head) {
		it.name = ids[0]
	}
	if best.use != nil {
		best.statements = append(best.statements, s.useOf(gear, best.use))
	}
	if stocked && stock[best.list.Gear] != nil && !s.resting.found() && !s.report && (best.list.Gear == "item" || !best.told && !best.hinted) {
		it.name, it.stock = gear.Term().Name, stock[best.list.Gear]
		for path, options := range best.options {
			if len(options) == 1 {
				best.statements = append(best.statements, statement{path: path, value: optionJSON(options[0].ID)})
			}
		}
		return best, it
	}
	best.settle(e.head)
	return best, it
}

// useOf states a use that is told in words. Only the armoury can give its JSON,
// if its thing of that name is told in the same words.
func (s *scanner) useOf(gear armoury.Gear, told tokens) statement {
	use := statement{path: "use", unread: useUnread}
	if s.keeper == nil || gear.Weapon == nil && gear.Item == nil {
		return use
	}
	described := s.keeper.DescribeGear(gear)
	for _, text := range []string{described.RU, described.EN} {
		if t := tokenize(text); told.startsAt(t, max(len(t)-len(told), 0)) {
			use.value = wire.Member(wire.Member(wire.Encode(gear), gear.Field()), "use")
			told.use(0, len(told))
		}
	}
	return use
}

// assemble puts values and entries together as a sheet.
func assemble(values object, items []*item) wire.Raw {
	sheet, arrays := maps.Clone(values), map[string][]wire.Raw{}
	for _, it := range items {
		switch path := it.list.Path; it.list.Shape {
		case sw.Keyed:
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
		case sw.Keyed:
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
