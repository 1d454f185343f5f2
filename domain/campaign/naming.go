package campaign

import (
	"context"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/declension"
	"roundkeeper/internal/lists"
)

// rename takes a naming for c, whose name has been set. Forms that were given
// for his old name do not fit a new one.
func (c *character) rename(old *character, in declension.Naming) {
	forms := &in.NameForms
	for _, form := range []*string{&forms.Genitive, &forms.Dative, &forms.Accusative, &forms.Instrumental, &forms.Prepositional} {
		*form = domain.Tidy(*form)
	}
	if c.Name != old.Name && *forms == old.NameForms {
		*forms = declension.NameForms{}
	}
	c.Naming = in
}

// Named is a character's present name, and how it declines.
type Named struct {
	Name string
	declension.Naming
	// Played is set for a player's character, and not for the GM's.
	Played bool
}

// Names returns those of the characters behind a fight's combatants, by the
// combatant's id. It tells nothing of anyone whom the view leaves out.
func (s *Session) Names(ctx context.Context, fight EncounterView) (map[string]Named, error) {
	ids := lists.Map(fight.Combatants, func(c game.Figure) domain.ID { return c.Character })
	characters, err := s.charactersByID(ctx, ids...)
	names := make(map[string]Named, len(ids))
	for _, figure := range fight.Combatants {
		if c := characters[figure.Character]; c != nil {
			names[figure.ID] = Named{c.Name, c.Naming, !c.isGMs()}
		}
	}
	return names, err
}
