package sheetreader

import (
	"bytes"
	"maps"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	sw "roundkeeper/internal/sheetwords"
)

// item is one entry of a list, as it will stand on the sheet.
type item struct {
	record
	list *list
	name string
	// stock is the armoury's thing that it is a copy of, if any.
	stock wire.Raw
	// explained is set if more than its name was said of it.
	explained bool
	// unfit is set if the game would refuse it as it stands.
	unfit bool
}

func (it *item) json() wire.Raw {
	values := maps.Clone(it.values)
	switch it.list.Shape {
	case sw.Names:
		return wire.Encode(it.name)
	case sw.Counts:
		return values[sw.Count.Path]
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
		name, code string
	}
	var (
		byName  = map[key]*item{}
		stated  = map[*item][]statement{}
		last    = map[*item]*line{}
		lengths = map[*list]int{}
	)
	for _, e := range s.entries[:min(len(s.entries), MaxGear+1)] {
		if s.wears(e) {
			continue
		}
		p, it := s.itemOf(e)
		k := key{it.list, domain.Fold(it.name), ""}
		if e.noted != nil {
			k.code, p.statements = e.noted.code, append(p.statements, s.notes(e.noted)...)
		}
		if before := byName[k]; before != nil && it.list.Shape != sw.Nameless {
			it = before
		} else if lengths[it.list]++; lengths[it.list] <= mostInAList || s.resting.found() {
			byName[k], all = it, append(all, it)
		} else {
			continue
		}
		stated[it] = append(stated[it], p.statements...)
		last[it] = e.line
		for _, t := range p.taken {
			t.use(0, len(t))
		}
		s.reportLoose(p)
	}
	for _, it := range all {
		it.record = agree(stated[it])
		it.lines[""] = []string{last[it].shown}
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
	it := &item{list: best.list, name: e.name, explained: len(best.statements)+len(best.remarks) > 0}
	if ids, end := match(&best.list.known, e.head, 0); end > 0 && end == len(e.head) {
		it.name = ids[0]
	}
	if stocked && stock[best.list.Gear] != nil && !s.resting.found() && !s.report && (best.list.Gear == "item" || !best.told && !best.hinted) {
		it.name, it.stock = gear.Term().Name, stock[best.list.Gear]
		for path, options := range best.options {
			if len(options) == 1 {
				best.statements = append(best.statements, statement{path: path, value: optionJSON(options[0].ID)})
			}
		}
		best.dropUnmeant(it.stock)
		return best, it
	}
	best.settle(e.head)
	best.dropUnmeant(nil)
	return best, it
}

// notes states the id and the use at a line's end. A use is read only in a report's own words.
func (s *scanner) notes(ln *line) (all []statement) {
	if ln.code != "" {
		all = append(all, statement{path: "id", value: wire.Encode(ln.code), line: ln})
	}
	if ln.use != "" && s.Use != nil {
		all = append(all, statement{path: "use", value: s.Use.Hear(ln.use), unread: useUnread, line: ln})
	}
	return all
}
