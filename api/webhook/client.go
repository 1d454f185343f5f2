package webhook

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"roundkeeper/api/render"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/outbound"
)

const (
	// maxAnswer leaves room for a forum that answers with the post it has made.
	maxAnswer = 1 << 20
	// maxProblem is how many characters of an error are recorded.
	maxProblem = 300
)

// parcel is a delivery's next part, on its way to a webhook.
type parcel struct {
	hook     campaign.Webhook
	delivery campaign.Delivery
	// sender is this server's public URL.
	sender string
}

func (p parcel) text() string { return p.delivery.Parts[p.delivery.Sent] }

// letter is a POST to a destination.
type letter struct {
	// url, if set, stands in for the webhook's. path and query are added to its own.
	url    string
	path   string
	query  url.Values
	header map[string]string
	body   []byte
}

// answer is what a destination said.
type answer struct {
	status int
	header http.Header
	body   []byte
}

// verdict is what an attempt means.
type verdict struct {
	outcome campaign.AttemptOutcome
	status  int
	// problem is empty for a success.
	problem string
	// wait is how long the destination asked to be left alone.
	wait time.Duration
	// newChat is the id to which a Telegram chat has moved.
	newChat int64
	// limit is the longest message that the destination takes, if it has refused a longer one.
	limit int
}

// Network says what deliveries may reach, and how.
type Network struct {
	// AllowPrivate lets them reach addresses that are not public.
	AllowPrivate bool
	// Proxy carries the requests to ProxyHosts, whose addresses are not checked.
	Proxy      *url.URL
	ProxyHosts []string
}

// client makes the requests.
type client struct {
	transport *outbound.Transport
	timeout   time.Duration
}

func newClient(network Network, timeout time.Duration) *client {
	return &client{transport: outbound.NewTransport(outbound.Network(network)), timeout: timeout}
}

func (c *client) close() { c.transport.CloseIdleConnections() }

// send makes one attempt. The verdict holds no credential.
func (c *client) send(ctx context.Context, p parcel) verdict {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	v := verdict{outcome: campaign.AttemptFailed}
	switch a, err := c.post(ctx, p); {
	case err == nil:
		v = services[p.hook.Kind].judge(a)
	case errors.Is(err, outbound.ErrPrivate):
		v.problem = outbound.ErrPrivate.Error()
	case ctx.Err() != nil:
		v.problem = "timeout: no answer within " + c.timeout.String()
	default:
		v.problem = err.Error()
	}
	v.problem = redact(v.problem, p.hook.Credentials)
	return v
}

// post goes straight to the transport, which follows no redirect, and whose
// errors do not quote the URL.
func (c *client) post(ctx context.Context, p parcel) (answer, error) {
	l, err := services[p.hook.Kind].write(p)
	if err != nil {
		return answer{}, err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, cmp.Or(l.url, p.hook.URL()), bytes.NewReader(l.body))
	if err != nil {
		return answer{}, errors.New("the URL cannot be read")
	}
	l.address(req)
	response, err := c.transport.RoundTrip(req)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if err != nil {
		body = nil // the status alone must do
	}
	return answer{response.StatusCode, response.Header, body}, nil
}

func (l letter) address(req *http.Request) {
	if l.path != "" {
		req.URL.Path, req.URL.RawPath = strings.TrimRight(req.URL.Path, "/")+l.path, ""
	}
	if len(l.query) > 0 {
		query := req.URL.Query()
		maps.Copy(query, l.query)
		req.URL.RawQuery = query.Encode()
	}
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("User-Agent", "Roundkeeper")
	for name, value := range l.header {
		req.Header.Set(name, value)
	}
}

// verdict reads an answer as plain HTTP. explanations are the destination's own.
func (a answer) verdict(explanations ...string) verdict {
	v := verdict{outcome: campaign.AttemptFailed, status: a.status}
	if a.status/100 == 2 {
		v.outcome = campaign.AttemptDelivered
		return v
	}
	if a.status/100 == 3 {
		explanations = []string{"redirects are not followed, so give the final URL"}
	}
	v.problem = strings.TrimSpace(fmt.Sprint(a.status, " ", http.StatusText(a.status)))
	if said := strings.Join(explanations, "; "); said != "" {
		v.problem += ": " + said
	}
	if a.status == http.StatusGone {
		v.outcome = campaign.AttemptGone
	}
	return v.askedToWait(outbound.RetryAfter(a.header.Get("Retry-After")))
}

// askedToWait takes the longer of two waits. A 429 that names one is no failure.
func (v verdict) askedToWait(wait time.Duration) verdict {
	if v.wait = max(v.wait, wait); v.wait > 0 && v.status == http.StatusTooManyRequests {
		v.outcome = campaign.AttemptThrottled
	}
	return v
}

func seconds(n float64) time.Duration {
	if n > 0 {
		return time.Duration(min(n, longestPause.Seconds()) * float64(time.Second))
	}
	return 0
}

// redact makes a problem fit to store and to show. A destination may well quote
// the key that it refuses.
func redact(problem string, c campaign.WebhookCredentials) string {
	secrets := []string{c.URL, c.Secret, c.APIKey, c.BotToken, c.InboundSecret}
	if u, err := url.Parse(c.URL); err == nil && strings.Trim(u.Path, "/") != "" {
		secrets = append(secrets, path.Base(u.Path))
	}
	if _, key, found := strings.Cut(c.BotToken, ":"); found {
		secrets = append(secrets, key)
	}
	for _, secret := range secrets {
		if secret != "" {
			problem = strings.NewReplacer(secret, "…", url.QueryEscape(secret), "…").Replace(problem)
		}
	}
	letters := []rune(render.OneLine(problem))
	return string(letters[:min(len(letters), maxProblem)])
}
