package d6prose

import (
	"strings"

	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

var turnEpisodes = []prose.Episode{
	prose.Untold[d6.OrderRolled](),
	prose.Untold[d6.OrderSettled](),
	prose.Told(func(t *prose.Tale, f d6.Passed) {
		t.Does(f.About, t.Say("ничего не предпринима[ет|ют]", "do[es|] nothing"))
	}),
	prose.Told(func(t *prose.Tale, f d6.Attacked) {
		switch f.Action.ID {
		case "strike":
			t.Does(f.About, t.Say("бь[ёт|ют]", "strike[s|]").Whom(prose.Direct, f.Target))
		case "throw":
			t.Does(f.About, t.Throws(f.Weapon).Whom(prose.At, f.Target))
		default:
			t.Does(f.About, t.Say("стреля[ет|ют]", "shoot[s|]").Whom(prose.At, f.Target))
		}
		if f.Check.Success {
			t.Hits(1)
		} else {
			t.Hits(0)
		}
	}),
	prose.Told(func(t *prose.Tale, f d6.Defended) {
		if f.Check.Success {
			t.Foils(f.Actor, t.Say("отбива[ется|ются]", "block[s|]"))
		}
	}),
	prose.Told(func(t *prose.Tale, f d6.EscapeTried) {
		if f.Check.Success {
			t.Does(f.About, t.Say("выход[ит|ят] из ближнего боя", "break[s|] out of melee"))
		} else {
			t.Does(f.About, t.Say("безуспешно пыта[ется|ются] выйти из ближнего боя", "fail[s|] to break out of melee"))
		}
	}),
	prose.Told(func(t *prose.Tale, f d6.PartingBlow) {
		t.Does(f.About, t.Say("бь[ёт|ют] вдогонку", "strike[s|] a parting blow"))
	}),
	prose.Told(func(t *prose.Tale, f d6.CoverChanged) {
		switch {
		case f.Cover.ID == "none" && t.Acting() == f.Actor.ID:
			t.Meanwhile(f.Actor, t.Say("выход[ит|ят] из укрытия", "leave[s|] cover"))
		case f.Cover.ID == "none":
			t.Meanwhile(f.Actor, t.Say("оста[ётся|ются] без укрытия", "[is|are] out of cover"))
		default:
			t.Meanwhile(f.Actor, t.Say("занима[ет|ют] {1}", "take[s|] {1}", t.InPassing(f.Cover)))
		}
	}),
	prose.Told(func(t *prose.Tale, f d6.Reloaded) {
		t.Does(f.About, t.Say("перезаряжа[ет|ют] оружие", "reload[s|]"))
	}),
	prose.Told(func(t *prose.Tale, f d6.AbilityUsed) {
		p := t.Say("применя[ет|ют] способность", "use[s|] an ability").Maybe(" «{1}»", " ({1})", f.Ability)
		if !prose.Absent(f.Item) {
			p = t.Uses(f.Item)
		}
		t.Does(game.About{Actor: f.Actor}, p.Whom(prose.Upon, other(f.About)))
		t.Tested(&f.Check)
	}),
	prose.Told(func(t *prose.Tale, f d6.FinishedOff) {
		t.Does(f.About, t.Say("добива[ет|ют]", "finish[es|] off").Whom(prose.Direct, f.Target))
		t.Weigh()
	}),
	prose.Told(func(t *prose.Tale, f d6.CarriedOut) {
		t.Does(f.About, t.Say("вынос[ит|ят]", "carr[ies|y]").Whom(prose.Direct, f.Target).Say(" с поля боя", " off the field"))
		t.Weigh()
	}),
	prose.Told(func(t *prose.Tale, f d6.Improvised) {
		t.Does(game.About{Actor: f.Actor}, t.Improvises(f.Text).Whom(prose.Upon, other(f.About)))
		t.Tested(f.Check)
	}),
	prose.Told(func(t *prose.Tale, f d6.Skipped) {
		if !t.AimedAt(f.Target) { // else he has just felled him, and the rest of his shots are no news
			t.Does(f.About, t.Say("пропуска[ет|ют] действие «{1}» ({2})", "skip[s|] “{1}” ({2})", f.Action, f.Reason))
		}
	}),
}

// other is the target of a deed, unless that is its doer.
func other(about game.About) game.Ref {
	if about.Target.ID == about.Actor.ID {
		return game.Ref{}
	}
	return about.Target
}

var harmEpisodes = []prose.Episode{
	prose.Untold[d6.DamageRolled](),
	prose.Untold[d6.Resisted](),
	prose.Told(func(t *prose.Tale, f d6.HealthLost) {
		t.Harms(prose.Harm{Victim: f.Actor, Amount: f.Amount, Health: f.State, Hit: true})
	}),
	prose.Told(func(t *prose.Tale, f d6.CriticalHit) {
		t.Befalls(f.Actor, t.Say("получа[ет|ют] критическую рану в {1}", "take[s|] a critical wound to the {1}", t.Thing(f.Location)))
	}),
	prose.Told(func(t *prose.Tale, f d6.Injured) {
		var marks []string
		if strings.Contains(f.Injury.ID, "-shot") {
			marks = append(marks, t.Pick("засевшая картечь", "lodged shot"))
		}
		for _, effect := range f.Effects {
			if effect.ID == "disabled" { // any slowing follows as a condition
				marks = append(marks, t.Pick("конечность не действует", "the limb is useless"))
			}
		}
		for _, loss := range f.Losses {
			marks = append(marks, t.InPassing(loss.Term)+" "+prose.Signed(loss.Value))
		}
		t.Detail(strings.Join(marks, ", "))
	}),
	prose.Told(func(t *prose.Tale, f d6.RiskRolled) {
		if f.Happened && f.Risk.ID != "death" { // which has a fact of its own
			t.Befalls(f.Actor, t.Say("теря[ет|ют] {1}", "lose[s|] the {1}", t.Thing(f.Location)))
		}
	}),
	prose.Told(func(t *prose.Tale, f d6.Healed) { t.Heals(f.Actor, &f.Amount, f.State) }),
	prose.Told(func(t *prose.Tale, f d6.Died) {
		switch {
		case f.Cause.ID == "finished_off" && t.AimedAt(f.Actor):
			t.Slain(f.Actor)
		case f.Cause.ID == "head_wound" && t.HasActed(), f.Cause.ID == "ruling" && f.Cause.NameEN != "": // and so has the wound, or the ruling
			t.Dies(f.Actor, "")
		default:
			t.Dies(f.Actor, t.InPassing(f.Cause))
		}
	}),
	prose.Told(func(t *prose.Tale, f d6.ConditionChanged) {
		t.Condition(f.Actor, f.Condition, conditionVerbs[f.Condition.ID], f.Gained, f.Rounds)
	}),
	prose.Told(func(t *prose.Tale, f d6.BonusChanged) {
		t.ModifierChanged(f.Actor, prose.TimedModifier{Name: f.Name, Value: f.Value, Rounds: f.Rounds}, f.Value != 0)
	}),
}

// conditionVerbs is by the condition's id.
var conditionVerbs = map[string]prose.ConditionWords{
	"unconscious":  {Gains: prose.Text("теря[ет|ют] сознание", "fall[s|] unconscious"), Loses: prose.Text("приход[ит|ят] в сознание", "come[s|] round")},
	"coma":         {Gains: prose.Text("впада[ет|ют] в кому", "fall[s|] into a coma"), Loses: prose.Text("выход[ит|ят] из комы", "come[s|] out of the coma")},
	"immobilised":  {Gains: prose.Text("теря[ет|ют] подвижность", "[is|are] immobilised"), Loses: prose.Text("снова мо[жет|гут] двигаться", "can move again")},
	"crawling":     {Gains: prose.Text("мо[жет|гут] только ползти", "can only crawl")},
	"slowed":       {Gains: prose.Text("замедля[ется|ются]", "[is|are] slowed")},
	"badly_slowed": {Gains: prose.Text("сильно замедля[ется|ются]", "[is|are] badly slowed")},
	"hidden":       {Gains: prose.Text("скрыва[ется|ются] из виду", "drop[s|] out of sight"), Loses: prose.Text("обнаружива[ет|ют] себя", "come[s|] out of hiding")},
}
