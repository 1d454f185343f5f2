package main

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
)

// client is one kept-alive connection. It shares the machine with the server, as
// pgbench does with Postgres, so it does without net/http's transport and the
// two goroutines that each request would cross there.
//
// Its first failure sticks: later requests do nothing, and err tells.
type client struct {
	conn net.Conn
	in   *bufio.Reader
	body bytes.Buffer
	err  error
	// minimal asks for minimal answers.
	minimal bool
}

func (s server) dial() *client {
	conn, err := net.Dial("tcp", s.addr)
	return &client{conn: conn, in: bufio.NewReaderSize(conn, 32<<10), err: err}
}

// close returns the client's failure, if it had one.
func (c *client) close() error {
	if c.conn != nil {
		_ = c.conn.Close()
	}
	return c.err
}

// open sends a request, with a fresh idempotency key unless it is a GET, and
// returns the body of a success.
func (c *client) open(method, path, token, body string) io.Reader {
	if c.err != nil {
		return http.NoBody
	}
	headers := ""
	if method != http.MethodGet {
		headers = "Idempotency-Key: " + rand.Text() + "\r\n"
	}
	if c.minimal {
		headers += "Prefer: return=minimal\r\n"
	}
	_, c.err = fmt.Fprintf(c.conn, "%s %s HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\n%sContent-Length: %d\r\n\r\n%s",
		method, path, token, headers, len(body), body)
	if c.err != nil {
		return http.NoBody
	}
	response, err := http.ReadResponse(c.in, nil) //nolint:bodyclose // it is read to its end, or the connection is closed
	if c.err = err; err != nil {
		return http.NoBody
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		problem, _ := io.ReadAll(response.Body)
		c.err = fmt.Errorf("%s %s: %s", method, path, problem)
	}
	return response.Body
}

// do returns a whole body, which is good until the next request.
func (c *client) do(method, path, token, body string) []byte {
	c.body.Reset()
	if _, err := c.body.ReadFrom(c.open(method, path, token, body)); err != nil {
		c.err = err
	}
	return c.body.Bytes()
}

func (c *client) get(path, token string) []byte { return c.do(http.MethodGet, path, token, "") }

func (c *client) post(path, token, format string, args ...any) []byte {
	return c.do(http.MethodPost, path, token, fmt.Sprintf(format, args...))
}
