package api

import (
	"errors"
	"net/url"
	"strings"

	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/httprate"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

// identify finds the caller, counts the request against him, and checks that
// his kind of token fits the route.
func (x *exchange) identify() error {
	if x.op.access == openService {
		return nil
	}
	var err error
	if x.op.access != open {
		err = x.authenticate()
	}
	if x.limiter != nil && !errors.Is(err, domain.ErrUnavailable) && x.limiter.OnLimit(x.w, x.r, x.limitKey()) {
		return errRateLimited.New(x.cfg.RateLimit)
	}
	switch isAdmin := x.req.Caller.IsAdmin(); {
	case err != nil || x.op.access == open:
		return err
	case !isAdmin && x.op.access == adminOnly:
		return campaign.ErrAdminOnly.New()
	case isAdmin && x.op.access != adminOnly && x.op.access != adminOrGM:
		return campaign.ErrMembersOnly.New()
	}
	// A ticket is handed to a browser, and says by itself whose stream it opens.
	if header := x.r.Header.Get("Acting-For"); header != "" && x.ticket() == "" {
		if x.req.ActingFor, err = url.PathUnescape(header); err != nil || !isText(x.req.ActingFor) {
			return errBadHandle.New().At("header.Acting-For")
		}
	}
	return nil
}

// ticket is empty unless the route takes one.
func (x *exchange) ticket() string {
	if x.op.access != ticketed {
		return ""
	}
	return x.r.URL.Query().Get("ticket")
}

func (x *exchange) authenticate() (err error) {
	if ticket := x.ticket(); ticket != "" {
		req, err := x.svc.Redeem(x.r.Context(), ticket)
		x.req.Caller, x.req.ActingFor = req.Caller, req.ActingFor
		return err
	}
	scheme, token, _ := strings.Cut(x.r.Header.Get("Authorization"), " ")
	if token = strings.TrimSpace(token); token == "" || !strings.EqualFold(scheme, "Bearer") {
		return campaign.ErrUnauthenticated.New()
	}
	x.req.Caller, err = x.svc.Identify(x.r.Context(), token)
	return err
}

// limitKey never depends on anything unverified, so made-up tokens and headers
// all count against the one address.
func (x *exchange) limitKey() string {
	switch caller := x.req.Caller; {
	case caller.IsAdmin():
		return "admin"
	case caller.Member != domain.ID{}:
		return caller.Member.String()
	}
	return httprate.CanonicalizeIP(middleware.GetClientIP(x.r.Context()))
}
