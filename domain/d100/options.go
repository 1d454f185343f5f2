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
	"roundkeeper/internal/geometry"
	"roundkeeper/internal/lists"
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
	if fc := f.forecaster(v, id); fc != nil {
		options.APLeft, options.Actions = fc.draft.budget, fc.options()
		options.InLine = fc.inLineOf(fc.actor)
	}
	return options
}

func (fc *forecaster) options() []game.Option {
	fc.floor = fc.floor.Metered(&geometry.Meter{Limit: optionsWork})
	return lists.Map(actionTable, fc.option)
}

// option puts every form of an action to the check that a plan gets.
func (fc *forecaster) option(def *actionDef) game.Option {
	option := game.Option{Action: def.ID, Name: def.Name, NameEN: def.NameEN, AP: def.ap}
	var refusal error
	listed := map[*fighter]bool{}
	for _, form := range fc.forms(def) {
		a := form.Action
		if err := fc.draft.check(&a, 0); err != nil {
			refusal = cmp.Or(refusal, err)
			continue
		}
		declined := fc.floor.Meter().Declined
		fc.centreZone(fc.actor, &a)
		act, why := fc.bindAhead(fc.fight, fc.actor, a.parts()[0])
		choice := game.Choice{Action: wire.Encode(&form.Action), Label: form.label, AP: def.cost(&a), Warning: fc.word(why), Caution: fc.word(fc.caution(act))}
		if why == nil {
			choice.Chance, choice.Travel, choice.Blast = fc.chance(act), fc.travel(act), fc.blast(act)
		}
		if fc.floor.Meter().Declined > declined { // its way is left for a preview to find
			choice.Warning, choice.Travel = nil, nil
		}
		option.Choices = append(option.Choices, choice)
		// A target's first form has the weapon that would be used if none were named.
		if t := act.target; t != nil && act.nearest == nil && !listed[t] {
			listed[t] = true
			option.Targets = append(option.Targets, game.TargetOption{Ref: t.Ref, Chance: choice.Chance})
		}
	}
	if option.Legal = len(option.Choices) > 0; option.Legal {
		option.Adjustable = adjustable.Among(def.takes)
		if def.ID == actUse { // each thing has its own choices
			option.Adjustable = []string{"to"}
		}
	} else {
		option.Reason = game.Refuse(fc.viewer.Voice, cmp.Or[error](refusal, ErrNoTargets.New(def.Term)))
	}
	return option
}

