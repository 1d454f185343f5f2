package d100

import (
	"strings"

	"roundkeeper/domain"
	"roundkeeper/internal/lists"
)

// The characteristics that every sheet has.
var (
	melee      = domain.NewTerm("melee", "Ближний бой", "Melee")
	shooting   = domain.NewTerm("shooting", "Стрельба", "Shooting")
	strength   = domain.NewTerm("strength", "Сила", "Strength")
	toughness  = domain.NewTerm("toughness", "Выносливость", "Toughness")
	agility    = domain.NewTerm("agility", "Ловкость", "Agility")
	perception = domain.NewTerm("perception", "Восприятие", "Perception")
	willpower  = domain.NewTerm("willpower", "Сила воли", "Willpower")

	characteristics = []domain.Term{melee, shooting, strength, toughness, agility, perception, willpower}
)

// The choices of a reaction prompt. Dodge is also the one skill that fights use.
var (
	dodge      = domain.NewTerm("dodge", "Уклонение", "Dodge")
	parry      = domain.NewTerm("parry", "Парирование", "Parry")
	noReaction = domain.NewTerm("none", "Без реакции", "No reaction")
)

// The talents that fights use. Each is named after the action that it eases.
var (
	stunTerm  = domain.NewTerm("stun", "Оглушение", "Stun")
	swiftTerm = domain.NewTerm("swift_attack", "Стремительная атака", "Swift attack")
)

// The actions that other rules speak of.
var (
	attackTerm = domain.NewTerm("attack", "Простая атака", "Attack")
	shootTerm  = domain.NewTerm("shoot", "Простой выстрел", "Shoot")
	burstTerm  = domain.NewTerm("burst", "Беглый огонь", "Burst")
	runTerm    = domain.NewTerm("run", "Бег", "Run")
	readyTerm  = domain.NewTerm("ready", "Подготовка", "Ready")

	modes = []domain.Term{shootTerm, burstTerm}
)

// Causes and steps, as facts name them.
var (
	byRuling      = domain.NewTerm("ruling", "Решение мастера", "GM's ruling")
	byFreeAttack  = domain.NewTerm("free_attack", "Атака вдогонку", "Free attack")
	byOverwatch   = domain.NewTerm("overwatch", "Контроль сектора", "Overwatch")
	awarenessStep = domain.NewTerm("awareness", "Внимательность", "Awareness")
	agilityStep   = domain.NewTerm("agility", "Проворность", "Agility")
)

// The hit locations (H1).
var (
	head = domain.NewTerm("head", "Голова", "Head")
	arms = domain.NewTerm("arms", "Руки", "Arms")
	body = domain.NewTerm("body", "Корпус", "Body")
	legs = domain.NewTerm("legs", "Ноги", "Legs")

	locations = []domain.Term{head, arms, body, legs}
)

// grade is a row of a table of modifiers.
type grade struct {
	domain.Term
	value int
}

type scale []grade

var (
	difficulties = scale{
		{domain.NewTerm("elementary", "Элементарно", "Elementary"), 30},
		{domain.NewTerm("routine", "Рутина", "Routine"), 20},
		{domain.NewTerm("easy", "Просто", "Easy"), 10},
		{domain.NewTerm("ordinary", "Вроде, должно получиться", "Ordinary"), 0},
		{domain.NewTerm("tricky", "Сложновато", "Tricky"), -10},
		{domain.NewTerm("hard", "Тяжело", "Hard"), -20},
		{domain.NewTerm("impossible", "Невыполнимо", "Impossible"), -30},
	}
	lights = scale{
		{domain.NewTerm("bright", "Яркий свет", "Bright light"), -10},
		{domain.NewTerm("lit", "Светло", "Lit"), 0},
		{domain.NewTerm("dim", "Полумрак", "Dim light"), 0},
		{domain.NewTerm("dark", "Абсолютная тьма", "Darkness"), -10},
	}
	sizes = scale{
		{domain.NewTerm("tiny", "Крошечный размер", "Tiny size"), -30},
		{domain.NewTerm("miniature", "Миниатюрный размер", "Miniature size"), -20},
		{domain.NewTerm("small", "Маленький размер", "Small size"), -10},
		{domain.NewTerm("average", "Обычный размер", "Average size"), 0},
		{domain.NewTerm("large", "Большой размер", "Large size"), 10},
		{domain.NewTerm("huge", "Огромный размер", "Huge size"), 20},
		{domain.NewTerm("gigantic", "Гигантский размер", "Gigantic size"), 30},
	}
	surfaces = scale{
		{domain.NewTerm("normal", "Обычная поверхность", "Normal surface"), 0},
		{domain.NewTerm("difficult", "Сложная поверхность", "Difficult surface"), -10},
		{domain.NewTerm("very_difficult", "Очень сложная поверхность", "Very difficult surface"), -30},
	}
)

// at returns the row with this id, or one that is worth nothing.
func (s scale) at(id string) grade {
	for i := range s {
		if s[i].ID == id {
			return s[i]
		}
	}
	return grade{}
}

func (s scale) terms() []domain.Term {
	return lists.Map(s, func(g grade) domain.Term { return g.Term })
}

// termOf finds the term that someone has typed, trying the exact ids first.
func termOf(terms []domain.Term, typed string) (domain.Term, bool) {
	if term := lists.Named(terms, typed, func(t *domain.Term) domain.Term { return *t }); term != nil {
		return *term, true
	}
	return domain.Term{}, false
}

// requireOneOf returns the id of the term that a field names.
func requireOneOf(terms []domain.Term, typed, field string) (string, error) {
	if term, ok := termOf(terms, typed); ok {
		return term.ID, nil
	}
	ids := lists.Map(terms, func(t domain.Term) string { return t.ID })
	return "", ErrNotOneOf.New(typed, strings.Join(ids, ", ")).At(field)
}

// oneOf is requireOneOf for a field that may be empty.
func oneOf(terms []domain.Term, typed, field string) (string, error) {
	if typed == "" {
		return "", nil
	}
	return requireOneOf(terms, typed, field)
}

// freeTerm is the game's own term for a name, or else the name as it was typed.
func freeTerm(known []domain.Term, typed string) domain.Term {
	if term, ok := termOf(known, typed); ok {
		return term
	}
	return domain.Term{ID: typed, Name: typed}
}

func bilingual(ru, en string) domain.Text { return domain.Text{RU: ru, EN: en} }
