package post

import (
	"context"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

// everything is a page that no campaign's list of names outgrows.
var everything = campaign.Range[domain.ID]{Limit: 10_000}

func refOf(c campaign.CharacterView) game.Ref { return game.Ref{ID: c.ID.String(), Name: c.Name} }

// owns is narrower than the right to play: the GM acts for a player's character
// only when he names him.
func (r *run) owns(c campaign.CharacterView) bool {
	if c.Owner == nil {
		return r.author.Role() == campaign.GM
	}
	return *c.Owner == r.author.MemberID()
}

// living lists the living characters that the author knows of.
func (r *run) living(ctx context.Context) ([]campaign.CharacterView, error) {
	if r.cast != nil {
		return r.cast, nil
	}
	page, err := r.author.Characters(ctx, campaign.CharacterQuery{Range: everything, Status: campaign.Alive})
	r.cast = page.Items
	return r.cast, err
}

// characters returns those for whom a command may be meant, and all the living.
func (r *run) characters(ctx context.Context, c command) (meant, all []campaign.CharacterView, err error) {
	if all, err = r.living(ctx); err != nil {
		return nil, nil, err
	}
	if c.name == "" {
		meant = keep(all, r.owns)
	} else if meant, err = named(all, c.name, campaign.ErrUnknownCharacter, func(who campaign.CharacterView) lexicon {
		return namesOf([]campaign.CharacterView{who})
	}); err != nil {
		return nil, nil, err
	}
	return prefer(prefer(meant, r.owns), func(who campaign.CharacterView) bool { return who.Approved }), all, nil
}

// named returns all whom a name fits best.
func named[T any](all []T, name string, unknown *domain.Code, names func(T) lexicon) ([]T, error) {
	var everyone lexicon
	for _, one := range all {
		everyone = append(everyone, names(one)...)
	}
	best, err := everyone.whole(name, unknown)
	p := newPhrase(name)
	return keep(all, func(one T) bool { return !best.beats(names(one).match(p)) }), err
}

func keep[T any](all []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !wanted(one) })
}

// prefer keeps those that are wanted, if any are.
func prefer[T any](all []T, wanted func(T) bool) []T {
	if kept := keep(all, wanted); len(kept) > 0 {
		return kept
	}
	return all
}

// which asks the author to choose. Namesakes are told apart by their other names.
func which(c command, names, otherNames []string) error {
	const listed = 10
	if len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
		names = otherNames
	}
	list := strings.Join(names[:min(len(names), listed)], ", ")
	if len(names) > listed {
		list += "…"
	}
	return campaign.ErrWhichActor.New(c.tag, names[0], list)
}

func whichCharacter(c command, candidates []campaign.CharacterView) error {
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
}

func (f fight) hidesSomeone() bool { return len(f.Combatants) != len(f.public.Combatants) }

func (r *run) fights(ctx context.Context) ([]fight, error) {
	open, err := r.author.Encounters(ctx, campaign.EncounterQuery{Range: everything, Status: campaign.Open})
	if err != nil {
		return nil, err
	}
	fights := make([]fight, len(open.Items))
	for i, view := range open.Items {
		public, err := r.public.Encounter(ctx, view.ID)
		if err != nil {
			return nil, err
		}
		fights[i] = fight{view, public.View}
	}
	return fights, nil
}

// fighter is a combatant in his fight.
type fighter struct {
	game.Figure
	fight *fight
}

// names may have the encounter's in front, for a GM who runs several.
func (f fighter) names() lexicon {
	term := domain.Term{ID: f.ID, Name: f.Name}
	return things(term).with(term, true, f.fight.Name+" / "+f.Name, f.fight.Name+" / "+f.ID)
}

// prompt finds the question of a kind that waits for him.
func (f fighter) prompt(kind game.PromptKind) (campaign.PromptView, bool) {
	i := slices.IndexFunc(f.fight.WaitingFor, func(p campaign.PromptView) bool { return p.Kind == kind && p.Combatant == f.ID })
	if i < 0 {
		return campaign.PromptView{}, false
	}
	return f.fight.WaitingFor[i], true
}

func (f fighter) hasPublicSheet() bool {
	return slices.ContainsFunc(f.fight.public.Combatants, func(seen game.Figure) bool { return seen.ID == f.ID && seen.Sheet != nil })
}

// fighter finds the combatant for whom a command is meant, and notes him in done.
func (r *run) fighter(ctx context.Context, c command, awaited game.PromptKind, done *campaign.PostCommand) (fighter, error) {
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
		return fighter{}, campaign.ErrNoActor.New()
	case len(meant) > 1:
		return fighter{}, which(c, names, fullNames)
	case meant[0].Sheet == nil:
		return fighter{}, campaign.ErrNotYours.New(meant[0].Name)
	}
	f := meant[0]
	done.Actor, done.Encounter, done.Discreet = f.Ref, f.fight.ID, done.Discreet || !f.hasPublicSheet()
	return f, nil
}

// fighters lists those whom the command names, or with no name the author's own.
func (r *run) fighters(ctx context.Context, c command) ([]fighter, error) {
	fights, err := r.fights(ctx)
	if err != nil {
		return nil, err
	}
	living, err := r.living(ctx)
	if err != nil {
		return nil, err
	}
	owned := map[domain.ID]bool{}
	for _, who := range living {
		owned[who.ID] = r.owns(who)
	}
	var all []fighter
	for i := range fights {
		for _, figure := range fights[i].Combatants {
			all = append(all, fighter{figure, &fights[i]})
		}
	}
	own := func(f fighter) bool { return owned[f.Character] }
	if c.name == "" || len(all) == 0 {
		return keep(all, own), nil
	}
	meant, err := named(all, c.name, game.ErrUnknownCombatant, fighter.names)
	return prefer(meant, own), err
}
