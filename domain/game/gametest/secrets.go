package gametest

import (
	"bytes"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// note learns who is secret and who has been seen, and returns those who are
// hidden in every one of the rosters that they are in.
func (p *play) note(rosters ...[]game.Combatant) map[string]game.Combatant {
	hidden := map[string]game.Combatant{}
	all := slices.Concat(rosters...)
	for _, c := range all {
		p.secretSheet[c.ID] = p.secret[c.Character]
		if c.Hidden {
			hidden[c.ID] = c
		}
	}
	for _, c := range all {
		if !c.Hidden {
			delete(hidden, c.ID)
			p.seen[c.ID], p.seen[c.Name] = true, true
		}
	}
	return hidden
}

func (p *play) secrecy(id string) bool { return p.secretSheet[id] }

// outsider plays everyone who is neither secret nor hidden.
func (p *play) outsider() (game.Viewer, map[string]game.Combatant) {
	hidden := p.note(p.fight.Roster())
	return game.Viewer{Voice: voice, Secret: p.secrecy, Commands: func(id string) bool {
		_, isHidden := hidden[id]
		return !isHidden && !p.secretSheet[id]
	}}, hidden
}

// checkPublicFact holds an event against the same fact read back from storage.
func (p *play) checkPublicFact(e game.Event, read game.Fact, hidden map[string]game.Combatant) {
	public, kind := e.Fact.Public(p.secrecy), e.Fact.Kind()
	if public == nil {
		return
	}
	if reflect.TypeOf(public) != reflect.TypeOf(e.Fact) {
		violate("Public turns %T into %T", e.Fact, public)
	}
	raw := wire.Encode(public)
	same(raw, wire.Encode(read.Public(p.secrecy)), "a stored fact of kind "+kind+" has another public form")
	if e.Audience != game.Everyone {
		return
	}
	p.checkDiscreet("a public fact of kind "+kind, raw, hidden)
	if named := public.Concerns(); len(named) > 0 {
		if _, ok := hidden[named[0].ID]; ok {
			violate("everyone is told what the hidden %s does: %s %s", named[0].ID, kind, raw)
		}
	}
}

func (p *play) checkOutsidersView() {
	outsider, hidden := p.outsider()
	view := p.fight.View(outsider)
	p.checkDiscreet("an outsider's view", wire.Encode(view), hidden)
	listed := slices.Concat(view.PlanningOrder, view.TurnOrder, []string{view.Acting})
	for _, figure := range view.Combatants {
		listed = slices.Concat(listed, figure.Engaged, []string{figure.ID})
		if p.secrecy(figure.ID) && (figure.Sheet != nil || len(figure.Gauges) > 0 || len(figure.Orders) > 0) {
			violate("an outsider sees the sheet, gauges or orders of %s", figure.ID)
		}
	}
	for _, id := range listed {
		if _, ok := hidden[id]; ok {
			violate("an outsider's view lists the hidden %s", id)
		}
	}
}

// checkOutsidersForecast asks a player's questions about his own combatant.
func (p *play) checkOutsidersForecast(id string, wrap sender) {
	outsider, hidden := p.outsider()
	if !outsider.Commands(id) {
		return
	}
	options := p.fight.Options(outsider, id)
	p.checkDiscreet("an outsider's options", wire.Encode(options), hidden)
	choice, ok := p.choose(options.Actions)
	if !ok {
		return
	}
	actions := []wire.Raw{choice.Action}
	preview, err := p.fight.Preview(outsider, id, actions)
	must(err, "Preview refuses what an outsider was offered, "+string(choice.Action))
	must(p.probe(wrap(actions)), "an outsider's offered choice is refused, "+string(choice.Action))
	checkSums(preview)
	p.checkDiscreet("an outsider's preview", wire.Encode(preview), hidden)

	if !slices.Contains(wire.Members(choice.Action), "target") {
		return
	}
	refusals := func(target string) wire.Raw {
		action, err := wire.Merge(choice.Action, wire.Encode(map[string]string{"target": target}))
		must(err, "an offered action cannot be patched")
		_, err = p.fight.Preview(outsider, id, []wire.Raw{action})
		return wire.Encode([]*game.Refusal{game.Refuse(voice, err), game.Refuse(voice, p.probe(wrap([]wire.Raw{action})))})
	}
	p.checkDiscreet("an outsider's error", refusals(pick(p.rng, p.fight.Roster()).ID), nil)
	for _, target := range slices.Sorted(maps.Keys(hidden)) {
		const nobody = "nobody-at-all"
		want := bytes.ReplaceAll(refusals(nobody), []byte(nobody), []byte(target))
		same(want, refusals(target), "naming the hidden "+target+" is refused unlike naming nobody")
	}
}

// checkDiscreet looks for planted secrets, and for hidden combatants. One who
// was seen before he hid may still be named, as in a plan made against him.
func (p *play) checkDiscreet(what string, raw wire.Raw, hidden map[string]game.Combatant) {
	for _, secret := range p.Secrets {
		at := bytes.Index(raw, []byte(secret))
		if _, err := strconv.Atoi(secret); err == nil {
			at = indexWhole(raw, secret, ".")
		}
		if at >= 0 {
			violate("%s states the secret %s: …%s…", what, secret, around(raw, at))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(hidden)) {
		for _, word := range []string{strconv.Quote(id), hidden[id].Name} {
			if at := indexWhole(raw, word, "-_"); at >= 0 && !p.seen[id] && !p.seen[word] {
				violate("%s names the hidden %s: …%s…", what, id, around(raw, at))
			}
		}
	}
}

// indexWhole finds word where no letter, digit or joiner touches it, and where
// it is no part of an exact fraction, which may be any number at all.
func indexWhole(text []byte, word, joiners string) int {
	joins := func(r rune, _ int) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(joiners, r)
	}
	for from := 0; word != ""; from++ {
		i := bytes.Index(text[from:], []byte(word))
		if i < 0 {
			break
		}
		from += i
		before, after := text[:from], text[from+len(word):]
		after = bytes.TrimPrefix(after, []byte(".")) // A full stop joins only if more follows.
		if !joins(utf8.DecodeLastRune(before)) && !joins(utf8.DecodeRune(after)) && !bytes.HasSuffix(before, []byte(`ator":"`)) {
			return from
		}
	}
	return -1
}
