package follow

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/forum"
	"roundkeeper/internal/markup"
	"roundkeeper/internal/thread"
)

// PublicThread is what anyone may know of a thread.
type PublicThread struct {
	ID   domain.ID
	Kind thread.Kind
	// ReportedThrough is the last seq that a report in the topic has told, as of the last read.
	ReportedThrough int64
}

// ByID returns a thread to any caller. [campaign.Service.ViewPublic] finds its campaign by the same id.
func ByID(ctx context.Context, s *campaign.Session, id domain.ID) (PublicThread, error) {
	t, err := s.Thread(ctx, id)
	return publicThread(t), err
}

// AtPage returns to any caller the campaign's thread for a page of a forum, followed or
// not, or fails with [domain.ErrNotFound]. An address that names only a post, as a forum's
// does after a reply, finds a thread if the post is known to be in it or is newer than its
// last read. Of several that it is newer than, that is the one which was last written in.
func AtPage(ctx context.Context, s *campaign.Session, address string) (PublicThread, error) {
	all, err := s.Threads(ctx)
	var likeliest thread.Thread
	for _, t := range all {
		at, err := forum.Locate(t.Kind, address)
		if err != nil || siteOf(at.Forum) != siteOf(t.Forum) || cmp.Or(at.Number, t.Number) != t.Number {
			continue
		}
		known, err := desk{s, t}.entries(ctx, at.Post)
		if err != nil || at.Number > 0 || len(known) > 0 || at.Post == t.Last {
			return publicThread(t), err
		}
		if at.Post > t.Last && t.Last >= likeliest.Last {
			likeliest = t
		}
	}
	if likeliest.Kind == "" {
		return PublicThread{}, cmp.Or[error](err, domain.ErrNotFound.New())
	}
	return publicThread(likeliest), nil
}

func publicThread(t thread.Thread) PublicThread { return PublicThread{t.ID, t.Kind, t.Reported} }

// siteOf is a forum's address, however it is spelled.
func siteOf(forum string) string {
	_, site, _ := strings.Cut(forum, "://")
	return strings.TrimPrefix(site, "www.")
}

// PostNotes is what anyone may know of how a post was read.
type PostNotes struct {
	PostID int64             `json:"post_id" doc:"The forum's own."`
	Notes  []thread.PostNote `json:"notes"`
}

// Notes returns to any caller the notes on a thread's latest posts that held commands, the oldest first.
func Notes(ctx context.Context, s *campaign.Session, id domain.ID, limit int) ([]PostNotes, error) {
	latest, err := s.ThreadEntries(ctx, thread.Query{Thread: id, Descending: true, Limit: limit})
	all, lang := []PostNotes{}, s.Campaign().Language
	for _, e := range slices.Backward(latest) {
		notes := e.Notes
		switch e.Held.Needs {
		case "", thread.Mistake, thread.Late, thread.Hidden:
		case thread.Partial:
			notes = append(notes, thread.PostNote{Text: domain.Text{
				RU: "Скрытый текст сервер не видит: пост ждёт мастера.", EN: "The server cannot see the hidden text: the post waits for the GM.",
			}.In(lang)})
		case thread.UnknownEditor:
			notes = append(notes, thread.PostNote{Text: domain.Text{
				RU: "Форум не сообщает, кто правил пост, и правка ждёт мастера. Новый пост ждать не будет.",
				EN: "The forum does not tell who edited the post, so the edit waits for the GM. A new post would not.",
			}.In(lang)})
		case thread.UnknownAuthor:
			notes = append(notes, thread.PostNote{Text: domain.Text{
				RU: "Автор ещё не связан с игроком: пост ждёт мастера.", EN: "The author is not linked to a player yet: the post waits for the GM.",
			}.In(lang)})
		default:
			notes = append(notes, thread.PostNote{Text: domain.Text{RU: "Пост ждёт решения мастера.", EN: "The post waits for the GM."}.In(lang)})
		}
		if len(notes) > 0 && e.Held.Doubt != thread.Hidden {
			all = append(all, PostNotes{e.ID, notes})
		}
	}
	return all, err
}

// hiding finds a part of a post that the forum shows only to some of its readers.
var hiding = regexp.MustCompile(`(?i)\[hide|hide-box`)

// publicNotes keeps back what is wrong in a post that hides some of its text, since
// a mistake is told in the post's own words.
func (d desk) publicNotes(e thread.Entry, notes []thread.PostNote) []thread.PostNote {
	if !hiding.MatchString(e.Held.Text) {
		return notes
	}
	kept := slices.DeleteFunc(slices.Clone(notes), func(n thread.PostNote) bool { return !n.OK })
	if len(kept) < len(notes) {
		kept = append(kept, thread.PostNote{Text: needs[thread.Mistake].In(d.Campaign().Language)})
	}
	return kept
}

var (
	// reportLink is what follows the server's own address in a link that says how far a report goes.
	reportLink = regexp.MustCompile(`^/([re])/([\da-f-]{36})\S*?[?&#]through=(\d{1,15})`)
	// A forum that passes links through a redirect of its own escapes them.
	unescaper = strings.NewReplacer("%2F", "/", "%3A", ":", "%3F", "?", "%3D", "=", "%23", "#", "%26", "&")
)

// reportedBy returns the highest seq above a floor that a post's links to the campaign's
// own pages say has been told, or 0. One that the log has not reached is not believed.
func reportedBy(ctx context.Context, s *campaign.Session, publicURL string, p forum.Post, floor int64) (through int64) {
	if p.Hidden {
		return 0
	}
	_, site, _ := strings.Cut(publicURL, "://")
	for _, rest := range markup.Links(unescaper.Replace(p.Text), p.Markup, site) {
		m := reportLink.FindStringSubmatch(rest)
		if m == nil {
			continue
		}
		id, _ := uuid.Parse(m[2]) // a malformed one names nothing
		seq, _ := strconv.ParseInt(m[3], 10, 64)
		if seq <= max(floor, through) || seq > s.LastSeq() {
			continue
		}
		var err error
		if m[1] == "e" {
			_, err = s.Encounter(ctx, id)
		} else {
			_, err = s.Rolled(ctx, "", id)
		}
		if err == nil {
			through = seq
		}
	}
	return through
}
