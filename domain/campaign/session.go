package campaign

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/google/uuid"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Session is one caller's hold on one campaign, for one request. Its methods
// are the use cases. They check the caller's rights, and return only what he
// may see. It is not safe for concurrent use.
type Session struct {
	*draft
	svc     *Service
	member  Member
	proxied bool // a GM or an integration acts for the member
	lang    domain.Lang
	ifMatch []string
	now     time.Time
	// revealed is what isRevealed has found.
	revealed map[domain.ID]bool
}

// draft is the campaign as a session has changed it so far.
type draft struct {
	state
	out               Changes
	changedCharacters map[domain.ID]*character
	changedEncounters map[domain.ID]*encounter
	changedRequests   map[domain.ID]TestRequest
}

func (s *Service) open(st *state, req Request) (*Session, error) {
	member, err := req.Caller.member(st)
	if err != nil {
		return nil, err
	}
	session := &Session{
		svc: s, member: member, lang: req.Lang, ifMatch: req.IfMatch, now: now(),
		draft: &draft{
			state: *st, out: Changes{Effect: Advanced, BasedOn: st.campaign.Head.Stamp},
			changedCharacters: map[domain.ID]*character{},
			changedEncounters: map[domain.ID]*encounter{},
			changedRequests:   map[domain.ID]TestRequest{},
		},
	}
	if req.ActingFor == "" {
		return session, nil
	}
	session, err = session.For(req.ActingFor)
	return session, domain.Under(err, "header.Acting-For")
}

// now is as precise as the store is, so that a time reads back unchanged.
func now() time.Time { return time.Now().UTC().Truncate(time.Microsecond) }

// newID returns an id that sorts after those made before it.
func newID() domain.ID { return uuid.Must(uuid.NewV7()) }

// changes gives the campaign a new stamp, and returns all that is to be stored.
func (s *Session) changes() *Changes {
	s.campaign.Head.Stamp = rand.Int64() //nolint:gosec // it only has to differ
	c := s.out
	for _, ch := range s.changedCharacters {
		c.Characters = append(c.Characters, ch.Character)
	}
	for _, e := range s.changedEncounters {
		c.Encounters = append(c.Encounters, e.Encounter)
	}
	c.Requests = slices.Collect(maps.Values(s.changedRequests))
	s.stampFormats(&c)
	return &c
}

// next returns the state that stands once the changes are stored.
func (s *Session) next() *state {
	st := s.state
	st.characters = st.characters.With(s.changedCharacters, func(*character) bool { return true })
	st.encounters = st.encounters.With(s.changedEncounters, (*encounter).open)
	return &st
}

// Try runs part of a command, and takes back what it changed if it fails.
func (s *Session) Try(part func() error) error {
	before := *s.draft
	before.changedCharacters = maps.Clone(before.changedCharacters)
	before.changedEncounters = maps.Clone(before.changedEncounters)
	before.changedRequests = maps.Clone(before.changedRequests)
	err := part()
	if err != nil {
		*s.draft = before
	}
	return err
}

// For returns the session of the player with this handle, sharing this one's
// changes. The GM and integrations may act for any player, and anyone for himself.
func (s *Session) For(handle string) (*Session, error) {
	handle = canonicalHandle(handle)
	if handle != "" && handle == s.member.Handle {
		return s, nil
	}
	if s.member.Role != GM && s.member.Role != Integration {
		return nil, ErrCannotActFor.New(handle)
	}
	m, found := s.memberWith(handle)
	if !found {
		return nil, ErrUnknownHandle.New(handle)
	}
	if m.Role != Player {
		return nil, ErrCannotActFor.New(handle)
	}
	player := s.as(m)
	player.proxied = true
	return player, nil
}

// AsSpectator returns the session of someone who sees only what is public.
func (s *Session) AsSpectator() *Session { return s.as(Member{Role: Spectator}) }

func (s *Session) as(m Member) *Session {
	other := *s
	other.member = m
	return &other
}

// Role is that of the member for whom the session acts.
func (s *Session) Role() Role { return s.member.Role }

// Reference describes the campaign's game.
func (s *Session) Reference() *game.Reference { return s.ruleset.Reference() }

// Voice is how to word refusals: in English unless Russian was asked for.
func (s *Session) Voice() domain.Voice {
	return domain.Voice{Lang: cmp.Or(s.lang, domain.English), Terms: s.campaign.Language}
}

// Lang is the language for events and reports: the one asked for, or else the
// campaign's.
func (s *Session) Lang() domain.Lang { return cmp.Or(s.lang, s.campaign.Language) }

// Within fails with [domain.ErrNotFound] unless id is the session's campaign.
func (s *Session) Within(id domain.ID) error {
	if id != s.campaign.ID {
		return domain.ErrNotFound.New()
	}
	return nil
}

func (s *Session) isGM() bool { return s.member.Role == GM }

func (s *Session) requireGM() error {
	if !s.isGM() {
		return ErrGMOnly.New()
	}
	return nil
}

// requirePlayer admits those who take part in the game.
func (s *Session) requirePlayer() error {
	if !s.member.Plays() {
		return ErrReadOnly.New()
	}
	return nil
}

func (s *Session) requireMatch(tag string) error {
	if len(s.ifMatch) > 0 && !slices.Contains(s.ifMatch, tag) && !slices.Contains(s.ifMatch, "*") {
		return ErrStaleTag.New()
	}
	return nil
}

// cleanName tidies a name, and refuses one with nothing visible in it.
func cleanName(name string) (string, error) {
	if name = domain.Tidy(name); domain.Fold(name) == "" {
		return "", ErrBlankName.New().At("name")
	}
	return name, nil
}

// optional turns a zero value into null.
func optional[T comparable](v T) *T {
	var zero T
	if v == zero {
		return nil
	}
	return &v
}
