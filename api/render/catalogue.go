package render

import (
	"slices"
	"sync"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/prose"
)

//nolint:gochecknoinits // Sentences must be registered before anything is worded.
func init() {
	prose.Register(campaignSentences, rollSentences, encounterSentences, useSentences, gearSentences, threadSentences)
}

// EventText words an event as one line of plain text. A kind that it does not
// know is given by its name.
func EventText(lang domain.Lang, e campaign.EventView) string {
	w, _ := writers.Get().(*prose.Writer)
	defer writers.Put(w)
	w.Reset(lang)
	tellEvent(w, e)
	return w.Finish()[0].Text()
}

// writers are used again with their lines, since every event in every answer is worded.
var writers = sync.Pool{New: func() any { return new(prose.Writer) }}

// EventLine is [EventText] with its styles.
func EventLine(lang domain.Lang, e campaign.EventView) Line {
	w := &prose.Writer{Lang: lang}
	tellEvent(w, e)
	return w.Finish()[0]
}

// tellEvent words an event, and marks the dice that the server did not just draw.
func tellEvent(w *prose.Writer, e campaign.EventView) {
	if !w.Tell(e.Fact) {
		w.Item()
		w.Write(e.Kind)
		return
	}
	if isEntered(e) {
		enteredByHand(w)
	}
	if slices.ContainsFunc(e.Dice, func(d campaign.Thrown) bool { return d.Kept }) {
		w.Footnote("°", prose.Text("кубики сохранены после отката", "dice kept from before an undo"))
	}
}

func enteredByHand(w *prose.Writer) {
	w.Footnote("*", prose.Text("кубики введены вручную", "dice entered by hand"))
}
