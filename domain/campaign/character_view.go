package campaign

import (
	"context"
	"hash/crc32"
	"strconv"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/declension"
)

// CharacterView is a character as one viewer may see him. Where the sheet is
// secret, so are the biography, the orders and the experience.
type CharacterView struct {
	ID         domain.ID       `json:"id"`
	Name       string          `json:"name"`
	Owner      *domain.ID      `json:"owner" nullable:"true" doc:"A member's id; null for the GM's."`
	Status     CharacterStatus `json:"status" enum:"alive,retired,dead"`
	Cause      string          `json:"cause,omitzero" doc:"Of death."`
	Approved   bool            `json:"approved"`
	Unseen     bool            `json:"unseen,omitzero" doc:"Only the GM knows of him."`
	Template   bool            `json:"template,omitzero" doc:"He joins every fight as fresh copies. Only the GM is told."`
	Health     game.Health     `json:"health" enum:"unhurt,wounded,badly_wounded,down"`
	Encounter  domain.ID       `json:"encounter,omitzero" doc:"The open encounter that he is in."`
	Biography  *string         `json:"biography,omitzero"`
	Sheet      game.Sheet      `json:"sheet,omitzero" shape:"sheet" doc:"Absent where it is secret. In an encounter, it is the live one."`
	Orders     wire.Raw        `json:"orders,omitzero" shape:"orders"`
	Experience *int            `json:"experience,omitzero" doc:"Unspent, in a game with advancement."`
	Missions   *int            `json:"missions,omitzero"`
	CreatedAt  time.Time       `json:"created_at"`
	declension.Naming

	tag string
}

// Tag changes whenever the character or his live sheet does.
func (v CharacterView) Tag() string { return v.tag }

func (s *Session) viewCharacter(ctx context.Context, c *character) (CharacterView, error) {
	now, e, err := s.live(ctx, c)
	if err != nil {
		return CharacterView{}, err
	}
	v := CharacterView{
		ID: c.ID, Name: c.Name, Naming: c.Naming, Owner: optional(c.Owner), Status: c.Status, Cause: c.Cause, Approved: c.Approved,
		Unseen: c.Exposure == stored.Unseen, Template: c.Template && s.isGM(), Health: now.Sheet.Health(), CreatedAt: c.CreatedAt,
		tag: tagOf(c.Revision),
	}
	dead := c.Status == Dead
	if e != nil {
		combatant, _ := e.combatantOf(c.ID)
		v.Encounter, dead = e.ID, combatant.Dead
	}
	if dead {
		v.Health = game.Down // whatever the sheet says: a ruling kills with no wound
	}
	if !s.seesSheet(c) {
		return v, nil
	}
	v.Biography, v.Sheet, v.Orders = &c.Biography, now.Sheet, c.Orders
	v.tag += "." + strconv.FormatUint(uint64(crc32.ChecksumIEEE(wire.Encode(now.Sheet))), 36)
	if _, ok := s.rules.(game.Advancer); ok {
		means := c.means()
		v.Experience, v.Missions = &means.Experience, &means.Missions
	}
	return v, nil
}

// Character returns one character.
func (s *Session) Character(ctx context.Context, id domain.ID) (CharacterView, error) {
	c, err := s.character(ctx, id)
	if err != nil {
		return CharacterView{}, err
	}
	return s.viewCharacter(ctx, c)
}

// Characters lists characters. Those of the GM's whom nobody else may know of
// are left out for everyone else.
func (s *Session) Characters(ctx context.Context, q CharacterQuery) (Page[CharacterView], error) {
	var lurking map[domain.ID]bool
	if !s.isGM() {
		var err error
		if lurking, err = s.lurkers(ctx); err != nil {
			return Page[CharacterView]{}, err
		}
	}
	return collect(q.Range,
		func(r Range[domain.ID]) ([]*character, error) {
			q.Range = r
			return s.findCharacters(ctx, q)
		},
		func(c *character) domain.ID { return c.ID },
		func(c *character) (CharacterView, bool, error) {
			v, err := s.viewCharacter(ctx, c)
			return v, s.isGM() || !c.unknown(lurking), err
		})
}

// Graveyard lists the dead.
func (s *Session) Graveyard(ctx context.Context, r Range[domain.ID]) (Page[CharacterView], error) {
	return s.Characters(ctx, CharacterQuery{Range: r, Status: Dead})
}

// Outline is a sheet laid out for a client that knows nothing of the game.
type Outline struct {
	Gauges   []game.Gauge    `json:"gauges"`
	Sections []game.Section  `json:"sections"`
	Tests    []game.Testable `json:"tests" doc:"What he can be tested on."`
}

// Outline lays out a sheet that the caller may see.
func (s *Session) Outline(ctx context.Context, id domain.ID) (Outline, error) {
	v, err := s.Character(ctx, id)
	if err != nil {
		return Outline{}, err
	}
	if v.Sheet == nil {
		return Outline{}, ErrSecretSheet.New(v.Name)
	}
	return Outline{Gauges: v.Sheet.Gauges(), Sections: v.Sheet.Outline(), Tests: v.Sheet.Tests()}, nil
}
