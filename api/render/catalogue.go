package render

import (
	"reflect"
	"slices"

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

// provenance marks the dice that the server did not just draw.
func (w *writer) provenance(thrown []campaign.Thrown) {
	k := workings{w: w}
	if slices.ContainsFunc(thrown, func(d campaign.Thrown) bool { return d.Proof == 0 }) {
		k = k.add(w.pick("кубики введены вручную", "dice entered by hand"))
	}
	if slices.ContainsFunc(thrown, func(d campaign.Thrown) bool { return d.Kept }) {
		k = k.add(w.pick("кубики сохранены после отката", "dice kept from before an undo"))
	}
	k.write()
}
