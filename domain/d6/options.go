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
)

func (f *fight) Options(v game.Viewer, id string) game.Options {
	d := f.draftFor(v, id)
	return game.Options{Combatant: id, APLeft: d.apLeft(), Actions: d.options(v.Voice)}
}

func (d *draft) apLeft() int { return unless(!d.actor.canAct(), d.actor.apLeft()) }

func (d *draft) options(voice domain.Voice) []game.Option {
	options := make([]game.Option, len(actions))
	for i, act := range actions {
		options[i] = d.option(act, voice)
	}
	return options
}

// adjustable are the fields whose values cannot be listed.
var adjustable = map[string][]string{
	useAbility: {"ability", "characteristic", "item", "target"},
	custom:     {"text", "test", "item", "target"},
}

// option judges every form of an action. If none passes, its reason is the
// first refusal that is not about one target.
func (d *draft) option(act *action, voice domain.Voice) game.Option {
	option := game.Option{Action: act.ID, Name: act.Name, NameEN: act.NameEN, AP: act.minAP}
	var reason error
	offered := map[*fighter]bool{nil: true}
	for _, form := range act.forms(d, act) {
		v, err := d.judge(form)
		if err != nil {
			if e, ok := errors.AsType[*domain.Error](err); reason == nil && ok && e.Location != "target" {
				reason = err
			}
			continue
		}
		choice := game.Choice{
			Action: wire.Encode(form), Label: v.label(voice.Terms), AP: v.ap,
			Chance: d.chance(v.move), Warning: game.Refuse(voice, v.warning), Caution: v.caution(voice.Lang),
		}
		if !option.Legal || v.ap < option.AP {
			option.Legal, option.AP = true, v.ap
		}
		option.Choices = append(option.Choices, choice)
		if !offered[v.target] && !v.nearest {
			offered[v.target] = true
			option.Targets = append(option.Targets, game.TargetOption{Ref: v.target.Ref, Chance: unless(!act.attacks, choice.Chance)})
		}
	}
	switch {
	case option.Legal:
		option.Adjustable = adjustable[act.ID]
	case !d.actor.canAct():
		option.Reason = game.Refuse(voice, ErrCannotAct.New(d.actor.Name))
	case reason != nil:
		option.Reason = game.Refuse(voice, reason)
	default:
		option.Reason = game.Refuse(voice, ErrNoTarget.New(act.Term))
	}
	return option
}

// chance is that of the move's first roll, or nil if it has none.
func (f *fight) chance(m move) *dice.Chance {
	switch {
	case m.attacks && m.target == nil: // nobody is nearest
	case m.ID == strike:
		return new(f.blowCheck(m.actor).chance())
	case m.attacks:
		return new(f.shotCheck(m.actor, m.target).chance())
	case m.ID == escape:
		return new(escapeCheck(m.actor).chance())
	case m.test != nil:
		return new(m.test.chance())
	}
	return nil
}

// caution says why a move is seldom meant; nil if there is no such reason.
func (m move) caution(lang domain.Lang) *game.Refusal {
	switch {
	case m.target == nil:
	case (m.attacks || m.ID == finishOff) && m.target.Side == m.actor.Side:
		return caution.Ally(lang)
	case m.ID == useAbility && m.item.heals() && m.target.Sheet.Health() == game.Unhurt:
		return caution.Unhurt(lang)
	}
	return nil
}

var nearestLabel = domain.Text{RU: "ближайший противник", EN: "the nearest enemy"}

// label tells a move from the other forms of its action.
func (m move) label(lang domain.Lang) string {
	var parts []string
	switch {
	case m.weapon != nil:
		parts = append(parts, m.weapon.term().In(lang))
	case m.item != nil:
		parts = append(parts, m.item.Name+", "+strings.ToLower(m.test.difficulty.In(lang)))
	case m.test != nil:
		parts = append(parts, m.test.subject.In(lang)+", "+strings.ToLower(m.test.difficulty.In(lang)))
	case m.ID == takeCover:
		parts = append(parts, m.cover.In(lang))
	case m.ID == custom:
		parts = append(parts, worded("%d ОД", "%d AP", m.ap).In(lang))
	}
	if m.nearest {
		parts = append(parts, nearestLabel.In(lang))
	} else if m.target != nil {
		parts = append(parts, m.target.Name)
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

// weaponForms lists the action with each weapon that fits; if none does, with
// no weapon, so that its refusal says so.
func (d *draft) weaponForms(act *action, fits func(*Weapon) bool) []Action {
	var forms []Action
	for w := range d.actor.Sheet.arsenal {
		if fits(w) {
			forms = append(forms, Action{Action: act.ID, Weapon: w.ID})
		}
	}
	if forms == nil {
		return []Action{{Action: act.ID}}
	}
	return forms
}
