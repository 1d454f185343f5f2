package api_test

import "roundkeeper/api/apitest"

// The address guard is on, so the one webhook that is enabled reaches nothing.
func withWebhook(s *stage) {
	s.post("webhooks", s.Path+"/webhooks", `{"kind": "standard", "url": "`+s.server.URL+`/hook"}`)
}

func withDelivery(s *stage) {
	withWebhook(s)
	s.post("delivery", "/v1/webhooks/$webhooks/ping", `{}`)
}

var webhookAccess = map[string]access{
	"createWebhook":  {may: gm, body: `{"kind": "standard", "url": "https://bot.example.org/roundkeeper", "enabled": false}`},
	"listWebhooks":   {may: gm, prepare: withWebhook},
	"getWebhook":     {may: gm, prepare: withWebhook},
	"updateWebhook":  {may: gm, body: `{"enabled": false}`, prepare: withWebhook},
	"deleteWebhook":  {may: gm, prepare: withWebhook},
	"pingWebhook":    {may: gm, prepare: withWebhook},
	"listDeliveries": {may: gm, prepare: withDelivery},
	"redeliver":      {may: gm, prepare: withDelivery},
	"skipDelivery": {may: gm, prepare: func(s *stage) {
		withWebhook(s)
		withRoll(s)
		apitest.Eventually(s.GM.TB, "the roll is tried", func() bool {
			s.names["delivery"] = s.GM.Get(s.expand("/v1/webhooks/$webhooks/deliveries")).Text("items.0.id")
			return s.names["delivery"] != ""
		})
	}},
}
