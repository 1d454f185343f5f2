package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"roundkeeper/api/post"
	"roundkeeper/api/render"
	"roundkeeper/domain/campaign"
)

// answerInPrivate tells the author what his letter has rolled since a seq, and how
// it was read. What it set going in a fight comes as a notice. With named, the
// answer says which campaign it is from.
func (s seat) answerInPrivate(ctx context.Context, before int64, result post.Result, o offer, named bool) error {
	events, err := s.Logged(ctx, before)
	if err != nil {
		return err
	}
	report, err := render.Story.Events(ctx, s.Session, slices.DeleteFunc(events, func(e campaign.EventView) bool {
		_, edit := e.Fact.(campaign.PostEdited)
		return edit || e.Encounter != nil
	}))
	if err != nil {
		return err
	}
	lines := slices.Concat(s.readings(result), result.Remarks, particulars(result))
	if len(lines) == 0 && report.Empty() {
		s.queue(s.messages(o.Letter.answerTo(), []string{escape(s.say("Не вижу здесь ни действия, ни броска.", "I find no action or roll in that.")) + " /help"}))
		return nil
	}
	if named {
		lines = append(lines, s.say("Кампания: %s.", "Campaign: %s.", s.Campaign().Name))
	}
	report.Add(lines...)
	report.Add(s.candidates(o)...)
	s.queue(s.messages(o.Letter.answerTo(), inParts(report), s.offer(o)...))
	return nil
}

// answerInGroup tells a group only what is public, and the author the rest. If the
// group is reported to, its webhook tells what the log holds.
func (s seat) answerInGroup(result post.Result, o offer, reported bool) {
	public := result.Reply
	if reported {
		public = plain(result.Remarks...)
	}
	s.queue(s.messages(o.Letter.answerTo(), public))
	s.queue(s.messages(s.inPrivate(), plain(slices.Concat(s.readings(result), particulars(result), s.candidates(o))...), s.offer(o)...))
}

// readings say back each command that no roll tells.
func (s seat) readings(result post.Result) (lines []string) {
	for _, r := range result.Results {
		switch {
		case r.Edit != "":
			lines = append(lines, s.say("Уже сыграно, и результат остаётся в силе: %s. Для нового действия пришлите новое сообщение.",
				"That has been played, and its result stands: %s. Send a new message for a new action.", r.Reading))
		case r.Test == nil && r.Roll == nil && !slices.ContainsFunc(result.Errors, func(e post.CommandError) bool { return e.Number == r.Number }):
			lines = append(lines, s.say("Понято так. %s.", "Read so. %s.", r.Reading))
		}
	}
	return lines
}

// particulars are the reasons for mistakes that the public remarks keep back.
func particulars(result post.Result) (lines []string) {
	for _, e := range result.Errors {
		if !slices.ContainsFunc(result.Remarks, func(remark string) bool { return strings.Contains(remark, e.Detail) }) {
			lines = append(lines, e.Detail)
		}
	}
	return lines
}

// candidates lists an offer's readings in full, since a button shows only the start of one.
func (s seat) candidates(o offer) (lines []string) {
	for i, option := range o.Options {
		if i == 0 {
			lines = append(lines, s.say("Выберите, что вы имели в виду, или напишите иначе:", "Choose what you meant, or put it another way:"))
		}
		lines = append(lines, fmt.Sprintf("%d) %s", i+1, option.Label))
	}
	return lines
}
