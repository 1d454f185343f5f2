package render

import (
	"slices"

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
		others := slices.DeleteFunc(slices.Clone(f.Targets), func(r game.Ref) bool { return r.ID == f.Actor.ID })
		t.Does(game.About{Actor: f.Actor}, t.Uses(thing).Whom(prose.Upon, others...).Maybe(" (место «{1}»)", " (at “{1}”)", f.Place))
		if f.Check != nil && !f.Check.Success {
			t.Tested(f.Check)
		}
	}),
	prose.Told(func(t *prose.Tale, f game.EffectChanged) {
		if f.Added {
			t.Befalls(f.Actor, t.Say("получа[ет|ют] эффект «{1}»", "gain[s|] the effect “{1}”", f.Name).Lasting(f.Rounds))
		} else {
			t.Meanwhile(f.Actor, t.Say("избавля[ется|ются] от эффекта «{1}»", "lose[s|] the effect “{1}”", f.Name))
		}
	}),
	prose.Told(func(t *prose.Tale, f game.EffectApplied) {
		if t.Acting() != "" {
			t.Break()
		}
		t.Because(f.Actor, t.Say(" от эффекта «{1}»", " from the effect “{1}”", f.Name))
	}),
}
