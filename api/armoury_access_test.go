package api_test

const revolver = `{"name": "Револьвер", "kind": "ranged", "damage": "1d10+3", "range": 20, "magazine": 6, "spare": 12}`

var armouryAccess = map[string]access{
	"createGear":     {may: gm, body: `{"weapon": ` + revolver + `, "listed": true}`},
	"addStarterGear": {may: gm, body: `{"listed": true}`},
	"listGear":       {may: anyMember, prepare: withGear},
	"getGear":        {may: anyMember, prepare: withGear},
	"updateGear":     {may: gm, body: `{"weapon": {"damage": "1d10+4"}}`, prepare: withGear},
	"deleteGear":     {may: gm, prepare: withGear},
	"cloneCharacter": {may: gm, body: `{"name": "Двойник", "template": true}`},
	"ruleOnParty":    {may: gm, body: `{"characters": ["$characters"], "reason": "Привал", "changes": [{"kind": "rest"}, {"kind": "weapon", "from": "Револьвер"}]}`, prepare: withGear},
	"awardParty":     {may: gm, ruleset: "d6", body: `{"characters": ["$characters"], "experience": 100, "missions": 1}`},
}

func withGear(s *stage) { s.post("gear", s.Path+"/gear", `{"weapon": `+revolver+`, "listed": true}`) }
