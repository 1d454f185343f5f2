package render

import (
	"reflect"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

// wording puts one type of fact into words.
type wording struct {
	of  reflect.Type
	say func(*writer, game.Fact)
}

func on[F game.Fact](say func(*writer, F)) wording {
	return wording{reflect.TypeFor[F](), func(w *writer, f game.Fact) {
		if f, ok := f.(F); ok {
			say(w, f)
		}
	}}
}

var catalogue = index(slices.Concat(
	campaignWordings, rollWordings, encounterWordings,
	d100RoundWordings, d100ActionWordings, d100HarmWordings,
	d6ActionWordings, d6HarmWordings, rulingWordings,
))

func index(wordings []wording) map[reflect.Type]wording {
	byType := make(map[reflect.Type]wording, len(wordings))
	for _, entry := range wordings {
		byType[entry.of] = entry
	}
	return byType
}

// EventText words an event as one line of plain text. A kind that it does not
// know is given by its name.
func EventText(lang domain.Lang, e campaign.EventView) string {
	return EventLine(lang, e).Text()
}

// EventLine is [EventText] with its styles.
func EventLine(lang domain.Lang, e campaign.EventView) Line {
	w := writer{lang: lang}
	w.event(e)
	return w.finish()[0]
}

func (w *writer) event(e campaign.EventView) {
	entry, known := catalogue[reflect.TypeOf(e.Fact)]
	if !known {
		w.item()
		w.write(e.Kind)
		return
	}
	entry.say(w, e.Fact)
	w.provenance(e.Dice)
}

// footnotes are for the dice that the server did not just draw.
var footnotes = [...]struct {
	sign    string
	meaning domain.Text
	applies func(campaign.Thrown) bool
}{
	{"*", text("кубики введены вручную", "dice entered by hand"), func(d campaign.Thrown) bool { return d.Proof == 0 }},
	{"°", text("кубики сохранены после отката", "dice kept from before an undo"), func(d campaign.Thrown) bool { return d.Kept }},
}

// provenance marks an event's dice. In a report the mark is a sign, since it may
// fall on every line, and legend explains it.
func (w *writer) provenance(thrown []campaign.Thrown) {
	for i, note := range footnotes {
		switch {
		case !slices.ContainsFunc(thrown, note.applies):
		case w.flowing:
			w.noted[i] = true
			if line := w.last(); !strings.Contains(line.signs, note.sign) {
				line.signs += note.sign
			}
		default:
			w.workings().add(note.meaning.In(w.lang)).write()
		}
	}
}

func (w *writer) legend() {
	role := Lead
	for i, note := range footnotes {
		if w.noted[i] {
			w.open(role)
			w.put(note.sign + " — " + note.meaning.In(w.lang))
			role = Prose
		}
	}
}
