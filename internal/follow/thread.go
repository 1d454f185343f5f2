package follow

import (
	"cmp"
	"context"
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/forum"
	"roundkeeper/internal/thread"
)

// ThreadChange is all that the GM can change about a thread.
type ThreadChange struct {
	URL    string      `json:"url" minLength:"1" maxLength:"1900" doc:"The topic's address as a browser shows it, of any page. It can be changed only to the same topic, when its forum has moved."`
	Follow *bool       `json:"follow,omitzero" doc:"The server reads the topic by itself; true unless given."`
	Mode   thread.Mode `json:"mode,omitzero" enum:"run,review" doc:"With run, the default, a post runs when it is read. With review, it waits for the GM."`
	APIKey string      `json:"api_key,omitzero" maxLength:"500" doc:"xenforo needs one, with the scope thread:read, and discourse takes one. It is never shown or exported."`
}

// ThreadInput is the body that adds a thread.
type ThreadInput struct {
	Kind thread.Kind `json:"kind,omitzero" enum:"mybb,phpbb,discourse,xenforo" doc:"mybb is mybb.ru, rusff and rolka. Unless given, the address tells it. It cannot be changed."`
	ThreadChange
}

// ThreadView is a thread as the GM sees it, without its key.
type ThreadView struct {
	ID domain.ID `json:"id"`
	thread.Settings
	Follow    bool         `json:"follow"`
	HasKey    bool         `json:"has_api_key"`
	State     thread.State `json:"state" enum:"unread,ok,gone,closed,moved,not_a_topic,too_large,slow,unreachable,throttled,private_address,failed" doc:"What came of the last try to read it."`
	LastError string       `json:"last_error,omitzero" doc:"Why it cannot be read, and what to do."`
	ReadAt    *time.Time   `json:"last_read_at" doc:"When it was last read to its end."`
	TriedAt   time.Time    `json:"last_tried_at,omitzero"`
	RetryAt   time.Time    `json:"next_attempt_at,omitzero" doc:"When a followed topic that could not be read is tried again."`
	LastPost  int64        `json:"last_post_id,omitzero" doc:"The forum's id of the last post that has been read."`
	Reported  int64        `json:"reported_through" doc:"The last seq that a report in the topic has told."`
	CreatedAt time.Time    `json:"created_at"`
}

func viewThread(s *campaign.Session, t thread.Thread) ThreadView {
	v := ThreadView{
		ID: t.ID, Settings: t.Settings, Follow: t.Follow, HasKey: t.Key != "", State: t.State,
		TriedAt: t.TriedAt, LastPost: t.Last, Reported: t.Reported, CreatedAt: t.CreatedAt,
	}
	if !t.ReadAt.IsZero() {
		v.ReadAt = &t.ReadAt
	}
	if t.Failures > 0 {
		v.LastError = t.Problem().In(s.Lang())
	}
	if t.Failures > 0 && t.Follow {
		v.RetryAt = slices.MaxFunc([]time.Time{t.NextAt, t.NotBefore}, time.Time.Compare)
	}
	return v
}

// Threads lists the campaign's threads, all on one page. Only the GM may.
func Threads(ctx context.Context, s *campaign.Session) (page campaign.Page[ThreadView], _ error) {
	all, err := s.Threads(ctx)
	for _, t := range all {
		page.Items = append(page.Items, viewThread(s, t))
	}
	return page, cmp.Or(requireGM(s), err)
}

// Thread returns one thread. Only the GM may see it.
func Thread(ctx context.Context, s *campaign.Session, id domain.ID) (ThreadView, error) {
	d, err := gmDesk(ctx, s, id)
	return viewThread(s, d.thread), err
}

// Remove deletes a thread and its list of posts. Only the GM may.
func Remove(ctx context.Context, s *campaign.Session, id domain.ID) error {
	_, err := gmDesk(ctx, s, id)
	if err == nil {
		s.DropThread(id)
	}
	return err
}

var keyPattern = regexp.MustCompile(`^[!-~]*$`)

// with returns a thread as a change leaves it, at an address that has been read.
func with(t thread.Thread, at forum.Address, in ThreadChange) (thread.Thread, error) {
	t.Topic, t.URL, t.Source, t.Implied = at.Topic, at.URL, cmp.Or(t.Source, forum.Source(at.Topic)), false
	t.Follow, t.Mode, t.Key = in.Follow == nil || *in.Follow, cmp.Or(in.Mode, thread.Run), strings.TrimSpace(in.APIKey)
	switch {
	case len(t.URL) > 2000: // once it is escaped
		return t, domain.ErrTooMany.New(2000).At("url")
	case t.Key != "" && !forum.TakesKey(t.Kind):
		return t, thread.ErrKeyUnused.New(t.Kind).At("api_key")
	case !keyPattern.MatchString(t.Key):
		return t, thread.ErrBadKey.New().At("api_key")
	}
	return t, nil
}

// Opening is a thread that is not stored yet, and the last posts of its topic.
type Opening struct {
	thread    thread.Thread
	posts     []forum.Post
	publicURL string
}

