package campaign

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
)

const ticketLife = 5 * time.Minute

// Ticket opens a stream where no header can be sent. It is signed with the hash
// of its member's token, so it is stored nowhere and dies with that token.
type Ticket struct {
	Ticket    string    `json:"ticket"`
	ExpiresAt time.Time `json:"expires_at" doc:"A stream opened before this stays open."`
}

// NewTicket returns a ticket for a member's own stream.
func (s *Session) NewTicket(caller Caller) Ticket {
	expires := s.now.Add(ticketLife).Truncate(time.Second)
	claim := strings.Join([]string{caller.Campaign.String(), caller.Member.String(), s.member.ID.String(), strconv.FormatInt(expires.Unix(), 10)}, ".")
	return Ticket{Ticket: claim + "." + signTicket(caller.tokenHash, claim), ExpiresAt: expires}
}

func signTicket(tokenHash []byte, claim string) string {
	mac := hmac.New(sha256.New, tokenHash)
	mac.Write([]byte(claim))
	return hex.EncodeToString(mac.Sum(nil))
}

// Redeem returns the request that a ticket stands for. Use it only to read.
func (s *Service) Redeem(ctx context.Context, ticket string) (Request, error) {
	parts := strings.Split(ticket, ".")
	if len(parts) != 5 {
		return Request{}, ErrUnauthenticated.New()
	}
	campaign, idErr := uuid.Parse(parts[0])
	expires, timeErr := strconv.ParseInt(parts[3], 10, 64)
	if idErr != nil || timeErr != nil || time.Now().Unix() > expires {
		return Request{}, ErrUnauthenticated.New()
	}
	claim := strings.Join(parts[:4], ".")
	caller, err := s.findMember(ctx, campaign, func(m Member) bool {
		return m.ID.String() == parts[1] && hmac.Equal([]byte(signTicket(m.TokenHash, claim)), []byte(parts[4]))
	})
	req := Request{Caller: caller}
	if err != nil || parts[2] == parts[1] {
		return req, err
	}
	// The ticket was made while acting for a player.
	err = s.View(ctx, req, func(session *Session) error {
		player, err := find(session.members, func(m Member) bool { return m.ID.String() == parts[2] && m.Handle != "" })
		req.ActingFor = player.Handle
		return err
	})
	return req, err
}
