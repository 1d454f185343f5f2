package campaign

import (
	"context"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/lists"
)

// Naming corrects what Russian reports guess from a name's ending.
type Naming struct {
	Gender    Gender    `json:"gender,omitzero" since:"2" enum:"male,female" doc:"It settles how the name declines in Russian stories: a woman's «Ким» stays as it is."`
	NameForms NameForms `json:"name_forms,omitzero" since:"2" doc:"The name in the cases that are guessed wrong. A new name drops them, unless new ones come with it."`
}

// Gender is a character's grammatical gender.
type Gender string

// The genders.
const (
	Male   Gender = "male"
	Female Gender = "female"
)

// NameForms is a name in the oblique cases of Russian. Any may be left out.
type NameForms struct {
	Genitive      string `json:"genitive,omitzero" maxLength:"200" doc:"Кого нет: Веры."`
	Dative        string `json:"dative,omitzero" maxLength:"200" doc:"Кому: Вере."`
	Accusative    string `json:"accusative,omitzero" maxLength:"200" doc:"В кого: Веру."`
	Instrumental  string `json:"instrumental,omitzero" maxLength:"200" doc:"С кем: Верой."`
	Prepositional string `json:"prepositional,omitzero" maxLength:"200" doc:"О ком: Вере."`
}

// rename takes a naming for c, whose name has been set. Forms that were given
// for his old name do not fit a new one.
func (c *character) rename(old *character, in Naming) {
	forms := &in.NameForms
	for _, form := range []*string{&forms.Genitive, &forms.Dative, &forms.Accusative, &forms.Instrumental, &forms.Prepositional} {
		*form = domain.Tidy(*form)
	}
	if c.Name != old.Name && *forms == old.NameForms {
		*forms = NameForms{}
	}
	c.Naming = in
}

// Named is a character's present name, and how it declines.
type Named struct {
	Name string
	Naming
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