// Open reads a topic's address, and asks the forum where the topic now ends. A
// forum that does not say is no error: the thread's state tells of it. The caller
// must have checked that the GM is asking.
func (f *Follower) Open(ctx context.Context, in ThreadInput) (Opening, error) {
	at, err := forum.Locate(in.Kind, in.URL)
	if err == nil {
		at, err = f.forums.Resolve(ctx, at)
	}
	if err != nil {
		return Opening{}, domain.Under(err, "url")
	}
	t, err := with(thread.Thread{CreatedAt: now()}, at, in.ThreadChange)
	if err != nil {
		return Opening{}, err
	}
	posts, err := f.forums.Read(ctx, t.Topic, t.Key, forum.Mark{After: math.MaxInt64})
	switch _, forums := errors.AsType[*forum.ReadError](err); {
	case forums:
		t.Progress = f.failed(t.Progress, t.CreatedAt, err)
	case err != nil:
		return Opening{}, err
	default:
		t.Progress = f.succeeded(t.Progress, t.CreatedAt, posts)
		t.Start = t.Last
	}
	return Opening{t, posts, f.cfg.Service.PublicURL()}, nil
}

// Add stores a thread that has been opened. Only the GM may.
func Add(ctx context.Context, s *campaign.Session, o Opening) (ThreadView, error) {
	others, err := s.Threads(ctx)
	if err := cmp.Or(requireGM(s), err); err != nil {
		return ThreadView{}, err
	}
	t := o.thread
	switch i := slices.IndexFunc(others, func(other thread.Thread) bool { return sameTopic(other, t.Topic) }); {
	case i >= 0 && !others[i].Implied:
		return ThreadView{}, thread.ErrTopicTaken.New().At("url")
	case i >= 0:
		t.ID = others[i].ID
	case len(others) >= thread.MaxPerCampaign:
		return ThreadView{}, domain.ErrTooMany.New(thread.MaxPerCampaign)
	}
	for _, p := range o.posts {
		t.Reported = max(t.Reported, reportedBy(ctx, s, o.publicURL, p, t.Reported))
	}
	return viewThread(s, s.KeepThread(t)), nil
}

// sameTopic also knows a thread by the address that its forum had at first.
func sameTopic(t thread.Thread, topic thread.Topic) bool {
	source := forum.Source(topic)
	return t.Source == source || forum.Source(t.Topic) == source
}

// Patch changes a thread, and has it read at once if it is followed. Only the GM may.
func Patch(ctx context.Context, s *campaign.Session, id domain.ID, patch wire.Raw) (ThreadView, error) {
	d, err := gmDesk(ctx, s, id)
	if err != nil {
		return ThreadView{}, err
	}
	old := d.thread
	in, err := wire.Patch(ThreadChange{old.URL, &old.Follow, old.Mode, old.Key}, patch)
	if err != nil {
		return ThreadView{}, err
	}
	at, err := forum.Locate(old.Kind, in.URL)
	if err != nil {
		return ThreadView{}, domain.Under(err, "url")
	}
	others, err := s.Threads(ctx)
	switch at.Number = cmp.Or(at.Number, old.Number); {
	case err != nil:
		return ThreadView{}, err
	case at.Number != old.Number:
		return ThreadView{}, thread.ErrOtherTopic.New(at.Number, old.Number).At("url")
	case slices.ContainsFunc(others, func(other thread.Thread) bool { return other.ID != id && sameTopic(other, at.Topic) }):
		return ThreadView{}, thread.ErrTopicTaken.New().At("url")
	case in.APIKey != "" && at.Forum != old.Forum && !slices.Contains(wire.Members(patch), "api_key"):
		return ThreadView{}, thread.ErrKeyForNewForum.New().At("api_key")
	}
	t, err := with(old, at, in)
	if err != nil {
		return ThreadView{}, err
	}
	if old.Implied {
		t.CreatedAt = now() // the posts up to now have been read under tags
	}
	if s.KeepThread(t); t.Follow && (!old.Follow || old.Failures > 0) {
		s.WantThread(id, now())
	}
	return viewThread(s, t), nil
}

// PageInput is a page of a topic.
type PageInput struct {
	HTML string `json:"html" minLength:"1" doc:"The whole page, as it was saved or copied from a browser. Its scripts and styles may be left out."`
}

// PageReading is what came of a page.
type PageReading struct {
	Found int          `json:"found" doc:"How many posts the page holds."`
	Posts []ThreadPost `json:"posts" doc:"Those of them whose commands were new."`
}

// TakenPage is a page whose posts have been dealt with.
type TakenPage struct {
	thread domain.ID
	found  int
	news   []int64
}

// TakePage deals with each post on a page as if it had been polled. The caller must
// have checked that the GM is asking.
func (f *Follower) TakePage(ctx context.Context, t thread.Thread, in PageInput) (TakenPage, error) {
	posts, err := forum.Split(t.Topic, in.HTML)
	if err != nil {
		return TakenPage{}, domain.Under(err, "html")
	}
	arrivals, seen := make([]arrival, len(posts)), now()
	for i, p := range posts {
		arrivals[i] = arrival{Post: p, seen: seen, onPage: true}
	}
	news, err := f.takeAll(ctx, t, arrivals)
	return TakenPage{t.ID, len(posts), news}, err
}

// Reading shows what came of the page. Only the GM may see it.
func (p TakenPage) Reading(ctx context.Context, s *campaign.Session) (PageReading, error) {
	page, err := Posts(ctx, s, thread.Query{Thread: p.thread, Posts: append([]int64{}, p.news...), Limit: campaign.MaxPageSize})
	return PageReading{Found: p.found, Posts: page.Items}, err
}
