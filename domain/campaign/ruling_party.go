package campaign

import (
	"cmp"
	"context"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/armoury"
	"roundkeeper/internal/lists"
)

// Party names the characters whom one command is about.
type Party struct {
	Characters []domain.ID `json:"characters" minItems:"1" maxItems:"100" doc:"Either all of them are changed, in this order, or none is."`
}

// PartyRuling is a ruling on several characters between fights.
type PartyRuling struct {
	Party
	RulingInput
}

// PartyOutcome is the answer to a ruling on several characters.
type PartyOutcome struct {
	Characters []CharacterView `json:"characters" doc:"Those named, and then any others to whom something was handed."`
	Events     []EventView     `json:"events"`
	Proof      *dice.Proof     `json:"proof" doc:"Null if no die was drawn."`
}

// PartyAward is one award to each of several characters.
type PartyAward struct {
	Party
	AwardInput
}

// Bookings is the answer to a [PartyAward].
type Bookings struct {
	Bookings []Booking `json:"bookings" doc:"One for each character, in the order given."`
}

// party finds the characters of a command that only the GM may give.
func (s *Session) party(ctx context.Context, p Party) ([]*character, error) {
	if err := s.requireGM(); err != nil {
		return nil, err
	}
	if _, err := s.charactersByID(ctx, p.Characters...); err != nil { // one query for all
		return nil, err
	}
	party := make([]*character, len(p.Characters))
	for i, id := range p.Characters {
		c, err := s.named(ctx, id)
		if err == nil && slices.Contains(p.Characters[:i], id) {
			err = domain.ErrDuplicate.New(c.Name)
		}
		if party[i] = c; err != nil {
			return nil, domain.Under(err, "characters[%d]", i)
		}
	}
	return party, nil
}

// AwardParty gives each character the same experience and missions. Only the GM may.
func (s *Session) AwardParty(ctx context.Context, in PartyAward) (Bookings, error) {
	party, err := s.party(ctx, in.Party)
	if err != nil {
		return Bookings{}, err
	}
	out := Bookings{make([]Booking, len(party))}
	for i, c := range party {
		if out.Bookings[i], err = s.award(ctx, c, in.AwardInput); err != nil {
			return Bookings{}, err
		}
	}
	return out, nil
}

// RuleParty applies a ruling to each of several characters between fights. Only the GM may.
func (s *Session) RuleParty(ctx context.Context, in PartyRuling) (PartyOutcome, error) {
	party, err := s.party(ctx, in.Party)
	if err != nil {
		return PartyOutcome{}, err
	}
	var size game.RulingSize
	for i, change := range in.Changes {
		if err := size.Add(len(party), wire.Member(change, "amount")); err != nil {
			return PartyOutcome{}, domain.Under(err, "changes[%d]", i)
		}
	}
	for i, c := range party {
		if err := c.requireAtRest(); err != nil {
			return PartyOutcome{}, domain.Under(err, "characters[%d]", i)
		}
	}
	return s.ruleBetweenFights(ctx, party, in.RulingInput, "campaign:"+s.campaign.ID.String())
}

// ruleBetweenFights applies a ruling to each of a party in turn, all with the dice
// of one link, whose subject is given.
func (s *Session) ruleBetweenFights(ctx context.Context, party []*character, in RulingInput, subject string) (out PartyOutcome, err error) {
	changes, err := s.Armoury().Supply(in.Changes)
	if err != nil {
		return out, domain.Under(err, "changes")
	}
	recipients, err := s.recipients(ctx, changes)
	if err != nil {
		return out, err
	}
	roller, err := s.newCommandDice(in.Throw, false)
	if err != nil {
		return out, err
	}
	t, all, start := &game.Table{Dice: roller}, joined(party, recipients), len(s.out.Events)
	for _, c := range party {
		roller.secret = c.isGMs()
		if err := s.ruleOn(t, joined([]*character{c}, recipients), changes); err != nil {
			return out, domain.Under(err, "changes")
		}
	}
	roller.secret = !slices.ContainsFunc(party, func(c *character) bool { return !c.isGMs() })
	link, err := s.extendChain(roller, subject, domain.ID{})
	if err != nil {
		return out, err
	}
	if err := s.recordRuling(ctx, in.fact(), t.Events, party, eventOrigin{cast: castOf(all...), roller: roller, link: link}); err != nil {
		return out, err
	}
	for _, before := range all {
		after, _ := s.knownCharacter(before.ID)
		if after.Status != before.Status {
			s.logAbout(after, CharacterDied{About: game.About{Actor: after.ref()}, Cause: after.Cause})
		}
		v, err := s.viewCharacter(ctx, after)
		if err != nil {
			return out, err
		}
		out.Characters = append(out.Characters, v)
	}
	out.Proof = s.viewLink(link)
	out.Events, err = s.viewEvents(ctx, s.out.Events[start:])
	return out, err
}

