package api

import (
	"cmp"
	"context"
	"net/http"
	"reflect"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
)

// access says which token a route takes. Which member may do what is the
// domain's to decide; the last three only put its 403 ahead of a 422.
type access int

const (
	members     access = iota // any member's
	players                   // the GM's or a player's
	gmOnly                    // the GM's
	adminOnly                 // the admin's
	adminOrGM                 // the admin's or a member's
	ticketed                  // a member's, or a ticket
	open                      // none
	openService               // none, and no rate limit
)

// operation describes a route to the router and to the reference.
type operation struct {
	id, tag      string
	method, path string
	access       access
	summary      string
	doc          string
	// status is that of success; 200 unless given.
	status int
	params []param
	// media is the answer's content type, and bodyMedia the body's, if not JSON.
	media, bodyMedia string
	// matches is set if the route honours If-Match.
	matches bool
	// minimal is set if it honours Prefer: return=minimal.
	minimal bool
}

// route is an operation, its types and its handler. The handler writes the
// response unless it fails.
type route struct {
	operation
	// in and out are nil where there is no JSON body.
	in, out reflect.Type
	handle  func(*exchange) error
}

// none is the type of a body that is absent.
type none struct{}

// call is a request with its caller's session open.
type call struct {
	*exchange
	*campaign.Session
}

// patchOf is the body of a route that takes a JSON Merge Patch to a T.
type patchOf[T any] struct {
	_     wire.Open `additionalProperties:"true"`
	Patch wire.Raw  `json:",embed" hidden:"true"`
}

// raw gives "{}" for an empty patch.
func (p patchOf[T]) raw() wire.Raw {
	if len(p.Patch) == 0 {
		return wire.Raw("{}")
	}
	return p.Patch
}

func newRoute[In, Out any](op operation, method string, handle func(*exchange) error) route {
	op.method, op.status = cmp.Or(op.method, method), cmp.Or(op.status, http.StatusOK)
	rt := route{operation: op, handle: handle}
	if t := reflect.TypeFor[In](); t != reflect.TypeFor[none]() {
		rt.in = t
	}
	if t := reflect.TypeFor[Out](); t != reflect.TypeFor[none]() {
		rt.out = t
	} else if op.media == "" && op.status == http.StatusOK {
		rt.status = http.StatusNoContent
	}
	return rt
}

// get is a GET whose answer needs no campaign.
func get[Out any](op operation, fn func(*exchange) (Out, error)) route {
	return newRoute[none, Out](op, http.MethodGet, func(x *exchange) error {
		out, err := fn(x)
		if err == nil {
			x.send(x.answer(out))
		}
		return err
	})
}

// read is a GET from the caller's campaign.
func read[Out any](op operation, fn func(context.Context, call) (Out, error)) route {
	return get(op, func(x *exchange) (out Out, err error) {
		err = x.view(func(c call) (err error) {
			out, err = fn(x.r.Context(), c)
			return err
		})
		return out, err
	})
}

// ofBody is the handler for a use case that takes only the body.
func ofBody[In, Out any](use func(*campaign.Session, context.Context, In) (Out, error)) func(context.Context, call, In) (Out, error) {
	return func(ctx context.Context, c call, in In) (Out, error) { return use(c.Session, ctx, in) }
}

// ofIDAndBody is the handler for one that also takes the path's {id}.
func ofIDAndBody[In, Out any](use func(*campaign.Session, context.Context, domain.ID, In) (Out, error)) func(context.Context, call, In) (Out, error) {
	return func(ctx context.Context, c call, in In) (Out, error) { return use(c.Session, ctx, c.id, in) }
}

// command changes the caller's campaign; it is a POST unless op says otherwise.
func command[In, Out any](op operation, fn func(context.Context, call, In) (Out, error)) route {
	return withBody(op, (*campaign.Service).Command, fn)
}

// rehearsal is the body of a command that may ask for a dry run. That changes
// nothing, so it runs as a query, and keeps none of the campaign's commands waiting.
type rehearsal interface{ dry() bool }

// query is a POST that changes nothing.
func query[In, Out any](op operation, fn func(context.Context, call, In) (Out, error)) route {
	return withBody(op, (*campaign.Service).Query, fn)
}

type runner func(*campaign.Service, context.Context, campaign.Request, campaign.Work) (campaign.Answer, error)

func withBody[In, Out any](op operation, run runner, fn func(context.Context, call, In) (Out, error)) route {
	return newRoute[In, Out](op, http.MethodPost, func(x *exchange) error {
		body, err := x.body()
		if err != nil {
			return err
		}
		var in In
		decode := wire.Decode
		if x.op.method == http.MethodPatch {
			decode = wire.DecodePatch
		}
		badBody, run := decode(body, &in), run
		if r, ok := any(in).(rehearsal); ok && r.dry() {
			run = (*campaign.Service).Query
		}
		return x.finish(run(x.svc, x.r.Context(), x.req, func(ctx context.Context, s *campaign.Session) (campaign.Answer, error) {
			c := call{x, s}
			if err := c.inCampaign(); err != nil {
				return campaign.Answer{}, err
			}
			if badBody != nil {
				return campaign.Answer{}, cmp.Or(c.exists(ctx), c.entitled(), badBody)
			}
			out, err := fn(ctx, c, in)
			if err != nil {
				return campaign.Answer{}, err
			}
			return x.answer(x.preferred(out)), nil
		}))
	})
}

// finish sends the answer of work that has succeeded, and else returns its failure.
func (x *exchange) finish(answer campaign.Answer, err error) error {
	if err == nil {
		x.send(answer)
	}
	return err
}

// view runs fn on the caller's campaign, and stores nothing.
func (x *exchange) view(fn func(call) error) error {
	return x.svc.View(x.r.Context(), x.req, func(s *campaign.Session) error {
		c := call{x, s}
		if err := c.inCampaign(); err != nil {
			return err
		}
		return fn(c)
	})
}

// inCampaign refuses a path that names a campaign other than the caller's.
func (c call) inCampaign() error {
	if c.op.under("campaigns") {
		return c.Within(c.id)
	}
	return nil
}

func (op *operation) under(collection string) bool {
	return strings.HasPrefix(op.path, "/v1/"+collection+"/{id}")
}

// exists looks for the resource that the path names.
func (c call) exists(ctx context.Context) (err error) {
	switch {
	case c.op.under("members"):
		_, err = c.Member(c.id)
	case c.op.under("characters"):
		_, err = c.Character(ctx, c.id)
	case c.op.under("encounters"):
		_, err = c.Encounter(ctx, c.id)
	case c.op.under("webhooks"):
		_, err = c.Webhook(ctx, c.id)
	case c.op.under("threads"):
		_, err = c.Thread(ctx, c.id)
	case c.op.under("tests"), c.op.under("rolls"):
		_, err = c.Rolled(ctx, "", c.id)
	}
	return err
}

func (c call) entitled() error {
	switch role := c.Role(); {
	case c.op.access == gmOnly && role != campaign.GM:
		return campaign.ErrGMOnly.New()
	case c.op.access == players && role != campaign.GM && role != campaign.Player:
		return campaign.ErrReadOnly.New()
	}
	return nil
}

// pathID reads a UUID from the path. One that is malformed names nothing.
func (x *exchange) pathID(name string) (domain.ID, error) {
	var id domain.ID
	if id.UnmarshalText([]byte(x.r.PathValue(name))) != nil || id == (domain.ID{}) {
		return id, domain.ErrNotFound.New()
	}
	return id, nil
}
