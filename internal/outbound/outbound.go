// Package outbound makes the server's requests to addresses that users give it,
// and keeps those requests out of the operator's own network.
package outbound

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Network says what requests may reach, and how.
type Network struct {
	// AllowPrivate lets them reach addresses that are not public.
	AllowPrivate bool
	// Proxy carries the requests to ProxyHosts, and only those: it looks names up
	// itself, so the addresses behind it cannot be checked.
	Proxy      *url.URL
	ProxyHosts []string
}

// ErrPrivate refuses an address. Show it bare: the error that wraps it names the
// address, which tells of the operator's network.
var ErrPrivate = errors.New("the address is private or otherwise not public, and the operator has not allowed that (ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS)")

func (n Network) proxies(host string) bool {
	return n.Proxy != nil && slices.ContainsFunc(n.ProxyHosts, func(listed string) bool { return strings.EqualFold(listed, host) })
}

// Transport is an [http.RoundTripper] that keeps to a [Network]. It follows no
// redirect, and its errors never quote a URL, which may be a credential.
type Transport struct {
	network         Network
	direct, proxied *http.Transport
}

// NewTransport returns a transport that ignores the environment's proxy settings.
func NewTransport(n Network) *Transport {
	var dialer net.Dialer
	if !n.AllowPrivate {
		dialer.Control = guard
	}
	direct := &http.Transport{
		DialContext: dialer.DialContext, ForceAttemptHTTP2: true, TLSHandshakeTimeout: 10 * time.Second,
		MaxIdleConns: 256, MaxIdleConnsPerHost: 32, IdleConnTimeout: 30 * time.Second, MaxResponseHeaderBytes: 64 << 10,
	}
	proxied := direct.Clone()
	proxied.DialContext, proxied.Proxy = nil, http.ProxyURL(n.Proxy)
	return &Transport{network: n, direct: direct, proxied: proxied}
}

// RoundTrip implements [http.RoundTripper].
func (t *Transport) RoundTrip(req *http.Request) (*http.Response, error) {
	if t.network.proxies(req.URL.Hostname()) {
		return t.proxied.RoundTrip(req)
	}
	return t.direct.RoundTrip(req)
}

// CloseIdleConnections closes those that are kept for later requests.
func (t *Transport) CloseIdleConnections() {
	t.direct.CloseIdleConnections()
	t.proxied.CloseIdleConnections()
}

// guard sees the very address that is about to be dialled, so a name cannot pass
// a check and then resolve to something else.
func guard(_, address string, _ syscall.RawConn) error {
	if to, err := netip.ParseAddrPort(address); err != nil || !public(to.Addr()) {
		return ErrPrivate
	}
	return nil
}

var (
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	nat64      = netip.MustParsePrefix("64:ff9b::/96")
	// reserved are the special-purpose ranges that package netip does not know.
	reserved = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),       // this network
		netip.MustParsePrefix("100.64.0.0/10"),   // carriers' NAT
		netip.MustParsePrefix("192.0.0.0/24"),    // protocol assignments
		netip.MustParsePrefix("192.0.2.0/24"),    // documentation
		netip.MustParsePrefix("192.88.99.0/24"),  // 6to4 relays
		netip.MustParsePrefix("198.18.0.0/15"),   // benchmarks
		netip.MustParsePrefix("198.51.100.0/24"), // documentation
		netip.MustParsePrefix("203.0.113.0/24"),  // documentation
		netip.MustParsePrefix("240.0.0.0/4"),     // future use
		netip.MustParsePrefix("2001::/23"),       // protocol assignments, Teredo among them
		netip.MustParsePrefix("2001:db8::/32"),   // documentation
		netip.MustParsePrefix("2002::/16"),       // 6to4
		netip.MustParsePrefix("3fff::/20"),       // documentation
	}
)

// public reports whether an address is on the open internet. An IPv4 address in
// IPv6 form is judged as itself.
func public(addr netip.Addr) bool {
	if addr = addr.WithZone("").Unmap(); nat64.Contains(addr) {
		addr = netip.AddrFrom4([4]byte(addr.AsSlice()[12:]))
	}
	return addr.IsGlobalUnicast() && !addr.IsPrivate() && (addr.Is4() || globalIPv6.Contains(addr)) &&
		!slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// longestPause is the most that a service is taken to ask for.
const longestPause = 24 * time.Hour

// RetryAfter reads a header that holds seconds or a date, as a day at most.
func RetryAfter(header string) time.Duration {
	seconds, _ := strconv.ParseFloat(header, 64) // anything else asks for no wait
	if at, err := http.ParseTime(header); err == nil {
		seconds = time.Until(at).Seconds()
	}
	if seconds > 0 {
		return time.Duration(min(seconds, longestPause.Seconds()) * float64(time.Second))
	}
	return 0
}
