package campaign

import (
	"cmp"
	"context"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/armoury"
	"roundkeeper/internal/declension"
)

// CharacterInput is the body that creates a character.
type CharacterInput struct {
	Name      string          `json:"name" minLength:"1" maxLength:"200"`
	Owner     domain.ID       `json:"owner,omitzero" doc:"A member's id. Only the GM sets it: a player's submission is his own, and one with no owner is the GM's."`
	Biography string          `json:"biography,omitzero" maxLength:"50000"`
	Sheet     wire.Raw        `json:"sheet" shape:"sentsheet"`
	Orders    wire.Raw        `json:"orders,omitzero" shape:"orders"`
	Status    CharacterStatus `json:"status,omitzero" enum:"alive,retired,dead" doc:"Only the GM sets it."`
	Cause     string          `json:"cause,omitzero" maxLength:"2000" doc:"Of death. Only the GM sets it."`
	Approved  *bool           `json:"approved,omitzero" doc:"Only the GM sets it. What the GM creates starts approved."`
	Unseen    bool            `json:"unseen,omitzero" doc:"For a character of the GM's: nobody else learns of him until he first appears openly, which clears it."`
	Template  bool            `json:"template,omitzero" doc:"For a character of the GM's: he joins every fight as fresh copies, which are never written back."`
	declension.Naming
}

func (c *character) input() CharacterInput {
	return CharacterInput{c.Name, c.Owner, c.Biography, c.Sheet, c.Orders, c.Status, c.Cause, new(c.Approved), c.Exposure == stored.Unseen, c.Template, c.Naming}
}

// CreateCharacter adds the GM's character, or a player's submission.
func (s *Session) CreateCharacter(ctx context.Context, in CharacterInput) (CharacterView, error) {
	if err := s.requirePlayer(); err != nil {
		return CharacterView{}, err
	}
	blank := &character{Character: Character{ID: newID(), CreatedAt: s.now, Approved: s.isGM(), Condition: Condition{Status: Alive}}}
	if !s.isGM() {
		blank.Owner, in.Owner = s.member.ID, cmp.Or(in.Owner, s.member.ID)
	}
	c, _, err := s.rewrite(blank, in)
	if err != nil {
		return CharacterView{}, err
	}
	s.logAbout(c, CharacterChanged{About: c.about(), Change: "created"})
	return s.viewCharacter(ctx, c)
}

// PatchCharacter applies a merge patch. A player may change his character's
// biography, orders and naming, and until approval its name and sheet.
func (s *Session) PatchCharacter(ctx context.Context, id domain.ID, patch wire.Raw) (CharacterView, error) {
	old, err := s.characterToChange(ctx, id)
	if err != nil {
		return CharacterView{}, err
	}
	in, err := wire.Patch(old.input(), patch)
	if err != nil {
		return CharacterView{}, err
	}
	if in.Sheet, err = s.patchedSheet(old, patch); err != nil {
		return CharacterView{}, domain.Under(err, "sheet")
	}
	c, changed, err := s.rewrite(old, in)
	if err != nil {
		return CharacterView{}, err
	}
	switch {
	case c.Status == Dead && old.Status != Dead:
		s.logAbout(c, CharacterDied{About: c.about(), Cause: c.Cause})
	case c.Approved && !old.Approved:
		s.logAbout(c, CharacterChanged{About: c.about(), Change: "approved", Fields: changed})
	case len(changed) > 0:
		s.logAbout(c, CharacterChanged{About: c.about(), Change: "edited", Fields: changed})
	}
	return s.viewCharacter(ctx, c)
}

// patchedSheet leaves the sheet's part of a patch to the game, which knows how
// its names match. It returns nil if there is no such part.
func (s *Session) patchedSheet(c *character, patch wire.Raw) (wire.Raw, error) {
	part := wire.Member(patch, "sheet")
	if part == nil {
		return nil, nil
	}
	if err := c.requireAtRest(); err != nil {
		return nil, err
	}
	sheet, err := s.equip(part, func(whole wire.Raw) (game.Sheet, error) { return s.rules.PatchSheet(c.sheet(), whole) })
	if err != nil {
		return nil, err
	}
	return wire.Encode(sheet), nil
}

// rewrite checks input and the caller's right to each change that it makes, and
// names the fields that changed. A nil sheet is left as it is.
func (s *Session) rewrite(old *character, in CharacterInput) (c *character, changed []string, err error) {
	c = s.edit(old)
	c.Owner, c.Biography, c.Status, c.Cause = in.Owner, in.Biography, cmp.Or(in.Status, Alive), in.Cause
	c.Approved, c.Template = *cmp.Or(in.Approved, &old.Approved), in.Template
	if err := c.keepUnseen(in.Unseen); err != nil {
		return nil, nil, domain.Under(cmp.Or(s.requireGM(), err), "unseen")
	}
	if c.Status != Dead {
		c.Cause = ""
	}
	if c.Name, err = cleanName(in.Name); err != nil {
		return nil, nil, err
	}
	c.rename(old, in.Naming)
	if c.Orders, err = s.rules.ParseOrders(in.Orders); err != nil {
		return nil, nil, domain.Under(err, "orders")
	}
	if in.Sheet != nil {
		sheet, err := s.equip(in.Sheet, s.rules.ParseSheet)
		if err != nil {
			return nil, nil, domain.Under(err, "sheet")
		}
		c.setSheet(sheet)
	}
	changed = changedMembers(old.input(), c.input())
	for _, field := range changed {
		if err := s.mayChange(old, field); err != nil {
			return nil, nil, domain.Under(err, "%s", field)
		}
	}
	if owner, err := s.findMember(c.Owner); !c.isGMs() && (err != nil || !owner.Plays()) {
		return nil, nil, ErrUnknownOwner.New().At("owner")
	}
	if c.Template && !c.isGMs() {
		return nil, nil, armoury.ErrTemplateOwned.New().At("template")
	}
	return c, changed, nil
}

func (s *Session) mayChange(c *character, field string) error {
	switch field {
	case "owner", "cause":
		return s.requireGM()
	case "status", "approved", "template":
		return cmp.Or(s.requireGM(), c.requireAtRest())
	case "name", "sheet":
		if c.Approved && !s.isGM() {
			return ErrApproved.New(c.Name)
		}
	}
	return nil
}

// DeleteCharacter removes a character, and keeps his history. A player may
// withdraw his own until it is approved.
func (s *Session) DeleteCharacter(ctx context.Context, id domain.ID) error {
	c, err := s.characterToChange(ctx, id)
	if err != nil {
		return err
	}
	if err := cmp.Or(s.mayChange(c, "sheet"), c.requireAtRest()); err != nil {
		return err
	}
	s.edit(c).Deleted = true
	s.logAbout(c, CharacterChanged{About: c.about(), Change: "deleted"})
	return nil
}

// characterToChange returns a character whom the caller plays, if his tag matches.
func (s *Session) characterToChange(ctx context.Context, id domain.ID) (*character, error) {
	c, err := s.character(ctx, id)
	if err != nil {
		return nil, err
	}
	if !s.plays(c) {
		return nil, ErrNotYours.New(c.Name)
	}
	v, err := s.viewCharacter(ctx, c)
	return c, cmp.Or(err, s.requireMatch(v.tag))
}

// characterForGM is characterToChange for what only the GM may do.
func (s *Session) characterForGM(ctx context.Context, id domain.ID) (*character, error) {
	if _, err := s.character(ctx, id); err != nil || !s.isGM() {
		return nil, cmp.Or(err, s.requireGM())
	}
	return s.characterToChange(ctx, id)
}
