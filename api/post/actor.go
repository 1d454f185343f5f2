package post

import (
	"context"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/command"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/reader"
)

// known is what has been read of the campaign, kept for as long as it holds.
type known struct {
	// cast is the living characters that the author knows of.
	cast      []campaign.CharacterView
	castNames *reader.Examiner
	// owned has the ids of the author's own among them.
	owned map[domain.ID]bool
	// requests are the tests that the GM has asked for, by character.
	requests map[domain.ID][]campaign.TestRequest
	open     []*fight
	// roster numbers the combatants of all the open fights.
	roster *reader.Roster
}

// forget drops what a command that ran may have changed.
func (r *run) forget(done campaign.PostCommand) {
	switch {
	case r.in.DryRun:
	case done.Kind == command.Buy:
		r.known = known{}
	case done.Encounter != domain.ID{}:
		r.open, r.roster, r.requests = nil, nil, nil
	default:
		r.requests = nil
	}
}

func refOf(c campaign.CharacterView) game.Ref { return game.Ref{ID: c.ID.String(), Name: c.Name} }

func castOf(c campaign.CharacterView) reader.Character {
	return reader.Character{Ref: refOf(c), Sheet: c.Sheet}
}

// owns is narrower than the right to play: the GM acts for a player's character
// only when he names him.
func (r *run) owns(c campaign.CharacterView) bool {
	if c.Owner == nil {
		return r.author.Role() == campaign.GM
	}
	return *c.Owner == r.author.MemberID()
}

// readAll reads every page of a list. idOf gives an item's cursor.
func readAll[T any](page func(campaign.Range[domain.ID]) (campaign.Page[T], error), idOf func(T) domain.ID) ([]T, error) {
	all := []T{}
	for r := (campaign.Range[domain.ID]{Limit: 10_000}); ; r.After = idOf(all[len(all)-1]) {
		next, err := page(r)
		if all = append(all, next.Items...); err != nil || next.Next == nil {
			return all, err
		}
	}
}

func (r *run) living(ctx context.Context) (_ []campaign.CharacterView, err error) {
	if r.cast == nil {
		r.cast, err = readAll(func(within campaign.Range[domain.ID]) (campaign.Page[campaign.CharacterView], error) {
			return r.author.Characters(ctx, campaign.CharacterQuery{Range: within, Status: campaign.Alive})
		}, func(c campaign.CharacterView) domain.ID { return c.ID })
		r.owned = map[domain.ID]bool{}
		for _, who := range lists.Keep(r.cast, r.owns) {
			r.owned[who.ID] = true
		}
	}
	return r.cast, err
}

// examiner reads tests and names among the living, who must have been read.
func (r *run) examiner() *reader.Examiner {
	if r.castNames == nil {
		r.castNames = r.game.Examiner(lists.Map(r.cast, castOf), r.author.Campaign().Language)
	}
	return r.castNames
}

// characters returns those for whom a command may be meant.
func (r *run) characters(ctx context.Context, c command.Command) ([]campaign.CharacterView, error) {
	all, err := r.living(ctx)
	if err != nil {
		return nil, err
	}
	meant := lists.Keep(all, r.owns)
	name, _, leads := strings.Cut(c.Body, ":")
	if c.Name != "" {
		ids, err := r.examiner().Named(c.Name)
		if meant = lists.Keep(all, func(who campaign.CharacterView) bool { return slices.Contains(ids, who.ID.String()) }); err != nil {
			return nil, err
		}
	} else if leads && c.Kind != command.Roll {
		meant = prefer(meant, func(who campaign.CharacterView) bool { return domain.SameName(who.Name, name) })
	}
	return prefer(prefer(meant, r.owns), func(who campaign.CharacterView) bool { return who.Approved }), nil
}

// prefer keeps those that are wanted, if any are.
func prefer[T any](all []T, wanted func(T) bool) []T {
	if kept := lists.Keep(all, wanted); len(kept) > 0 {
		return kept
	}
	return all
}

// which asks the author to choose. Namesakes are told apart by their other names.
func which(c command.Command, names, otherNames []string) error {
	const listed = 10
	if len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
		names = otherNames
	}
	list := strings.Join(names[:min(len(names), listed)], ", ")
	if len(names) > listed {
		list += "…"
	}
	return postcode.ErrWhichActor.New(c.Tag, names[0], list)
}

func whichCharacter(c command.Command, candidates []campaign.CharacterView) error {
	if len(candidates) == 0 {
		return postcode.ErrNoActor.New()
	}
	var names, ids []string
	for _, who := range candidates {
		names, ids = append(names, who.Name), append(ids, who.ID.String())
	}
	return which(c, names, ids)
}

