package api_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"

	"roundkeeper/api/apitest"
)

// The address guard is on, so the one webhook that is enabled reaches nothing.
func withWebhook(s *stage) {
	s.post("webhooks", s.Path+"/webhooks", `{"kind": "standard", "url": "`+s.server.URL+`/hook"}`)
}

func withDelivery(s *stage) {
	withWebhook(s)
	s.post("delivery", "/v1/webhooks/$webhooks/ping", `{}`)
}

const discoursePost = `{"post": {"id": 311, "topic_id": 7, "post_number": 12, "version": 1, "username": "oleg", "raw": "[бросок]2д6[/бросок]"}}`

// withSigningForum makes the caller with no token the forum.
func withSigningForum(s *stage) {
	s.post("webhooks", s.Path+"/webhooks", `{"kind": "discourse", "url": "`+s.server.URL+`",
		"api_key": "key", "api_username": "dice_bot", "topic_id": 7, "inbound_secret": "shared"}`)
	mac := hmac.New(sha256.New, []byte("shared"))
	mac.Write([]byte(discoursePost))
	s.server.Anonymous = s.server.Anonymous.
		With("X-Discourse-Event", "post_created").With("X-Discourse-Event-Signature", fmt.Sprintf("sha256=%x", mac.Sum(nil)))
}

var webhookAccess = map[string]access{
	"receivePost": {may: "N", body: discoursePost, prepare: withSigningForum, refusals: map[rune]int{
		'G': 401, 'P': 401, 'O': 401, 'S': 401, 'I': 401, 'A': 401, 'F': 401,
	}},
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
