package d6_test

import (
	"fmt"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/kit/kittest"
	"roundkeeper/domain/wire"
)

func either(holds bool, yes, no string) string {
	if holds {
		return yes
	}
	return no
}

// spaced joins the words that are not empty.
func spaced(words ...string) string {
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// tell words the events, bar those that only frame them.
func (s *scenario) tell(events []game.Event) []string {
	var lines []string
	for _, e := range events {
		s.shows("fact", e.Fact.Kind())
		if line := spaced(s.wordAction(e.Fact), s.wordHarm(e.Fact), s.wordRuling(e.Fact)); line != "" {
			lines = append(lines, either(e.Audience == game.Owners, "(hidden) ", "")+line)
		}
	}
	return lines
}

func (s *scenario) wordAction(fact game.Fact) string {
	switch f := fact.(type) {
	case game.RoundEnded:
		return fmt.Sprintf("round %d ends", f.Round) + either(f.Winner != "", ", won by "+f.Winner, "")
	case d6.OrderRolled:
		return f.Actor.ID + " rolls " + s.sum(*f.Total, f.Face, f.Modifiers)
	case d6.OrderSettled:
		line := "order:"
		for _, ref := range f.Order {
			line += " " + ref.ID
		}
		return line
	case d6.Attacked:
		s.shows("action", f.Action.ID)
		return fmt.Sprintf("%s %ss %s, %s, %d AP: %s", f.Actor.ID, f.Action.ID, f.Target.ID, f.Weapon.ID, f.AP, s.check(f.Check))
	case d6.Defended:
		return f.Actor.ID + " defends: " + s.check(f.Check)
	case d6.EscapeTried:
		s.shows("action", "escape")
		return f.Actor.ID + " flees: " + s.check(f.Check)
	case d6.PartingBlow:
		return f.Actor.ID + " hits " + f.Target.ID + ", " + f.Weapon.ID
	case d6.CoverChanged:
		s.shows("action", "take_cover")
		return f.Actor.ID + " cover: " + f.Cover.ID
	case d6.Reloaded:
		s.shows("action", "reload")
		return fmt.Sprintf("%s reloads %s, %d AP: %d loaded", f.Actor.ID, f.Weapon.ID, f.AP, f.Loaded)
	case d6.AbilityUsed:
		s.shows("action", "use_ability")
		return fmt.Sprintf("%s uses %s, %d AP: %s", f.Actor.ID, spaced(f.Ability.ID, f.Item.ID), f.AP, s.check(f.Check))
	case d6.FinishedOff:
		s.shows("action", "finish_off")
		return fmt.Sprintf("%s finishes %s, %s, %d AP", f.Actor.ID, f.Target.ID, f.Weapon.ID, f.AP)
	case d6.CarriedOut:
		s.shows("action", "carry_out")
		return f.Actor.ID + " carries " + f.Target.ID + " out"
	case d6.Improvised:
		s.shows("action", "custom")
		line := fmt.Sprintf("%s: %s, %d AP", f.Actor.ID, spaced(f.Text, f.Item.ID), f.AP)
		if f.Check != nil {
			line += ": " + s.check(*f.Check)
		}
		return line
	case game.Used:
		s.shows("action", "use")
		line := f.Actor.ID + " uses " + f.Item.ID + f.Weapon.ID + either(f.Targets != nil, " on", "")
		for _, target := range f.Targets {
			line += " " + target.ID
		}
		if line += fmt.Sprintf(", %d left", *f.Left); f.Check != nil {
			line += ": " + s.check(*f.Check)
		}
		return line
	case d6.Skipped:
		return f.Actor.ID + " skips " + f.Action.ID + ": " + f.Reason.ID
	case game.NearestChosen:
		return "nearest to " + f.Actor.ID + " is " + f.Target.ID
	case game.FellBack:
		return f.Actor.ID + " falls back from " + f.Action.ID + " on " + f.Fallback.ID + ": " + f.Reason.ID
	case d6.TurnSealed:
		return fmt.Sprintf("%s seals a turn for round %d", f.Actor.ID, f.Round)
	case d6.TurnWithdrawn:
		return fmt.Sprintf("%s withdraws the turn for round %d", f.Actor.ID, f.Round)
	case d6.TurnDropped:
		return fmt.Sprintf("%s loses the turn for round %d", f.Actor.ID, f.Round)
	case d6.Passed:
		return f.Actor.ID + " passes"
	}
	return ""
}

func (s *scenario) wordHarm(fact game.Fact) string {
	switch f := fact.(type) {
	case d6.DamageRolled:
		lines := slices.Clone(f.Modifiers)
		if f.Armour > 0 {
			lines = append(lines, game.Modifier{Term: domain.Term{ID: "armour"}, Value: -f.Armour})
		}
		return "damage " + s.sum(f.Damage, *f.Rolled, lines)
	case d6.Resisted:
		return f.Actor.Name + " resists " + s.sum(*f.Total, f.Face, f.Modifiers) + ": blocks " + f.Outcome.ID
	case d6.HealthLost:
		return fmt.Sprintf("%s loses %d, health %d", f.Actor.Name, f.Amount, *f.Health)
	case d6.Healed:
		return fmt.Sprintf("%s gains %d, health %d", f.Actor.Name, f.Amount, *f.Health)
	case d6.CriticalHit:
		s.shows("critical", f.Wound.ID+"_"+f.Location.ID[strings.Index(f.Location.ID, "_")+1:])
		return "critical: " + f.Wound.ID + ", " + f.Location.ID
	case d6.Injured:
		var parts []string
		for _, loss := range f.Losses {
			parts = append(parts, fmt.Sprintf("%s %d", loss.ID, loss.Value))
		}
		for _, effect := range f.Effects {
			parts = append(parts, effect.ID)
		}
		return "injury " + f.Injury.ID + ": " + strings.Join(parts, ", ")
	case d6.RiskRolled:
		return fmt.Sprintf("%s %d%%: %d, %s", f.Risk.ID, f.Chance, f.Roll, either(f.Happened, "yes", "no"))
	case d6.Died:
		return f.Actor.Name + " dies: " + f.Cause.ID
	}
	return ""
}

func (s *scenario) wordRuling(fact game.Fact) string {
	rounds := func(n int) string { return either(n > 0, fmt.Sprint(" for ", n), "") }
	switch f := fact.(type) {
	case d6.ConditionChanged:
		s.shows("condition", f.Condition.ID)
		return f.Actor.Name + either(f.Gained, " is ", " is no longer ") + f.Condition.ID + rounds(f.Rounds)
	case game.EffectChanged:
		return f.Actor.Name + either(f.Added, " bears ", " no longer bears ") + f.Name + rounds(f.Rounds)
	case game.EffectApplied:
		return f.Name + " acts on " + f.Actor.Name
	case d6.InjuryTreated:
		return f.Actor.Name + " is cured of " + f.Injury.ID
	case d6.BonusChanged:
		return fmt.Sprintf("%s has %s %+d%s", f.Actor.Name, f.Name, f.Value, rounds(f.Rounds))
	case d6.SheetEdited:
		return f.Actor.Name + " is edited: " + strings.Join(f.Fields, ", ")
	case d6.ItemChanged:
		return fmt.Sprintf("%s gets %+d %s, has %d", f.Actor.Name, f.Change, f.Item.ID, f.Count)
	case d6.SideChanged:
		return f.Actor.Name + " sides with " + f.Side
	case d6.MaxCoverChanged:
		return "best cover: " + f.Cover.ID
	}
	return kittest.Line(fact)
}

// sum writes a total with its parts, as in "11 (14, cover -3)".
func (s *scenario) sum(total, base int, lines []game.Modifier) string {
	if len(lines) == 0 {
		return fmt.Sprint(total)
	}
	parts := []string{fmt.Sprint(base)}
	for _, line := range lines {
		s.shows("modifier", fmt.Sprint(line.ID, line.Value))
		parts = append(parts, fmt.Sprintf("%s %+d", either(line.ID == "custom", line.Name, line.ID), line.Value))
	}
	return fmt.Sprintf("%d (%s)", total, strings.Join(parts, ", "))
}

func (s *scenario) check(c game.Check) string {
	sign := map[game.Comparison]string{game.Below: "<", game.AtOrBelow: "<=", game.AtOrAbove: ">="}[c.Comparison]
	return fmt.Sprintf("%d %s %s %s", c.Roll, sign, s.sum(c.Number, c.Base, c.Modifiers), either(c.Success, "pass", "fail"))
}

func (s *scenario) prompts() []string {
	var words []string
	for _, prompt := range s.fight.Prompts() {
		words = append(words, spaced(string(prompt.Kind), prompt.Combatant))
	}
	return []string{strings.Join(words, ", ")}
}

// options gives each action's targets and their chances, or else why it is not legal.
func (s *scenario) options(id string) []string {
	var lines []string
	for _, o := range s.fight.Options(s.player(id), id).Actions {
		line := fmt.Sprintf("%s: from %d AP", o.Action, o.AP)
		for _, target := range o.Targets {
			if line += ", " + target.ID; target.Chance != nil {
				line += " " + target.Chance.Numerator + "/" + target.Chance.Denominator
			}
		}
		if !o.Legal {
			line = o.Action + ": " + o.Reason.Code
		}
		lines = append(lines, line)
	}
	return lines
}

// show reads values from a combatant, or between fights from a character.
func (s *scenario) show(id string, fields []string) string {
	figure := game.Figure{Sheet: s.people[id].Sheet}
	if s.fight != nil {
		figures := s.fight.View(gm).Combatants
		figure = figures[slices.IndexFunc(figures, func(f game.Figure) bool { return f.ID == id })]
	}
	sheet := figure.Sheet.(*d6.Sheet)
	values := object{
		"health": sheet.HealthPoints, "perks": sheet.Perks, "conditions": figure.Conditions, "effects": figure.Effects,
		"engaged": figure.Engaged, "cover": either(figure.Cover == "", "none", figure.Cover),
	}
	s.must(wire.Unmarshal(wire.Encode(sheet.Effective), &values))
	s.must(wire.Unmarshal(wire.Encode(sheet.Stats), &values))
	if figure.APLeft != nil {
		values["ap_left"] = *figure.APLeft
	}
	for _, condition := range figure.Conditions {
		s.shows("condition", condition)
	}
	var injuries []string
	for _, injury := range sheet.Injuries {
		injuries = append(injuries, injury.ID+either(injury.TornOff, "(torn_off)", ""))
	}
	values["injuries"] = injuries
	for name, ability := range sheet.Abilities {
		values[name] = ability.Level
	}
	for _, item := range sheet.Items {
		values[item.ID] = *item.Count
	}
	for _, w := range sheet.Weapons {
		switch {
		case w.Spare != nil:
			values[w.ID] = fmt.Sprintf("%d+%d", *w.Loaded, *w.Spare)
		case w.Loaded != nil:
			values[w.ID] = *w.Loaded
		}
	}
	var words []string
	for _, field := range fields {
		words = append(words, fmt.Sprintf("%s=%v", field, values[field]))
	}
	return strings.Join(words, " ")
}
