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

// fresh returns a sheet with no mark of any fight, in a game that can make one.
func (s *Session) fresh(sheet game.Sheet) game.Sheet {
	if keeper, err := s.keeper(); err == nil {
		return keeper.Fresh(sheet)
	}
	return sheet
}

// CloneInput is the body that makes one character from another.
type CloneInput struct {
	Name     string    `json:"name" minLength:"1" maxLength:"200"`
	Owner    domain.ID `json:"owner,omitzero" doc:"A member's id. The clone is the GM's unless given."`
	Template bool      `json:"template,omitzero"`
	Unseen   *bool     `json:"unseen,omitzero" doc:"As the original unless given."`
}

// CloneCharacter makes a living character with another's sheet, biography and
// orders, unhurt, rested and loaded, and with no experience. Only the GM may.
func (s *Session) CloneCharacter(ctx context.Context, id domain.ID, in CloneInput) (CharacterView, error) {
	c, err := s.characterForGM(ctx, id)
	if err != nil {
		return CharacterView{}, err
	}
	unseen := c.Exposure == stored.Unseen && in.Owner == domain.ID{}
	return s.CreateCharacter(ctx, CharacterInput{
		Name: in.Name, Owner: in.Owner, Biography: c.Biography, Sheet: wire.Encode(s.fresh(c.sheet())), Orders: c.Orders,
		Template: in.Template, Unseen: *cmp.Or(in.Unseen, &unseen), Naming: declension.Naming{Gender: c.Gender},
	})
}

// joinWarning tells the GM of someone who has joined a fight unable to act.
type joinWarning struct {
	Code      string      `json:"code" enum:"joined_unable"`
	Detail    string      `json:"detail"`
	Combatant string      `json:"combatant"`
	Condition domain.Term `json:"condition" doc:"What keeps him from acting."`
}

// joinWarnings is for those who have joined by this command. Ask before play goes on.
func (c *command) joinWarnings() (warnings []joinWarning) {
	fight, ok := c.fight.(armoury.Disabler)
	if !ok {
		return nil
	}
	lang := c.s.Lang()
	for _, e := range c.table.Events {
		joined, ok := e.Fact.(game.Joined)
		if !ok {
			continue
		}
		if condition := fight.Disability(joined.Actor.ID); condition.ID != "" {
			says := domain.Text{RU: " вступает в бой, но действовать не может: ", EN: " joins the fight unable to act: "}
			warnings = append(warnings, joinWarning{
				Code: "joined_unable", Detail: joined.Actor.Name + says.In(lang) + condition.In(lang), Combatant: joined.Actor.ID, Condition: condition,
			})
		}
	}
	return warnings
}
