package campaign

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// RequestInput is the body of a test request.
type RequestInput struct {
	_          wire.Open   `additionalProperties:"true"`
	Characters []domain.ID `json:"characters" minItems:"1" maxItems:"200" uniqueItems:"true"`
	Reason     string      `json:"reason,omitzero" maxLength:"2000"`
	Secret     bool        `json:"secret,omitzero" doc:"The players roll, but only the GM sees the terms and the results, and only those asked see the reason."`
	Terms      wire.Raw    `json:",embed" hidden:"true" shape:"test"`
}

// RequestView is a test request as one viewer may see it.
type RequestView struct {
	ID         domain.ID        `json:"id"`
	Status     RequestStatus    `json:"status" enum:"open,answered,cancelled"`
	Characters []domain.ID      `json:"characters"`
	Pending    []domain.ID      `json:"pending" doc:"Those who have yet to roll."`
	Answers    []AskedCharacter `json:"answers"`
	Subject    domain.Term      `json:"subject,omitzero"`
	Reason     string           `json:"reason,omitzero" doc:"Of a secret request, shown only to the GM and to those who are asked."`
	Secret     bool             `json:"secret"`
	Terms      wire.Raw         `json:"terms,omitzero" shape:"test" doc:"Absent if they draw on a secret sheet."`
	CreatedAt  time.Time        `json:"created_at"`
}

// RequestTest asks characters for a test on fixed terms. Only the GM may.
func (s *Session) RequestTest(ctx context.Context, in RequestInput) (RequestView, error) {
	if err := s.requireGM(); err != nil {
		return RequestView{}, err
	}
	r := TestRequest{ID: newID(), Status: RequestOpen, Terms: in.Terms, Reason: in.Reason, Secret: in.Secret, CreatedAt: s.now}
	fact, who := TestRequested{Request: r.ID, Reason: in.Reason}, cast{}
	lurking, err := s.lurkers(ctx)
	if err != nil {
		return RequestView{}, err
	}
	lurks := func(c *character) bool { return c.concealed(lurking) }
	for i, id := range in.Characters {
		c, err := s.named(ctx, id)
		if err == nil {
			err = s.requireLiving(ctx, c)
		}
		if err == nil && who[id.String()] != nil {
			err = domain.ErrDuplicate.New(c.Name)
		}
		if err != nil {
			return RequestView{}, domain.Under(err, "characters[%d]", i)
		}
		test, err := s.prepare(ctx, c, in.Terms, true)
		if err != nil {
			return RequestView{}, err
		}
		r.Secret = r.Secret || !c.isGMs() && slices.ContainsFunc(slices.Collect(maps.Values(test.cast)), lurks)
		r.Subject, r.Asked = test.Subject(), append(r.Asked, AskedCharacter{Character: id})
		fact.Characters, who[id.String()] = append(fact.Characters, c.ref()), c
	}
	if !r.Secret {
		fact.Subject = r.Subject
	}
	s.changedRequests[r.ID] = r
	// Even with open sheets, the log names nobody who is lying hidden.
	audience := game.GMOnly
	if seen := lists.Without(fact.Characters, func(c game.Ref) bool { return lurks(who[c.ID]) }); len(seen) > 0 {
		fact.Characters, audience = seen, game.Everyone
	}
	s.record(game.Event{Fact: fact, Audience: audience}, eventOrigin{cast: who})
	v, _, err := s.viewRequest(ctx, r)
	return v, err
}

// CancelRequest stops a request from waiting. Only the GM may.
func (s *Session) CancelRequest(ctx context.Context, id domain.ID) error {
	r, err := s.request(ctx, id)
	if err := cmp.Or(err, s.requireGM()); err != nil || r.Status != RequestOpen {
		return err
	}
	r.Status = RequestWithdrawn
	s.changedRequests[id] = r
	audience := game.GMOnly
	_, public, err := s.AsSpectator().viewRequest(ctx, r)
	if public {
		audience = game.Everyone
	}
	s.record(game.Event{Fact: RequestCancelled{Request: id}, Audience: audience}, eventOrigin{})
	return err
}

// Request returns one test request.
func (s *Session) Request(ctx context.Context, id domain.ID) (RequestView, error) {
	r, err := s.request(ctx, id)
	if err != nil {
		return RequestView{}, err
	}
	v, visible, err := s.viewRequest(ctx, r)
	if !visible {
		return RequestView{}, cmp.Or[error](err, domain.ErrNotFound.New())
	}
	return v, nil
}

