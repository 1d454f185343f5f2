package reader

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// Scene is a fight as the public sees it, so that no reading can tell a secret.
type Scene struct {
	*Game
	view game.View
	// round is the one in play, or just played.
	round    int
	synonyms []campaign.Synonym
	// names are whole ones. Any word of the language comes before the nicknames:
	// one word of a name, or a label on the map.
	names, nicknames words.Lexicon[sense]
	// groups has the ids of those who share a name but for its number, by that name.
	groups  map[string][]string
	figures map[string]*game.Figure
	// spots has the places, doors and covers by id, and doors the ids of those.
	spots map[string]spot
	doors []string
	// sight tells whether the line between two points is clear.
	sight func() func(a, b game.Point) bool
}

// Scene prepares to read commands in a fight.
func (g *Game) Scene(public game.View, round int, synonyms []campaign.Synonym) *Scene {
	s := &Scene{Game: g, view: public, round: round, synonyms: synonyms, groups: map[string][]string{}, figures: map[string]*game.Figure{}}
	s.spots, s.sight = map[string]spot{}, sync.OnceValue(public.Sight)
	s.addPlaces()
	byCharacter := map[domain.ID]sense{}
	for i, f := range public.Combatants {
		s.figures[f.ID] = &public.Combatants[i]
		who := sense{role: combatant, id: f.ID}
		s.names.AddName(who, f.Name)
		s.names.AddAlias(who, f.ID)
		name, n := numbered(f.Name)
		if initial := words.Fold(words.Clip(f.Name, 1)); n > 0 {
			s.nicknames.AddAlias(who, initial+" "+strconv.Itoa(n), words.InLatin(initial)+" "+strconv.Itoa(n))
			who = sense{role: group, id: domain.Fold(name)}
			s.groups[who.id] = append(s.groups[who.id], f.ID)
			s.names.AddAlias(who, name)
		}
		byCharacter[f.Character] = who
		addParts(&s.nicknames, who, name)
	}
	for _, cover := range public.Covers {
		s.names.AddName(sense{value, cover.ID, vocabulary.CoverField}, cover.ID)
		addParts(&s.nicknames, sense{value, cover.ID, vocabulary.CoverField}, cover.ID)
	}
	for _, synonym := range synonyms {
		if who, present := byCharacter[synonym.Character]; present && synonym.Character != (domain.ID{}) {
			s.names.AddAlias(who, synonym.Word)
		} else if g.actions[synonym.Action] != nil {
			s.names.AddAlias(sense{role: verb, id: synonym.Action}, synonym.Word)
			s.names.AddVerb(sense{role: verb, id: synonym.Action}, synonym.Word)
		}
	}
	return s
}

// numbered parts "Крыса-2" into its name and its number, which is 0 if it has none.
func numbered(name string) (string, int) {
	all := words.Split(name)
	if last := len(all) - 1; last > 0 && all[last].IsNumber() {
		n, _ := strconv.Atoi(all[last].Folded)
		return name[:all[last-1].End], n
	}
	return name, 0
}

// addParts lets a name of several words go by any one of them.
func addParts[T comparable](l *words.Lexicon[T], meaning T, name string) {
	all := words.Split(name)
	for _, w := range all {
		if len(all) > 1 && isNickname(w) {
			l.AddAlias(meaning, w.Folded)
		}
	}
}

// isNickname reports whether a word of a name is enough to go by.
func isNickname(w words.Word) bool {
	const shortest = 3
	return !w.IsNumber() && words.Clip(w.Folded, shortest-1) != w.Folded
}

// Actor is a combatant for whom commands are read, with his own gear's names.
type Actor struct {
	*Scene
	self game.Figure
	kit  vocabulary.Kit
	// gear has the names on his sheet, and kin the everyday words for them.
	gear, kin words.Lexicon[sense]
	// foes keeps the answer of enemies.
	foes []string
}

