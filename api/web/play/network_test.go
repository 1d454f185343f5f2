//go:build e2e

package play_test

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
)

// loss is what a network does to commands.
type loss int32

const (
	losesNothing  loss = iota
	losesAnswers       // the server carries them out, and the browser hears nothing
	losesRequests      // they never reach the server
)

// network stands between a browser and the server, and fails as a phone's does.
type network struct {
	url   string
	proxy *httputil.ReverseProxy
	loss  atomic.Int32
	// era counts the stalls. A stream from an earlier one stays open and carries nothing.
	era atomic.Int32
}

func newNetwork(t *testing.T, server string) *network {
	t.Helper()
	target, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	n := &network{proxy: httputil.NewSingleHostReverseProxy(target)}
	n.proxy.ErrorLog = log.New(io.Discard, "", 0) // every reload cuts a request short
	front := httptest.NewServer(n)
	t.Cleanup(front.Close)
	n.url = front.URL
	return n
}

// seatBehind is seat on a network of the member's own.
func seatBehind(t *testing.T, member apitest.Member) (user, *network) {
	t.Helper()
	n := newNetwork(t, member.URL)
	member.URL = n.url
	u := seat(t, member)
	u.provokes("net::ERR_")
	return u, n
}

func (n *network) set(l loss) { n.loss.Store(int32(l)) }

// stall silences the streams that are open, with no reset.
func (n *network) stall() { n.era.Add(1) }

func (n *network) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch l := loss(n.loss.Load()); {
	case strings.HasSuffix(r.URL.Path, "/stream"):
		n.proxy.ServeHTTP(stalling{w, n, n.era.Load()}, r)
	case l == losesNothing || r.Header.Get("Idempotency-Key") == "":
		n.proxy.ServeHTTP(w, r)
	case l == losesAnswers:
		n.proxy.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	default:
		panic(http.ErrAbortHandler)
	}
}

type stalling struct {
	http.ResponseWriter
	network *network
	era     int32
}

func (s stalling) Write(p []byte) (int, error) {
	if s.network.era.Load() != s.era {
		return len(p), nil
	}
	return s.ResponseWriter.Write(p)
}

func (s stalling) Unwrap() http.ResponseWriter { return s.ResponseWriter }

const noAnswer = "The server does not answer"

// pressUnanswered presses a button whose command the network loses, and waits until the page says so.
func (u user) pressUnanswered(n *network, l loss, label string) {
	u.t.Helper()
	n.set(l)
	u.click(u.pressable(label))
	u.in("body").see(noAnswer)
}

// reconnect mends the network, and waits until the page has its answer.
func (u user) reconnect(n *network) {
	u.t.Helper()
	n.set(losesNothing)
	u.in("body").unsee(noAnswer)
	u.settle()
}

// insist clicks a button though the page is busy.
func (u user) insist(label string) {
	u.t.Helper()
	u.await(js(`[...document.querySelectorAll(%s + " button")].filter((b) => b.checkVisibility() && b.textContent === %s).map((b) => b.click()).length`, u.scope, label))
}

func (u user) reload() {
	u.t.Helper()
	u.Do(chromedp.Reload())
}
