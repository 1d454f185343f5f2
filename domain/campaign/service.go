package campaign

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/fair"
)

const (
	cachedCampaigns = 2048
	// contention is how long a command goes on losing races to other servers
	// before its caller is told to try again.
	contention = 5 * time.Second
)

// Config is what a [Service] needs.
type Config struct {
	Store    Store
	Rulesets []game.Ruleset
	// PublicURL starts every link, and has no trailing slash.
	PublicURL string
	// AdminToken, if set, is used in place of the stored one.
	AdminToken string
	// Wording gives an event its text.
	Wording func(domain.Lang, EventView) string
	// Observer may be nil.
	Observer Observer
}

// Observer is told of work done, for metrics.
type Observer interface {
	// Committed reports one command and the links that it added to the chain.
	Committed(links int)
	// TimerFired reports how long after its time a timer ran.
	TimerFired(late time.Duration)
}

// Service runs requests against campaigns. It is safe for concurrent use, and
// any number of them may share one store.
type Service struct {
	cfg   Config
	store Store
	slots *lru.Cache[domain.ID, *slot]
	// facts maps a ruleset and a kind of event to the fact's type.
	facts       map[[2]string]reflect.Type
	simulations *fair.Queue[domain.ID]
}

// NewService returns a service.
func NewService(cfg Config) *Service {
	slots, _ := lru.New[domain.ID, *slot](cachedCampaigns) // fails only for a size below 1
	s := &Service{
		cfg: cfg, store: cfg.Store, slots: slots,
		facts: map[[2]string]reflect.Type{}, simulations: fair.NewQueue[domain.ID](simulationsAtOnce),
	}
	for _, rs := range cfg.Rulesets {
		for _, facts := range [][]game.Fact{Facts(), game.Facts(), rs.Shapes().Facts} {
			for _, f := range facts {
				s.facts[[2]string{rs.Reference().ID, f.Kind()}] = reflect.TypeOf(f)
			}
		}
	}
	return s
}

// Rulesets lists the games.
func (s *Service) Rulesets() []game.Ruleset { return s.cfg.Rulesets }

// Ruleset returns one game, or [domain.ErrNotFound].
func (s *Service) Ruleset(id string) (game.Ruleset, error) {
	return find(s.cfg.Rulesets, func(rs game.Ruleset) bool { return rs.Reference().ID == id })
}

// PublicURL is the start of every link.
func (s *Service) PublicURL() string { return s.cfg.PublicURL }

// Watch is [Store.Watch].
func (s *Service) Watch(campaign domain.ID) (changed <-chan struct{}, stop func()) {
	return s.store.Watch(campaign)
}

// Request says who is asking, and on what conditions.
type Request struct {
	Caller Caller
	// ActingFor is the handle of the player for whom the caller acts.
	ActingFor string
	// Lang is the language asked for; it may be empty.
	Lang domain.Lang
	// IfMatch, unless empty, lists the tags of which the resource must have one.
	IfMatch []string
	// Key is the idempotency key, if any. Fingerprint tells a repeat of the
	// request from another one under the same key.
	Key         string
	Fingerprint []byte
}

// Work is a request's use of a session. It may be run more than once, so it
// must have no effect outside the session.
type Work func(ctx context.Context, s *Session) (Answer, error)

// View runs fn on the campaign as it now stands, and stores nothing.
func (s *Service) View(ctx context.Context, req Request, fn func(*Session) error) error {
	st, err := s.current(ctx, req.Caller.Campaign)
	if err != nil {
		return req.Caller.missing(err)
	}
	session, err := s.open(st, req)
	if err != nil {
		return err
	}
	return fn(session)
}

// Query runs work that changes nothing, and keeps its answer if there is a key.
func (s *Service) Query(ctx context.Context, req Request, work Work) (answer Answer, err error) {
	err = s.View(ctx, req, func(session *Session) error {
		answer, err = s.once(ctx, req, func() (Answer, *Changes, error) {
			answer, err := work(ctx, session)
			return answer, &Changes{}, err
		})
		return err
	})
	return answer, err
}

// Command runs work and commits what it changed, before it returns the answer.
//
// The work runs on the state that this server last saw, and its one write is
// guarded by that state's stamp. If another server got there first, the outcome
// is thrown away unseen, dice and all, and the work runs again.
func (s *Service) Command(ctx context.Context, req Request, work Work) (Answer, error) {
	sl, err := s.slot(ctx, req.Caller.Campaign)
	if err != nil {
		return Answer{}, req.Caller.missing(err)
	}
	if err := sl.await(ctx); err != nil {
		return Answer{}, fmt.Errorf("%w: waiting for the campaign's earlier commands: %w", domain.ErrUnavailable.New(), err)
	}
	defer func() { <-sl.turn }()
	for attempt, giveUp := 0, time.Now().Add(contention); time.Now().Before(giveUp); attempt++ {
		answer, err := s.attempt(ctx, sl, req, work)
		if !errors.Is(err, ErrOutdated) {
			return answer, req.Caller.missing(err)
		}
		time.Sleep(rand.N(time.Duration(min(attempt, 10))*time.Millisecond + 1)) //nolint:gosec // jitter
		if _, err := s.reload(ctx, sl); err != nil {
			return Answer{}, req.Caller.missing(err)
		}
	}
	return Answer{}, ErrBusy.New()
}

func (s *Service) attempt(ctx context.Context, sl *slot, req Request, work Work) (Answer, error) {
	base := sl.state.Load()
	session, err := s.open(base, req)
	if errors.Is(err, ErrUnauthenticated) {
		return Answer{}, s.confirm(ctx, base, err)
	}
	var answer Answer
	if err == nil {
		answer, err = work(ctx, session)
	}
	if err != nil {
		// A repeat of a success is often refused the second time round.
		if first, replayErr := s.replay(ctx, req); !errors.Is(replayErr, errNoReceipt) {
			return first, s.confirm(ctx, base, replayErr)
		}
		return Answer{}, s.confirm(ctx, base, err)
	}
	changes := session.changes()
	changes.Receipt = req.receipt(answer)
	if err := s.store.Commit(ctx, changes); errors.Is(err, ErrReceiptExists) {
		return s.replay(ctx, req)
	} else if err != nil {
		return Answer{}, err
	}
	if changes.Effect == Deleted {
		s.slots.Remove(base.campaign.ID)
	}
	sl.state.Store(session.next())
	if s.cfg.Observer != nil {
		s.cfg.Observer.Committed(len(changes.Links))
	}
	return answer, nil
}

// confirm returns a verdict that wrote nothing, if the state that it was reached
// on is still the campaign's, and otherwise [ErrOutdated].
func (s *Service) confirm(ctx context.Context, base *state, verdict error) error {
	if errors.Is(verdict, domain.ErrUnavailable) {
		return verdict
	}
	stamp, err := s.store.Stamp(ctx, base.campaign.ID)
	switch {
	case errors.Is(err, domain.ErrNotFound), err == nil && stamp != base.campaign.Head.Stamp:
		return ErrOutdated
	case err != nil:
		return err
	}
	return verdict
}
