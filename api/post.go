package api

import (
	"context"

	"roundkeeper/api/post"
)

func postRoutes() []route {
	return []route{
		command(operation{
			id: "sendPost", tag: "Posts", path: "/v1/campaigns/{id}/posts",
			summary: "Run the commands in a forum post",
			doc: "`[roll]`, `[test]`, `[plan]`, `[turn]` and `[react]`, or `[бросок]`, `[тест]`, `[заявка]`, `[ход]` and `[реакция]`, " +
				"outside quotes and code. A command with a mistake does nothing and is listed in `errors`; the others stand. " +
				"The same `source` and `post_id` never rolls twice: old results come back, a changed or removed command is flagged " +
				"in the log, and only new commands run, with those that had failed or are still sealed plans.",
		}, func(ctx context.Context, c call, in post.Input) (post.Result, error) {
			return post.Run(ctx, c.Session, in)
		}),
	}
}
