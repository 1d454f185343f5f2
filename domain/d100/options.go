package d100

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

var (
	labelToward  = bilingual("в сторону: ", "toward: ")
	labelAway    = bilingual("прочь от: ", "away from: ")
	labelNearest = bilingual("ближайший противник", "the nearest enemy")
	labelCover   = bilingual("укрытие: ", "cover: ")
	labelAround  = bilingual("вокруг: ", "around: ")
	labelDraw    = bilingual("достать: ", "draw: ")
	labelStow    = bilingual("убрать: ", "stow: ")
	labelFollow  = bilingual("и следом", "and follow")
	labelAP      = bilingual(" ОД", " AP")
)

func (f *fight) Options(v game.Viewer, id string) game.Options {
	options := game.Options{Combatant: id}
	if o := f.oracle(v, id); o != nil {
		options.APLeft, options.Actions = o.draft.budget, o.options()
	}
	return options
}

func (o *oracle) options() []game.Option {
	options := make([]game.Option, len(actionTable))
	for i, def := range actionTable {
		options[i] = o.option(def)
	}
	return options
}

// option puts every form of an action to the check that a plan gets.
func (o *oracle) option(def *action) game.Option {
	option := game.Option{Action: def.ID, Name: def.Name, NameEN: def.NameEN, AP: def.ap}
	var refusal error
	for _, form := range o.forms(def) {
		a := form.Action
		if err := o.draft.check(&a, 0); err != nil {
			refusal = cmp.Or(refusal, err)
			continue
		}
		o.centreZone(o.actor, &a)
		u, why := o.prospect(o.fight, o.actor, a.parts()[0])
		choice := game.Choice{Action: wire.Encode(&form.Action), Label: form.label, AP: def.cost(&a), Warning: o.warning(why), Caution: o.caution(u)}
		if why == nil {
			choice.Chance, choice.Travel = o.chance(u), o.travel(u)
		}
		option.Choices = append(option.Choices, choice)
		// A target's first form has the weapon that would be used if none were named.
		if t := u.target; t != nil && u.nearest == nil && (len(option.Targets) == 0 || option.Targets[len(option.Targets)-1].Ref != t.Ref) {
			option.Targets = append(option.Targets, game.TargetOption{Ref: t.Ref, Chance: choice.Chance})
		}
	}
	if option.Legal = len(option.Choices) > 0; option.Legal {
		option.Adjustable = adjustable.Among(def.takes)
	} else {
		option.Reason = game.Refuse(o.viewer.Voice, cmp.Or[error](refusal, ErrNoTargets.New(def.Term)))
	}
	return option
}

// chance is that of hitting, winning or passing; nil if the action has no roll.
func (o *oracle) chance(u use) *dice.Chance {
	switch {
	case u.contest.ID != "":
		own, theirs := o.contestTargets(u)
		return new(o.contestLaw(own, theirs, result.beats).Chance(isSome))
	case u.ID == actCharge:
		defer func(start point) { u.actor.At = start }(u.actor.At)
		u.actor.At = o.endOfMove(u)
		return new(o.chanceToHit(u, o.toHit(u)))
	case u.rollsToHit():
		return new(o.chanceToHit(u, o.toHit(u)))
	case u.testsAlone():
		_, target := o.soloTest(u)
		return new(o.chanceToPass(target))
	}
	return nil
}

// form is one way to fill an action in.
type form struct {
	Action
	label string
}

// variant is one value of some of an action's fields.
type variant struct {
	label string
	set   func(*Action)
}

// forms crosses the variants of every field that the action needs chosen.
func (o *oracle) forms(def *action) []form {
	forms := []form{{Action: Action{Action: def.ID}}}
	cross := func(wanted bool, variants func(*action) []variant) {
		if !wanted {
			return
		}
		var crossed []form
		list := variants(def)
		for _, f := range forms {
			for _, v := range list {
				next := form{f.Action, strings.Trim(f.label+", "+v.label, ", ")}
				v.set(&next.Action)
				crossed = append(crossed, next)
			}
		}
		forms = crossed
	}
	cross(def.needs.Has("target") && !def.zone, o.targetVariants)
	cross(def.strides > 0 && def.takes.Has("to"), o.wayVariants)
	cross(def.zone, o.areaVariants)
	cross(def.takes.Has("mode"), o.modeVariants)
	cross(def.takes.Has("weapon"), o.weaponVariants)
	cross(def.takes.Has("follow"), o.followVariants)
	cross(def.takes.Has("draw"), o.gearVariants)
	cross(def.takes.Has("ap"), o.apVariants)
	return forms
}

func (o *oracle) say(text domain.Text) string { return text.In(o.viewer.Voice.Lang) }

// others lists those whom he can name: enemies who stand, then the rest.
func (o *oracle) others() []*fighter {
	others := without(o.Fighters, func(c *fighter) bool { return c == o.actor || c.is(hidden) })
	slices.SortStableFunc(others, func(a, b *fighter) int { return count(o.isFoe(b)) - count(o.isFoe(a)) })
	return others
}

