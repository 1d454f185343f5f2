package render

import (
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/prose"
)

// Graveyard reports the dead, each with the cause of his death and, where it is
// no secret, the story of his life.
func Graveyard(lang domain.Lang, dead []campaign.CharacterView) *Report {
	if len(dead) == 0 {
		return &Report{}
	}
	w := &prose.Writer{Lang: lang}
	w.Open(Title)
	w.Put(w.Pick("Кладбище", "The graveyard"))
	for _, c := range dead {
		w.Open(Heading)
		w.Write(c.Name)
		if !prose.Absent(c.Cause) {
			w.Open(Prose)
			w.Say("Причина смерти: {1}", "Cause of death: {1}", c.Cause)
		}
		if c.Missions != nil && *c.Missions > 0 {
			w.Open(Prose)
			w.Say("Выполнено заданий: {1}", "Missions completed: {1}", prose.Number(*c.Missions))
		}
		lifeStory(w, c)
	}
	return &Report{lines: w.Lines}
}

// lifeStory writes a biography in its author's own lines.
func lifeStory(w *prose.Writer, c campaign.CharacterView) {
	if c.Biography == nil {
		return
	}
	for line := range strings.Lines(*c.Biography) {
		w.Open(Prose)
		w.Write(line)
	}
}
