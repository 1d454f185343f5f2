package render

import (
	"context"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

// Report is a text for a forum or a chat, not yet in any format.
//
// The functions that make one read through a session. They speak its language,
// and tell all that it may see: for anything that will be posted in public, pass
// [campaign.Session.AsSpectator], and events that were read through that.
type Report struct{ lines []Line }

// Empty reports whether there is nothing to tell.
func (r *Report) Empty() bool { return len(r.lines) == 0 }

// Lines returns the report for a caller who lays it out himself.
func (r *Report) Lines() []Line { return r.lines }

// Add appends a paragraph of plain text, such as error messages: one line for
// each string. They may hold anything, and stay text in every format. The zero
// Report is ready for it.
func (r *Report) Add(lines ...string) {
	role := Lead
	for _, line := range lines {
		if line = strings.TrimSpace(OneLine(line)); line != "" {
			r.lines = append(r.lines, Line{Role: role, Spans: []Span{{Text: line}}})
			role = Prose
		}
	}
}

func (w *writer) report() *Report { return &Report{lines: w.finish()} }

// Roll reports a test or a free roll.
func Roll(lang domain.Lang, r campaign.Rolled) *Report {
	w := &writer{lang: lang}
	w.event(campaign.EventView{Fact: r.Fact})
	if r.Entered {
		w.provenance([]campaign.Thrown{{}})
	}
	if r.Proof != nil || r.URL != "" {
		w.open(Prose)
		w.pin(r.Proof)
		w.link("Проверить бросок", "Check the roll", r.URL)
	}
	return w.report()
}

// shownHash is how many hex digits of a hash a report prints.
const shownHash = 16

// ShortHash is the start of a link's hash, as reports print it.
func ShortHash(hash string) string { return hash[:min(len(hash), shownHash)] }

// pin writes the hash that fixes a link of the dice chain and all before it.
func (w *writer) pin(p *dice.Proof) {
	if p != nil {
		w.say("Цепочка кубиков: № {1}, хеш {2}", "Dice chain: no. {1}, hash {2}", p.Index, code(ShortHash(p.Hash)))
	}
}

// link ends a line with a link, if there is anywhere to lead.
func (w *writer) link(ru, en, url string) {
	if url == "" {
		return
	}
	if len(w.last().Spans) > 0 {
		w.last().stop()
		w.put(" ")
	}
	w.span(Span{Text: w.pick(ru, en), Style: Link, URL: url})
}

// Character reports a character's sheet; of a secret one, only how he fares.
func Character(ctx context.Context, s *campaign.Session, id domain.ID) (*Report, error) {
	c, err := s.Character(ctx, id)
	if err != nil {
		return nil, err
	}
	w := &writer{lang: s.Lang(), flowing: true}
	w.open(Title)
	w.write(c.Name)
	w.standingInCampaign(c)
	if c.Sheet == nil {
		w.open(Prose)
		w.say("Состояние: {1}. Лист видит только мастер", "Now {1}. Only the GM sees the sheet", healthWords.word(w.lang, string(c.Health)))
		return w.report(), nil
	}
	w.finish() // what follows is rows and the player's own words, not our sentences
	for _, section := range c.Sheet.Outline() {
		w.section(section)
	}
	if c.Biography != nil && !absent(*c.Biography) {
		w.heading(w.pick("Биография", "Biography"))
		for line := range strings.Lines(*c.Biography) {
			w.open(Prose)
			w.write(line)
		}
	}
	return &Report{w.lines}, nil
}

func (w *writer) standingInCampaign(c campaign.CharacterView) {
	switch {
	case c.Status == campaign.Dead:
		w.open(Prose)
		w.say("На кладбище", "In the graveyard")
		w.maybe(". Причина смерти: {1}", ". Cause of death: {1}", c.Cause)
	case c.Status == campaign.Retired:
		w.open(Prose)
		w.say("Вне игры", "Retired")
	case !c.Approved:
		w.open(Prose)
		w.say("Анкета ждёт решения мастера", "Waiting for the GM's approval")
	}
	if c.Experience != nil && c.Missions != nil {
		w.open(Prose)
		w.say("Опыт: {1}. Выполнено заданий: {2}", "Experience: {1}. Missions completed: {2}", strong(*c.Experience), strong(*c.Missions))
	}
}

func (w *writer) section(s game.Section) {
	w.open(Heading)
	w.write(s.Title)
	for _, row := range s.Rows {
		w.open(Item)
		w.write(row.Label)
		w.maybe(": {1}", ": {1}", row.Value.In(w.lang))
	}
}
