package api

import (
	"context"
	"net/http"

	"roundkeeper/api/post"
	"roundkeeper/domain/campaign"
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
			doc: "Commands are in players' own words: in tags such as `[заявка]` and `[roll]`, or with `reading: natural` also under labels such as " +
				"`Заявка:`, outside quotes and code. One that is not wholly understood does nothing and is listed in `errors`, with `candidates`; " +
				"send the post again with one of them in `choices`. The other commands stand. " +
				"The same `source` and `post_id` never rolls twice: old results come back, a changed or removed command is flagged " +
				"in the log, and only new commands run, with those that had failed or are still sealed plans.",
		}, func(ctx context.Context, c call, in PostInput) (PostResult, error) {
			result, err := post.Run(ctx, c.Session, post.Input(in))
			return PostResult(result), err
		}),
		command(operation{
			id: "createSynonym", tag: "Posts", path: "/v1/campaigns/{id}/synonyms", access: gmOnly, status: http.StatusCreated,
			summary: "Add a word of the campaign's own",
			doc:     "Posts then read it as one action, character or weapon. It replaces the same word. A campaign holds 500.",
		}, ofBody((*campaign.Session).AddSynonym)),
		read(operation{
			id: "listSynonyms", tag: "Posts", path: "/v1/campaigns/{id}/synonyms", access: gmOnly,
			summary: "List the campaign's own words",
			doc:     "All on one page, the oldest first.",
		}, func(_ context.Context, c call) (campaign.Page[campaign.Synonym], error) { return c.Synonyms() }),
		command(operation{
			id: "deleteSynonym", tag: "Posts", method: http.MethodDelete, path: "/v1/campaigns/{id}/synonyms/{word}", access: gmOnly,
			summary: "Forget a word of the campaign's own",
			doc:     "Commands that have run stay as they were read.",
		}, func(_ context.Context, c call, _ none) (none, error) {
			return none{}, c.RemoveSynonym(c.pathText("word"))
		}),
	}
}
