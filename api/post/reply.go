package post

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/command"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/reader"
)

// unsaid stands for words that are kept back.
const unsaid = "…"

// label is a command with no brackets, so that where it is quoted it is not run.
func label(c command.Command) string { return c.Opening() + ": " + c.Body }

// head gives a command's words only if they may be shown.
func (r *run) head(c command.Command, number int, shown bool) CommandHead {
	if c.Kind == command.Orders || c.Kind == command.Buy {
		c.Kind = r.scriptKind()
	}
	if !shown {
		c.Name, c.Body = "", unsaid
	}
	return CommandHead{Command: "[" + c.Opening() + "]" + c.Body + "[/" + c.Tag + "]", Kind: c.Kind, Number: number}
}

// isPublic reports whether anyone may have the words of a command that ran.
func isPublic(c campaign.PostCommand) bool {
	return !c.Discreet && c.Kind != command.Plan && c.Seal == "" && bodyOf(c).Orders == nil
}

// readingOf says a command back, with who does it and when.
func readingOf(c campaign.PostCommand) domain.Text {
	switch {
	case c.Round > 0:
		return reader.Sayf("%s, раунд %d: %s", "%s, round %d: %s", c.Actor.Name, c.Round, c.Reading)
	case c.Actor.Name != "":
		return reader.Sayf("%s: %s", "%s: %s", c.Actor.Name, c.Reading)
	}
	return c.Reading
}

// result tells the caller as much as he may see, and the public the rest.
func (r *run) result(ctx context.Context) (result Result, err error) {
	gm := r.caller.Role() == campaign.GM
	for _, st := range r.steps {
		result.Withdrawn = result.Withdrawn || st.withdrawn
		if st.past.Ran && !st.dropped {
			one, err := r.commandResult(ctx, st, gm || r.caller.MemberID() == r.post.Author)
			if err != nil {
				return result, err
			}
			result.Results = append(result.Results, one)
		}
		if st.mistake != nil {
			result.Errors = append(result.Errors, r.commandError(st, voiceOf(r.caller), gm || r.caller == r.author))
		}
	}
	reply, err := r.reply(ctx, &result)
	if err != nil {
		return result, err
	}
	result.Reply, err = reply.For(r.in.Forum).PartsContext(ctx, cmp.Or(r.in.Format, r.in.Forum.Format()), r.in.MaxChars)
	return result, err
}

func voiceOf(reader *campaign.Session) domain.Voice {
	return domain.Voice{Lang: reader.Lang(), Terms: reader.Lang()}
}

func (r *run) commandResult(ctx context.Context, st *step, insider bool) (result CommandResult, err error) {
	c, reason := st.past, st.reason
	shown := insider || isPublic(c)
	ran := st.asRun()
	ran.Kind = bodyOf(c).kind(c.Kind)
	result = CommandResult{CommandHead: r.head(ran, st.number, shown), Edit: st.edit, Synonym: st.synonym}
	if insider || !c.Discreet {
		result.Encounter, result.Round = c.Encounter, c.Round
	}
	if !st.rehearsed {
		reason, err = r.addOutcome(ctx, c, &result)
	}
	if shown {
		result.Reading = withReason(readingOf(c), reason).In(r.caller.Lang())
	}
	if shown && (c.Request != "" || c.Kind == command.Roll) {
		result.Body = bodyOf(c)
	}
	return result, err
}

// addOutcome reads what a command did from the log, and returns the reason that
// its roll has there.
func (r *run) addOutcome(ctx context.Context, c campaign.PostCommand, result *CommandResult) (reason string, _ error) {
	if c.Roll == (domain.ID{}) {
		events, err := r.caller.Stretch(ctx, c.After, c.Through)
		result.Events = append([]campaign.EventView{}, events...)
		return "", err
	}
	rolled, err := r.caller.Rolled(ctx, "", c.Roll)
	switch {
	case errors.Is(err, domain.ErrNotFound):
		result.Withheld = true
	case err != nil:
		return "", err
	case result.Kind == command.Test:
		result.Test = new(rolled.Test())
	default:
		result.Roll = new(rolled.Roll())
	}
	return rolled.Reason, nil
}

func (r *run) commandError(st *step, voice domain.Voice, insider bool) CommandError {
	m := *reader.AsMistake(st.mistake)
	if tag, misspelt := errors.AsType[command.Misspelling](st.mistake); misspelt {
		m.Nearest = tag.Nearest
	}
	if st.discreet && !insider {
		// The name of an action is the rulebook's, and no secret.
		if !errors.Is(m.Err, game.ErrUnknownAction) {
			m.Nearest = ""
		}
		m = reader.Mistake{Err: postcode.ErrDiscreet.New(), Nearest: m.Nearest}
	}
	shown := insider || !st.discreet && st.Kind != command.Plan && st.Kind != command.Orders && !st.early
	e := CommandError{CommandHead: r.head(st.Command, st.number, shown), Code: game.Refuse(voice, m.Err).Code, Detail: m.Detail(voice), Suggestion: m.Nearest}
	if shown && len(st.candidates) > 0 {
		e.Candidates = new(lists.Map(st.candidates, func(c candidate) CommandCandidate { return CommandCandidate{c.reading.In(voice.Lang), c.body} }))
	}
	return e
}

