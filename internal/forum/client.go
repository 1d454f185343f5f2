package forum

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"roundkeeper/domain"
	"roundkeeper/internal/outbound"
	"roundkeeper/internal/thread"
)

// Limits on what a forum can make us take in.
const (
	// MaxAnswer is in bytes, once any compression is undone.
	MaxAnswer = 8 << 20
	// One read takes in so many posts, and so much of their text.
	maxPosts, maxText = 100_000, 64 << 20
)

// Client makes requests of forums. It is safe for concurrent use.
type Client struct {
	// Transport must refuse the addresses that a GM may not reach. No redirect is followed.
	Transport http.RoundTripper
	// Timeout limits one request, with its answer.
	Timeout time.Duration
	// Turn waits until a host may be asked again.
	Turn func(ctx context.Context, host string) error
}

// ReadError is a forum's fault, or that of the way to it.
type ReadError struct {
	State thread.State
	// Detail holds no key, and none of the forum's own words.
	Detail string
	// Pause is how long the forum asked to be left alone.
	Pause time.Duration
}

func (f *ReadError) Error() string { return strings.TrimSpace(string(f.State) + " " + f.Detail) }

func failedAs(err error, states ...thread.State) bool {
	f, ok := errors.AsType[*ReadError](err)
	return ok && slices.Contains(states, f.State)
}

// lasting reports whether the forum has answered that it will not give something,
// so that it is worth asking in another way, and not worth asking again.
func lasting(err error) bool {
	return failedAs(err, thread.Gone, thread.Closed, thread.Moved, thread.NotATopic)
}

// get asks for a path under the forum's front page.
func (v *visit) get(ctx context.Context, path string) (body []byte, contentType string, _ error) {
	if v.bytes > maxText || len(v.posts) > maxPosts {
		return nil, "", &ReadError{State: thread.TooLarge}
	}
	address, err := url.Parse(v.Forum + path)
	if err != nil {
		return nil, "", &ReadError{State: thread.NotATopic}
	}
	if err := v.Turn(ctx, address.Host); err != nil {
		return nil, "", err
	}
	ctx, cancel := context.WithTimeout(ctx, v.Timeout)
	defer cancel()
	req := (&http.Request{Method: http.MethodGet, URL: address, Header: http.Header{"User-Agent": {"Roundkeeper"}}}).WithContext(ctx)
	if v.key != "" {
		req.Header.Set(serviceOf(v.Kind).keyHeader, v.key)
	}
	response, err := v.Transport.RoundTrip(req)
	if err != nil {
		return nil, "", broken(ctx, err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, "", v.refusal(response, address)
	}
	switch body, err = io.ReadAll(io.LimitReader(response.Body, MaxAnswer+1)); {
	case err != nil:
		return nil, "", broken(ctx, err)
	case len(body) > MaxAnswer:
		return nil, "", &ReadError{State: thread.TooLarge, Detail: fmt.Sprintf("> %d MB", MaxAnswer>>20)}
	}
	return body, response.Header.Get("Content-Type"), nil
}

func (v *visit) getJSON(ctx context.Context, path string, into any) error {
	body, _, err := v.get(ctx, path)
	if err == nil && json.Unmarshal(body, into) != nil {
		return &ReadError{State: thread.NotATopic}
	}
	return err
}

// broken explains a request that got no whole answer. The error's own words stay
// out, since they can tell of the operator's network.
func broken(ctx context.Context, err error) *ReadError {
	switch {
	case errors.Is(err, outbound.ErrPrivate):
		return &ReadError{State: thread.Private}
	case ctx.Err() != nil:
		return &ReadError{State: thread.Slow}
	}
	return &ReadError{State: thread.Unreachable}
}

var loginPage = regexp.MustCompile(`(?i)\blogin\b`)

// refusal explains any status but 200.
func (v *visit) refusal(response *http.Response, asked *url.URL) *ReadError {
	status := response.StatusCode
	f := &ReadError{State: thread.NotATopic, Detail: fmt.Sprint("HTTP ", status)}
	switch to, err := asked.Parse(response.Header.Get("Location")); {
	case status/100 == 3 && err == nil && loginPage.MatchString(to.RequestURI()):
		f.State = thread.Closed
	case status/100 == 3 && err == nil:
		f.State, f.Detail = thread.Moved, domain.Clip(storable(to.Scheme+"://"+to.Host))
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		f.State = thread.Closed
	case status == http.StatusNotFound, status == http.StatusGone:
		f.State = thread.Gone
	case status == http.StatusTooManyRequests:
		f.State = thread.Throttled
	case status >= http.StatusInternalServerError, status == http.StatusRequestTimeout:
		f.State = thread.Unreachable
	}
	f.Pause = outbound.RetryAfter(response.Header.Get("Retry-After"))
	return f
}
