package follow

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"roundkeeper/api/post"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/forum"
	"roundkeeper/internal/markup"
	"roundkeeper/internal/reader"
	"roundkeeper/internal/thread"
	"roundkeeper/internal/words"
)

// ThreadPost is a post that held a command, as the GM sees it.
type ThreadPost struct {
	Source    string         `json:"source" doc:"With post_id, it names the post on the posts route."`
	PostID    int64          `json:"post_id" doc:"The forum's own."`
	Author    string         `json:"author" doc:"His name on the forum."`
	URL       string         `json:"url" doc:"The post on the forum."`
	WrittenAt time.Time      `json:"written_at" doc:"When it got its present commands, as far as is known."`
	ReadAt    time.Time      `json:"read_at"`
	Outcome   thread.Outcome `json:"outcome" enum:"ran,waiting,dismissed,ignored" doc:"dismissed: the GM set it aside, or its author withdrew it or moved in another way. ignored: its author is a member but no player."`
	Reading   string         `json:"reading" doc:"How the commands that have run were understood, one to a line."`
	Digest    string         `json:"digest" doc:"Changes with its commands."`

	Needs     thread.Need          `json:"needs,omitzero" enum:"mistake,late,partial,refused,unknown_author,review,earlier,foreign_edit,unknown_editor,wiki,hidden" doc:"Why it waits for the GM. Under mistake and late, its other commands have run. partial: it shows no move, and has text under [hide], so give its page. unknown_editor: the forum does not tell who edited it."`
	Detail    string               `json:"detail,omitzero" doc:"That, in words."`
	Editor    string               `json:"editor,omitzero" doc:"Who last edited it, if it waits and the forum says."`
	Commands  []string             `json:"commands,omitzero" doc:"Of a post that waits: what it holds, as it was written."`
	Results   []post.CommandResult `json:"results,omitzero" doc:"Of a player's post that waits, with errors: its dry run."`
	Errors    []post.CommandError  `json:"errors,omitzero"`
	Withdraws bool                 `json:"withdraws,omitzero" doc:"Running it withdraws the plan or the turn that it had left sealed."`
}

// needs says why a post waits, for the GM.
var needs = map[thread.Need]domain.Text{
	thread.Mistake: {RU: "Не всё в посте выполнено.", EN: "Not everything in the post has run."},
	thread.Late: {
		RU: "Пост прочитан, когда его ход уже был сделан. Его можно выполнить в нынешнем раунде.",
		EN: "The post was read after its move had been made. It can be run for the present round.",
	},
	thread.Refused: {
		RU: "В посте больше 100 000 знаков или 50 команд. Попросите автора разделить его.",
		EN: "The post has over 100,000 characters or 50 commands. Ask its author to split it.",
	},
	thread.UnknownAuthor: {RU: "Игрока с таким ником нет.", EN: "No player has this handle."},
	thread.Approval:      {RU: "Пост ждёт вашего решения.", EN: "The post waits for your word."},
	thread.Earlier: {
		RU: "Пост написан задолго до того, как добавлена тема: возможно, он уже сыгран.",
		EN: "The post is much older than the thread, and may have been played already.",
	},
	thread.Partial: {
		RU: "Часть поста скрыта от сервера под [hide]. Если заявка там, передайте страницу темы вручную.",
		EN: "Part of the post is under [hide], where the server cannot see. If his move is there, give the topic's page by hand.",
	},
	thread.UnknownEditor: {
		RU: "Пост правили, а форум не сообщает, кто: автор или модератор. Правка не выполнена.",
		EN: "The post was edited, and the forum does not tell by whom: its author or a moderator. The edit has not run.",
	},
	thread.Wiki:   {RU: "Это вики-пост: править его может кто угодно.", EN: "This is a wiki post, which anyone may edit."},
	thread.Hidden: {RU: "Пост скрыт от читателей форума.", EN: "The post is hidden from the forum's readers."},
}

// longestQuote is how much of a command, in characters, is shown as it was written.
const longestQuote = 2000

// viewEntry shows a post as it now stands, with a dry run if it waits.
func (d desk) viewEntry(ctx context.Context, e thread.Entry) (ThreadPost, error) {
	e, trial, err := d.reassess(ctx, e)
	v := d.viewStored(e)
	v.Results, v.Errors, v.Withdraws = trial.Results, trial.Errors, trial.Withdrawn
	for i := range v.Results {
		v.Results[i].Events = v.Results[i].Events[:0] // the log has them
	}
	return v, err
}

func (d desk) viewStored(e thread.Entry) ThreadPost {
	readings := make([]string, len(e.Readings))
	for i, r := range e.Readings {
		readings[i] = r.In(d.Lang())
	}
	v := ThreadPost{
		Source: d.thread.Source, PostID: e.ID, Author: e.Author, URL: forum.PostURL(d.thread.Topic, e.ID), WrittenAt: e.WrittenAt, ReadAt: e.ReadAt,
		Outcome: e.Outcome, Reading: strings.Join(readings, "\n"), Digest: e.Digest,
		Needs: e.Held.Needs, Detail: needs[e.Held.Needs].In(d.Lang()), Editor: e.Held.Editor,
	}
	if v.Needs == thread.ForeignEdit {
		v.Detail = reader.Sayf("Пост правил не автор, а %s.", "Edited by %s, who is not its author.", v.Editor).In(d.Lang())
	}
	if e.Outcome == thread.Prose {
		v.Outcome = thread.Dismissed
	}
	if e.Held.Doubt == thread.UnknownEditor {
		v.Editor = "" // he made an earlier edit
	}
	found := d.commandsIn(e.Held.Text, markup.Language(e.Held.Markup))
	for _, c := range found[:min(len(found), post.MaxCommands)] {
		v.Commands = append(v.Commands, words.Clip(c.Opening()+": "+c.Body, longestQuote))
	}
	return v
}

