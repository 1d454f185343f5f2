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
	prose.Told(tellUse),
	prose.Told(func(t *prose.Tale, f game.EffectChanged) {
		if f.Added {
			t.Befalls(f.Actor, t.Say("получа[ет|ют] эффект «{1}»", "gain[s|] the effect “{1}”", f.Name).Lasting(f.Rounds))
		} else {
			t.EffectEnds(f.Actor, f.Name)
		}
	}),
	prose.Told(func(t *prose.Tale, f game.EffectApplied) { t.Effect(f.Name) }),
}

func tellUse(t *prose.Tale, f game.Used) {
	thing := f.Item
	if prose.Absent(thing) {
		thing = f.Weapon
	}
	failed, atOther := f.Check != nil && !f.Check.Success, len(f.Targets) > 0 && f.Targets[0] != f.Actor
	place := t.Thing(domain.Term{Name: f.Place})
	use := t.Uses(thing).Maybe(", целясь в «{1}»", " at “{1}”", place)
	switch {
	case (atOther || place != "") && f.Thrown:
		use = t.Throws(thing).Whom(prose.At, f.Targets...).Maybe(" в «{1}»", " at “{1}”", place)
	case atOther && (failed || len(f.Targets) == 1 && len(f.Caught) == 0): // several are named by what befalls them
		use = use.Whom(prose.Upon, f.Targets...)
	}
	if t.Does(game.About{Actor: f.Actor}, use); failed {
		t.Tested(f.Check)
	}
}
