package api

import (
	"context"

	"roundkeeper/api/post"
)

// The bodies, under the names that the reference gives them.
type (
	// PostInput is a post as its forum now shows it.
	PostInput post.Input
	// PostResult is what came of it.
	PostResult post.Result
)

func (in PostInput) dry() bool { return in.DryRun }

func postRoutes() []route {
	return []route{
		command(operation{
			id: "sendPost", tag: "Posts", path: "/v1/campaigns/{id}/posts",
			summary: "Run the commands in a forum post",
			doc: "`[roll]`, `[test]`, `[plan]`, `[turn]` and `[react]`, or `[бросок]`, `[тест]`, `[заявка]`, `[ход]` and `[реакция]`, " +
				"outside quotes and code. A command with a mistake does nothing and is listed in `errors`; the others stand. " +
				"The same `source` and `post_id` never rolls twice: old results come back, a changed or removed command is flagged " +
				"in the log, and only new commands run, with those that had failed or are still sealed plans.",
		}, func(ctx context.Context, c call, in PostInput) (PostResult, error) {
			result, err := post.Run(ctx, c.Session, post.Input(in))
			return PostResult(result), err
		}),
	}
}