// reply reports the commands' public events, and sets the result's remarks.
func (r *run) reply(ctx context.Context, result *Result) (*render.Report, error) {
	var (
		events []campaign.EventView
		lines  []string
		lang   = r.public.Lang()
	)
	for _, st := range r.steps {
		told, err := r.publicEvents(ctx, st)
		if err != nil {
			return nil, err
		}
		events = append(events, told...)
		if st.edit != "" && !st.dropped {
			lines = append(lines, st.editNote().In(lang))
		}
		for _, remark := range []domain.Text{r.receipt(st, len(told) > 0), r.caveat(st), r.complaint(st)} {
			if line := remark.In(lang); line != "" {
				lines, result.Remarks = append(lines, line), append(result.Remarks, line)
			}
		}
	}
	slices.SortFunc(events, func(a, b campaign.EventView) int { return cmp.Compare(a.Seq, b.Seq) })
	report, err := r.in.Style.Latest(ctx, r.public, events)
	if err != nil {
		return nil, err
	}
	if r.in.DryRun && len(lines) > 0 {
		report.Add(domain.Text{RU: "Это только проверка: кубики не брошены.", EN: "This is only a check: no dice were rolled."}.In(lang))
	}
	report.Add(lines...)
	return report, nil
}

func (r *run) publicEvents(ctx context.Context, st *step) ([]campaign.EventView, error) {
	if !st.past.Ran || st.rehearsed || st.dropped {
		return nil, nil
	}
	return r.public.Stretch(ctx, st.past.After, st.past.Through)
}

// title names a command in a reply.
func (st *step) title() domain.Text {
	if st.number == 0 {
		return reader.Sayf("Команда «%s»", "The command “%s”", st.Tag)
	}
	return reader.Sayf("Команда № %d («%s»)", "Command %d (“%s”)", st.number, st.Tag)
}

func (st *step) editNote() domain.Text {
	if st.edit == removed {
		return reader.Sayf("%s удалена из поста, но уже сыграна: её результат остаётся в силе.",
			"%s was removed from the post after it was played: its result stands.", st.title())
	}
	return reader.Sayf("%s изменена, но уже сыграна: прежний результат остаётся в силе. Для новой команды нужен новый пост.",
		"%s was changed after it was played: its result stands. A new command needs a new post.", st.title())
}

// receipt says that a command was taken, where no public event does.
func (r *run) receipt(st *step, told bool) domain.Text {
	c := st.past
	whose := domain.Text{}
	if !c.Discreet {
		whose = reader.Sayf(": %s, раунд %d", ": %s, round %d", c.Actor.Name, c.Round)
	}
	switch {
	case st.withdrawn && r.in.DryRun:
		return reader.Sayf("Заявка будет отозвана%s.", "A plan will be withdrawn%s.", whose)
	case st.withdrawn:
		return reader.Sayf("Заявка отозвана%s.", "Plan withdrawn%s.", whose)
	case !c.Ran, st.dropped, st.edit != "":
	case st.rehearsed && isPublic(c):
		return reader.Sayf("%s понята так. %s.", "%s is read so. %s.", st.title(), withReason(readingOf(c), st.reason))
	case st.rehearsed:
		return reader.Sayf("%s понята, ошибок нет.", "%s is understood, and has no mistakes.", st.title())
	case c.Seal != "" && st.mistake != nil:
		return reader.Sayf("Прежняя заявка остаётся в силе%s.", "The earlier plan stands%s.", whose)
	case c.Seal != "" && c.Kind == command.Turn:
		return reader.Sayf("Ход принят и ждёт своей очереди%s.", "Turn accepted, and waits for its place%s.", whose)
	case c.Seal != "":
		return reader.Sayf("Заявка принята%s.", "Plan accepted%s.", whose)
	case bodyOf(c).kind(c.Kind) == command.Orders:
		return reader.Sayf("%s выполнена: приказы приняты.", "%s was run: the orders stand.", st.title())
	case !told:
		return reader.Sayf("%s выполнена втайне.", "%s was carried out in secret.", st.title())
	}
	return domain.Text{}
}

func (r *run) caveat(st *step) domain.Text {
	if st.caveat == nil || st.mistake != nil || st.past.Discreet {
		return domain.Text{}
	}
	return reader.Verbatim(game.Refuse(voiceOf(r.public), st.caveat).Detail + ".")
}

func (r *run) complaint(st *step) domain.Text {
	if st.mistake == nil {
		return domain.Text{}
	}
	detail := r.commandError(st, voiceOf(r.public), false).Detail
	if !strings.HasSuffix(detail, "?") {
		detail += "."
	}
	return reader.Sayf("%s не выполнена. %s", "%s was not run. %s", st.title(), detail)
}

func withReason(what domain.Text, reason string) domain.Text {
	if reason == "" {
		return what
	}
	return reader.Sayf("%s — «%s»", "%s — “%s”", what, reason)
}