// Requests lists test requests.
func (s *Session) Requests(ctx context.Context, q RequestQuery) (Page[RequestView], error) {
	return collect(q.Range,
		func(r Range[domain.ID]) ([]TestRequest, error) {
			q.Range = r
			return s.findRequests(ctx, q)
		},
		func(r TestRequest) domain.ID { return r.ID },
		func(r TestRequest) (RequestView, bool, error) { return s.viewRequest(ctx, r) })
}

// viewRequest leaves out the characters whose sheets are secret, and hides a
// request that has no others.
func (s *Session) viewRequest(ctx context.Context, r TestRequest) (RequestView, bool, error) {
	v := RequestView{ID: r.ID, Status: r.Status, Secret: r.Secret, CreatedAt: r.CreatedAt}
	if s.isGM() || !r.Secret {
		v.Subject, v.Terms, v.Reason = r.Subject, r.Terms, r.Reason
	}
	ids := lists.Map(r.Asked, func(a AskedCharacter) domain.ID { return a.Character })
	found, err := s.charactersByID(ctx, ids...)
	if err != nil {
		return v, false, err
	}
	for _, a := range r.Asked {
		c := found[a.Character]
		if c == nil || c.Deleted || c.isGMs() && !s.isGM() {
			continue
		}
		if len(v.Characters) == 0 {
			if may, err := s.maySeeTestFields(ctx, r, c); err != nil {
				return v, false, err
			} else if !may {
				v.Terms = nil
			}
		}
		if s.plays(c) {
			v.Reason = r.Reason
		}
		v.Characters = append(v.Characters, a.Character)
		if r.WaitsFor(a.Character) {
			v.Pending = append(v.Pending, a.Character)
		} else if a.Test != (domain.ID{}) {
			v.Answers = append(v.Answers, a)
		}
	}
	return v, len(v.Characters) > 0 || s.isGM(), nil
}

// maySeeTestFields is false for terms that the viewer could not have sent himself,
// because they draw on a secret sheet.
func (s *Session) maySeeTestFields(ctx context.Context, r TestRequest, actor *character) (bool, error) {
	if s.isGM() || r.Secret {
		return s.isGM(), nil
	}
	_, err := s.prepare(ctx, actor, r.Terms, false)
	if domain.IsRefusal(err) {
		return false, nil
	}
	return err == nil, err
}

func (s *Session) findRequests(ctx context.Context, q RequestQuery) ([]TestRequest, error) {
	found, err := s.svc.store.Requests(ctx, s.campaign.ID, q)
	for i, r := range found {
		if changed, ok := s.changedRequests[r.ID]; ok {
			found[i] = changed
		}
	}
	return found, err
}

func (s *Session) request(ctx context.Context, id domain.ID) (TestRequest, error) {
	found, err := s.findRequests(ctx, RequestQuery{ID: id, Range: Range[domain.ID]{Limit: 1}})
	if len(found) == 0 || found[0].ID != id {
		return TestRequest{}, cmp.Or[error](err, domain.ErrNotFound.New())
	}
	return found[0], nil
}

// requestFor returns a request that waits for the actor, who may add no terms.
func (s *Session) requestFor(ctx context.Context, id domain.ID, actor *character, fields wire.Raw) (TestRequest, error) {
	r, err := s.request(ctx, id)
	switch extra := wire.Members(fields); {
	case errors.Is(err, domain.ErrNotFound):
		return r, ErrUnknownRequest.New(id).At("request")
	case err != nil:
		return r, err
	case len(extra) > 0:
		return r, ErrTermsFixed.New(strings.Join(extra, ", ")).At(extra[0])
	case !r.WaitsFor(actor.ID):
		return r, ErrRequestClosed.New(actor.Name).At("request")
	}
	return r, nil
}

// answerRequest marks the actor's part as done, and returns the test to roll.
func (s *Session) answerRequest(ctx context.Context, actor *character, in TestInput, test domain.ID) (TestInput, error) {
	r, err := s.requestFor(ctx, in.Request, actor, in.Terms)
	if err != nil {
		return in, err
	}
	r.Asked = slices.Clone(r.Asked)
	r.Asked[slices.Index(r.Asked, AskedCharacter{Character: actor.ID})].Test = test
	if !slices.ContainsFunc(r.Asked, func(a AskedCharacter) bool { return a.Test == domain.ID{} }) {
		r.Status = RequestAnswered
	}
	s.changedRequests[r.ID] = r
	in.Terms, in.Reason, in.Secret = r.Terms, cmp.Or(r.Reason, in.Reason), r.Secret || in.Secret
	return in, nil
}
