package d100

import (
	"cmp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/internal/lists"
)

// The conditions that a combatant carries in his list.
const (
	dead        = "dead"
	down        = "down" // listed only where the GM has ruled it; see fighter.Down
	stunned     = "stunned"
	surprised   = "surprised"
	helpless    = "helpless"
	immobilised = "immobilised"
	pinned      = "pinned"
	prone       = "prone"
	hidden      = "hidden"
	elevated    = "elevated"
	mounted     = "mounted"
)

// The conditions that only actions bring about, each in a field of its own.
const (
	held     = "held"
	holding  = "holding"
	aiming   = "aiming"
	running  = "running"
	watching = "overwatch"
)

var conditionTerms = []domain.Term{
	domain.NewTerm(dead, "Смерть", "Dead"),
	domain.NewTerm(down, "Вне боя", "Down"),
	domain.NewTerm(stunned, "Оглушение", "Stunned"),
	domain.NewTerm(surprised, "Врасплох", "Surprised"),
	domain.NewTerm(helpless, "Беспомощность", "Helpless"),
	domain.NewTerm(immobilised, "Обездвиженность", "Immobilised"),
	domain.NewTerm(pinned, "Подавление", "Pinned"),
	domain.NewTerm(prone, "Лёжа", "Prone"),
	domain.NewTerm(hidden, "Скрытность", "Hidden"),
	domain.NewTerm(elevated, "На возвышенности", "Elevated"),
	domain.NewTerm(mounted, "Верхом", "Mounted"),
	domain.NewTerm(held, "В захвате", "Held"),
	domain.NewTerm(holding, "Удержание захвата", "Holding"),
	domain.NewTerm(aiming, "Прицеливание", "Aiming"),
	domain.NewTerm(running, "Бег", "Running"),
	domain.NewTerm(watching, "Контроль сектора", "On overwatch"),
}

// grantable are the conditions that the GM can give: all that are listed, bar
// death, which is a ruling of its own.
var grantable = lists.Map([]string{down, stunned, surprised, helpless, immobilised, pinned, prone, hidden, elevated, mounted}, conditionTerm)

func conditionTerm(id string) domain.Term { return freeTerm(conditionTerms, id) }

type conditionList []Condition

func (l conditionList) index(id string) int {
	return slices.IndexFunc(l, func(c Condition) bool { return c.ID == id })
}

func (l conditionList) has(id string) bool { return l.index(id) >= 0 }

func (l conditionList) less(id string) conditionList {
	return lists.Without(l, func(c Condition) bool { return c.ID == id })
}

// shows reports whether he has a condition of either sort.
func (c *fighter) shows(id string) bool {
	switch id {
	case down:
		return c.Down
	case held:
		return c.HeldBy != ""
	case holding:
		return c.Holds != ""
	case aiming:
		return c.Aim > 0
	case running:
		return c.Running
	case watching:
		return c.Watch != nil
	}
	return c.is(id)
}

func (c *fighter) conditions() []string {
	ids := []string{}
	for _, t := range conditionTerms {
		if c.shows(t.ID) {
			ids = append(ids, t.ID)
		}
	}
	return ids
}

// displaced is the condition that another ends: nobody lies prone in the saddle (A9).
var displaced = map[string]string{prone: mounted, mounted: prone}

// put lists a condition, and logs nothing.
func (c *fighter) put(id string, rounds int) {
	c.Conditions = append(c.Conditions.less(id).less(displaced[id]), Condition{ID: id, Rounds: rounds})
}

// beaten reports whether he is down: out of health, more tired than his Toughness
// bonus allows, or ruled so (C1).
func (c *fighter) beaten() bool {
	return c.Sheet.HealthLeft <= 0 || c.Sheet.Fatigue > c.Sheet.bonus(toughness) || c.is(down) || c.is(dead)
}

func (p play) logCondition(c *fighter, id string, added bool, rounds int) {
	p.log(ConditionChanged{About: c.about(nil), Condition: conditionTerm(id), Added: added, Rounds: rounds})
}

// inflict gives a listed condition for so many rounds, or with 0 until it is
// ended. Of two stuns the longer holds (C2).
func (p play) inflict(c *fighter, id string, rounds int) {
	if i := c.Conditions.index(id); i >= 0 {
		left := c.Conditions[i].Rounds
		if left == rounds || id == stunned && rounds > 0 && (left == 0 || left > rounds) {
			return
		}
	}
	if id == hidden { // while the end of his hold can still be told
		p.endHold(c)
	}
	p.lift(c, displaced[id])
	c.put(id, rounds)
	if id != down { // applyConsequences tells of that
		p.logCondition(c, id, true, rounds)
	}
	p.applyConsequences(c)
}

// lift ends a condition of either sort, if he has it.
func (p play) lift(c *fighter, id string) {
	if !c.shows(id) {
		return
	}
	switch id {
	case held, holding:
		p.endHold(c)
		return
	case aiming:
		c.Aim = 0
	case running:
		c.Running = false
	case watching:
		c.Watch = nil
	default:
		c.Conditions = c.Conditions.less(id)
	}
	if id != down {
		p.logCondition(c, id, false, 0)
	}
	p.applyConsequences(c)
}

// applyConsequences draws the consequences of any change to a combatant (C1, C3, A1, A5).
func (p play) applyConsequences(c *fighter) {
	if beaten := c.beaten(); beaten != c.Down {
		c.Down = beaten
		p.logCondition(c, down, beaten, 0)
	}
	if other := p.partner(c); other != nil && (c.Down || c.is(stunned) || !p.inMelee(c.At, other.At)) {
		p.endHold(c)
	}
	if !c.canAct() {
		c.Running, c.Fire = false, nil
	}
	if !c.canAct() || c.is(pinned) || c.grappling() {
		p.lift(c, watching)
	}
}

// partner is the other of a grappling pair, or nil.
func (f *fight) partner(c *fighter) *fighter { return f.fighter(cmp.Or(c.Holds, c.HeldBy)) }

// age counts a round off what is timed. A stun counts only the rounds in which
// he began no turn (C2).
func (p play) age(c *fighter) {
	for _, cond := range c.Conditions {
		switch {
		case cond.Rounds == 0 || cond.ID == stunned && c.TurnBegan:
		case cond.Rounds == 1:
			p.lift(c, cond.ID)
		default:
			c.Conditions = slices.Clone(c.Conditions)
			c.Conditions[c.Conditions.index(cond.ID)].Rounds--
		}
	}
	var left []Effect
	for _, e := range c.Sheet.Modifiers {
		if e.Rounds == 1 {
			p.logModifier(c, e, false)
			continue
		}
		e.Rounds = max(e.Rounds-1, 0)
		left = append(left, e)
	}
	c.Sheet.Modifiers = left
}
