package fault

import (
	"bytes"
	"net"
	"net/url"
	"regexp"
	"sync"
	"sync/atomic"
	"testing"

	"roundkeeper/api/apitest"
)

// proxy is a loopback TCP proxy that breaks on demand. Its address outlives
// whatever stands behind it.
type proxy struct {
	t    *testing.T
	addr string
	trap atomic.Pointer[trap]

	mu       sync.Mutex
	listener net.Listener
	target   string
	silent   bool
	links    map[*link]bool
}

// link is one connection through the proxy.
type link struct {
	near, far net.Conn
	// deaf drops all that is sent either way, and tells neither end of the other's close.
	deaf atomic.Bool
	// key is the idempotency key in the request that awaits its answer.
	key atomic.Pointer[string]
}

// trap springs on the first answer with a mark in it, to a request with a key.
type trap struct {
	mark   []byte
	sprung chan string
}

var keyPattern = regexp.MustCompile(`command-\d{8}`)

func newProxy(t *testing.T, target string) *proxy {
	t.Helper()
	p := &proxy{t: t, addr: "127.0.0.1:0", target: target, links: map[*link]bool{}}
	p.listen()
	t.Cleanup(p.refuse)
	return p
}

// proxied puts a proxy in front of a database, and returns the URL that leads through it.
func proxied(t *testing.T, database string) (*proxy, string) {
	t.Helper()
	address := parseURL(t, database)
	p := newProxy(t, address.Host)
	address.Host = p.addr
	return p, address.String()
}

func parseURL(t *testing.T, text string) *url.URL {
	t.Helper()
	address, err := url.Parse(text)
	must(t, err)
	return address
}

func (p *proxy) listen() {
	apitest.Eventually(p.t, "the proxy's port is free", func() bool {
		listener, err := net.Listen("tcp", p.addr)
		p.listener = listener
		return err == nil
	})
	p.addr = p.listener.Addr().String()
	go func(listener net.Listener) {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			p.join(near)
		}
	}(p.listener)
}

func (p *proxy) join(near net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.target == "" {
		_ = near.Close()
		return
	}
	far, err := net.Dial("tcp", p.target)
	if err != nil {
		_ = near.Close()
		return
	}
	l := &link{near: near, far: far}
	l.deaf.Store(p.silent)
	p.links[l] = true
	go p.carry(l, near, far, l.request)
	go p.carry(l, far, near, func(answer []byte) bool { return p.answer(l, answer) })
}

// carry copies one way, until an end closes or pass says no.
func (p *proxy) carry(l *link, from, to net.Conn, pass func([]byte) bool) {
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		if l.deaf.Load() {
			if err != nil {
				return
			}
			continue
		}
		if err != nil || !pass(buffer[:n]) {
			break
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			break
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.drop(l)
}

func (l *link) request(sent []byte) bool {
	if key := string(keyPattern.Find(sent)); key != "" {
		l.key.Store(&key)
	}
	return true
}

func (p *proxy) answer(l *link, sent []byte) bool {
	key, armed := l.key.Swap(nil), p.trap.Load()
	if key == nil || armed == nil || !bytes.Contains(sent, armed.mark) || !p.trap.CompareAndSwap(armed, nil) {
		return true
	}
	armed.sprung <- *key
	return false
}

func (p *proxy) drop(l *link) {
	_, _ = l.near.Close(), l.far.Close()
	delete(p.links, l)
}

// point sends new connections to another address; if that is empty, it hangs up on them.
func (p *proxy) point(target string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.target = target
}

// cut closes every connection, and returns how many there were.
func (p *proxy) cut() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	n := len(p.links)
	for l := range p.links {
		p.drop(l)
	}
	return n
}

// loseAnswer cuts a connection once a command has gone in, in place of passing
// on an answer that holds the mark. The channel gives that command's key.
func (p *proxy) loseAnswer(mark string) <-chan string {
	armed := &trap{mark: []byte(mark), sprung: make(chan string, 1)}
	p.trap.Store(armed)
	return armed.sprung
}

// refuse closes the port too, until listen.
func (p *proxy) refuse() {
	_ = p.listener.Close()
	p.cut()
}

// blackHole makes every connection deaf for good, and new ones too, until speak.
func (p *proxy) blackHole() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.silent = true
	for l := range p.links {
		l.deaf.Store(true)
	}
}

func (p *proxy) speak() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.silent = false
}
