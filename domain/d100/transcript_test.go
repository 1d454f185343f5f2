package d100_test

import (
	"fmt"
	"slices"
	"strings"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/kit/kittest"
)

// transcript words facts as the scenario files expect them, and notes which
// actions and modifiers it has met.
type transcript struct {
	met        map[string]bool
	initiative bool
}

func words(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func place(p game.Point) string { return fmt.Sprintf("%g,%g", p.X, p.Y) }

// centred gives the area of a fire zone that was named by its centre.
func centred(d d100.Deed) string {
	if d.Area == nil || d.Place == "" && len(d.Targets) == 0 {
		return ""
	}
	return fmt.Sprintf("on %s~%g", place(d.Area.At), d.Area.Radius)
}

func ids(refs []game.Ref) string {
	var list []string
	for _, ref := range refs {
		list = append(list, ref.ID)
	}
	return strings.Join(list, " ")
}

// sum writes a total with its parts, as in "50 (40, range +10)".
func (t transcript) sum(appliesTo string, base int, modifiers []game.Modifier, total int) string {
	parts := []string{fmt.Sprint(base)}
	for _, m := range modifiers {
		parts = append(parts, fmt.Sprintf("%s %+d", m.ID, m.Value))
		t.met[fmt.Sprintf("modifier %s %s %d", appliesTo, m.ID, m.Value)] = true
		t.met["modifier "+m.ID] = true
	}
	return fmt.Sprint(total) + either(len(modifiers) > 0, " ("+strings.Join(parts, ", ")+")", "")
}

func (t transcript) roll(appliesTo string, c game.Check) string {
	return fmt.Sprintf("%d <= %s", c.Roll, t.sum(appliesTo, c.Base, c.Modifiers, c.Number))
}

func (t transcript) check(appliesTo string, c game.Check) string {
	return t.roll(appliesTo, c) + either(c.Success, " pass", " fail")
}

func (t transcript) score(appliesTo string, s d100.Score) string {
	if s.Total == nil {
		return fmt.Sprint(s.Face)
	}
	return t.sum(appliesTo, s.Face, s.Modifiers, *s.Total)
}

// did reads "vera shoots rat", or for an action that is no verb, "vera does burst on rat".
func (t transcript) did(a game.About, action string) string {
	t.met["action "+action] = true
	if strings.Contains(action, "_") || slices.Contains([]string{"overwatch", "custom", "ready", "burst"}, action) {
		return words(a.Actor.ID, "does", action, either(a.Target.ID != "", "on", ""), a.Target.ID)
	}
	return words(a.Actor.ID, action+either(strings.ContainsAny(action[len(action)-1:], "sh"), "es", "s"), a.Target.ID)
}

// line is empty for a fact that scenarios leave out.
func (t transcript) line(fact game.Fact) string {
	for _, word := range []func(game.Fact) string{t.round, t.action, t.harm, kittest.Line, t.field, t.use} {
		if line := word(fact); line != "" {
			return line
		}
	}
	return ""
}

func (t transcript) round(fact game.Fact) string {
	switch f := fact.(type) {
	case d100.SurpriseTested:
		return f.Actor.ID + " surprise: " + t.check("test", f.Check)
	case d100.InitiativeRolled:
		if t.initiative {
			return ids(f.Members) + ": " + t.score("initiative", f.Score)
		}
	case d100.OrderSet:
		return either(t.initiative, words(f.Step.ID, "order:", ids(f.Order)), "")
	case d100.PlanDeclared:
		var actions []string
		for _, deed := range f.Actions {
			actions = append(actions, words(deed.Action.ID, ids(deed.Targets), deed.Toward.ID, deed.Cover, deed.Place, deed.Draw.ID))
		}
		return either(f.By != d100.ByPlayer, words(f.Actor.ID, "by", string(f.By)+":", strings.Join(actions, "; ")), "")
	case d100.PlanDropped:
		return f.Actor.ID + " has his plan dropped"
	case d100.TurnLost:
		return f.Actor.ID + " loses his turn: " + f.Condition.ID
	case d100.MicroTested:
		return f.Actor.ID + " " + f.Text + ": " + t.check("test", f.Check)
	case game.RoundEnded:
		return either(f.Winner != "", "won by "+f.Winner, "")
	}
	return ""
}

func (t transcript) action(fact game.Fact) string {
	switch f := fact.(type) {
	case d100.Acted:
		return words(t.did(game.About{Actor: f.Actor}, f.Action.ID), centred(f.Deed)) +
			either(f.Draw.ID != "", ", draws "+f.Draw.ID, "") + either(f.Stow.ID != "", ", stows "+f.Stow.ID, "")
	case d100.ActionTested:
		return t.did(f.About, f.Action.ID) + ": " + t.check("test", f.Check) + either(f.Height > 0, fmt.Sprintf(", %d cm", f.Height), "")
	case d100.Fizzled:
		return words(f.Actor.ID+"'s", f.Action.ID, "fizzles:", f.Reason.ID)
	case d100.Retargeted:
		return words(f.Actor.ID+"'s", f.Action.ID, "turns on", f.Target.ID)
	case game.NearestChosen:
		return "nearest to " + f.Actor.ID + " is " + f.Target.ID
	case game.FellBack:
		return words(f.Actor.ID, "falls back from", f.Action.ID, "on", f.Fallback.ID+":", f.Reason.ID)
	case d100.Moved:
		return words(t.did(game.About{Actor: f.Actor}, f.Action.ID), via(f.Via), "to", place(f.To), either(f.Forced, "(forced)", ""))
	case d100.Pushed:
		return words(f.Target.ID, "is pushed to", place(f.To))
	case d100.Reloaded:
		return t.did(f.About, "reload") + ": " + either(f.Done, fmt.Sprint(f.Loaded, " loaded"), fmt.Sprint(f.APLeft, " AP to go"))
	case d100.AttackRolled:
		return t.attack(f)
	case d100.TargetDrawn:
		return fmt.Sprintf("d%d shows %d: %s", f.Sides, f.Face, f.Target.ID)
	case d100.Reacted:
		if f.Check == nil {
			return f.Actor.ID + " keeps his reaction"
		}
		return fmt.Sprintf("%s %s: %s avoids %d", f.Actor.ID, either(f.Reaction.ID == "dodge", "dodges", "parries"), t.roll(f.Reaction.ID, *f.Check), f.Avoided)
	case d100.ReactionLost:
		return f.Actor.ID + " loses his reaction"
	case d100.ContestRolled:
		against := "no roll,"
		if f.Against != nil {
			against = t.roll("contest", *f.Against)
		}
		return t.did(f.About, f.Action.ID) + ": " + t.roll("contest", f.Check) + " against " + against + either(f.Won, " wins", " loses")
	case d100.StunRolled:
		return t.score("stun", f.Blow) + " against " + t.score("stun", f.Resistance)
	case d100.NerveTested:
		return f.Actor.ID + either(f.Recovery, " recovery: ", " nerve: ") + t.check("willpower", f.Check)
	}
	return ""
}

func via(corners *[]game.Point) string {
	if corners == nil {
		return ""
	}
	parts := []string{"by"}
	for _, corner := range *corners {
		parts = append(parts, place(corner))
	}
	return words(parts...)
}

func (t transcript) field(fact game.Fact) string {
	switch f := fact.(type) {
	case d100.DoorMoved:
		t.met["action door"] = true
		return words(f.Actor.ID, either(f.Open, "opens", "shuts"), f.Door)
	case d100.FieldChanged:
		var parts []string
		if f.Added+f.Changed+f.Removed > 0 {
			parts = append(parts, fmt.Sprintf("%d added, %d changed, %d removed", f.Added, f.Changed, f.Removed))
		}
		for _, d := range f.Doors {
			parts = append(parts, words(d.Door, "is", either(d.Open, "open", "shut"), either(d.Locked, "and locked", "")))
		}
		return strings.Join(parts, "; ")
	case d100.SmokeLaid:
		return fmt.Sprintf("%s lies on %s~%g for %d", f.ID, place(f.At), f.Radius, f.Rounds)
	case d100.SmokeCleared:
		return f.ID + " clears"
	}
	return ""
}

func (t transcript) use(fact game.Fact) string {
	switch f := fact.(type) {
	case game.Used:
		t.met["action use"] = true
		line := words(f.Actor.ID, "uses", f.Item.ID, f.Weapon.ID, either(f.Targets != nil, "on", ""), ids(f.Targets))
		if f.At != nil {
			line = words(line, "at", f.Place, fmt.Sprintf("%s~%g", place(*f.At), f.Radius))
		}
		if line += fmt.Sprintf(", %d left", *f.Left); f.Check != nil {
			line += ": " + t.check("test", *f.Check)
		}
		return line + either(f.Caught != nil, ", catches "+ids(f.Caught), "")
	case game.EffectChanged:
		return words(f.Actor.ID, either(f.Added, "bears", "no longer bears"), f.Name, either(f.Rounds > 0, fmt.Sprint("for ", f.Rounds), ""))
	case game.EffectApplied:
		return f.Name + " acts on " + f.Actor.ID
	}
	return ""
}

// matter words what the GM is to rule on, if that has an area.
func matter(m *game.Matter) string {
	if m == nil || m.Area == nil {
		return ""
	}
	return fmt.Sprintf(": %s %s on %s~%g, inside %s", m.Action.ID, m.Text, place(m.Area.At), m.Area.Radius, ids(m.Inside))
}

func (t transcript) attack(f d100.AttackRolled) string {
	roll := "no roll,"
	if f.Check != nil {
		roll = t.roll(either(f.Loaded != nil, "shooting", "melee"), *f.Check)
	}
	outcome := either(f.Hits > 1, fmt.Sprint(f.Hits, " hits"), either(f.Hits == 1, "hit", either(f.Jammed, "jam", "miss")))
	if f.Loaded != nil {
		outcome += fmt.Sprintf(", %d loaded", *f.Loaded)
	}
	return words(t.did(f.About, f.Action.ID), either(f.Trigger.ID != "", "("+f.Trigger.ID+")", "")) + ": " + roll + " " + outcome
}

func (t transcript) harm(fact game.Fact) string {
	switch f := fact.(type) {
	case d100.Damaged:
		var parts []string
		for i, m := range slices.Concat(f.Damage, f.Soak) {
			parts = append(parts, fmt.Sprintf(either(i == 0, "%s %d", "%s %+d"), m.ID, m.Value))
			t.met["modifier "+m.ID] = true
		}
		if f.Penetration > 0 {
			parts = append(parts, fmt.Sprint("penetration +", f.Penetration))
		}
		return fmt.Sprintf("%s loses %d (%s)%s, health %d",
			f.Target.ID, f.Amount, strings.Join(parts, ", "), either(f.Location.ID != "", " in the "+f.Location.ID, ""), f.HealthLeft.Value)
	case d100.Healed:
		return fmt.Sprintf("%s gains %d, health %d", f.Actor.ID, *f.Amount, f.HealthLeft.Value)
	case d100.FatigueChanged:
		return fmt.Sprintf("%s has fatigue %d", f.Actor.ID, f.Fatigue.Value)
	case d100.ConditionChanged:
		return words(f.Actor.ID, either(f.Added, "is", "is no longer"), either(f.Condition.ID == "overwatch", "watching", f.Condition.ID),
			either(f.Rounds > 0, fmt.Sprint("for ", f.Rounds), ""))
	case d100.Killed:
		return words(f.Actor.ID, "dies:", f.Cause)
	case d100.ModifierChanged:
		return words(f.Actor.ID, either(f.Added, "gains", "loses"), "the modifier", f.Name)
	case d100.ItemChanged:
		return fmt.Sprintf("%s has %d %s", f.Actor.ID, f.Count, f.Item.Name)
	case d100.Placed:
		return words(f.Actor.ID, "is put at", place(f.To))
	case d100.SheetChanged, d100.SideChanged, d100.GroupChanged, d100.SceneChanged, d100.CoversChanged, game.Left, game.Joined:
		return words(ids(fact.Concerns()), fact.Kind())
	}
	return ""
}
