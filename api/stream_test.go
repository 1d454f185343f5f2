package api_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5/middleware"
	"github.com/tidwall/gjson"

	"roundkeeper/api"
	"roundkeeper/api/apitest"
	"roundkeeper/api/render"
	"roundkeeper/app"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres"
)

func readEvents(stream *apitest.Stream, n int) []gjson.Result {
	events := make([]gjson.Result, n)
	for i := range events {
		events[i] = stream.Next()
	}
	return events
}

// wantEnd reads a stream until the server ends it.
func wantEnd(t *testing.T, stream *apitest.Stream, forbidden string) {
	t.Helper()
	for e := stream.Next(); e.Exists(); e = stream.Next() {
		if strings.Contains(e.Raw, forbidden) {
			t.Errorf("the stream went on to %s", e.Raw)
		}
	}
}

func TestAStreamIsTheLogAcrossServersWithNoGapOrRepeat(t *testing.T) {
	server, table := newTable(t, "d100")
	other := apitest.StartOn(t, server.Database)
	stream, opened := table.Vera.On(other).Stream(table.Path + "/stream")
	wantEqual(t, "buffering", opened.Header.Get("X-Accel-Buffering"), "no")
	roll := func(n int) {
		for _, got := range together(n, func(i int) apitest.Response {
			return table.GM.Post(table.Path+"/rolls", `{"expression": "d6", "secret": %t}`, i%4 == 0)
		}) {
			got.OK()
		}
	}
	roll(20)
	got := readEvents(stream, len(table.Vera.All(table.Path+"/events")))

	// It resumes past more events than one batch holds.
	other.Restart()
	wantEnd(t, stream, `"seq"`)
	for range 7 {
		roll(32)
	}
	want := table.Vera.All(table.Path + "/events")
	stream, _ = table.Vera.On(other).With("Last-Event-ID", got[len(got)-1].Get("seq").Raw).Stream(table.Path + "/stream?after=0")
	got = append(got, readEvents(stream, len(want)-len(got))...)
	wantTexts(t, "the stream", texts(got, "@this"), texts(want, "@this")...)
}

func TestRevokingATokenEndsItsStreamsAndTickets(t *testing.T) {
	server, table := newTable(t, "d100")
	other := apitest.StartOn(t, server.Database)
	ticket := table.Vera.Post("/v1/tickets", ``).OK().Text("ticket")
	path := table.Path + "/stream?ticket=" + ticket
	byTicket, _ := other.Anonymous.Stream(path)
	byToken, _ := table.Vera.Stream(table.Path + "/stream")
	wantEqual(t, "the first event", byTicket.Next().Get("kind").String(), "campaign_created")

	server.Anonymous.Get(table.Path+"/events?ticket="+ticket).Refused(http.StatusUnauthorized, "unauthenticated")
	server.Anonymous.As(ticket).Get("/v1/me").Refused(http.StatusUnauthorized, "unauthenticated")
	_, forged := server.Anonymous.Stream(strings.ReplaceAll(path, table.Vera.ID, table.GM.ID))
	forged.Refused(http.StatusUnauthorized, "unauthenticated")

	table.GM.Post("/v1/members/"+table.Vera.ID+"/token", ``).OK()
	table.GM.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "после"}`).OK()
	wantEnd(t, byTicket, "после")
	wantEnd(t, byToken, "после")
	_, stale := other.Anonymous.Stream(path)
	stale.Refused(http.StatusUnauthorized, "unauthenticated")
}

func TestAReaderWhoNeverReadsHoldsUpNobody(t *testing.T) {
	_, table := newTable(t, "d100")
	stalled, _ := table.Vera.Stream(table.Path + "/stream")
	defer stalled.Close()
	// Over 10 MB, which is more than the sockets between them hold.
	for range 200 {
		table.GM.Post(table.Path+"/rolls", `{"expression": "1000d10000"}`).OK()
	}
	last := table.GM.Get(table.Path).Text("last_seq")
	lively, _ := table.Oleg.Stream(table.Path + "/stream?after=" + last)
	table.GM.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
	wantEqual(t, "the next event", lively.Next().Get("data.expression").String(), "1d6")
}

func TestAQuietStreamSendsTheHeartbeatsThatWereAskedFor(t *testing.T) {
	_, table := newTable(t, "d6")
	last := table.Vera.Get(table.Path).Text("last_seq")
	stream, _ := table.Vera.Stream(table.Path + "/stream?heartbeat=1&after=" + last)
	wantEqual(t, "a heartbeat's data", stream.Next().Raw, "{}")
	table.Vera.Get(table.Path+"/stream?heartbeat=0").Refused(422, "bad_parameter")
}

func TestAStreamEndsWhenItsReaderHangsUp(t *testing.T) {
	server, table := newTable(t, "d6")
	open := func(n string) func() bool {
		return func() bool {
			return strings.Contains(server.Admin.Get("/metrics").Body, "roundkeeper_streams_open "+n+"\n")
		}
	}
	stream, _ := table.Vera.Stream(table.Path + "/stream?heartbeat=60")
	apitest.Eventually(t, "one stream is open", open("1"))
	stream.Close()
	apitest.Eventually(t, "none is open", open("0"))
}

func TestAStreamGoesThroughTheMiddlewareOfAProgramThatMountsTheAPI(t *testing.T) {
	server, table := newTable(t, "d6")
	store, err := postgres.Open(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	service := campaign.NewService(campaign.Config{Store: store, Rulesets: app.Rulesets(), Wording: render.EventText})
	handler := api.NewServer(api.Config{Service: service, Log: slog.New(slog.DiscardHandler), Metrics: api.NewMetrics()})
	host := httptest.NewServer(middleware.Compress(1, "text/event-stream")(handler))
	t.Cleanup(host.Close)

	vera := table.Vera.Client
	vera.URL = host.URL
	stream, _ := vera.Stream(table.Path + "/stream?after=" + table.GM.Get(table.Path).Text("last_seq"))
	defer stream.Close()
	table.GM.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
	wantEqual(t, "the next event", stream.Next().Get("data.expression").String(), "1d6")
}
