package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

func modifier(id, ru, en string, value int, rule string) game.Modifier {
	return game.Modifier{Term: domain.NewTerm(id, ru, en), Value: value, Rule: rule}
}

// The game's tables of modifiers.
var (
	modTargetStunned     = modifier("target_stunned", "Оглушённая цель", "Stunned target", 20, "M1")
	modTargetImmobilised = modifier("target_immobilised", "Обездвиженная цель", "Immobilised target", 20, "M1")
	modTargetHelpless    = modifier("target_helpless", "Беспомощная цель", "Helpless target", 0, "M1")
	modTargetSurprised   = modifier("target_surprised", "Внезапная атака", "Surprised target", 30, "M0")
	modTargetProne       = modifier("target_prone", "Лежащая цель", "Prone target", 10, "M0")
	modProne             = modifier("prone", "Лёжа", "Prone", -10, "M2")
	modProneDodge        = worth(modProne, -20)
	modOffHand           = modifier("off_hand", "Неосновная рука", "Off hand", -20, "M2")
	modFatigue           = modifier("fatigue", "Усталость", "Fatigue", -10, "M2")
	modSmoke             = modifier("smoke", "Дым, туман", "Smoke or fog", -20, "M0")
	modRoughTerrain      = modifier("rough_terrain", "Пересечённая местность", "Rough terrain", -20, "M0")
	modSevereWeather     = modifier("severe_weather", "Суровая погода", "Severe weather", -20, "M0")
	modIntoMelee         = modifier("into_melee", "Стрельба в ближний бой", "Shooting into melee", -20, "M4")
	modBurst             = game.Modifier{Term: burstTerm, Value: 10, Rule: "M0"}
	modPointBlank        = modifier("range", "Дистанция до 3 м", "Point blank", 30, "M0")
	modShortRange        = modifier("range", "Меньше половины дальности", "Under half range", 10, "M0")
	modLongRange         = modifier("range", "Больше дальности", "Over range", -10, "M0")
	modDoubleRange       = modifier("range", "Двойная дальность", "Twice range", -20, "M0")
	modTripleRange       = modifier("range", "Тройная дальность", "Three times range", -30, "M0")
	modHighGround        = modifier("high_ground", "С возвышенности", "High ground", 10, "M5")
	modUnarmed           = modifier("unarmed", "Безоружный против вооружённого", "Unarmed against armed", -20, "M5")
	modTwoToOne          = modifier("outnumbering", "Превосходство 2 к 1", "Outnumbering 2 to 1", 10, "M3")
	modThreeToOne        = modifier("outnumbering", "Превосходство 3 к 1", "Outnumbering 3 to 1", 20, "M3")
)

// The actions' own modifiers.
var (
	modGuarded         = modifier("guarded_attack", "Осторожная атака", "Guarded attack", -10, "A0")
	modGuardedReaction = modifier("guarded_attack", "Осторожная атака", "Guarded attack", 10, "A1")
	modAllOut          = modifier("all_out_attack", "Решительная атака", "All-out attack", 20, "A0")
	modCharge          = modifier("charge", "Натиск", "Charge", 10, "A0")
	modStun            = modifier("stun", "Оглушение без навыка", "Stun without the talent", -20, "A0")
	modSwift           = modifier("swift_attack", "Стремительная атака без навыка", "Swift attack without the talent", -20, "A0")
	modSuppress        = modifier("suppress", "Огонь на подавление", "Suppressive fire", -20, "A0")
	modDefensive       = modifier("defensive_stance", "Цель в оборонительной позиции", "Target in a defensive stance", -20, "A1")
	modRunningShot     = modifier("run", "Бегущая цель", "Running target", -20, "A1")
	modRunningBlow     = worth(modRunningShot, 20)
	modTargetHeld      = modifier("target_held", "Цель в захвате", "Held target", 20, "C3")
	modAim             = modifier("aim", "Прицеливание", "Aim", 10, "A6") // for each AP
	modLocation        = modifier("location", "Отдельная часть тела", "Called shot", -20, "A11")
	modOutOfFire       = modifier("out_of_fire", "Вне зоны обстрела", "Out of the fire", 20, "C4")
)

// Lines whose value is worked out each time.
var (
	modHelp  = modifier("help", "Помощь", "Help", 5, "T6") // for each level, from 0
	modIdeal = modifier("ideal_conditions", "Идеальная обстановка", "Ideal conditions", 0, "T7")
	modCap   = modifier("modifier_cap", "Предел модификаторов", "Cap on modifiers", 0, "G2")
)

func worth(m game.Modifier, value int) game.Modifier {
	m.Value = value
	return m
}

func difficultyLine(g grade) game.Modifier {
	return modifier("difficulty", g.Name, g.NameEN, g.value, "T4")
}
func lightLine(g grade) game.Modifier   { return modifier("light", g.Name, g.NameEN, g.value, "T5") }
func sizeLine(g grade) game.Modifier    { return modifier("size", g.Name, g.NameEN, g.value, "M0") }
func surfaceLine(g grade) game.Modifier { return modifier("surface", g.Name, g.NameEN, g.value, "M2") }

