package campaign

import (
	"cmp"
	"context"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// maxSynonyms is the most that a campaign holds.
const maxSynonyms = 500

// Vocabulary is the campaign's synonyms, for reading posts by. It is no view: one
// may name a character whom only the GM knows of.
func (s *Session) Vocabulary() []Synonym { return s.campaign.Synonyms }

// Synonyms lists the campaign's own words, on one page. Only the GM may.
func (s *Session) Synonyms() (Page[Synonym], error) {
	return Page[Synonym]{Items: s.campaign.Synonyms}, s.requireGM()
}

// AddSynonym keeps a word, in place of any meaning that the campaign gave it
// before. Only the GM may.
func (s *Session) AddSynonym(ctx context.Context, in Synonym) (Synonym, error) {
	if err := s.requireGM(); err != nil {
		return in, err
	}
	in.Word, in.Weapon = domain.Tidy(in.Word), domain.Tidy(in.Weapon)
	meanings := slices.DeleteFunc([]bool{in.Action != "", in.Character != domain.ID{}, in.Weapon != ""}, func(given bool) bool { return !given })
	action := slices.IndexFunc(s.Reference().Actions, func(a game.ActionInfo) bool { return a.Matches(in.Action) })
	others := s.synonymsBut(in.Word)
	switch {
	case len(meanings) != 1:
		return in, domain.ErrOneOf.New("action, character, weapon")
	case len(others) >= maxSynonyms:
		return in, domain.ErrTooMany.New(maxSynonyms)
	case action >= 0:
		in.Action = s.Reference().Actions[action].ID
	case in.Action != "":
		return in, game.ErrUnknownAction.New(in.Action).At("action")
	case in.Weapon == "":
		if found, err := s.charactersByID(ctx, in.Character); err != nil || found[in.Character] == nil {
			return in, cmp.Or[error](err, ErrUnknownCharacter.New(in.Character).At("character"))
		}
	}
	s.campaign.Synonyms, s.out.Effect = slices.Concat(others, []Synonym{in}), Edited
	return in, nil
}

// RemoveSynonym forgets a word. Only the GM may.
func (s *Session) RemoveSynonym(word string) error {
	others := s.synonymsBut(word)
	if err := s.requireGM(); err != nil || len(others) == len(s.campaign.Synonyms) {
		return cmp.Or[error](err, domain.ErrNotFound.New())
	}
	s.campaign.Synonyms, s.out.Effect = others, Edited
	return nil
}

func (s *Session) synonymsBut(word string) []Synonym {
	return lists.Without(s.campaign.Synonyms, func(kept Synonym) bool { return domain.SameName(kept.Word, word) })
}
