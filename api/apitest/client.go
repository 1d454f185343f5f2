package apitest

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// Each request has its own connection, so that none outlives a restart.
var httpClient = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

// Client sends requests with one token. It is a value: its methods that set
// something return a copy.
type Client struct {
	TB    testing.TB
	URL   string
	Token string

	header http.Header
}

// As returns the client with another token.
func (c Client) As(token string) Client {
	c.Token = token
	return c
}

// On returns the client pointed at another server.
func (c Client) On(s *Server) Client {
	c.URL = s.URL
	return c
}

// In returns the client reporting to another test, such as a subtest.
func (c Client) In(tb testing.TB) Client { //nolint:thelper // it only keeps tb
	c.TB = tb
	return c
}

// With returns the client with one more header.
func (c Client) With(name, value string) Client {
	if c.header = c.header.Clone(); c.header == nil {
		c.header = http.Header{}
	}
	c.header.Set(name, value)
	return c
}

// Open sends a request, and leaves the response's body for the caller to close.
func (c Client) Open(method, path string, body io.Reader) (*http.Response, error) {
	req, err := http.NewRequestWithContext(c.TB.Context(), method, c.URL+path, body)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		req.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for name := range c.header {
		req.Header.Set(name, c.header.Get(name))
	}
	return httpClient.Do(req)
}

// Do sends a request. It may be called from any goroutine.
func (c Client) Do(method, path, body string) Response {
	c.TB.Helper()
	r := Response{tb: c.TB, request: method + " " + path}
	response, err := c.Open(method, path, strings.NewReader(body))
	if err != nil {
		c.TB.Errorf("%s: %v", r.request, err)
		return r
	}
	defer response.Body.Close()
	read, err := io.ReadAll(response.Body)
	if err != nil {
		c.TB.Errorf("%s: %v", r.request, err)
	}
	r.Status, r.Header, r.Body = response.StatusCode, response.Header, string(read)
	return r
}

// Get sends a GET.
func (c Client) Get(path string) Response {
	c.TB.Helper()
	return c.Do(http.MethodGet, path, "")
}

// Delete sends a DELETE.
func (c Client) Delete(path string) Response {
	c.TB.Helper()
	return c.Do(http.MethodDelete, path, "")
}

// Post sends a POST whose body is formatted as by [fmt.Sprintf].
func (c Client) Post(path, format string, args ...any) Response {
	c.TB.Helper()
	return c.Do(http.MethodPost, path, fmt.Sprintf(format, args...))
}

// Patch sends a PATCH whose body is formatted as by [fmt.Sprintf].
func (c Client) Patch(path, format string, args ...any) Response {
	c.TB.Helper()
	return c.Do(http.MethodPatch, path, fmt.Sprintf(format, args...))
}

// All reads every page of a list.
func (c Client) All(path string) []gjson.Result {
	c.TB.Helper()
	if !strings.Contains(path, "?") {
		path += "?"
	}
	var items []gjson.Result
	for cursor := ""; ; {
		page := c.Get(path + "&limit=200&cursor=" + cursor).OK()
		items = append(items, page.Get("items").Array()...)
		if cursor = page.Text("next"); cursor == "" {
			return items
		}
	}
}

// Response is an answer. Paths into its body are those of package gjson.
type Response struct {
	Status int
	Header http.Header
	Body   string

	tb      testing.TB
	request string
}

// Get looks a value up.
func (r Response) Get(path string) gjson.Result { return gjson.Get(r.Body, path) }

// Text looks a value up, as a string.
func (r Response) Text(path string) string { return r.Get(path).String() }

// OK ends the test unless the request succeeded.
func (r Response) OK() Response {
	r.tb.Helper()
	if r.Status/100 != 2 {
		r.tb.Fatalf("%s: status %d: %s", r.request, r.Status, r.Body)
	}
	return r
}

// Refused fails the test unless the answer is a problem with this status and code.
func (r Response) Refused(status int, code string) Response {
	r.tb.Helper()
	if r.Status != status || r.Text("code") != code || r.Header.Get("Content-Type") != "application/problem+json" {
		r.tb.Errorf("%s: got %d %.400s, want %d %s", r.request, r.Status, r.Body, status, code)
	}
	return r
}

// Has fails the test unless the value at a path is this JSON, which is written
// with no spaces. An empty want means that there is no such value.
func (r Response) Has(path, want string) Response {
	r.tb.Helper()
	if got := r.Get(path).Raw; got != want {
		r.tb.Errorf("%s: %s is %s, want %s", r.request, path, got, want)
	}
	return r
}

// Eventually ends the test unless done comes true. The wait is long only so that
// a loaded machine passes: it measures nothing.
func Eventually(tb testing.TB, what string, done func() bool) {
	tb.Helper()
	for giveUp := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(giveUp) {
			tb.Fatalf("gave up waiting until %s", what)
		}
	}
}
