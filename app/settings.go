package app

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"roundkeeper/api/webhook"
	"roundkeeper/internal/follow"
)

// Settings is the one table of a server's settings, as flags and variables.
type Settings struct {
	Addr           string   `env:"ROUNDKEEPER_ADDR" default:"127.0.0.1:8080" help:"Address to listen on."`
	PublicURL      string   `env:"ROUNDKEEPER_PUBLIC_URL" help:"Start of the links that are handed out; from the address unless given."`
	AdminToken     string   `env:"ROUNDKEEPER_ADMIN_TOKEN" help:"Token that creates campaigns. Unless given, one is made and printed at the first start."`
	RateLimit      int      `env:"ROUNDKEEPER_RATE_LIMIT" default:"600" help:"Requests a minute for each member or address; 0 turns the limit off."`
	TrustedProxies []string `env:"ROUNDKEEPER_TRUSTED_PROXIES" help:"Addresses or CIDR ranges whose X-Forwarded-For is believed."`
	CORSOrigins    []string `env:"ROUNDKEEPER_CORS_ORIGINS" name:"cors-origins" default:"*" help:"Sites whose scripts may call the API, or none."`
	MetricsAddr    string   `env:"ROUNDKEEPER_METRICS_ADDR" help:"Address that serves /metrics with no token, in place of the main one."`

	AllowPrivateWebhooks bool     `env:"ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS" help:"Let webhooks and threads reach loopback, private and other addresses that are not public."`
	WebhookProxy         string   `env:"ROUNDKEEPER_WEBHOOK_PROXY" help:"URL of an http, https or socks5 proxy, for the hosts in --webhook-proxy-hosts only."`
	WebhookProxyHosts    []string `env:"ROUNDKEEPER_WEBHOOK_PROXY_HOSTS" help:"Host names that webhooks and threads reach through the proxy. Their addresses are not checked."`
	// DeliveryTiming lets a test shorten the waits.
	DeliveryTiming webhook.Timing `kong:"-"`
	// ThreadTiming does so for the reading of forums.
	ThreadTiming follow.Timing `kong:"-"`
}

// check refuses what cannot work, and puts the rest in the form that is used.
func (s Settings) check() (Settings, error) {
	if s.RateLimit < 0 {
		return s, errors.New("the rate limit cannot be negative")
	}
	s.AdminToken = strings.TrimSpace(s.AdminToken)
	if s.PublicURL = strings.TrimRight(strings.TrimSpace(s.PublicURL), "/"); s.PublicURL != "" {
		u, err := url.Parse(s.PublicURL)
		if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || u.RawQuery+u.Fragment != "" {
			return s, fmt.Errorf("the public URL %q must look like https://dice.example.org", s.PublicURL)
		}
	}
	var proxies, origins []string
	for _, entry := range s.TrustedProxies {
		entry = strings.TrimSpace(entry)
		if addr, err := netip.ParseAddr(entry); err == nil {
			entry = netip.PrefixFrom(addr, addr.BitLen()).String()
		}
		if _, err := netip.ParsePrefix(entry); err != nil {
			return s, fmt.Errorf("the trusted proxy %q is neither an address nor a CIDR range", entry)
		}
		proxies = append(proxies, entry)
	}
	for _, origin := range s.CORSOrigins {
		if origin = strings.TrimRight(strings.TrimSpace(origin), "/"); origin != "none" && origin != "" {
			origins = append(origins, origin)
		}
	}
	s.TrustedProxies, s.CORSOrigins = proxies, origins
	return s, nil
}

// network reads the settings of webhooks. Its errors never quote the proxy's
// URL, which may hold a password.
func (s Settings) network() (webhook.Network, error) {
	n := webhook.Network{AllowPrivate: s.AllowPrivateWebhooks}
	for _, host := range s.WebhookProxyHosts {
		if host = strings.TrimSpace(host); strings.ContainsAny(host, "/:* ") {
			return n, errors.New("each of the webhook proxy's hosts must be a bare name, such as api.telegram.org")
		} else if host != "" {
			n.ProxyHosts = append(n.ProxyHosts, host)
		}
	}
	address := strings.TrimSpace(s.WebhookProxy)
	if (address == "") != (len(n.ProxyHosts) == 0) {
		return n, errors.New("give the webhook proxy and the hosts to reach through it together")
	}
	if address == "" {
		return n, nil
	}
	proxy, err := url.Parse(address)
	if err != nil || proxy.Host == "" || !slices.Contains([]string{"http", "https", "socks5", "socks5h"}, proxy.Scheme) {
		return n, errors.New("the webhook proxy must look like http://proxy.example.org:3128 or socks5://proxy.example.org:1080")
	}
	n.Proxy = proxy
	return n, nil
}
