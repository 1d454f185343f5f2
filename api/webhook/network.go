package webhook

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"syscall"
	"time"
)

// Network says what deliveries may reach, and how.
type Network struct {
	// AllowPrivate lets them reach addresses that are not public.
	AllowPrivate bool
	// Proxy carries the requests to ProxyHosts, and only those: it looks names up
	// itself, so the addresses behind it cannot be checked.
	Proxy      *url.URL
	ProxyHosts []string
}

var errPrivate = errors.New("the address is private or otherwise not public, and the operator has not allowed that (ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS)")

func (n Network) proxies(host string) bool {
	return n.Proxy != nil && slices.ContainsFunc(n.ProxyHosts, func(listed string) bool { return strings.EqualFold(listed, host) })
}

// transports returns the way to destinations, and the way through the proxy.
// Neither heeds the environment's proxy settings.
func (n Network) transports() (direct, proxied *http.Transport) {
	var dialer net.Dialer
	if !n.AllowPrivate {
		dialer.Control = guard
	}
	direct = &http.Transport{
		DialContext: dialer.DialContext, ForceAttemptHTTP2: true, TLSHandshakeTimeout: 10 * time.Second,
		MaxIdleConns: 256, MaxIdleConnsPerHost: 32, IdleConnTimeout: 30 * time.Second, MaxResponseHeaderBytes: 64 << 10,
	}
	proxied = direct.Clone()
	proxied.DialContext, proxied.Proxy = nil, http.ProxyURL(n.Proxy)
	return direct, proxied
}

// guard sees the very address that is about to be dialled, so a name cannot pass
// a check and then resolve to something else.
func guard(_, address string, _ syscall.RawConn) error {
	if to, err := netip.ParseAddrPort(address); err != nil || !public(to.Addr()) {
		return errPrivate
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