// bonusLine is a characteristic's bonus as a line of a sum.
func bonusLine(characteristic domain.Term, value int, rule string) game.Modifier {
	return game.Modifier{Term: characteristic, Value: value, Rule: rule}
}

// lines is a sum being built. It leaves out what is worth nothing.
type lines []game.Modifier

func (l *lines) add(m game.Modifier) { l.when(true, m) }

func (l *lines) when(holds bool, m game.Modifier) {
	if !holds || m.Value == 0 {
		return
	}
	if *l == nil {
		*l = make(lines, 0, 4)
	}
	*l = append(*l, m)
}

func (l lines) anyNegative() bool {
	return slices.ContainsFunc(l, func(m game.Modifier) bool { return m.Value < 0 })
}

// targetOf settles the target of any test that a combatant makes.
func (f *fight) targetOf(c *fighter, of subject, l lines) *game.Target {
	if of.Term == melee || of.Term == parry || of.Term == dodge {
		l.add(surfaceLine(surfaces.at(f.Scene.Surface)))
	}
	return f.target(&c.Sheet, c.is(prone), of, l, inCombat)
}

// toHit is the target of a roll to hit, or nil for a blow that needs no roll.
func (f *fight) toHit(act boundAction) *game.Target {
	shot := act.weapon.ranged()
	if !shot && act.target.helpless() {
		return nil
	}
	var l lines
	l.when(!act.actor.talented(act.ID), act.modifier)
	l.when(act.weapon.Hand == offHand, modOffHand)
	l.add(lightLine(lights.at(f.Scene.Light)))
	if act.target != nil {
		f.targetLines(&l, act)
	}
	if shot {
		f.shotLines(&l, act)
		return f.targetOf(act.actor, act.actor.Sheet.on(shooting), l)
	}
	f.blowLines(&l, act)
	return f.targetOf(act.actor, act.actor.Sheet.on(melee), l)
}

// targetLines adds what the target's state gives to blows and shots alike.
func (f *fight) targetLines(l *lines, act boundAction) {
	target, shot := act.target, act.weapon.ranged()
	switch { // only the best of these counts (M1)
	case shot && target.is(stunned):
		l.add(modTargetStunned)
	case target.is(immobilised) || target.helpless():
		l.add(modTargetImmobilised)
	case target.HeldBy != "":
		l.add(modTargetHeld)
	}
	l.when(target.is(surprised), modTargetSurprised)
	l.when(f.keepsUp(target, actDefensiveStance) && (!shot || f.house.DefensiveStance == "all_attacks"), modDefensive)
	l.when(target.Running && shot, modRunningShot)
	l.when(target.Running && !shot, modRunningBlow)
	if act.plan.Location != "" {
		l.add(modLocation)
	} else {
		l.add(sizeLine(sizes.at(target.Sheet.Size)))
	}
}

func (f *fight) shotLines(l *lines, act boundAction) {
	l.add(worth(modAim, modAim.Value*act.actor.Aim))
	var mark point
	if act.target == nil { // suppression takes its range from the zone's centre (A4)
		mark = circleOf(*act.plan.Area).At
		l.add(rangeLine(act.weapon, act.actor.At, mark))
	} else { // no range bonus against someone he is engaged with (M4)
		mark = act.target.At
		band := rangeLine(act.weapon, act.actor.At, mark)
		l.when(band.Value < 0 || !f.engages(act.actor, act.target), band)
		l.when(f.engaged(act.target), modIntoMelee)
	}
	scene := f.Scene
	scene.Smoke = scene.Smoke || f.throughSmoke(act.actor.At, mark) // it counts once (F13)
	*l = append(*l, scene.hazards()...)
}

func rangeLine(w *Weapon, from, to point) game.Modifier {
	const pointBlank = 3 * metre
	distance, standard := from.distance(to), float64(centimetres(w.Range))
	switch {
	case distance <= pointBlank:
		return modPointBlank
	case distance < standard/2:
		return modShortRange
	case distance >= 3*standard:
		return modTripleRange
	case distance >= 2*standard:
		return modDoubleRange
	case distance > standard:
		return modLongRange
	}
	return game.Modifier{}
}

func (f *fight) blowLines(l *lines, act boundAction) {
	actor, target := act.actor, act.target
	l.when(target.is(prone), modTargetProne)
	l.when(actor.is(elevated) && !target.is(elevated), modHighGround)
	l.when(act.weapon.bare() && target.Sheet.armed(), modUnarmed)
	// Outnumbering is his side at the target, over the target's side at him (M3).
	odds := f.pressing(actor.Side, target) / max(f.pressing(target.Side, actor), 1)
	l.when(odds == 2, modTwoToOne)
	l.when(odds >= 3, modThreeToOne)
}

// pressing counts those of a side who are engaged with c and can act.
func (f *fight) pressing(side string, c *fighter) int {
	n := 0
	for _, other := range f.Fighters {
		if f.engages(other, c) && other.Side == side && other.canAct() {
			n++
		}
	}
	return n
}

// keepsUp reports whether a guarded attack or a defensive stance, which last
// for all of the turns, is protecting c now (A1).
func (f *fight) keepsUp(c *fighter, id string) bool {
	return f.Phase == game.Turns && c.intends(id) && !c.PlanCut && c.canAct() && !c.is(pinned) && !c.grappling()
}
