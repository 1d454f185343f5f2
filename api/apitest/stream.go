package apitest

import (
	"bufio"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// Stream is an open stream of server-sent events. It is closed when its test ends.
type Stream struct {
	tb    testing.TB
	body  io.Closer
	lines *bufio.Scanner
}

// Stream opens a stream. If that is refused, the stream is nil.
func (c Client) Stream(path string) (*Stream, Response) {
	c.TB.Helper()
	response, err := c.Open(http.MethodGet, path, nil) //nolint:bodyclose // the cleanup does
	if err != nil {
		c.TB.Fatalf("GET %s: %v", path, err)
	}
	s := &Stream{tb: c.TB, body: response.Body, lines: bufio.NewScanner(response.Body)}
	c.TB.Cleanup(s.Close)
	r := Response{Status: response.StatusCode, Header: response.Header, tb: c.TB, request: "GET " + path}
	if r.Status != http.StatusOK {
		s.lines.Scan()
		r.Body = s.lines.Text()
		return nil, r
	}
	s.lines.Buffer(nil, 1<<24)
	return s, r
}

// Next waits for an event. Once the server has ended the stream, it returns one
// that does not exist.
func (s *Stream) Next() gjson.Result {
	s.tb.Helper()
	giveUp := time.AfterFunc(time.Minute, s.Close)
	defer func() {
		if !giveUp.Stop() {
			s.tb.Fatal("gave up waiting for an event")
		}
	}()
	var id string
	for s.lines.Scan() {
		switch field, value, _ := strings.Cut(s.lines.Text(), ": "); field {
		case "id":
			id = value
		case "data":
			event := gjson.Parse(value)
			if seq := event.Get("seq").Raw; seq != id {
				s.tb.Errorf("event %s has the id %q", seq, id)
			}
			return event
		}
	}
	return gjson.Result{}
}

// Close hangs up.
func (s *Stream) Close() { _ = s.body.Close() }
