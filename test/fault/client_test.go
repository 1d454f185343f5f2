package fault

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
)

// errInDoubt is a failure after which a client cannot know whether its command ran.
var errInDoubt = errors.New("no answer")

// clients sends each request to either server, as a load balancer would.
type clients struct {
	addrs [2]string
	http  *http.Client
	// sending tells whoever is listening that a command is on its way to a server.
	sending [2]chan struct{}

	keys, acknowledged, retries, replays atomic.Int64
	replayed                             sync.Map
}

func newClients(first, second string) *clients {
	return &clients{
		addrs: [2]string{first, second}, sending: [2]chan struct{}{make(chan struct{}), make(chan struct{})},
		http: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16}, Timeout: time.Minute},
	}
}

func (c *clients) String() string {
	return fmt.Sprintf("%d commands acknowledged, %d retries, %d answers replayed", c.acknowledged.Load(), c.retries.Load(), c.replays.Load())
}

// newKey makes a key that proxies look for. It must go in no body: the text of
// an event passes through them again when it is queued for delivery.
func (c *clients) newKey() string { return fmt.Sprintf("command-%08d", c.keys.Add(1)) }

func (c *clients) wasReplayed(key string) bool {
	_, ok := c.replayed.Load(key)
	return ok
}

// awaitProgress waits until play has gone on for a while.
func (c *clients) awaitProgress(t *testing.T, before string) {
	t.Helper()
	goal := c.acknowledged.Load() + 25
	apitest.Eventually(t, "play goes on before: "+before, func() bool { return c.acknowledged.Load() >= goal || t.Failed() })
	if t.Failed() {
		t.FailNow()
	}
}

// call is a GET, or a POST if it has a key.
type call struct{ token, path, key, body string }

// insist repeats a call until it is answered. Any refusal but "try again" is an error.
func (c *clients) insist(ctx context.Context, what call) (gjson.Result, error) {
	for giveUp := time.Now().Add(2 * time.Minute); ; time.Sleep(50 * time.Millisecond) {
		answer, err := c.try(ctx, what)
		if !errors.Is(err, errInDoubt) || ctx.Err() != nil || time.Now().After(giveUp) {
			return answer, err
		}
		c.retries.Add(1)
	}
}

func (c *clients) try(ctx context.Context, what call) (answer gjson.Result, err error) {
	server := rand.N(len(c.addrs))
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+c.addrs[server]+what.path, strings.NewReader(what.body))
	if err != nil {
		return answer, err
	}
	req.Header.Set("Authorization", "Bearer "+what.token)
	if what.key != "" {
		req.Method, req.GetBody = http.MethodPost, nil // or net/http would do the retrying
		req.Header.Set("Idempotency-Key", what.key)
		select {
		case c.sending[server] <- struct{}{}:
		default:
		}
	}
	response, err := c.http.Do(req)
	if err != nil {
		return answer, errors.Join(errInDoubt, err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	switch {
	case err != nil || response.StatusCode == http.StatusServiceUnavailable || gjson.GetBytes(body, "code").Str == "busy":
		return answer, errors.Join(errInDoubt, err)
	case response.StatusCode/100 != 2:
		return answer, fmt.Errorf("%s %s %s: status %d: %s", req.Method, what.path, what.body, response.StatusCode, body)
	case response.Header.Get("Idempotent-Replayed") != "":
		c.replays.Add(1)
		c.replayed.Store(what.key, true)
	}
	if what.key != "" {
		c.acknowledged.Add(1)
	}
	return gjson.ParseBytes(body), nil
}