// chance is that of hitting, winning or passing; nil if the action has no roll.
func (fc *forecaster) chance(act boundAction) *dice.Chance {
	switch {
	case act.contest.ID != "":
		own, theirs := fc.contestTargets(act)
		return new(fc.contestDist(own, theirs, result.beats).Chance(isSome))
	case act.ID == actCharge:
		defer func(start point) { act.actor.At = start }(act.actor.At)
		act.actor.At = fc.endOfMove(act)
		return new(fc.chanceToHit(act, fc.toHit(act)))
	case act.rollsToHit():
		return new(fc.chanceToHit(act, fc.toHit(act)))
	case act.testsAlone():
		_, target := fc.soloTest(act)
		return new(fc.chanceToPass(target))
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

// unset is the variant that leaves its fields out.
var unset = variant{"", func(*Action) {}}

// forms crosses the variants of every field that the action needs chosen.
func (fc *forecaster) forms(def *actionDef) []form {
	forms := []form{{Action: Action{Action: def.ID}}}
	cross := func(wanted bool, variants func(*actionDef) []variant) {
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
	cross(def.needs.Has("target") && !def.zone, fc.targetVariants)
	cross(def.strides > 0 && def.takes.Has("to"), fc.wayVariants)
	cross(def.zone, fc.areaVariants)
	cross(def.ID == actDoor, fc.doorVariants)
	cross(def.takes.Has("mode"), fc.modeVariants)
	cross(def.ID == actUse, fc.useVariants)
	cross(def.takes.Has("weapon") && def.ID != actUse, fc.weaponVariants)
	cross(def.takes.Has("follow"), fc.followVariants)
	cross(def.takes.Has("draw"), fc.gearVariants)
	cross(def.takes.Has("ap"), fc.apVariants)
	return forms
}

func (fc *forecaster) say(text domain.Text) string { return text.In(fc.viewer.Voice.Lang) }

// others lists those whom he can name: enemies who stand, then the rest.
func (fc *forecaster) others() []*fighter {
	others := lists.Without(fc.Fighters, func(c *fighter) bool { return c == fc.actor || c.is(hidden) })
	slices.SortStableFunc(others, func(a, b *fighter) int { return oneIf(fc.isFoe(b)) - oneIf(fc.isFoe(a)) })
	return others
}

func (fc *forecaster) isFoe(c *fighter) bool { return c.Side != fc.actor.Side && !c.Down }

func (fc *forecaster) targetVariants(*actionDef) []variant {
	return append(lists.Map(fc.others(), targetVariant), fc.nearestVariant("", atNearest)...)
}

func targetVariant(c *fighter) variant { return variant{c.Name, func(a *Action) { a.Target = c.ID }} }

func atNearest(a *Action) { a.Target = game.Nearest }

func (fc *forecaster) coverVariant(c cover) variant {
	return variant{fc.say(labelCover) + c.ID, func(a *Action) { a.Cover = c.ID }}
}

// nearestVariant offers the nearest enemy, unless a combatant has taken the word.
func (fc *forecaster) nearestVariant(prefix string, set func(*Action)) []variant {
	if _, err := fc.draft.find(game.Nearest, fc.draft.nameable); !errors.Is(err, game.ErrUnknownCombatant) {
		return nil
	}
	return []variant{{prefix + fc.say(labelNearest), set}}
}

func (fc *forecaster) wayVariants(def *actionDef) (variants []variant) {
	if len(def.needs) == 0 {
		variants = append(variants, unset)
	}
	for _, c := range fc.others() {
		variants = append(variants, variant{fc.say(labelToward) + c.Name, func(a *Action) { a.Toward = c.ID }})
		if fc.isFoe(c) {
			variants = append(variants, variant{fc.say(labelAway) + c.Name, func(a *Action) { a.AwayFrom = c.ID }})
		}
	}
	if variants = slices.Concat(variants, lists.Map(fc.Covers, fc.coverVariant), fc.placeVariants()); variants == nil {
		variants = append(variants, variant{"", func(a *Action) { a.To = new(fc.actor.At.public()) }})
	}
	return slices.Concat(variants,
		fc.nearestVariant(fc.say(labelToward), func(a *Action) { a.Toward = game.Nearest }),
		fc.nearestVariant(fc.say(labelAway), func(a *Action) { a.AwayFrom = game.Nearest }))
}

func (fc *forecaster) areaVariants(*actionDef) (variants []variant) {
	centres := lists.Keep(fc.others(), fc.isFoe)
	if centres == nil {
		centres = []*fighter{fc.actor}
	}
	for _, c := range centres {
		variants = append(variants, variant{fc.say(labelAround) + c.Name, func(a *Action) { a.Area = circle{c.At, usualZoneRadius}.public() }})
	}
	return slices.Concat(variants, lists.Map(fc.Covers, fc.coverVariant), fc.placeVariants(), fc.nearestVariant(fc.say(labelAround), atNearest))
}

func (fc *forecaster) modeVariants(*actionDef) (variants []variant) {
	for _, mode := range modes {
		variants = append(variants, variant{mode.In(fc.viewer.Voice.Terms), func(a *Action) { a.Mode = mode.ID }})
	}
	return variants
}

// weaponVariants names each fitting weapon in hand, the default first. With
// none, it leaves the weapon to the check.
func (fc *forecaster) weaponVariants(def *actionDef) []variant {
	s := &fc.draft.sheet
	usual := s.wield(def.weaponUse)
	if usual == nil {
		return []variant{unset}
	}
	named := func(w *Weapon) variant {
		return variant{w.term().In(fc.viewer.Voice.Terms), func(a *Action) { a.Weapon = w.ID }}
	}
	variants := []variant{named(usual)}
	for i := range s.Weapons {
		if w := &s.Weapons[i]; w != usual && w.inHand() && def.weaponUse.fits(w) {
			variants = append(variants, named(w))
		}
	}
	return variants
}

func (fc *forecaster) followVariants(*actionDef) []variant {
	return []variant{unset, {fc.say(labelFollow), func(a *Action) { a.Follow = true }}}
}

func (fc *forecaster) gearVariants(*actionDef) (variants []variant) {
	s := &fc.draft.sheet
	for _, w := range s.Weapons {
		if w.inHand() {
			variants = append(variants, variant{fc.say(labelStow) + w.Name, func(a *Action) { a.Stow = w.ID }})
			continue
		}
		draw := fc.say(labelDraw) + w.Name
		variants = append(variants, variant{draw, func(a *Action) { a.Draw = w.ID }})
		for _, held := range s.Weapons {
			if held.inHand() {
				variants = append(variants, variant{draw + ", " + fc.say(labelStow) + held.Name, func(a *Action) { a.Draw, a.Stow = w.ID, held.ID }})
			}
		}
	}
	for _, item := range s.Items {
		variants = append(variants, variant{fc.say(labelDraw) + item.Name, func(a *Action) { a.Draw = item.ID }})
	}
	return variants
}

// apVariants also gives a custom action its name as a text to start from.
func (fc *forecaster) apVariants(def *actionDef) (variants []variant) {
	for ap := def.ap; ap <= def.maxAP; ap++ {
		variants = append(variants, variant{strconv.Itoa(ap) + fc.say(labelAP), func(a *Action) {
			if a.AP = &ap; def.needs.Has("text") {
				a.Text = def.In(fc.viewer.Voice.Terms)
			}
		}})
	}
	return variants
}
