package campaign

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// PostStore keeps forum posts.
type PostStore interface {
	// Posts returns what each author has sent under a source and an id.
	Posts(ctx context.Context, campaign domain.ID, source, id string) ([]Post, error)
}

// PostChanges is what a command writes about posts.
type PostChanges struct {
	Posts []Post
}

// Author returns the session in which a post's commands run: that of the player
// with this handle, or with no handle the caller's own.
func (s *Session) Author(handle string) (author *Session, err error) {
	if author = s; handle != "" {
		if author, err = s.For(handle); err != nil {
			return nil, domain.Under(err, "author")
		}
	}
	return author, author.requirePlayer()
}

// Post returns what is known of a post. It is the caller's own, unless it has
// been played only for another author, who is vouched for. So no player can take
// a post from its writer. It is no view: its commands may hold secrets.
func (s *Session) Post(ctx context.Context, source, id string) (Post, error) {
	sent, err := s.svc.store.Posts(ctx, s.campaign.ID, source, id)
	for _, p := range sent {
		err = cmp.Or(err, refuseNewer(p.Format))
	}
	own := Post{Source: source, ID: id, Author: s.member.ID}
	if i := slices.IndexFunc(sent, func(p Post) bool { return p.Author == own.Author }); i >= 0 {
		own = sent[i]
	}
	if i := slices.IndexFunc(sent, func(p Post) bool { return p.Vouched && played(p) }); i >= 0 && !played(own) {
		return sent[i], err
	}
	own.Vouched = own.Vouched || s.isGM() || s.proxied
	return own, err
}

func played(p Post) bool {
	return slices.ContainsFunc(p.Commands, func(c PostCommand) bool { return c.Ran })
}

// Game is the campaign's ruleset.
func (s *Session) Game() game.Ruleset { return s.ruleset }

// MemberID is that of the member for whom the session acts.
func (s *Session) MemberID() domain.ID { return s.member.ID }

// KeepPost stores a post.
func (s *Session) KeepPost(p Post) { s.out.Posts = append(s.out.Posts, p) }

// FlagEdit logs that the caller's post no longer holds a command as it ran.
func (s *Session) FlagEdit(fact PostEdited, audience game.Audience) {
	fact.Author = s.member.Name
	s.record(game.Event{Fact: fact, Audience: audience}, eventOrigin{})
}

// InPublic returns a spectator's session that speaks a language, or with none
// the campaign's.
func (s *Session) InPublic(lang domain.Lang) *Session {
	public := s.AsSpectator()
	public.lang = lang
	return public
}

// Rehearse runs part of a command on throwaway keys, and then takes back all
// that it changed. The campaign's own keys are never drawn from.
func (s *Session) Rehearse(part func() error) (verdict error) {
	_ = s.Try(func() error {
		s.campaign.Head.Chain.Key, s.campaign.Head.Chain.SecretKey = dice.NewKey(), dice.NewKey()
		verdict = part()
		return errors.New("only a rehearsal")
	})
	return verdict
}

// Stretch returns the events past one seq and up to another that the caller may
// read. They must all be stored, or all have been logged in this session.
func (s *Session) Stretch(ctx context.Context, after, through int64) ([]EventView, error) {
	if through <= after {
		return nil, nil
	}
	count := int(through - after)
	if i := slices.IndexFunc(s.out.Events, func(e Event) bool { return e.Seq == after+1 }); i >= 0 {
		return s.viewEvents(ctx, s.out.Events[i:min(i+count, len(s.out.Events))])
	}
	events, err := s.svc.store.Events(ctx, s.campaign.ID, EventQuery{Range: Range[int64]{After: after, Limit: count}})
	if err != nil {
		return nil, err
	}
	return s.viewEvents(ctx, events)
}

// Seal tells the undeclared plan or early turn of a combatant whom the caller
// plays from any other. It is empty if there is none that he could still replace.
func (s *Session) Seal(ctx context.Context, encounter domain.ID, round int, combatant string) (string, error) {
	sc, err := s.scene(ctx, encounter)
	if err != nil {
		return "", err
	}
	sent, sealed := sc.sealed(round, combatant)
	if !sealed || !sc.open() || !sc.commands(combatant) {
		return "", nil
	}
	content := wire.Encode(sent.Plan)
	if sent.Turn != nil {
		content = wire.Encode(sent.Turn)
	}
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:]), nil
}

// CheckActions refuses the actions of a combatant whom the caller plays, if they
// could never be his plan or his turn in a round. It is far cheaper than a preview.
func (s *Session) CheckActions(ctx context.Context, encounter domain.ID, round int, combatant string, actions []wire.Raw) error {
	sc, err := s.scene(ctx, encounter)
	if err != nil {
		return err
	}
	who, err := sc.own(combatant)
	if err != nil {
		return err
	}
	scratch, turn := &game.Table{Dice: dice.NewFast(0, 0)}, game.Turn{Actions: actions}
	switch fight := sc.fight.Clone().(type) {
	case game.Planner:
		return fight.Seal(scratch, round, who.ID, game.Plan{Actions: actions})
	case game.EarlyTurnTaker:
		// A turn that is due is held to the fight as it stands; an early one is not.
		if round == sc.fight.Status().Round {
			if err := fight.TakeTurn(scratch, who.ID, turn); !errors.Is(err, game.ErrNotAwaited) && !errors.Is(err, game.ErrWrongRound) {
				return err
			}
		}
		return fight.SealTurn(scratch, round, who.ID, turn)
	}
	return nil
}

// OpenRequests returns the test requests that wait for each character whom the
// caller plays, oldest first. They are no views: a secret one tells its subject.
func (s *Session) OpenRequests(ctx context.Context) (map[domain.ID][]TestRequest, error) {
	open, err := s.findRequests(ctx, RequestQuery{Status: RequestOpen})
	if err != nil {
		return nil, err
	}
	waiting := map[domain.ID][]TestRequest{}
	for _, r := range open {
		for _, a := range r.Asked {
			if r.WaitsFor(a.Character) {
				waiting[a.Character] = append(waiting[a.Character], r)
			}
		}
	}
	asked, err := s.charactersByID(ctx, slices.Collect(maps.Keys(waiting))...)
	maps.DeleteFunc(waiting, func(id domain.ID, _ []TestRequest) bool { return asked[id] == nil || !s.plays(asked[id]) })
	return waiting, err
}
