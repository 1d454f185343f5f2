package api

import (
	"context"

	"roundkeeper/api/render"
	"roundkeeper/internal/lists"
)

// story is a stretch of the log as a story, for a client to lay out.
type story struct {
	Lines   []storyLine `json:"lines"`
	LastSeq int64       `json:"last_seq" doc:"The last event that it takes in, which in a long stretch is short of through."`
}

// storyLine is one line of a [story].
type storyLine struct {
	Role  render.Role `json:"role" enum:"title,heading,lead,prose,item" doc:"A title opens a round. A heading or a lead opens a block, in which prose goes on, or items behind bullets."`
	Spans []storySpan `json:"spans"`
}

// storySpan is a run of plain text in one style.
type storySpan struct {
	Text  string       `json:"text"`
	Style render.Style `json:"style,omitzero" enum:"strong,aside,code,success,failure,link"`
	URL   string       `json:"url,omitzero" doc:"Where a link leads."`
}

func storyLineOf(line render.Line) storyLine {
	return storyLine{line.Role, lists.Map(line.Spans, func(span render.Span) storySpan { return storySpan(span) })}
}

func storyRoute() route {
	return read(operation{
		id: "getStory", tag: "Reports", path: "/v1/campaigns/{id}/story",
		params: []param{
			seqParam("after", "The story starts past this event; at the log's start unless given."),
			seqParam("through", "It ends with this event; with the latest unless given."),
		},
		summary: "Read a stretch of the log as a story",
		doc:     "What a spectator may know, in your language, as lines with no markup. It has no closing part and no workings, and the same limits as a report.",
	}, func(ctx context.Context, c call) (story, error) {
		lines, through, err := render.Story.Stretch(ctx, c.AsSpectator(), c.number("after"), c.number("through"))
		return story{lists.Map(lines, storyLineOf), through}, err
	})
}
