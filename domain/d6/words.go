package d6

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	v "roundkeeper/internal/vocabulary"
)

// Vocabulary implements [v.Speaker].
func (ruleset) Vocabulary() *v.Game { return &vocabulary }

var vocabulary = v.Game{
	Actions: actionWords, Fields: fieldWords(), Budget: defaultActionPoints,
	// Movement is free (B5), and all weapons are at hand.
	Free: v.Readying + "," + v.Approaching + "," + v.Walking + "," + v.Running + "," + v.Drawing + ", брос-ся|кид-ся|кин-ся|прыг-|прыгн-|перебег-|перебеж-|вста-|выскак-|выскоч-|залез-|заполз-|сижу|цел-ся|прицел-ся|выцел-|навож-|навож-ся|aim-, на мушку, в прицел",
	Idle: v.Trunk, States: stateWords, Orders: []v.Field{v.Autopilot}, Tests: testWords, Kit: kitOf,
	Unable: []domain.Term{
		domain.NewTerm("dead", "смерть", "dead"), domain.NewTerm("carried_out", "вне поля боя", "carried off the field"),
		domain.NewTerm("unconscious", "без сознания", "unconscious"), domain.NewTerm("coma", "в коме", "in a coma"),
		domain.NewTerm("paralysed", "паралич", "paralysed"), domain.NewTerm("vegetative", "вегетативное состояние", "in a vegetative state"),
	},
}

// actionWords are what players call the actions, besides their names.
var actionWords = []v.Action{
	{ID: shoot, Words: v.Shooting + "," + v.Spraying + "," + v.Hosing + ", ~простой ~выстрел", With: shoot, Uncalled: v.Extremities},
	{ID: throw, Words: v.Throwing, With: throw},
	{ID: reload, Words: v.Reloading, With: shoot, Scenery: true},
	{ID: strike, Words: v.Hitting + ", в рукопашную, врукопашную", Loose: v.Beating, Bare: v.Punching, With: strike, Close: true},
	{ID: useAbility, Cued: map[string]string{v.ItemField: v.Healing}, ImpliedBy: []string{"ability"}, Scenery: true},
	{ID: useThing, Uses: true},
	{
		ID: escape, Scenery: true, Engaged: v.Withdrawing + "," + v.Fleeing + ", отступ-|отступл-|retreat-",
		Words: `вырыв-ся|вырв-ся|отрыв-ся|оторв-ся|escap-|disengag-, разрыв-|разорв-|рв- ~дистанция|~контакт|~клинч, разрыв-|разорв-|покид-|покин- ~ближний ~бой, покид-|покин- ~рукопашная|~схватка,
			из ~рукопашная|~рукопашка|~схватка|~клинч|~ближка|~драка|мили|бб, из ~ближний ~бой, выхож-|выход-|вый-|выйд-|выш-|вышел из боя, leav- melee, out of melee, break-|broke away|off|free`,
	},
	{
		ID: takeCover, ImpliedBy: []string{v.CoverField}, Scenery: true,
		Words: v.Sheltering + ", залег-|заляг-|залечь|залег|заса-|засяд-|засе-|засесть|засел|засела|лож-ся|пад-|вжим-ся",
	},
	{
		ID: finishOff, Refines: []string{shoot, strike}, With: finishOff,
		Words: "добив-|добь-|доб-|~добивание|прикан-|приканч-|прикон-|приконч-|дорез-|дореж-|дострел-|пристрел-|~контрольный|finish-|execut-",
	},
	{
		ID: carryOut, Scenery: true,
		Words: "вынош-|вынос-|вынес-|унош-|унос-|унес-|утаск-|утащ-|оттаск-|оттащ-|тащ-|волок-|уволак-|уволок-|выволак-|эвакуир-|~эвакуация|взвал-|carr-|carry|carries|drag-|evacuat-, с поля боя, из боя, из под огня",
	},
}