// fight is an open encounter as the author sees it, and as the public does.
type fight struct {
	campaign.EncounterView
	public game.View
	// scene and actors read its commands, and are made when first needed.
	scene  *reader.Scene
	actors map[string]*reader.Actor
}

func (f *fight) hidesSomeone() bool { return len(f.Combatants) != len(f.public.Combatants) }

func (r *run) fights(ctx context.Context) ([]*fight, error) {
	if r.open != nil {
		return r.open, nil
	}
	views, err := readAll(func(within campaign.Range[domain.ID]) (campaign.Page[campaign.EncounterView], error) {
		return r.author.Encounters(ctx, campaign.EncounterQuery{Range: within, Status: campaign.Open})
	}, func(e campaign.EncounterView) domain.ID { return e.ID })
	if err != nil {
		return nil, err
	}
	open := make([]*fight, len(views))
	for i, view := range views {
		public, err := r.public.Encounter(ctx, view.ID)
		if err != nil {
			return nil, err
		}
		open[i] = &fight{EncounterView: view, public: public.View, actors: map[string]*reader.Actor{}}
	}
	r.open = open
	return open, nil
}

// fighter is a combatant in his fight.
type fighter struct {
	*game.Figure
	fight *fight
}

// actor reads the commands of a fighter whose sheet the author sees.
func (r *run) actor(f fighter) *reader.Actor {
	if f.fight.scene == nil {
		f.fight.scene = r.game.Scene(f.fight.public, f.fight.Round, r.author.Vocabulary())
	}
	if f.fight.actors[f.ID] == nil {
		f.fight.actors[f.ID] = f.fight.scene.Actor(*f.Figure)
	}
	return f.fight.actors[f.ID]
}

// prompt finds the question of a kind that waits for him.
func (f fighter) prompt(kind game.PromptKind) (campaign.PromptView, bool) {
	return lists.Find(f.fight.WaitingFor, func(p campaign.PromptView) bool { return p.Kind == kind && p.Combatant == f.ID })
}

func (f fighter) hasPublicSheet() bool {
	return slices.ContainsFunc(f.fight.public.Combatants, func(seen game.Figure) bool { return seen.ID == f.ID && seen.Sheet != nil })
}

// fighter finds the combatant for whom a command is meant, and notes him in done.
func (r *run) fighter(ctx context.Context, c command.Command, awaited game.PromptKind, done *campaign.PostCommand) (fighter, error) {
	meant, err := r.fighters(ctx, c)
	if err != nil {
		return fighter{}, err
	}
	meant = prefer(meant, func(f fighter) bool { return f.Health != game.Down })
	// A plan may replace one that was sent, so it is not for the awaited alone.
	if awaited != game.PromptPlan {
		meant = prefer(meant, func(f fighter) bool { _, ok := f.prompt(awaited); return ok })
	}
	var names, fullNames []string
	for _, f := range meant {
		names, fullNames = append(names, f.Name), append(fullNames, f.fight.Name+" / "+f.ID)
	}
	switch {
	case len(meant) == 0:
		return fighter{}, postcode.ErrNoActor.New()
	case len(meant) > 1:
		return fighter{}, which(c, names, fullNames)
	case meant[0].Sheet == nil:
		return fighter{}, campaign.ErrNotYours.New(meant[0].Name)
	}
	f := meant[0]
	done.Actor, done.Encounter, done.Discreet = f.Ref, f.fight.ID, done.Discreet || !f.hasPublicSheet()
	return f, nil
}

// fighters lists those whom the command names, or with no name the author's own:
// of several, the one whose name it starts with.
func (r *run) fighters(ctx context.Context, c command.Command) ([]fighter, error) {
	fights, err := r.fights(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := r.living(ctx); err != nil {
		return nil, err
	}
	var all []fighter
	for _, f := range fights {
		for i := range f.Combatants {
			all = append(all, fighter{&f.Combatants[i], f})
		}
	}
	own := func(f fighter) bool { return r.owned[f.Character] }
	if c.Name == "" && len(lists.Keep(all, own)) < 2 || len(all) == 0 {
		return lists.Keep(all, own), nil
	}
	if r.roster == nil {
		r.roster = new(reader.Roster)
		for i, f := range all {
			r.roster.Add(i, f.Ref, f.fight.Name)
		}
	}
	numbered := func(i int) fighter { return all[i] }
	if c.Name == "" {
		leading := lists.Map(r.roster.Leading(c.Body), numbered)
		return prefer(lists.Keep(all, own), func(f fighter) bool { return slices.Contains(leading, f) }), nil
	}
	named, err := r.roster.Named(c.Name)
	return prefer(lists.Map(named, numbered), own), err
}