// Posts lists a thread's posts that held commands, or only those that wait. Only the GM may.
func Posts(ctx context.Context, s *campaign.Session, q thread.Query) (campaign.Page[ThreadPost], error) {
	d, err := gmDesk(ctx, s, q.Thread)
	if err != nil {
		return campaign.Page[ThreadPost]{}, err
	}
	return campaign.PageOfThreadEntries(ctx, s, q, func(e thread.Entry) (ThreadPost, bool, error) {
		v, err := d.viewEntry(ctx, e)
		return v, e.Outcome != thread.Prose && (!q.Waiting || v.Outcome == thread.Waiting), err
	})
}

// PostDecision is the GM's word on a post that waits.
type PostDecision struct {
	Decision string               `json:"decision" enum:"run,dismiss" doc:"dismiss sets aside whatever in the post has not run."`
	Choices  []post.CommandChoice `json:"choices,omitzero" maxItems:"50" doc:"With run: what its commands mean, as on the posts route."`
	Digest   string               `json:"digest,omitzero" maxLength:"200" doc:"The one that you read. If the post has changed since, the answer is 409."`
	Salt     string               `json:"salt,omitzero" maxLength:"1000" doc:"Any text. It is mixed into the faces of every command."`
}

// DecidedPost is a post after the GM's word on it.
type DecidedPost struct {
	ThreadPost
	Synonyms []campaign.Synonym `json:"synonyms,omitzero" doc:"Words with which it would have been read as you chose. Send one to the campaign's synonyms to keep it."`
}

// Decide runs or dismisses a post that waits. Only the GM may.
func Decide(ctx context.Context, s *campaign.Session, id domain.ID, postID int64, in PostDecision) (decided DecidedPost, _ error) {
	d, err := gmDesk(ctx, s, id)
	if err != nil {
		return decided, err
	}
	known, err := d.entries(ctx, postID)
	e, found := known[postID]
	var account post.Account
	switch {
	case err != nil || !found:
		return decided, cmp.Or[error](err, domain.ErrNotFound.New())
	case in.Digest != "" && in.Digest != e.Digest:
		return decided, thread.ErrPostChanged.New()
	case e.Outcome != thread.Waiting, !isRunnable(e) && in.Decision == "run":
		return decided, thread.ErrNotWaiting.New()
	case in.Decision == "dismiss":
		e, err = d.dismiss(ctx, e)
	case d.isLinked(e) && in.Choices == nil:
		e, err = d.admit(ctx, e)
	default:
		input := d.inputOf(e)
		input.Salt, input.Choices = in.Salt, &in.Choices
		account, err = d.play(ctx, input, momentOf(e))
		e = d.played(e, account)
	}
	if err != nil {
		return decided, err
	}
	d.KeepThreadEntry(e)
	for _, r := range account.Results {
		if r.Synonym != nil {
			decided.Synonyms = append(decided.Synonyms, *r.Synonym)
		}
	}
	decided.ThreadPost = d.viewStored(e)
	decided.Errors = account.Errors
	return decided, nil
}

// dismiss sets a post aside. Commands that have been tried are marked as settled,
// so that they stay unplayed when the post is edited or sent again.
func (d desk) dismiss(ctx context.Context, e thread.Entry) (thread.Entry, error) {
	if need := e.Held.Needs; (need == thread.Mistake || need == thread.Late) && d.RoleOf(e.Author) == campaign.Player {
		trial, err := d.try(ctx, e)
		if err != nil {
			return e, err
		}
		var choices []post.CommandChoice
		for _, number := range trial.Pending {
			choices = append(choices, post.CommandChoice{Number: number})
		}
		for _, mistake := range trial.Errors {
			// A plan that an edit failed to replace stands, and dismissing it would withdraw it.
			if !slices.ContainsFunc(trial.Results, func(r post.CommandResult) bool { return r.Number == mistake.Number }) {
				choices = append(choices, post.CommandChoice{Number: mistake.Number})
			}
		}
		in := d.inputOf(e)
		in.Choices = &choices
		if _, err := d.play(ctx, in, momentOf(e)); err != nil {
			return e, err
		}
	}
	if len(e.Readings) > 0 {
		return closed(e, thread.Ran), nil
	}
	return closed(e, thread.Dismissed), nil
}

// admit judges the posts that have waited for a post's author, in order, and returns that one.
func (d desk) admit(ctx context.Context, e thread.Entry) (_ thread.Entry, err error) {
	his, err := d.ThreadEntries(ctx, thread.Query{Thread: e.Thread, Needs: thread.UnknownAuthor, Author: e.Author, Limit: campaign.DefaultPageSize})
	for i := 0; i < len(his) && err == nil; i++ {
		var judged thread.Entry
		judged, _, err = d.judge(ctx, his[i])
		if d.KeepThreadEntry(judged); judged.ID == e.ID {
			e = judged
		}
	}
	return e, err
}
