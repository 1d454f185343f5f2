package api

import (
	"cmp"
	"context"
	"net/http"
	"strconv"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/follow"
	"roundkeeper/internal/thread"
)

const (
	threadTag = "Threads"
	// forumWait is how long a request waits for a forum: less than clients commonly wait for an answer.
	forumWait = 25 * time.Second
)

func threadRoutes() []route {
	return append([]route{
		withForum(operation{
			id: "createThread", path: "/v1/campaigns/{id}/threads", status: http.StatusCreated,
			summary: "Follow a forum's topic",
			doc: "It starts after the topic's present last post. From then on new and edited posts run under `reading: natural`, each as the player " +
				"whose `handle` is its author's name. A topic that cannot be read is added all the same, and its `state` says why. A campaign holds 20 threads.",
		}, func(ctx context.Context, f *follow.Follower, _ thread.Thread, in follow.ThreadInput) (follow.Opening, error) {
			return f.Open(ctx, in)
		}, (*campaign.Service).Command, func(ctx context.Context, c call, opened follow.Opening) (follow.ThreadView, error) {
			return follow.Add(ctx, c.Session, opened)
		}),
		read(operation{
			id: "listThreads", tag: threadTag, path: "/v1/campaigns/{id}/threads", access: gmOnly,
			summary: "List threads",
			doc:     "All on one page, the oldest first.",
		}, func(ctx context.Context, c call) (campaign.Page[follow.ThreadView], error) {
			return follow.Threads(ctx, c.Session)
		}),
		read(operation{
			id: "getThread", tag: threadTag, path: "/v1/threads/{id}", access: gmOnly,
			summary: "Read a thread",
			doc:     "When its topic was last read, or why it cannot be.",
		}, func(ctx context.Context, c call) (follow.ThreadView, error) {
			return follow.Thread(ctx, c.Session, c.id)
		}),
		command(operation{
			id: "updateThread", tag: threadTag, method: http.MethodPatch, path: "/v1/threads/{id}", access: gmOnly,
			summary: "Change a thread",
			doc:     "Reading goes on from where it stopped, and what has failed is tried again at once. A `url` on another site needs the `api_key` again.",
		}, func(ctx context.Context, c call, in patchOf[follow.ThreadChange]) (follow.ThreadView, error) {
			return follow.Patch(ctx, c.Session, c.id, in.raw())
		}),
		command(operation{
			id: "deleteThread", tag: threadTag, method: http.MethodDelete, path: "/v1/threads/{id}", access: gmOnly,
			summary: "Delete a thread",
			doc:     "With its key and its list of posts. What has run stands, and never runs again.",
		}, func(ctx context.Context, c call, _ none) (none, error) {
			return none{}, follow.Remove(ctx, c.Session, c.id)
		}),
	}, threadPostRoutes()...)
}

func threadPostRoutes() []route {
	return []route{
		withForum(operation{
			id: "pollThread", path: "/v1/threads/{id}/polls",
			summary: "Read a topic now",
			doc: "Answers once it has been read, followed or not; if it could not be, `state` says why. It waits 25 seconds at most, " +
				"and does not wait out a long pause that the forum has asked for: `last_tried_at` then stays as it was.",
		}, func(ctx context.Context, f *follow.Follower, t thread.Thread, _ none) (none, error) {
			return none{}, f.Poll(ctx, t)
		}, (*campaign.Service).Query, func(ctx context.Context, c call, _ none) (follow.ThreadView, error) {
			return follow.Thread(ctx, c.Session, c.id)
		}),
		withForum(operation{
			id: "sendThreadPage", path: "/v1/threads/{id}/pages",
			summary: "Give a page of a topic",
			doc: "For a forum that the server cannot read. The page is split by post and author, and each post is dealt with as if it had been polled. " +
				"None runs twice, so the same page may be given again as it grows.",
		}, func(ctx context.Context, f *follow.Follower, t thread.Thread, in follow.PageInput) (follow.TakenPage, error) {
			return f.TakePage(ctx, t, in)
		}, (*campaign.Service).Query, func(ctx context.Context, c call, page follow.TakenPage) (follow.PageReading, error) {
			return page.Reading(ctx, c.Session)
		}),
		read(operation{
			id: "listThreadPosts", tag: threadTag, path: "/v1/threads/{id}/posts", access: gmOnly,
			params:  pagedByNumber(choiceParam("needs", "Only posts that wait for the GM.", "gm")),
			summary: "List a thread's posts",
			doc:     "Each post that held a command, and what became of it. One that waits comes with its dry run.",
		}, func(ctx context.Context, c call) (campaign.Page[follow.ThreadPost], error) {
			r := c.numberRange()
			return follow.Posts(ctx, c.Session, thread.Query{Thread: c.id, Waiting: c.query.Get("needs") != "", After: r.After, Descending: r.Descending, Limit: r.Limit})
		}),
		command(operation{
			id: "decideThreadPost", tag: threadTag, path: "/v1/threads/{id}/posts/{post}/decisions", access: gmOnly,
			summary: "Run or dismiss a post that waits",
			doc: "It runs as its author, for the round in which it was written; a `late` or `earlier` one, for the present round. " +
				"For an `unknown_author`, first give a member that `handle`: `run` then deals with all his posts as if they had just been read, as the next read also would.",
		}, func(ctx context.Context, c call, in follow.PostDecision) (follow.DecidedPost, error) {
			post, _ := strconv.ParseInt(c.pathText("post"), 10, 64) // a malformed one names nothing
			return follow.Decide(ctx, c.Session, c.id, post, in)
		}),
	}
}

// withForum is a POST of the GM's whose first stage may take long, and so must not hold
// the campaign up. That stage gets the path's thread, if any. It must be safe to repeat,
// since only the second stage is kept under the idempotency key.
func withForum[In, Staged, Out any](
	op operation, first func(context.Context, *follow.Follower, thread.Thread, In) (Staged, error),
	run runner, second func(context.Context, call, Staged) (Out, error),
) route {
	op.tag, op.access = threadTag, gmOnly
	return newRoute[In, Out](op, http.MethodPost, func(x *exchange) error {
		body, err := x.body()
		if err != nil {
			return err
		}
		var (
			in In
			t  thread.Thread
		)
		err = x.view(func(c call) (err error) {
			if op.under("threads") {
				t, err = c.Thread(x.r.Context(), c.id)
			}
			return cmp.Or(err, c.entitled(), wire.Decode(body, &in))
		})
		if err != nil || x.cfg.Follower == nil {
			return cmp.Or[error](err, domain.ErrUnavailable.New())
		}
		ctx, cancel := context.WithTimeout(x.r.Context(), forumWait)
		defer cancel()
		staged, err := first(ctx, x.cfg.Follower, t, in)
		if err != nil {
			return err
		}
		return x.finish(run(x.svc, x.r.Context(), x.req, func(ctx context.Context, s *campaign.Session) (campaign.Answer, error) {
			out, err := second(ctx, call{x, s}, staged)
			return x.answer(out), err
		}))
	})
}
