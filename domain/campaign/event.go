package campaign

import (
	"bytes"
	"slices"
	"time"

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

// Event is one entry of the log, as stored.
type Event struct {
	Seq    int64
	Kind   string
	At     time.Time
	Format int
	// Encounter, Round and Step are zero outside a fight. Step is also zero for
	// what undo does not touch, such as a change of deadline.
	Encounter   domain.ID
	Round, Step int
	Voided      bool
	// Member sent the command; he is zero if a timer did.
	Member domain.ID
	// Roll is the id of the test or free roll that the event records.
	Roll domain.ID
	// Link is the index of the command's link in the dice chain, or 0.
	Link int64
	Dice []Thrown

	Audience game.Audience
	// Insiders are the characters whose owners may read a [game.Owners] event.
	Insiders []domain.ID
	// Characters are those whom the fact names.
	Characters []domain.ID
	// Data is the fact. Public, unless empty, replaces it for those from whom
	// the GM's sheets are kept.
	Data, Public wire.Raw

	// fact and public save decoding what has just been encoded.
	fact, public game.Fact
}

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
		Audience: e.Audience, Data: wire.Encode(e.Fact), fact: e.Fact,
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
	switch stored.public = e.Fact.Public(in.cast.secret); {
	case stored.public != nil:
		if public := wire.Encode(stored.public); !bytes.Equal(public, stored.Data) {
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
