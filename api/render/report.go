package render

import (
	"context"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

// Report is a text for a forum or a chat, not yet in any format.
//
// The functions that make one read through a session. They speak its language,
// and tell all that it may see: for anything that will be posted in public, pass
// [campaign.Session.AsSpectator], and events that were read through that.
type Report struct {
	lines []Line
	// workings are the numbers behind a story. A forum that can folds them under
	// foldTitle, before the line with the index foldAt.
	workings  []Line
	foldAt    int
	foldTitle string
	forum     Forum
}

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

func reportOf(w *prose.Writer) *Report { return &Report{lines: w.Finish()} }

// Roll reports a test or a free roll.
func Roll(lang domain.Lang, r campaign.Rolled) *Report {
	w := &prose.Writer{Lang: lang}
	tellEvent(w, campaign.EventView{Fact: r.Fact})
	if r.Entered {
		enteredByHand(w)
	}
	if r.Proof != nil || r.URL != "" {
		w.Open(Prose)
		pin(w, r.Proof)
		link(w, "Проверить бросок", "Check the roll", r.URL)
	}
	return reportOf(w)
}

// shownHash is how many hex digits of a hash a report prints.
const shownHash = 16

// ShortHash is the start of a link's hash, as reports print it.
func ShortHash(hash string) string { return hash[:min(len(hash), shownHash)] }

// pin writes the hash that fixes a link of the dice chain and all before it.
func pin(w *prose.Writer, p *dice.Proof) {
	if p != nil {
		w.Say("Цепочка кубиков: № {1}, хеш {2}", "Dice chain: no. {1}, hash {2}", p.Index, prose.Notation(ShortHash(p.Hash)))
	}
}

// link ends a line with a link, if there is anywhere to lead.
func link(w *prose.Writer, ru, en, url string) {
	if url == "" {
		return
	}
	if len(w.Last().Spans) > 0 {
		w.Stop()
		w.Put(" ")
	}
	w.Span(Span{Text: w.Pick(ru, en), Style: Link, URL: url})
}

// Character reports a character's sheet; of a secret one, only how he fares.
func Character(ctx context.Context, s *campaign.Session, id domain.ID) (*Report, error) {
	c, err := s.Character(ctx, id)
	if err != nil {
		return nil, err
	}
	w := &prose.Writer{Lang: s.Lang(), Flowing: true}
	w.Open(Title)
	w.Write(c.Name)
	standingInCampaign(w, c)
	if c.Sheet == nil {
		w.Open(Prose)
		w.Say("Состояние: {1}. Лист видит только мастер", "Now {1}. Only the GM sees the sheet", prose.HealthWords.Word(w.Lang, string(c.Health)))
		return reportOf(w), nil
	}
	w.Finish() // what follows is rows and the player's own words, not our sentences
	for _, part := range c.Sheet.Outline() {
		section(w, part)
	}
	if c.Biography != nil && !prose.Absent(*c.Biography) {
		w.Heading(w.Pick("Биография", "Biography"))
		lifeStory(w, c)
	}
	return &Report{lines: w.Lines}, nil
}

func standingInCampaign(w *prose.Writer, c campaign.CharacterView) {
	switch {
	case c.Status == campaign.Dead:
		w.Open(Prose)
		w.Say("На кладбище", "In the graveyard")
		w.Maybe(". Причина смерти: {1}", ". Cause of death: {1}", c.Cause)
	case c.Status == campaign.Retired:
		w.Open(Prose)
		w.Say("Вне игры", "Retired")
	case !c.Approved:
		w.Open(Prose)
		w.Say("Анкета ждёт решения мастера", "Waiting for the GM's approval")
	}
	if c.Experience != nil && c.Missions != nil {
		w.Open(Prose)
		w.Say("Опыт: {1}. Выполнено заданий: {2}", "Experience: {1}. Missions completed: {2}", prose.Number(*c.Experience), prose.Number(*c.Missions))
	}
}

func section(w *prose.Writer, s game.Section) {
	w.Open(Heading)
	w.Write(s.Title)
	for _, row := range s.Rows {
		w.Open(Item)
		w.Write(row.Label)
		w.Maybe(": {1}", ": {1}", row.Value.In(w.Lang))
		w.Maybe("; код «{1}»", "; id “{1}”", row.Code)
	}
}
