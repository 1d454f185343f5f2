package webhook_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/api/render"
	"roundkeeper/api/webhook"
	"roundkeeper/app"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres"
)

// notify sends a body as Discourse's own webhook does.
func (h hook) notify(event, secret, body string) apitest.Response {
	h.t.Helper()
	return h.GM.As("").With("X-Discourse-Event", event).With("X-Discourse-Event-Signature", signature(secret, body)).
		Do(http.MethodPost, h.path+"/inbound", body)
}

func signature(secret, body string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(body))
	return fmt.Sprintf("sha256=%x", mac.Sum(nil))
}

const inboundSecret = "in" + credential

func postBody(id, version int, author, raw string) string {
	return fmt.Sprintf(`{"post": {"id": %d, "topic_id": 7, "post_number": %d, "post_type": 1, "version": %d, "username": %q, "raw": %q, "name": null}}`,
		id, id+100, version, author, raw)
}

// write tells of a post in the topic; any version but the first is an edit.
func (h hook) write(id, version int, author, raw string) apitest.Response {
	h.t.Helper()
	event := "post_created"
	if version > 1 {
		event = "post_edited"
	}
	return h.notify(event, inboundSecret, postBody(id, version, author, raw))
}

func TestOnlySignedPostsInTheTopicAreRun(t *testing.T) {
	t.Parallel()
	h := attach(t, apitest.Start(t, brisk).NewTable("d100"), "discourse")
	h.AddPlayer("Бот", "Dice_Bot")
	const roll = "[roll]2d6[/roll]"
	body := postBody(1, 1, "oleg", roll)
	h.notify("post_created", "another secret", body).Refused(401, "bad_signature")
	h.notify("post_created", "another secret", "{").Refused(401, "bad_signature")
	h.GM.Do(http.MethodPost, h.path+"/inbound", body).Refused(401, "bad_signature")
	h.notify("post_created", inboundSecret, "{").Refused(400, "bad_json")
	for _, ignored := range []apitest.Response{
		h.notify("ping", inboundSecret, `{"ping":"OK"}`),
		h.notify("post_destroyed", inboundSecret, body),
		h.notify("post_created", inboundSecret, strings.Replace(body, `"topic_id": 7`, `"topic_id": 8`, 1)),
		h.notify("post_created", inboundSecret, strings.Replace(body, `"post_type": 1`, `"post_type": 4`, 1)),
		h.write(2, 1, "Dice_Bot", roll),
		h.write(3, 1, "oleg", "Олег молчит."),
		h.write(4, 1, "reader", "Отличная игра!"),
		h.write(5, 1, "reader", "[quote=\"oleg\"]\n"+roll+"\n[/quote]\nВот это бросок!"),
	} {
		ignored.OK().Has("answered", "false")
	}
	h.GM.Get(h.Path+"/rolls").Has("items", "[]")
	if posted := h.settle(); len(posted) != 0 {
		t.Errorf("posted %q", posted)
	}

	h.GM.Patch(h.path, `{"enabled": false}`).OK()
	h.write(6, 1, "oleg", roll).Refused(409, "webhook_disabled")
	h.GM.Patch(h.path, `{"enabled": true, "inbound_secret": null}`).OK()
	h.notify("post_created", "", body).Refused(404, "not_found")
}

func TestAPostIsAnsweredOnceHoweverOftenItComes(t *testing.T) {
	t.Parallel()
	h, seen := attach(t, apitest.Start(t, brisk).NewTable("d100"), "discourse"), 0
	const text = "[roll]2d6 first[/roll] [тест]Левитация[/тест]"
	var repeats sync.WaitGroup
	for range 4 {
		repeats.Go(func() { h.write(1, 1, "oleg", text) })
	}
	repeats.Wait()
	onceInOrder(t, []string{oneMessage(t, h.news(&seen))}, "first", "не выполнена", "Уклонение")
	if to := gjson.Get(h.got()[0].body, "reply_to_post_number").Raw; to != "101" {
		t.Errorf("the reply is to post %q", to)
	}

	h.write(1, 2, "oleg", "Олег ныряет. "+text).OK().Has("answered", "false")
	h.write(1, 3, "oleg", strings.Replace(text, "Левитация", "Уклонение", 1)).OK().Has("answered", "true")
	if mended := oneMessage(t, h.news(&seen), "Уклонение"); strings.Contains(mended, "first") {
		t.Errorf("the old roll is posted again: %s", mended)
	}
	h.write(1, 1, "oleg", text).OK().Has("answered", "false")
	h.GM.Get(h.Path+"/rolls").Has("items.#", "1")
	h.GM.Get(h.Path+"/tests").Has("items.#", "1")

	for range 2 {
		h.write(2, 1, "stranger", "[roll]d6[/roll]").OK()
	}
	oneMessage(t, h.news(&seen), "stranger")
}

func TestReceiveRunsAnEditWithNobodyToAskWhoseItIs(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	h := attach(t, server.NewTable("d100"), "discourse")
	var id domain.ID
	if err := id.UnmarshalText([]byte(path.Base(h.path))); err != nil {
		t.Fatal(err)
	}
	store, err := postgres.Open(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	service := campaign.NewService(campaign.Config{Store: store, Rulesets: app.Rulesets(), Wording: render.EventText})
	body := postBody(1, 2, "oleg", "[roll]2d6[/roll]")
	header := http.Header{"X-Discourse-Event": {"post_edited"}, "X-Discourse-Event-Signature": {signature(inboundSecret, body)}}
	if got, err := webhook.Receive(t.Context(), service, id, header, []byte(body)); err != nil || !got.Answered {
		t.Errorf("got %+v, %v; want an answer", got, err)
	}
	h.GM.Get(h.Path+"/rolls").Has("items.#", "1")
	h.GM.Get(h.Path+"/threads").Has("items", "[]")
}

func TestASealedPlanIsAcknowledgedButNotTold(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t, brisk).NewTable("d100")
	table.Skirmish("")
	h := attach(t, table, "discourse")
	h.write(1, 1, "oleg", "[заявка]Прицеливание 2[/заявка]").OK()
	if reply := oneMessage(t, h.settle(), "Заявка принята", "Олег"); strings.Contains(reply, "Прицеливание") {
		t.Errorf("the plan is told: %s", reply)
	}
}

func TestRepliesKeepTheirPlaceThroughAnOutageAndARestart(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	h := attach(t, server.NewTable("d100"), "discourse")
	chat := attach(t, h.Table, "discord")
	h.answer(reply{status: 502})
	h.roll("first")
	h.awaitRequests(1)
	h.roll("second")
	h.write(1, 1, "oleg", "[roll]d6 third[/roll]").OK()
	h.write(2, 1, "вера", "[roll]много[/roll]").OK()
	h.roll("fourth")
	server.Restart()
	h.answer(h.success)
	onceInOrder(t, h.settle(), "first", "second", "third", "не выполнена", "fourth")
	onceInOrder(t, chat.settle(), "first", "second", "third", "fourth")
}
