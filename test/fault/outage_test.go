package fault

import (
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"roundkeeper/api/apitest"
	"roundkeeper/postgres/pgtest"
)

// queryTimeout is the server's. An answer that takes less did not wait for it.
const queryTimeout = 10 * time.Second

type request struct {
	client             apitest.Client
	method, path, body string
}

func (r request) send() apitest.Response { return r.client.Do(r.method, r.path, r.body) }

// sendTogether sends all the requests at once, and checks each answer.
func sendTogether(requests []request, check func(request, apitest.Response)) {
	var senders sync.WaitGroup
	for _, r := range requests {
		senders.Go(func() { check(r, r.send()) })
	}
	senders.Wait()
}

func wantUnavailable(t *testing.T) func(request, apitest.Response) {
	t.Helper()
	return func(r request, answer apitest.Response) {
		if answer.Status != http.StatusServiceUnavailable || answer.Header.Get("Retry-After") == "" {
			t.Errorf("%s %s: got %d with Retry-After %q, want 503 with one: %.200s", r.method, r.path, answer.Status, answer.Header.Get("Retry-After"), answer.Body)
		}
	}
}

// everyKindOfRequest holds one for each way in which a route reaches the
// database. All succeed while it is there, however often they are sent.
func everyKindOfRequest(server *apitest.Server, table *apitest.Table) []request {
	gm, get, post := table.GM.Client, http.MethodGet, http.MethodPost
	fight, roll := table.Skirmish(""), gm.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK().Text("id")
	gone := server.NewTable("d6")
	export := gone.GM.Get(gone.Path + "/export").OK().Body
	gone.GM.Delete(gone.Path).OK()
	return []request{
		{server.Anonymous, get, "/readyz", ""},
		{server.Admin, get, "/v1/campaigns", ""},
		{server.Admin, post, "/v1/campaigns", `{"name": "Новая", "ruleset": "d6"}`},
		{server.Admin.With("Idempotency-Key", "import"), post, "/v1/imports", export},
		{gm, get, "/v1/me", ""},
		{gm, get, fight, ""},
		{gm, get, table.Path + "/events", ""},
		{gm, get, table.Path + "/export", ""},
		{gm, get, "/v1/rolls/" + roll + "/report", ""},
		{gm, http.MethodHead, table.Path + "/stream", ""},
		{gm, post, "/v1/tickets", `{}`},
		{gm, post, table.Path + "/odds", `{"expression": "2d6"}`},
		{gm, post, fight + "/simulations", `{"runs": 1}`},
		{gm, post, table.Path + "/rolls", `{"expression": "d6"}`},
		{gm, post, table.Path + "/rolls", `{"expression": "d8"}`},
		{gm.With("Idempotency-Key", "round"), post, fight + "/rounds", `{}`},
		{gm, http.MethodPatch, table.Path, `{"name": "Другая"}`},
		{table.Integration.Client, post, table.Path + "/posts", `{"source": "forum", "post_id": "1", "author": "oleg", "text": "/roll d6"}`},
		{server.Anonymous, get, "/r/" + roll, ""},
		{server.Anonymous, get, "/r/" + roll + ".png", ""},
		{server.Anonymous, get, "/r/" + roll + ".json", ""},
		{server.Anonymous, get, "/e/" + strings.TrimPrefix(fight, "/v1/encounters/"), ""},
	}
}

func TestWhilePostgresIsAway(t *testing.T) {
	t.Parallel()
	for name, outage := range map[string]struct{ begin, end func(*proxy) }{
		"refusing connections": {(*proxy).refuse, (*proxy).listen},
		"answering nothing":    {(*proxy).blackHole, (*proxy).speak},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			line, database := proxied(t, pgtest.URL(t))
			server := apitest.StartOn(t, database)
			table := server.NewTable("d100")
			requests := everyKindOfRequest(server, table)
			wantSuccess := func(r request, answer apitest.Response) {
				if answer.Status/100 != 2 {
					t.Errorf("%s %s: got %d: %.200s", r.method, r.path, answer.Status, answer.Body)
				}
			}
			sendTogether(requests, wantSuccess) // which also fills the pool
			stream, opened := table.GM.Stream(table.Path + "/stream?kind=test")
			opened.OK()

			outage.begin(line)
			start := time.Now()
			sendTogether(requests, wantUnavailable(t))
			sendTogether(requests, wantUnavailable(t))
			if took := time.Since(start); took >= queryTimeout {
				t.Errorf("the refusals took %v, as long as queries that time out", took)
			}
			server.Anonymous.Get("/healthz").OK()
			server.Anonymous.Get("/v1/rulesets").OK()
			server.Admin.Get("/metrics").OK()

			outage.end(line)
			apitest.Eventually(t, "the server is ready", func() bool { return server.Anonymous.Get("/readyz").Status == http.StatusOK })
			sendTogether(requests, wantSuccess)
			made := table.Vera.Post(table.Path+"/tests", `{"character": %q, "skill": "dodge"}`, table.Vera.Character).OK()
			if event := stream.Next(); event.Get("proof").Int() != made.Get("proof.index").Int() {
				t.Errorf("the stream from before the outage gave %q, want the test made after it", event.Raw)
			}
		})
	}
}

// Both take ten seconds, so they share them.
func TestABlockedQueryAndASlowClientAreTimedOut(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	table, other := server.NewTable("d6"), server.NewTable("d6")
	slow, err := net.Dial("tcp", strings.TrimPrefix(server.URL, "http://"))
	must(t, err)
	defer slow.Close()
	_, err = io.WriteString(slow, "GET /healthz HTTP/1.1\r\nHost: localhost\r\n")
	must(t, err)

	unlock := execute(t, server.Database, `BEGIN; SELECT FROM campaigns WHERE campaign_id = '`+table.ID+`' FOR UPDATE`)
	roll := request{table.GM.Client, http.MethodPost, table.Path + "/rolls", `{"expression": "d6"}`}
	start, refused := time.Now(), make(chan struct{})
	go func() {
		defer close(refused)
		sendTogether([]request{roll, roll, roll, roll}, wantUnavailable(t))
	}()
	awaitBlocked(t, server.Database, 1)
	other.GM.Post(other.Path+"/rolls", `{"expression": "d6"}`).OK()
	receive(t, "the commands are refused", refused)
	if took := time.Since(start); took >= 3*queryTimeout {
		t.Errorf("the commands took %v: each waited out the time-out of those before it", took)
	}
	awaitBlocked(t, server.Database, 0)
	unlock()
	roll.send().OK().Has("proof.index", "1")

	must(t, slow.SetReadDeadline(time.Now().Add(time.Minute)))
	if answer, err := io.ReadAll(slow); errors.Is(err, os.ErrDeadlineExceeded) || strings.Contains(string(answer), "200 OK") {
		t.Errorf("a client that never ends its headers got %q, %v; want to be hung up on", answer, err)
	}
}
