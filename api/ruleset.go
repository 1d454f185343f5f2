package api

import (
	"net/http"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

func rulesetRoutes() []route {
	const tag = "Rulesets"
	return []route{
		newRoute[none, campaign.Page[RulesetSummary]](operation{
			id: "listRulesets", tag: tag, path: "/v1/rulesets", access: open,
			summary: "List the games",
			doc:     "There is only ever one page.",
		}, http.MethodGet, func(x *exchange) error {
			x.send(x.answer(mapPage(campaign.Page[game.Ruleset]{Items: x.svc.Rulesets()}, summarise)))
			return nil
		}),
		newRoute[none, game.Reference](operation{
			id: "getRuleset", tag: tag, path: "/v1/rulesets/{id}", access: open,
			summary: "Describe a game",
			doc: "Its actions, modifiers, tables, house rules, rule ids and forms, with Russian and English names: " +
				"enough to build a client that knows no rules.",
		}, http.MethodGet, func(x *exchange) error {
			ruleset, err := x.svc.Ruleset(x.pathText("id"))
			if err == nil {
				x.send(x.answer(ruleset.Reference()))
			}
			return err
		}),
	}
}

// RulesetSummary names a game.
type RulesetSummary struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	NameEN string `json:"name_en"`
}

func summarise(rs game.Ruleset) RulesetSummary { return RulesetSummary(rs.Reference().Term) }
