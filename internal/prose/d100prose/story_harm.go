package d100prose

import (
	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/internal/prose"
)

var harmEpisodes = []prose.Episode{
	prose.Told(func(t *prose.Tale, f d100.Damaged) {
		harm := prose.Harm{Victim: f.Target, Amount: f.Amount, Health: f.Health}
		if f.Cause.ID != "use" && f.Cause.ID != "effect" { // where those land matters only to armour
			harm.Location = spot(f.Location)
		}
		harm.Hit = t.Doing(f.Attacker) && f.Cause.ID != "trip" && f.Cause.ID != "wrestle"
		t.Harms(harm)
	}),
	prose.Told(func(t *prose.Tale, f d100.Healed) { t.Heals(f.Actor, f.Amount, f.Health) }),
	prose.Told(func(t *prose.Tale, f d100.FatigueChanged) {
		if f.Amount < 0 {
			t.Befalls(f.Actor, t.Say("сбрасыва[ет|ют по] {1} ед. усталости", "shed[s|] {1} fatigue", -f.Amount))
		} else {
			t.Befalls(f.Actor, t.Say("получа[ет|ют по] {1} ед. усталости", "gain[s|] {1} fatigue", f.Amount))
		}
	}),
	prose.Told(func(t *prose.Tale, f d100.ConditionChanged) {
		t.Condition(f.Actor, f.Condition, conditionVerbs[f.Condition.ID], f.Added, f.Rounds)
	}),
	prose.Told(func(t *prose.Tale, f d100.Killed) { t.Dies(f.Actor, f.Cause) }),
	prose.Told(func(t *prose.Tale, f d100.ModifierChanged) {
		t.ModifierChanged(f.Actor, prose.TimedModifier{Name: f.Name, Value: f.Value, Rounds: f.Rounds}, f.Added)
	}),
}

// spot is a hit location as one hit finds it: an arm, where the rules say "arms".
func spot(location domain.Term) domain.Term {
	switch location.ID {
	case "arms":
		return domain.NewTerm(location.ID, "Рука", "Arm")
	case "legs":
		return domain.NewTerm(location.ID, "Нога", "Leg")
	}
	return location
}

// conditionVerbs is by the condition's id.
var conditionVerbs = map[string]prose.ConditionWords{
	"down":        {Gains: prose.Text("выбыва[ет|ют] из боя", "[goes|go] down"), Loses: prose.Text("возвраща[ется|ются] в бой", "[is|are] back in the fight")},
	"stunned":     {Gains: prose.Text("получа[ет|ют] оглушение", "[is|are] stunned"), Loses: prose.Text("приход[ит|ят] в себя", "[is|are] no longer stunned")},
	"surprised":   {Gains: prose.Text("теря[ется|ются] от неожиданности", "[is|are] caught by surprise"), Loses: prose.Text("оправля[ется|ются] от неожиданности", "recover[s|] from the surprise")},
	"helpless":    {Gains: prose.Text("не мо[жет|гут] защищаться", "[is|are] helpless"), Loses: prose.Text("снова мо[жет|гут] защищаться", "[is|are] no longer helpless")},
	"immobilised": {Gains: prose.Text("теря[ет|ют] подвижность", "[is|are] immobilised"), Loses: prose.Text("снова мо[жет|гут] двигаться", "can move again")},
	"pinned":      {Gains: prose.Text("попада[ет|ют] под подавление", "[is|are] pinned"), Loses: prose.Text("сбрасыва[ет|ют] подавление", "[is|are] no longer pinned")},
	"prone":       {Gains: prose.Text("пада[ет|ют]", "fall[s|] prone"), Loses: prose.Text("больше не леж[ит|ат]", "[is|are] no longer prone")},
	"hidden":      {Gains: prose.Text("скрыва[ется|ются] из виду", "drop[s|] out of sight"), Loses: prose.Text("обнаружива[ет|ют] себя", "come[s|] out of hiding")},
	"elevated":    {Gains: prose.Text("занима[ет|ют] возвышенность", "take[s|] the high ground"), Loses: prose.Text("покида[ет|ют] возвышенность", "leave[s|] the high ground")},
	"mounted":     {Gains: prose.Text("оказыва[ется|ются] в седле", "[is|are] in the saddle"), Loses: prose.Text("покида[ет|ют] седло", "[is|are] out of the saddle")},
	"held":        {Gains: prose.Text("попада[ет|ют] в захват", "[is|are] held"), Loses: prose.Text("выход[ит|ят] из захвата", "[is|are] no longer held")},
	"aiming":      {Loses: prose.Text("теря[ет|ют] прицел", "lose[s|] the aim")},
	"overwatch":   {Loses: prose.Text("оставля[ет|ют] сектор", "come[s|] off overwatch")},
}
