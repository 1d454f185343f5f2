package campaign

import (
	"bytes"
	"slices"
	"strings"

	"roundkeeper/domain"
)

var errBadToken = Codes.Add("bad_token", domain.Invalid,
	"You may choose only your own token, and it must be a new one of this campaign",
	"Выбрать можно только собственный токен, и он должен быть новым и относиться к этой кампании")

// TokenInput is the body that replaces a member's token.
type TokenInput struct {
	Token string `json:"token,omitzero" maxLength:"200" pattern:"^rk_[0-9a-f]{32}_[0-9A-Za-z]{26,}$" patternDescription:"rk_, the campaign's id in hex, _ and 26 or more random letters and digits" doc:"For the caller's own only: the present token, with what follows its last _ replaced by at least 128 random bits. The server makes one unless given."`
}

// ReissueToken replaces a member's token. The GM may for anyone, and the admin
// for a GM.
func (s *Session) ReissueToken(id domain.ID) (Invitation, error) {
	m, err := s.findMember(id)
	if err != nil {
		return Invitation{}, err
	}
	if !s.isGM() && (s.member.Role != admin || m.Role != GM) {
		return Invitation{}, ErrGMOnly.New()
	}
	return s.replaceToken(m, newToken(s.campaign.ID)), nil
}

// ReplaceOwnToken gives the GM a token that he has made himself, and so holds
// whatever becomes of the answer.
func (s *Session) ReplaceOwnToken(id domain.ID, in TokenInput) (Invitation, error) {
	m, err := s.memberForGM(id)
	if err != nil {
		return Invitation{}, err
	}
	hash := hashToken(in.Token)
	taken := slices.ContainsFunc(s.members, func(o Member) bool { return bytes.Equal(o.TokenHash, hash) })
	if m.ID != s.member.ID || taken || !strings.HasPrefix(in.Token, tokenStart(s.campaign.ID)) {
		return Invitation{}, errBadToken.New().At("token")
	}
	return s.replaceToken(m, in.Token), nil
}

func (s *Session) replaceToken(m Member, token string) Invitation {
	s.announce(memberChanged(m, "token_reissued"))
	s.unlinkFromBot(m.ID) // whoever had the old token could have linked his own account
	return s.setToken(m, token)
}

func (s *Session) issueToken(m Member) Invitation { return s.setToken(m, newToken(s.campaign.ID)) }

func (s *Session) setToken(m Member, token string) Invitation {
	m.TokenHash = hashToken(token)
	s.putMember(m)
	return Invitation{MemberView: viewMember(m), Token: token}
}
