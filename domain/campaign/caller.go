package campaign

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"roundkeeper/domain"
)

// Caller is whoever a request comes from. The zero Caller has no rights.
type Caller struct {
	// Campaign is zero for the admin.
	Campaign domain.ID
	// Member is zero for the admin, the public and the server itself.
	Member domain.ID
	// Terms is the language of the caller's campaign.
	Terms domain.Lang

	// role is set for a caller who is no member.
	role      Role
	token     string
	tokenHash []byte
}

// IsAdmin reports whether the caller holds the admin token.
func (c Caller) IsAdmin() bool { return c.role == admin }

// member finds the caller in a state, so that a revoked token is noticed at
// every use, however long ago it was identified.
func (c Caller) member(st *state) (Member, error) {
	if c.role != "" {
		return Member{Role: c.role}, nil
	}
	for _, m := range st.members {
		if m.ID == c.Member && hmac.Equal(m.TokenHash, c.tokenHash) {
			return m, nil
		}
	}
	return Member{}, ErrUnauthenticated.New()
}

// missing explains a campaign's absence: to a member, his token is no more.
func (c Caller) missing(err error) error {
	switch {
	case !errors.Is(err, errNoCampaign):
		return err
	case c.role == "":
		return ErrUnauthenticated.New()
	}
	return domain.ErrNotFound.New()
}

// A member's token is "rk_", his campaign's id in hex, "_" and a random part.
const tokenPrefix = "rk_"

func tokenStart(campaign domain.ID) string {
	return tokenPrefix + hex.EncodeToString(campaign[:]) + "_"
}

func newToken(campaign domain.ID) string { return tokenStart(campaign) + rand.Text() }

// Tokens are random, so a fast hash protects them as well as a slow one would.
func hashToken(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// Identify finds the holder of a token, or fails with [ErrUnauthenticated].
func (s *Service) Identify(ctx context.Context, token string) (Caller, error) {
	hash := hashToken(token)
	rest, prefixed := strings.CutPrefix(token, tokenPrefix)
	name, _, _ := strings.Cut(rest, "_")
	if id, err := uuid.Parse(name); prefixed && err == nil {
		caller, err := s.findMember(ctx, id, func(m Member) bool { return hmac.Equal(m.TokenHash, hash) })
		caller.token = token
		return caller, err
	}
	adminHash, err := s.adminHash(ctx)
	if err != nil {
		return Caller{}, err
	}
	if !hmac.Equal(adminHash, hash) {
		return Caller{}, ErrUnauthenticated.New()
	}
	return Caller{role: admin, token: token}, nil
}

// findMember asks the store only if the member is not known here already.
func (s *Service) findMember(ctx context.Context, campaign domain.ID, match func(Member) bool) (Caller, error) {
	callerIn := func(st *state) (Caller, error) {
		for _, m := range st.members {
			if match(m) {
				return Caller{Campaign: campaign, Member: m.ID, Terms: st.campaign.Language, tokenHash: m.TokenHash}, nil
			}
		}
		return Caller{}, ErrUnauthenticated.New()
	}
	if sl, ok := s.slots.Get(campaign); ok {
		if caller, err := callerIn(sl.state.Load()); err == nil {
			return caller, nil
		}
	}
	st, err := s.current(ctx, campaign)
	if err != nil {
		return Caller{}, Caller{}.missing(err)
	}
	return callerIn(st)
}

// Public returns the caller who sees a campaign as a spectator does.
func Public(campaign domain.ID) Caller { return Caller{Campaign: campaign, role: Spectator} }

// Forum returns the caller who acts for a campaign's players as an integration
// does. Use it only for a request whose signature has been checked.
func Forum(campaign domain.ID) Caller { return Caller{Campaign: campaign, role: Integration} }

// ErrNoPublicLinks comes with [domain.ErrNotFound] from a campaign that keeps
// its pages closed. It does not say whether the page would otherwise exist.
var ErrNoPublicLinks = errors.New("the campaign has no public links")

// ViewPublic runs fn as a spectator of the campaign that holds a test, a roll
// or an encounter. It needs no token, but the campaign must have public links.
func (s *Service) ViewPublic(ctx context.Context, id domain.ID, lang domain.Lang, fn func(*Session) error) error {
	at, err := s.store.Locate(ctx, id)
	if err != nil {
		return err
	}
	return s.View(ctx, Request{Caller: Public(at.Campaign), Lang: lang}, func(session *Session) error {
		if !session.campaign.PublicLinks {
			return fmt.Errorf("%w: %w", domain.ErrNotFound.New(), ErrNoPublicLinks)
		}
		return fn(session)
	})
}
