package campaign

import (
	"context"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// keepUnseen applies the field unseen. Handing a character to a player ends it.
func (c *character) keepUnseen(unseen bool) error {
	switch was := c.Exposure == stored.Unseen; {
	case unseen && c.isGMs():
		c.Exposure = stored.Unseen
	case was:
		c.Exposure = stored.Seen
	case unseen:
		return errUnseenOwned.New()
	}
	return nil
}

// concealed reports whether a roll that names c must be secret. lurking is what
// [Session.lurkers] gives.
func (c *character) concealed(lurking map[domain.ID]bool) bool {
	return c.isGMs() && (c.Exposure == stored.Unseen || lurking[c.ID])
}

// unknown reports whether c exists for the GM alone. One whom the players have
// met stays in their list while he hides, since his leaving it would warn them.
func (c *character) unknown(lurking map[domain.ID]bool) bool {
	return c.Exposure != stored.Seen && c.concealed(lurking)
}

// lurkers are the characters who are in open encounters only as hidden combatants.
func (s *Session) lurkers(ctx context.Context) (map[domain.ID]bool, error) {
	open, err := s.openEncounters(ctx)
	lurking := map[domain.ID]bool{}
	for _, e := range open {
		for _, c := range e.roster {
			hidden, met := lurking[c.Character]
			lurking[c.Character] = c.Hidden && (hidden || !met)
		}
	}
	return lurking, err
}

// anyConcealed reports whether naming these characters in public would give
// away one whom the GM keeps out of sight.
func (s *Session) anyConcealed(ctx context.Context, characters ...*character) (bool, error) {
	characters = slices.DeleteFunc(characters, func(c *character) bool { return c == nil || !c.isGMs() })
	if len(characters) == 0 {
		return false, nil
	}
	lurking, err := s.lurkers(ctx)
	return slices.ContainsFunc(characters, func(c *character) bool { return c.concealed(lurking) }), err
}

// expose records that c, who may be nil, has appeared openly.
func (s *Session) expose(c *character) {
	if c == nil || c.Exposure != stored.Unseen {
		return
	}
	if changed, ok := s.changedCharacters[c.ID]; ok {
		c = changed
	}
	if c.Exposure == stored.Unseen {
		s.edit(c).Exposure = stored.Seen
	}
}

// exposeNamed exposes those whom events name, as the events are made public.
func (s *Session) exposeNamed(ctx context.Context, events ...Event) error {
	var ids []domain.ID
	for _, e := range events {
		ids = append(ids, e.Characters...)
	}
	named, err := s.charactersByID(ctx, ids...)
	for _, c := range named {
		s.expose(c)
	}
	return err
}

// exposeEncounter exposes everyone who ever joined an encounter.
func (s *Session) exposeEncounter(ctx context.Context, id domain.ID) error {
	joins, err := s.svc.store.Events(ctx, s.campaign.ID, EventQuery{Encounter: id, Kind: game.Joined{}.Kind()})
	if err != nil {
		return err
	}
	return s.exposeNamed(ctx, joins...)
}

// privateTo gives an event's [EventView.Audience].
func (s *Session) privateTo(e Event) string {
	switch {
	case e.Audience == game.Everyone || e.Audience == IfOpenSheets && s.campaign.OpenSheets:
		return ""
	case e.Audience == game.Owners || e.Audience == Confided:
		return string(game.Owners)
	}
	return "gm"
}

// redact takes out of a public fact what is not for this reader, who is not the
// GM. A fact's public form cannot, since it is the same for all readers and
// opening the GM's sheets sets it aside.
func (s *Session) redact(ctx context.Context, v *EventView) (err error) {
	switch f := v.Fact.(type) {
	case TestRequested:
		if f.Subject == (domain.Term{}) {
			f.Reason = ""
		}
		v.Fact = f
	case Undone:
		if f.SecretReason {
			f.Reason, f.SecretReason = "", false
		}
		var own []Contribution
		own, err = s.ownContributions(ctx, f.Losses())
		f.Lost = listIfAny(own)
		v.Fact = f
	default:
		return nil
	}
	v.Data = wire.Encode(v.Fact)
	return err
}

func (s *Session) ownContributions(ctx context.Context, all []Contribution) ([]Contribution, error) {
	characters, err := s.charactersByID(ctx, lists.Map(all, func(c Contribution) domain.ID { return c.Character })...)
	return lists.Keep(all, func(c Contribution) bool { return characters[c.Character] != nil && s.plays(characters[c.Character]) }), err
}