// Actor prepares to read the commands of a combatant whose sheet is known.
func (s *Scene) Actor(f game.Figure) *Actor {
	a := &Actor{Scene: s, self: f, kit: s.own.Kit(f.Sheet)}
	self := sense{role: combatant, id: f.ID}
	a.gear.AddAlias(self, f.Name, f.ID)
	a.gear.Add(self, "себя|себе|self|myself|himself|herself")
	for _, thing := range a.kit.Things {
		named := senseOf(thing)
		a.gear.AddName(named, thing.Name, thing.NameEN)
		a.gear.AddAlias(named, thing.ID)
		a.kin.Add(named, thing.Words+","+kinOf(thing))
		addParts(&a.kin, named, thing.Name)
		for _, synonym := range s.synonyms {
			if synonym.Weapon != "" && thing.Matches(synonym.Weapon) {
				a.gear.AddAlias(named, synonym.Word)
			}
		}
	}
	for _, f := range s.fields {
		for _, ability := range a.kit.Abilities {
			if f.Holds == vocabulary.Ability {
				a.gear.AddName(sense{value, ability.ID, f.ID}, ability.Name)
			}
		}
	}
	return a
}

// kinds finds the rows of [gearKin] by their names.
var kinds = func() (l words.Lexicon[int]) {
	for i, kin := range gearKin {
		l.Add(i, kin.names)
	}
	return l
}()

func kinOf(thing vocabulary.Thing) string {
	if thing.ID == vocabulary.Unarmed {
		return bareHands
	}
	var phrases []string
	all := words.Split(thing.Name)
	for i := range all {
		for _, row := range kinds.Match(all[i:]).Meanings {
			phrases = append(phrases, gearKin[row].names, gearKin[row].others)
		}
	}
	return strings.Join(phrases, ",")
}

func (a *Actor) thing(s sense) (vocabulary.Thing, bool) {
	is := map[string]vocabulary.Kind{vocabulary.WeaponField: vocabulary.Weapon, vocabulary.ItemField: vocabulary.Item}[s.field]
	i := slices.IndexFunc(a.kit.Things, func(t vocabulary.Thing) bool { return t.ID == s.id && t.Is == is })
	if i < 0 || s.role != value {
		return vocabulary.Thing{}, false
	}
	return a.kit.Things[i], true
}

func (a *Actor) figure(id string) *game.Figure {
	if id == a.self.ID {
		return &a.self
	}
	return a.figures[id]
}

func (a *Actor) isEnemy(id string) bool {
	f := a.figure(id)
	return id == nearestID && f == nil || f != nil && f.Side != a.self.Side
}

// enemies lists those who stand: on a map those in his line first, and the nearest
// first; with no map, first those with whom he is in melee.
func (a *Actor) enemies() []string {
	if a.foes != nil {
		return a.foes
	}
	const beyondAny = 1e6
	away := map[string]float64{}
	for _, f := range a.view.Combatants {
		switch {
		case f.Side == a.self.Side || f.Health == game.Down:
			continue
		case f.Position != nil && a.self.Position != nil:
			if away[f.ID] = between(*f.Position, *a.self.Position); !a.sees(*f.Position) {
				away[f.ID] += beyondAny
			}
		case !slices.Contains(a.self.Engaged, f.ID):
			away[f.ID] = 1
		}
		a.foes = append(a.foes, f.ID)
	}
	slices.SortStableFunc(a.foes, func(x, y string) int { return cmp.Compare(away[x], away[y]) })
	return a.foes
}

// budget is the AP that he has to spend.
func (a *Actor) budget() int {
	if left := a.self.APLeft; left != nil && *left > 0 {
		return *left
	}
	return a.own.Budget
}

// Unable says why a combatant cannot act at all, and is nil if he can.
func (g *Game) Unable(f game.Figure) error {
	for _, condition := range g.own.Unable {
		if slices.Contains(f.Conditions, condition.ID) {
			return postcode.ErrActorDown.New(f.Name, NameOf(condition))
		}
	}
	return nil
}
