package api

import (
	"cmp"
	"context"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

// maxReportChars is far past any forum's limit.
const maxReportChars = 1_000_000

// Report is text to paste into a forum.
type Report struct {
	Parts []string `json:"parts" doc:"One for each post, in order; none if there is nothing to tell."`
}

// LogReport is a stretch of the log to paste.
type LogReport struct {
	Report
	LastSeq int64 `json:"last_seq" doc:"The last event that it takes in. Pass it as after next time."`
	More    bool  `json:"more" doc:"The log goes on past last_seq, so ask again."`
}

// pagedReport tells one page of a list.
type pagedReport struct {
	Report
	Next *string `json:"next" doc:"The cursor of the next page, or null on the last."`
}

func reportRoutes() []route {
	return []route{
		storyRoute(),
		rollReport("test", "Test"),
		rollReport("roll", "Roll"),
		report(operation{
			id: "getCharacterReport", path: "/v1/characters/{id}/report",
			summary: "Report a character",
			doc:     "The sheet and the biography. Of a secret sheet, only the name and a word for health.",
		}, func(ctx context.Context, c call) (Report, error) {
			return c.parts(render.Character(ctx, c.Session, c.id))
		}),
		report(operation{
			id: "getGraveyardReport", path: "/v1/campaigns/{id}/graveyard/report", params: pagedByID(),
			summary: "Report the dead",
			doc:     "Each with the cause of his death and, unless his sheet is secret, his biography.",
		}, func(ctx context.Context, c call) (pagedReport, error) {
			dead, err := c.Graveyard(ctx, c.idRange())
			parts, err := c.parts(render.Graveyard(c.Lang(), dead.Items), err)
			return pagedReport{parts, dead.Next}, err
		}),
		report(operation{
			id: "getRoundReport", path: "/v1/encounters/{id}/rounds/{round}/report",
			summary: "Report a round",
			doc: "The order, what each did, each roll against its target, and everyone's state at the round's end. " +
				"The latest round also says who is awaited. What was undone is left out.",
		}, func(ctx context.Context, c call) (Report, error) {
			return c.parts(c.telling().Round(ctx, c.Session, c.id, c.pathNumber("round")))
		}),
		report(operation{
			id: "getEncounterReport", path: "/v1/encounters/{id}/report",
			summary: "Report the latest round",
			doc:     "The round in play or just played. Before the first, who is there and how they fare.",
		}, func(ctx context.Context, c call) (Report, error) {
			return c.parts(c.telling().Encounter(ctx, c.Session, c.id))
		}),
		report(operation{
			id: "getLogReport", path: "/v1/campaigns/{id}/report",
			params:  []param{seqParam("after", "The `last_seq` of the report that you last pasted; the log's start unless given.")},
			summary: "Report everything since the last paste",
			doc:     "Rounds, tests, rolls and rulings as they came. One report takes in about 2,000 events or 4 MB of them at most.",
		}, func(ctx context.Context, c call) (LogReport, error) {
			since, through, err := c.telling().Since(ctx, c.Session, c.number("after"))
			parts, err := c.parts(since, err)
			return LogReport{parts, through, through < c.LastSeq()}, err
		}),
	}
}

func rollReport(kind, title string) route {
	return report(operation{
		id: "get" + title + "Report", path: "/v1/" + kind + "s/{id}/report",
		summary: "Report a " + kind,
		doc:     "With its parts, the start of its hash and a link that proves it. A secret one needs `audience=gm`.",
	}, func(ctx context.Context, c call) (Report, error) {
		rolled, err := c.Rolled(ctx, kind, c.id)
		if err != nil {
			return Report{}, err
		}
		return c.parts(render.Roll(c.Lang(), rolled), nil)
	})
}

// report is a read whose text is bound for a public thread. So it sees only what
// a spectator does, and speaks the campaign's language rather than the browser's.
func report[Out any](op operation, fn func(context.Context, call) (Out, error)) route {
	op.tag = "Reports"
	op.params = append(op.params,
		choiceParam("style", "`full` unless given: a line for each event, with its numbers. `story` tells a fight in a sentence or two for each turn.",
			string(render.Full), string(render.Story)),
		choiceParam("forum", "`plain` unless given. It says whether a story's numbers can follow in a spoiler, and how length is counted.",
			string(render.PlainForum), string(render.MyBBForum), string(render.PhpBBForum), string(render.XenForoForum), string(render.DiscourseForum)),
		choiceParam("format", "`bbcode` unless given, or `markdown` for `forum=discourse`.", string(render.BBCode), string(render.Markdown), string(render.HTML), string(render.Text)),
		choiceParam("lang", "The campaign's unless given.", string(domain.Russian), string(domain.English)),
		numberParam("max_chars", "The longest that a part may be, markup included, in UTF-16 units; for `forum=mybb`, in bytes. Unless given, the `forum`'s usual limit.", render.MinChars, maxReportChars),
		choiceParam("audience", "`public` unless given, even for the GM. Only he may ask for `gm`, which tells secrets.", "public", "gm"),
	)
	rt := read(op, func(ctx context.Context, c call) (out Out, err error) {
		switch {
		case c.query.Get("audience") != "gm":
			c.Session = c.AsSpectator()
		case c.Role() != campaign.GM:
			return out, campaign.ErrGMOnly.New().At("query.audience")
		}
		return fn(ctx, c)
	})
	handle := rt.handle
	rt.handle = func(x *exchange) error {
		x.req.Lang = domain.Lang(x.query.Get("lang"))
		return handle(x)
	}
	return rt
}

func (x *exchange) telling() render.Telling { return render.Telling(x.query.Get("style")) }

func (x *exchange) parts(r *render.Report, err error) (Report, error) {
	if err != nil {
		return Report{}, err
	}
	forum := render.Forum(x.query.Get("forum"))
	format := cmp.Or(render.Format(x.query.Get("format")), forum.Format())
	parts, err := r.For(forum).PartsContext(x.r.Context(), format, int(x.number("max_chars")))
	return Report{parts}, err
}
