package campaign

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// character is a [Character] with its sheet decoded on first use. A fight has
// sheets of its own, so one that is played needs none of its characters'.
type character struct {
	Character
	sheet func() game.Sheet
}

func (c *character) isGMs() bool { return c.Owner == domain.ID{} }

func (c *character) fighting() bool { return c.Encounter != domain.ID{} }

func (c *character) ref() game.Ref { return game.Ref{ID: c.ID.String(), Name: c.Name} }

func (c *character) about() game.About { return game.About{Actor: c.ref()} }

func (c *character) setSheet(sheet game.Sheet) {
	c.sheet, c.Sheet = func() game.Sheet { return sheet }, wire.Encode(sheet)
}

// requireActive admits a character who may roll and fight.
func (c *character) requireActive() error {
	switch {
	case !c.Approved:
		return ErrNotApproved.New(c.Name)
	case c.Status != Alive:
		return ErrNotAlive.New(c.Name)
	}
	return nil
}

// requireAtRest admits a character whose sheet may be changed directly.
func (c *character) requireAtRest() error {
	if c.fighting() {
		return ErrInEncounter.New(c.Name)
	}
	return nil
}

func (s *Session) plays(c *character) bool {
	return s.isGM() || s.member.Role == Player && c.Owner == s.member.ID
}

func (s *Session) seesSheet(c *character) bool {
	return s.isGM() || s.campaign.OpenSheets || !c.isGMs()
}

// edit returns a copy of c to change, which will be stored.
func (s *Session) edit(c *character) *character {
	next := *c
	next.Revision++
	s.changedCharacters[c.ID] = &next
	return &next
}

func (s *Session) knownCharacter(id domain.ID) (*character, bool) {
	if c, ok := s.changedCharacters[id]; ok {
		return c, true
	}
	return s.characters.Get(id)
}

// findCharacters asks the store, and applies the session's changes to what it finds.
func (s *Session) findCharacters(ctx context.Context, q CharacterQuery) ([]*character, error) {
	records, err := s.svc.store.Characters(ctx, s.campaign.ID, q)
	if err != nil {
		return nil, err
	}
	found := make([]*character, len(records))
	for i, record := range records {
		c, ok := s.knownCharacter(record.ID)
		if !ok {
			if c, err = s.loadCharacter(record); err != nil {
				return nil, err
			}
			s.characters.Put(c.ID, c)
		}
		found[i] = c
	}
	return found, nil
}

// charactersByID returns those that exist, deleted or not, with one query at most.
func (s *Session) charactersByID(ctx context.Context, ids ...domain.ID) (map[domain.ID]*character, error) {
	found := make(map[domain.ID]*character, len(ids))
	var missing []domain.ID
	for _, id := range ids {
		if c, ok := s.knownCharacter(id); ok {
			found[id] = c
		} else if !slices.Contains(missing, id) {
			missing = append(missing, id)
		}
	}
	if len(missing) == 0 {
		return found, nil
	}
	loaded, err := s.findCharacters(ctx, CharacterQuery{IDs: missing})
	for _, c := range loaded {
		found[c.ID] = c
	}
	return found, err
}

// character returns one whom the caller may know of, or [domain.ErrNotFound].
func (s *Session) character(ctx context.Context, id domain.ID) (*character, error) {
	found, err := s.charactersByID(ctx, id)
	if err != nil {
		return nil, err
	}
	c := found[id]
	if c == nil || c.Deleted {
		return nil, domain.ErrNotFound.New()
	}
	if c.isGMs() && !s.isGM() {
		if lurking, err := s.lurkers(ctx); err != nil || c.unknown(lurking) {
			return nil, cmp.Or[error](err, domain.ErrNotFound.New())
		}
	}
	return c, nil
}

// named is [Session.character] for an id that came in a body.
func (s *Session) named(ctx context.Context, id domain.ID) (*character, error) {
	c, err := s.character(ctx, id)
	if errors.Is(err, domain.ErrNotFound) {
		return nil, ErrUnknownCharacter.New(id)
	}
	return c, err
}

// live returns a character for the rules, with his sheet as it stands in his
// encounter if he is in one, and that encounter. To those from whom he hides
// there, he is in none, and has the sheet that he joined with.
func (s *Session) live(ctx context.Context, c *character) (game.Character, *encounter, error) {
	with := func(sheet game.Sheet) game.Character {
		return game.Character{ID: c.ID, Name: c.Name, Sheet: sheet, Orders: c.Orders}
	}
	if !c.fighting() {
		return with(c.sheet()), nil, nil
	}
	e, err := s.encounter(ctx, c.Encounter)
	if err != nil {
		return game.Character{}, nil, err
	}
	switch combatant, ok := e.combatantOf(c.ID); {
	case combatant.Hidden && !s.plays(c):
		return with(c.sheet()), nil, nil
	case ok:
		return with(e.fight.Sheet(combatant.ID)), e, nil
	}
	return with(c.sheet()), e, nil
}

// requireLiving is requireActive, but also knows of a death in an open fight.
func (s *Session) requireLiving(ctx context.Context, c *character) error {
	_, e, err := s.live(ctx, c)
	if e != nil {
		if combatant, _ := e.combatantOf(c.ID); combatant.Dead {
			return ErrNotAlive.New(c.Name)
		}
	}
	return cmp.Or(err, c.requireActive())
}

// settle writes a fate into a character, and returns him.
func (s *Session) settle(c *character, fate game.Fate) *character {
	c = s.edit(c)
	c.setSheet(fate.Sheet)
	if fate.Dead && c.Status != Dead {
		c.Status, c.Cause = Dead, fate.Cause.In(s.campaign.Language)
	}
	return c
}
