package campaign

import (
	"bytes"
	"reflect"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// Audiences that an event can have once it is stored.
const (
	// IfOpenSheets is for a fact of which nothing can be told while the GM's
	// sheets are secret.
	IfOpenSheets game.Audience = "open_sheets"
	// Confided is [game.Owners] for good: see [game.Confidence].
	Confided game.Audience = "confided"
)

// cast maps the ids in facts, of combatants or of characters, to characters.
type cast map[string]*character

func castOf(characters ...*character) cast {
	c := make(cast, len(characters))
	for _, ch := range characters {
		c[ch.ID.String()] = ch
	}
	return c
}

// secret errs on the side of secrecy for someone unknown.
func (c cast) secret(id string) bool { return c[id] == nil || c[id].isGMs() }

func (c cast) add(to []domain.ID, id string) []domain.ID {
	if ch := c[id]; ch != nil && !slices.Contains(to, ch.ID) {
		return append(to, ch.ID)
	}
	return to
}

// eventOrigin is what an event takes from the command that logged it.
type eventOrigin struct {
	cast      cast
	roller    *commandDice
	link      *Link
	encounter domain.ID
	step      int
	roll      domain.ID
	// about are the characters whom the event concerns even if its fact names nobody.
	about []domain.ID
}

// record adds an event to the log, and returns it.
func (s *Session) record(e game.Event, in eventOrigin) Event {
	s.campaign.Head.Seq++
	stored := Event{
		Seq: s.campaign.Head.Seq, Kind: e.Fact.Kind(), At: s.now,
		Encounter: in.encounter, Round: e.Round, Step: in.step, Member: s.member.ID, Roll: in.roll,
		Audience: e.Audience, Data: wire.Encode(e.Fact), Fact: e.Fact,
	}
	if in.link != nil {
		stored.Link = in.link.Index
	}
	if e.Thrown > 0 {
		stored.Dice = in.roller.claim(e.Thrown)
	}
	stored.Characters = slices.Clone(in.about)
	concerns := e.Fact.Concerns()
	for _, ref := range concerns {
		stored.Characters = in.cast.add(stored.Characters, ref.ID)
	}
	for _, id := range e.Insiders {
		stored.Insiders = in.cast.add(stored.Insiders, id)
	}
	if _, ok := e.Fact.(game.Confidence); ok && e.Audience == game.Owners {
		stored.Audience = Confided
	}
	// Even the GM's own events get a public form, in case they are revealed.
	switch stored.PublicFact = e.Fact.Public(in.cast.secret); {
	case reflect.DeepEqual(stored.PublicFact, e.Fact): // as most are, and this is quicker than encoding it
	case stored.PublicFact != nil:
		if public := wire.Encode(stored.PublicFact); !bytes.Equal(public, stored.Data) {
			stored.Public = public
		}
	case e.Audience == game.Everyone:
		stored.Audience = IfOpenSheets
	default:
		stored.Audience = game.GMOnly
	}
	if stored.Audience == game.Everyone {
		for _, ref := range concerns {
			s.expose(in.cast[ref.ID])
		}
	}
	s.out.Events = append(s.out.Events, stored)
	return stored
}

// announce logs, for everyone, a fact that names no character.
func (s *Session) announce(f game.Fact) {
	s.record(game.Event{Fact: f, Audience: game.Everyone}, eventOrigin{})
}

// logAbout logs a fact about a character between fights. What the GM does with his
// own characters there is preparation, and stays his.
func (s *Session) logAbout(c *character, f game.Fact) {
	audience := game.Everyone
	if c.isGMs() {
		audience = game.GMOnly
	}
	s.record(game.Event{Fact: f, Audience: audience}, eventOrigin{cast: castOf(c)})
}
