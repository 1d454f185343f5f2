package render

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

//nolint:gochecknoinits // Episodes must be registered before anything is told.
func init() { prose.RegisterStory(commonEpisodes) }

// commonEpisodes tell, in a story, the facts that every game logs.
var commonEpisodes = []prose.Episode{
	prose.Untold[game.NearestChosen](),
	prose.Told(func(t *prose.Tale, f game.TurnBegan) { t.Turn(f.Actor) }),
	prose.Told(func(t *prose.Tale, f game.FellBack) {
		t.Does(game.About{Actor: f.Actor}, t.Say("меня[ет|ют] план ({1})", "change[s|] plan ({1})", f.Reason))
	}),
	prose.Told(func(t *prose.Tale, f game.Used) {
		thing := f.Item
		if prose.Absent(thing) {
			thing = f.Weapon
		}
		use, failed := t.Uses(thing), f.Check != nil && !f.Check.Success
		// Several whom it reaches are named by what befalls them.
		if len(f.Targets) > 0 && f.Targets[0] != f.Actor && (failed || len(f.Targets) == 1 && len(f.Caught) == 0) {
			use = use.Whom(prose.Upon, f.Targets...)
		}
		t.Does(game.About{Actor: f.Actor}, use.Maybe(", целясь в «{1}»", " at “{1}”", t.Thing(domain.Term{Name: f.Place})))
		if failed {
			t.Tested(f.Check)
		}
	}),
	prose.Told(func(t *prose.Tale, f game.EffectChanged) {
		if f.Added {
			t.Befalls(f.Actor, t.Say("получа[ет|ют] эффект «{1}»", "gain[s|] the effect “{1}”", f.Name).Lasting(f.Rounds))
		} else {
			t.EffectEnds(f.Actor, f.Name)
		}
	}),
	prose.Told(func(t *prose.Tale, f game.EffectApplied) { t.Effect(f.Name) }),
}
