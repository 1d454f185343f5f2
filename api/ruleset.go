package api

import (
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

func rulesetRoutes() []route {
	const tag = "Rulesets"
	return []route{
		get(operation{
			id: "listRulesets", tag: tag, path: "/v1/rulesets", access: open,
			summary: "List the games",
			doc:     "There is only ever one page.",
		}, func(x *exchange) (campaign.Page[RulesetSummary], error) {
			return campaign.Page[RulesetSummary]{Items: lists.Map(x.svc.Rulesets(), summarise)}, nil
		}),
		get(operation{
			id: "getRuleset", tag: tag, path: "/v1/rulesets/{id}", access: open,
			summary: "Describe a game",
			doc: "Its actions, modifiers, tables, house rules, rule ids and forms, with Russian and English names: " +
				"enough to build a client that knows no rules.",
		}, func(x *exchange) (game.Reference, error) {
			ruleset, err := x.svc.Ruleset(x.pathText("id"))
			if err != nil {
				return game.Reference{}, err
			}
			return *ruleset.Reference(), nil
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
