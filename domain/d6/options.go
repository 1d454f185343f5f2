package d6

import (
	"errors"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/caution"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

func (f *fight) Options(v game.Viewer, id string) game.Options {
	d := f.draftFor(v, id)
	return game.Options{Combatant: id, APLeft: d.apLeft(), Actions: d.options(v.Voice)}
}

func (d *draft) apLeft() int { return zeroIf(!d.actor.canAct(), d.actor.apLeft()) }

func (d *draft) options(voice domain.Voice) []game.Option {
	return lists.Map(actions, func(def *actionDef) game.Option { return d.option(def, voice) })
}

// adjustable are the fields whose values cannot be listed.
var adjustable = map[string][]string{
	useAbility: {"ability", "characteristic", "item", "target"},
	useThing:   {"targets"},
	custom:     {"text", "test", "item", "target"},
}

// option judges every form of an action. If none passes, its reason is the
// first refusal that is not about one target.
func (d *draft) option(def *actionDef, voice domain.Voice) game.Option {
	option := game.Option{Action: def.ID, Name: def.Name, NameEN: def.NameEN, AP: def.minAP}
	var reason error
	offered := map[*fighter]bool{nil: true}
	for _, form := range def.forms(d, def) {
		v, err := d.judge(form)
		if err != nil {
			if e, ok := errors.AsType[*domain.Error](err); reason == nil && ok && e.Location != "target" {
				reason = err
			}
			continue
		}
		choice := game.Choice{
			Action: wire.Encode(form), Label: v.label(voice.Terms), AP: v.ap,
			Chance: d.chance(v.boundAction), Warning: game.Refuse(voice, v.warning), Caution: caution.Word(v.caution(), voice.Lang),
		}
		if !option.Legal || v.ap < option.AP {
			option.Legal, option.AP = true, v.ap
		}
		option.Choices = append(option.Choices, choice)
		if !offered[v.target] && !v.nearest {
			offered[v.target] = true
			option.Targets = append(option.Targets, game.TargetOption{Ref: v.target.Ref, Chance: zeroIf(!def.attacks, choice.Chance)})
		}
	}
	switch {
	case option.Legal:
		option.Adjustable = adjustable[def.ID]
	case !d.actor.canAct():
		option.Reason = game.Refuse(voice, ErrCannotAct.New(d.actor.Name))
	case reason != nil:
		option.Reason = game.Refuse(voice, reason)
	default:
		option.Reason = game.Refuse(voice, ErrNoTarget.New(def.Term))
	}
	return option
}

// chance is that of the action's first roll, or nil if it has none.
func (f *fight) chance(act boundAction) *dice.Chance {
	switch {
	case act.attacks && act.target == nil: // nobody is nearest
	case act.ID == strike:
		return new(f.blowCheck(act.actor).chance())
	case act.attacks:
		return new(f.shotCheck(act.actor, act.target).chance())
	case act.ID == escape:
		return new(escapeCheck(act.actor).chance())
	case act.test != nil:
		return new(act.test.chance())
	}
	return nil
}

// caution says why an action is seldom meant; nil if there is no such reason.
func (act boundAction) caution() *domain.Term {
	switch {
	case act.target == nil:
	case act.use != nil:
		return act.useCaution()
	case (act.attacks || act.ID == finishOff) && act.target.Side == act.actor.Side:
		return caution.Ally
	case act.attacks && !act.target.canAct():
		return caution.Down
	case act.ID == useAbility && act.item.heals() && act.target.Sheet.Health() == game.Unhurt && !act.target.looksHurt:
		return caution.Unhurt
	}
	return nil
}

var nearestLabel = domain.Text{RU: "ближайший противник", EN: "the nearest enemy"}

// label tells an action from the other forms of its action.
func (act boundAction) label(lang domain.Lang) string {
	var parts []string
	switch {
	case act.use != nil:
		return act.useLabel(lang)
	case act.weapon != nil:
		parts = append(parts, act.weapon.term().In(lang))
	case act.item != nil:
		parts = append(parts, act.item.Name+", "+strings.ToLower(act.test.difficulty.In(lang)))
	case act.test != nil:
		parts = append(parts, act.test.subject.In(lang)+", "+strings.ToLower(act.test.difficulty.In(lang)))
	case act.ID == takeCover:
		parts = append(parts, act.cover.In(lang))
	case act.ID == custom:
		parts = append(parts, worded("%d ОД", "%d AP", act.ap).In(lang))
	}
	if act.nearest {
		parts = append(parts, nearestLabel.In(lang))
	} else if act.target != nil {
		parts = append(parts, act.target.Name)
	}
	return strings.Join(parts, " → ")
}

// aimed lists each form with each other combatant whom the actor sees as its
// target, enemies before allies.
func (d *draft) aimed(forms ...Action) []Action {
	var enemies, allies []Action
	for _, c := range d.Fighters {
		if c == d.actor || !d.actor.sees(c) {
			continue
		}
		for _, a := range forms {
			if a.Target = c.ID; c.Side == d.actor.Side {
				allies = append(allies, a)
			} else {
				enemies = append(enemies, a)
			}
		}
	}
	return slices.Concat(enemies, allies)
}

// atNearest lists each form with the nearest enemy as its target, unless a
// combatant has taken that word (N1).
func (d *draft) atNearest(forms ...Action) []Action {
	if _, err := d.find(game.Nearest, d.actor.sees); !errors.Is(err, game.ErrUnknownCombatant) {
		return nil
	}
	return lists.Map(forms, func(a Action) Action { return a.at(game.Nearest) })
}

// weaponForms lists the action with each weapon that fits; if none does, with
// no weapon, so that its refusal says so.
func (d *draft) weaponForms(def *actionDef, fits func(*Weapon) bool) []Action {
	var forms []Action
	for w := range d.actor.Sheet.arsenal {
		if fits(w) {
			forms = append(forms, Action{Action: def.ID, Weapon: w.ID})
		}
	}
	if forms == nil {
		return []Action{{Action: def.ID}}
	}
	return forms
}
