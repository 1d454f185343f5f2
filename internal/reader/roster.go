package reader

import (
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/words"
)

// Roster finds the combatant for whom a command is written, by the number that
// its user gave him. The zero value is empty.
type Roster struct {
	ids, names, parts words.Lexicon[int]
}

// Add takes a combatant. His fight's name may stand before his own, for a GM who
// runs several.
func (r *Roster) Add(number int, who game.Ref, fight string) {
	r.ids.AddAlias(number, who.ID, fight+" / "+who.ID)
	r.names.AddName(number, who.Name)
	r.names.AddAlias(number, fight+" / "+who.Name)
	addParts(&r.parts, number, who.Name)
}

// Named returns all whom a name fits best.
func (r *Roster) Named(name string) ([]int, error) {
	if all := words.Split(name); r.ids.Match(all).Exact && r.ids.Whole(name) != nil {
		return r.ids.Whole(name), nil
	}
	return named(name, game.ErrUnknownCombatant, &r.names, &r.ids, &r.parts)
}

// Leading returns those whose name a text starts with, as the one who acts.
func (r *Roster) Leading(text string) []int {
	const looked = 300
	if m := r.names.Match(words.Split(words.Clip(text, looked))); m.Exact {
		return m.Meanings
	}
	return nil
}

// Named returns the ids of all the characters whom a name fits best.
func (e *Examiner) Named(name string) (ids []string, err error) {
	if m := e.leadingID(name); m.Size > 0 && m.Size == len(words.Split(name)) {
		return []string{m.Meanings[0].id}, nil
	}
	found, err := named(name, campaign.ErrUnknownCharacter, &e.names, &e.parts)
	for _, who := range found {
		ids = append(ids, who.id)
	}
	return ids, err
}

// named looks in each lexicon in turn. The first one has the suggestions.
func named[T comparable](name string, unknown *domain.Code, lexicons ...*words.Lexicon[T]) ([]T, error) {
	for _, l := range lexicons {
		if found := l.Whole(name); found != nil {
			return found, nil
		}
	}
	return nil, &Mistake{Err: unknown.New(name), Nearest: words.Nearest(words.Split(name), lexicons[0]).Text}
}