// joined returns first, and then those of more who are not in it.
func joined(first, more []*character) []*character {
	all := slices.Clone(first)
	for _, c := range more {
		if !slices.ContainsFunc(all, func(other *character) bool { return other.ID == c.ID }) {
			all = append(all, c)
		}
	}
	return all
}

// recipients finds those to whom changes hand something over.
func (s *Session) recipients(ctx context.Context, changes []wire.Raw) (found []*character, err error) {
	for i, change := range changes {
		var id domain.ID
		typed := wire.Member(change, "recipient")
		if typed.Kind() != '"' {
			continue
		}
		if wire.Unmarshal(typed, &id) != nil {
			return nil, domain.Under(ErrUnknownCharacter.New(typed), "changes[%d].recipient", i)
		}
		c, err := s.named(ctx, id)
		if err == nil {
			found, err = append(found, c), c.requireAtRest()
		}
		if err != nil {
			return nil, domain.Under(err, "changes[%d].recipient", i)
		}
	}
	return found, nil
}

// ruleOn applies changes to the first of some characters, as they stand by now. He
// may hand things to the rest.
func (s *Session) ruleOn(t *game.Table, among []*character, changes []wire.Raw) (err error) {
	characters, fates := make([]game.Character, len(among)), make([]game.Fate, 1)
	for i, c := range among {
		among[i] = cmp.Or(s.changedCharacters[c.ID], c)
		characters[i] = game.Character{ID: c.ID, Name: c.Name, Sheet: among[i].sheet(), Orders: c.Orders}
	}
	if keeper, ok := s.rules.(armoury.Keeper); ok {
		fates, err = keeper.RuleAmong(t, characters, changes)
	} else {
		fates[0], err = s.rules.Rule(t, characters[0], changes)
	}
	if err != nil {
		return err
	}
	for i, fate := range fates {
		s.settle(among[i], fate)
	}
	return nil
}

// recordRuling logs a ruling's reason and its events. What touches only the GM's
// characters, or one whom he keeps out of sight, stays his. So does the reason,
// unless a player's character is among the party or is seen to be handed something.
func (s *Session) recordRuling(ctx context.Context, reason game.Fact, events []game.Event, party []*character, origin eventOrigin) error {
	open := lists.Without(party, (*character).isGMs)
	for i, e := range events {
		named := lists.Map(e.Fact.Concerns(), func(ref game.Ref) *character { return origin.cast[ref.ID] })
		players := lists.Without(named, func(c *character) bool { return c == nil || c.isGMs() })
		switch concealed, err := s.anyConcealed(ctx, named...); {
		case err != nil:
			return err
		case concealed || len(players) == 0:
			events[i].Audience = game.GMOnly
		default:
			open = joined(open, players)
		}
	}
	ruled, about := game.Event{Fact: reason}, origin
	if len(open) > 0 {
		ruled.Audience, party = game.Everyone, open
	}
	about.about = lists.Map(party, func(c *character) domain.ID { return c.ID })
	s.record(ruled, about)
	for _, e := range events {
		s.record(e, origin)
	}
	return nil
}
