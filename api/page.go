package api

import (
	"cmp"
	"net/http"
	"strings"

	"roundkeeper/api/web"
	"roundkeeper/domain"
)

const pagesTag = "Public pages"

func pageRoutes() []route {
	return []route{
		publicPage(operation{
			id: "getRollPage", path: "/r/{id}", media: "text/html",
			summary: "Show a test or a roll",
			doc:     "Its parts, its proof and the same player's neighbouring rolls. Like every page, it is 404 without `public_links`, and then has the header `Public-Links: off`.",
		}, web.Pages.Roll),
		publicPage(operation{
			id: "getRollPicture", path: "/r/{id}.png", media: "image/png",
			summary: "Draw a test or a roll",
			doc:     "A card 640 pixels wide, for `[img]`.",
		}, web.Pages.Picture),
		publicPage(operation{
			id: "getRollCard", path: "/r/{id}.json", media: "application/json",
			summary: "Read a test or a roll in words",
			doc:     "What `/embed.js` draws, open to any origin. Its fields may change with that script.",
		}, web.Pages.Card),
		publicPage(operation{
			id: "getEncounterPage", path: "/e/{id}", media: "text/html",
			params:  []param{numberParam("round", "Whose log to show; the latest events unless given.", 1, 1<<31-1)},
			summary: "Show an encounter",
			doc:     "As a spectator sees it: who is awaited, the map, everyone's state, the log and its proofs.",
		}, web.Pages.Encounter),
		publicPage(operation{
			id: "getEncounterPicture", path: "/e/{id}.png", media: "image/png",
			params:  []param{numberParam("round", "Whose end to draw; the present unless given, and while that round is in play.", 1, 1<<31-1)},
			summary: "Draw an encounter",
			doc:     "The map and everyone's state as a spectator sees them, 680 pixels wide, for `[img]`. A game with no map has the states alone. It honours `If-None-Match`.",
		}, web.Pages.EncounterPicture),
		publicPage(operation{
			id: "getTopicBoard", path: "/t/{id}.json", media: "application/json",
			params:  []param{textParam("page", "The address of a page of a forum.")},
			summary: "Read what a followed topic's page shows",
			doc: "For `/embed.js`, and its fields may change with that script: how each post was read, and who is awaited. " +
				"`id` is any thread, encounter or public roll of the campaign. If that does not follow the topic, the answer is 204.",
		}, web.Pages.Board),
		publicPage(operation{
			id: "getTopicReport", path: "/t/{id}/report.json", media: "application/json",
			params:  []param{seqParam("after", "The highest `through` in the links on the topic's page.")},
			summary: "Report what a followed topic has not been told",
			doc:     "The public story as `parts`, written for the thread's forum. A topic with no report yet gets the latest fight from its start.",
		}, web.Pages.Unposted),
		publicPage(operation{
			id: "getEmbedScript", path: "/embed.js", media: "text/javascript",
			summary: "Load the script for forums",
			doc: "On a page that includes it, each link to a roll on this server gains a card with the true result. " +
				"A followed topic also shows how each post was read, who is awaited, and a button that inserts the report.",
		}, func(p web.Pages, w http.ResponseWriter, _ *http.Request, _ domain.ID) { p.Script(w) }),
		newRoute[none, none](operation{
			id: "getRulesPage", tag: pagesTag, access: open, path: "/rules/{ruleset}", media: "text/html",
			params:  []param{choiceParam("lang", "In place of `Accept-Language`; Russian if neither says.", string(domain.Russian), string(domain.English))},
			summary: "Show a game's rules",
			doc:     "Each rule is under its id, as in `/rules/d100#T4`. Its actions, modifiers and house rules follow.",
		}, http.MethodGet, func(x *exchange) error {
			x.pages().Rules(x.w, x.r, x.pathText("ruleset"), cmp.Or(domain.Lang(x.query.Get("lang")), languageOf(x.r)))
			return nil
		}),
	}
}

func (s *Server) pages() web.Pages { return web.Pages{Service: s.svc, Log: s.cfg.Log} }

// isPage reports whether a request is for a public page, however mistyped, and so
// comes from a reader who should not be shown JSON.
func isPage(r *http.Request) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	return first == "r" || first == "e" || first == "rules"
}

func publicPage(op operation, serve func(web.Pages, http.ResponseWriter, *http.Request, domain.ID)) route {
	op.tag, op.access = pagesTag, open
	return newRoute[none, none](op, http.MethodGet, func(x *exchange) error {
		serve(x.pages(), x.w, x.r, x.id)
		return nil
	})
}
