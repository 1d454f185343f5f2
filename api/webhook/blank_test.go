package webhook_test

import (
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

const abuse = "abuse"

func (h hook) blankAll() {
	h.t.Helper()
	for _, roll := range h.GM.All(h.Path + "/rolls") {
		if roll.Get("reason").Str == abuse {
			h.GM.Patch("/v1/rolls/"+roll.Get("id").Str, `{"reason": ""}`).OK()
		}
	}
}

// wantNoAbuse looks in some texts, and in all that the webhook has stored.
func (h hook) wantNoAbuse(texts []string) {
	h.t.Helper()
	if all := strings.Join(texts, "\n") + h.GM.Get(h.path+"/deliveries").OK().Body; strings.Contains(all, abuse) {
		h.t.Errorf("the blanked reason is still told: %s", all)
	}
}

func TestAWaitingMessageLosesABlankedReason(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	for _, kind := range []string{"standard", "discord"} {
		h := attach(t, server.NewTable("d100"), kind)
		h.answer(reply{status: 502})
		h.roll(abuse, "second")
		h.awaitRequests(1)
		h.blankAll()
		h.awaitRequests(len(h.got()) + 2) // the first may have been on its way
		h.answer(h.success)
		posted := h.settle()
		h.wantNoAbuse(posted)
		if all := strings.Join(posted, ""); strings.Count(all, "бросает") != 2 || !strings.Contains(all, "second") {
			t.Errorf("%s should be told of two rolls: %s", kind, all)
		}
	}
}

func TestARedeliveryLosesABlankedReason(t *testing.T) {
	t.Parallel()
	h := attach(t, apitest.Start(t, brisk).NewTable("d100"), "discourse")
	h.write(1, 1, "oleg", "[roll]2d6 "+abuse+"[/roll] [roll]d8 kept[/roll] [тест]Левитация[/тест]").OK()
	secret := h.GM.Post(h.Path+"/rolls", `{"expression": "3d4", "reason": %q, "secret": true}`, abuse).OK()
	h.settle()
	h.GM.Post("/v1/rolls/"+secret.Text("id")+"/reveal", `{}`).OK()
	seen := len(h.settle())
	h.blankAll()
	h.wantNoAbuse(nil)

	for _, d := range h.GM.All(h.path + "/deliveries") {
		h.GM.Post(h.path+"/deliveries/"+d.Get("id").Str+"/redeliver", `{}`).OK()
	}
	again := h.settle()[seen:]
	h.wantNoAbuse(again)
	onceInOrder(t, again, "`2d6`", "kept", "не выполнена", "`3d4`")
}
