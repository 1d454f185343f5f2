package campaign

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// MaxMembers is the most that a campaign holds.
const MaxMembers = 1000

func canonicalHandle(handle string) string { return norm.NFC.String(handle) }

// admin is the role of the admin token, which no member has.
const admin Role = "admin"

// MemberInput is the body that adds a member.
type MemberInput struct {
	Name   string `json:"name" minLength:"1" maxLength:"200"`
	Role   Role   `json:"role" enum:"gm,player,spectator,integration"`
	Handle string `json:"handle,omitzero" maxLength:"200" doc:"His name on the forum, by which posts and Acting-For name him. It is matched exactly, after NFC."`
}

// MemberView is a member as any other sees him.
type MemberView struct {
	ID        domain.ID `json:"id"`
	Name      string    `json:"name"`
	Role      Role      `json:"role" enum:"gm,player,spectator,integration"`
	Handle    *string   `json:"handle"`
	CreatedAt time.Time `json:"created_at"`
}

// Invitation is a member, with the only copy of his token.
type Invitation struct {
	MemberView
	Token string `json:"token"`
}

func viewMember(m Member) MemberView {
	return MemberView{ID: m.ID, Name: m.Name, Role: m.Role, Handle: optional(m.Handle), CreatedAt: m.CreatedAt}
}

func memberChanged(m Member, how string) MemberChanged {
	return MemberChanged{Change: how, Member: m.ID, Name: m.Name, Role: m.Role}
}

// Members lists the members with a role, or all of them.
func (s *Session) Members(role Role, r Range[domain.ID]) (Page[MemberView], error) {
	return collectByID(r, s.members,
		func(m Member) domain.ID { return m.ID },
		func(m Member) (MemberView, bool, error) { return viewMember(m), role == "" || m.Role == role, nil })
}

// Member returns one member.
func (s *Session) Member(id domain.ID) (MemberView, error) {
	m, err := s.findMember(id)
	return viewMember(m), err
}

// AddMember makes a member and his token. Only the GM may.
func (s *Session) AddMember(in MemberInput) (Invitation, error) {
	if err := s.requireGM(); err != nil {
		return Invitation{}, err
	}
	if len(s.members) >= MaxMembers {
		return Invitation{}, domain.ErrTooMany.New(MaxMembers)
	}
	m, err := s.describe(Member{ID: newID(), CreatedAt: s.now}, in)
	if err != nil {
		return Invitation{}, err
	}
	s.out.Locations = append(s.out.Locations, Location{ID: m.ID, Campaign: s.campaign.ID})
	s.announce(memberChanged(m, "added"))
	return s.issueToken(m), nil
}

// PatchMember changes a member. Only the GM may. The characters of one who
// stops playing pass to the GM.
func (s *Session) PatchMember(ctx context.Context, id domain.ID, patch wire.Raw) (MemberView, error) {
	old, err := s.memberForGM(id)
	if err != nil {
		return MemberView{}, err
	}
	in, err := wire.Patch(MemberInput{old.Name, old.Role, old.Handle}, patch)
	if err != nil {
		return MemberView{}, err
	}
	m, err := s.describe(old, in)
	if err != nil {
		return MemberView{}, err
	}
	if m.Role != GM && s.isLastGM(old) {
		return MemberView{}, ErrLastGM.New().At("role")
	}
	s.putMember(m)
	s.announce(memberChanged(m, "edited"))
	if m.Plays() {
		return viewMember(m), nil
	}
	s.unlinkFromBot(id)
	return viewMember(m), s.disown(ctx, m.ID)
}

// RemoveMember ends a member's token, and passes his characters to the GM. Only
// the GM may.
func (s *Session) RemoveMember(ctx context.Context, id domain.ID) error {
	m, err := s.memberForGM(id)
	if err != nil {
		return err
	}
	if s.isLastGM(m) {
		return ErrLastGM.New()
	}
	s.members = s.membersBut(id)
	s.out.RemovedMembers = append(s.out.RemovedMembers, id)
	s.announce(memberChanged(m, "removed"))
	s.unlinkFromBot(id)
	return s.disown(ctx, id)
}

func (s *Session) describe(m Member, in MemberInput) (Member, error) {
	name, err := cleanName(in.Name)
	if err != nil {
		return m, err
	}
	// A handle is matched exactly, so one that was pasted badly would match no post.
	if in.Handle != strings.TrimSpace(in.Handle) || strings.ContainsFunc(in.Handle, unicode.IsControl) {
		return m, ErrBadHandle.New().At("handle")
	}
	m.Name, m.Role, m.Handle = name, in.Role, canonicalHandle(in.Handle)
	if other, taken := s.memberWith(m.Handle); taken && other.ID != m.ID {
		return m, ErrHandleTaken.New(m.Handle).At("handle")
	}
	return m, nil
}

func (s *Session) findMember(id domain.ID) (Member, error) {
	return find(s.members, func(m Member) bool { return m.ID == id })
}

// memberWith finds the member who has a handle, however it is composed.
func (s *Session) memberWith(handle string) (Member, bool) {
	handle = canonicalHandle(handle)
	return lists.Find(s.members, func(m Member) bool { return m.Handle == handle && handle != "" })
}

func (s *Session) memberForGM(id domain.ID) (Member, error) {
	m, err := s.findMember(id)
	return m, cmp.Or(err, s.requireGM())
}

func (s *Session) isLastGM(m Member) bool {
	return !slices.ContainsFunc(s.members, func(o Member) bool { return o.Role == GM && o.ID != m.ID })
}

func (s *Session) membersBut(id domain.ID) []Member {
	return lists.Without(s.members, func(m Member) bool { return m.ID == id })
}

func (s *Session) putMember(m Member) {
	s.members = append(s.membersBut(m.ID), m)
	s.out.Members = append(s.out.Members, m)
}

func (s *Session) disown(ctx context.Context, member domain.ID) error {
	owned, err := s.findCharacters(ctx, CharacterQuery{Owner: member, WithDeleted: true})
	for _, c := range owned {
		s.edit(c).Owner = domain.ID{}
	}
	return err
}