func (o *oracle) isFoe(c *fighter) bool { return c.Side != o.actor.Side && !c.Down }

func (o *oracle) targetVariants(*action) (variants []variant) {
	for _, c := range o.others() {
		variants = append(variants, variant{c.Name, func(a *Action) { a.Target = c.ID }})
	}
	return append(variants, o.nearestVariant("", func(a *Action) { a.Target = game.Nearest })...)
}

// nearestVariant offers the nearest enemy, unless a combatant has taken the word.
func (o *oracle) nearestVariant(prefix string, set func(*Action)) []variant {
	if _, err := o.draft.find(game.Nearest, o.draft.nameable); !errors.Is(err, game.ErrUnknownCombatant) {
		return nil
	}
	return []variant{{prefix + o.say(labelNearest), set}}
}

func (o *oracle) wayVariants(def *action) (variants []variant) {
	if len(def.needs) == 0 {
		variants = append(variants, variant{"", func(*Action) {}})
	}
	for _, c := range o.others() {
		variants = append(variants, variant{o.say(labelToward) + c.Name, func(a *Action) { a.Toward = c.ID }})
		if o.isFoe(c) {
			variants = append(variants, variant{o.say(labelAway) + c.Name, func(a *Action) { a.AwayFrom = c.ID }})
		}
	}
	for _, c := range o.Covers {
		variants = append(variants, variant{o.say(labelCover) + c.ID, func(a *Action) { a.Cover = c.ID }})
	}
	if variants == nil {
		variants = append(variants, variant{"", func(a *Action) { a.To = new(o.actor.At.public()) }})
	}
	return slices.Concat(variants,
		o.nearestVariant(o.say(labelToward), func(a *Action) { a.Toward = game.Nearest }),
		o.nearestVariant(o.say(labelAway), func(a *Action) { a.AwayFrom = game.Nearest }))
}

func (o *oracle) areaVariants(*action) (variants []variant) {
	centres := without(o.others(), func(c *fighter) bool { return !o.isFoe(c) })
	if centres == nil {
		centres = []*fighter{o.actor}
	}
	for _, c := range centres {
		variants = append(variants, variant{o.say(labelAround) + c.Name, func(a *Action) { a.Area = circle{c.At, usualZoneRadius}.public() }})
	}
	for _, c := range o.Covers {
		variants = append(variants, variant{o.say(labelCover) + c.ID, func(a *Action) { a.Cover = c.ID }})
	}
	return append(variants, o.nearestVariant(o.say(labelAround), func(a *Action) { a.Target = game.Nearest })...)
}

func (o *oracle) modeVariants(*action) (variants []variant) {
	for _, mode := range modes {
		variants = append(variants, variant{mode.In(o.viewer.Voice.Terms), func(a *Action) { a.Mode = mode.ID }})
	}
	return variants
}

// weaponVariants names each fitting weapon in hand, the default first. With
// none, it leaves the weapon to the check.
func (o *oracle) weaponVariants(def *action) []variant {
	s := &o.draft.sheet
	usual := s.wield(def.arm)
	if usual == nil {
		return []variant{{"", func(*Action) {}}}
	}
	named := func(w *Weapon) variant {
		return variant{w.term().In(o.viewer.Voice.Terms), func(a *Action) { a.Weapon = w.ID }}
	}
	variants := []variant{named(usual)}
	for i := range s.Weapons {
		if w := &s.Weapons[i]; w != usual && w.inHand() && def.arm.fits(w) {
			variants = append(variants, named(w))
		}
	}
	return variants
}

func (o *oracle) followVariants(*action) []variant {
	return []variant{{"", func(*Action) {}}, {o.say(labelFollow), func(a *Action) { a.Follow = true }}}
}

func (o *oracle) gearVariants(*action) (variants []variant) {
	s := &o.draft.sheet
	for _, w := range s.Weapons {
		if w.inHand() {
			variants = append(variants, variant{o.say(labelStow) + w.Name, func(a *Action) { a.Stow = w.ID }})
			continue
		}
		draw := o.say(labelDraw) + w.Name
		variants = append(variants, variant{draw, func(a *Action) { a.Draw = w.ID }})
		for _, held := range s.Weapons {
			if held.inHand() {
				variants = append(variants, variant{draw + ", " + o.say(labelStow) + held.Name, func(a *Action) { a.Draw, a.Stow = w.ID, held.ID }})
			}
		}
	}
	for _, item := range s.Items {
		variants = append(variants, variant{o.say(labelDraw) + item.Name, func(a *Action) { a.Draw = item.ID }})
	}
	return variants
}

// apVariants also gives a custom action its name as a text to start from.
func (o *oracle) apVariants(def *action) (variants []variant) {
	for ap := def.ap; ap <= def.maxAP; ap++ {
		variants = append(variants, variant{strconv.Itoa(ap) + o.say(labelAP), func(a *Action) {
			if a.AP = &ap; def.needs.Has("text") {
				a.Text = def.In(o.viewer.Voice.Terms)
			}
		}})
	}
	return variants
}