func fieldWords() []v.Field {
	difficulty := v.Field{Term: domain.NewTerm("difficulty", "сложность", "difficulty"), Holds: v.Choice, Words: "~сложность", Choices: v.Values(difficulties.terms(), testWords)}
	for i, r := range difficulties {
		difficulty.Choices[i].AP = r.value
	}
	return []v.Field{
		{Term: domain.NewTerm(v.CoverField, "укрытие", "cover"), Holds: v.Choice, Words: "~укрытие|укрытье, shelter", Choices: v.Values(covers.terms(), map[string]string{
			noCover:  "none, выхож-|выход-|вый-|выйд-|выш-|вышел|вылез-|вылаз- из ~укрытие, покид-|покин- ~укрытие, leav- cover",
			"light":  "~слабый|~легкий|~малый|слаб|light, ~легкий ~укрытие",
			"medium": "~средний|ср|сред|medium",
			"heavy":  "~тяжелый|~сильный|тяж|heavy",
		})},
		{Term: domain.NewTerm("ability", "способность", "ability"), Holds: v.Ability, Wanted: domain.Text{RU: "способность или предмет", EN: "an ability or an item"}},
		{Term: domain.NewTerm("characteristic", "характеристика", "characteristic"), Holds: v.Choice, Choices: v.Values(characteristics.terms(), nil)},
		difficulty,
		{Term: domain.NewTerm("targets", "цель", "target"), Holds: v.Combatants, InPlaceOf: v.TargetField},
	}
}

var stateWords = []v.State{
	{Holds: v.Standing, Fails: v.Fallen},
	{Holds: v.Fallen, Fails: v.Standing, For: []string{finishOff, carryOut}},
	{Holds: v.Loaded, Fails: v.Empty, For: []string{shoot, throw}},
	{Holds: v.Empty, For: []string{reload}},
	{Holds: v.Near + ", связ-|свяж-|связан|связана|навяж-|engaged", For: []string{escape}},
	{Holds: v.Possible},
}

var testWords = map[string]string{
	shooting:     "~стрельба|~меткость|стрелять",
	fighting:     "~драка|драться|~рукопашная|~рукопашка, ~ближний|~рукопашный ~бой",
	strength:     "сил|str",
	agility:      "лвк|лов|ловк|agi",
	endurance:    "вын|вн|~стойкость",
	intelligence: "инт|~ум|int",
	charisma:     "хар|~обаяние|cha",
	pilotAir:     "~пилотирование ~авиация|~самолет",
	pilotMech:    "~пилотирование ~мех",
	pilotGround:  "~вождение",
	saveTerm.ID:  "спас|~спасбросок|~сейв, спас бросок",

	"simple": "~простой|просто|легко|~легкий|easy", "medium": "~средний|средне", hard: "~сложный|сложно|~трудный|трудно|тяжело",
}

// classWords are what the rulebook calls the classes of weapons in its table of costs.
var classWords = map[string]string{
	"pistol":      "пистолетов",
	"rifle":       "винтовок",
	"heavy_gun":   "~тяжелый ~оружие, ~тяжелый ~стрелковый ~оружие, heavy gun",
	"thrown":      "~метательный ~оружие",
	"light_melee": "~легкий ~оружие",
	"heavy_melee": "~тяжелый ~оружие",
}

func kitOf(of game.Sheet) v.Kit {
	s := sheetOf(of)
	var kit v.Kit
	for w := range s.arsenal {
		class := w.class()
		kit.Things = append(kit.Things, w.Use.spokenOf(v.Thing{
			Term: w.term(), Is: v.Weapon, Action: class.attack, Words: classWords[class.ID],
			Costs: map[string]int{class.attack: class.ap, finishOff: class.ap, reload: class.reloadAP},
		}))
	}
	for _, item := range s.Items {
		kit.Things = append(kit.Things, item.Use.spokenOf(v.Thing{
			Term: item.term(), Is: v.Item, Action: useAbility, Heals: item.heals(),
			Costs: map[string]int{useAbility: difficulties.get(item.Difficulty).value},
		}))
	}
	for _, name := range sortedKeys(s.Abilities) {
		kit.Abilities = append(kit.Abilities, named(name))
	}
	return kit
}

// spokenOf adds a use, if there is one, to its thing. An item is then for nothing else.
func (u *Use) spokenOf(thing v.Thing) v.Thing {
	if u == nil {
		return thing
	}
	thing.Use = &v.Use{
		Harms: u.harmful(), Helps: slices.ContainsFunc(u.Changes, Consequence.helps), Thrown: thing.Action == throw, Targets: u.mostTargets(),
		Heals: slices.ContainsFunc(u.Changes, func(c Consequence) bool { return c.Kind == healKind || c.Kind == treatKind }),
	}
	if thing.Costs[useThing] = u.cost(); thing.Is == v.Item {
		thing.Action, thing.Heals = useThing, false
	}
	return thing
}
