package post

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// The fields of an action, with the labels under which they are said back.
var (
	fieldTarget  = domain.NewTerm("target", "цель", "target")
	fieldTargets = domain.NewTerm("targets", "цель", "target")
	fieldSpread  = domain.NewTerm("spread", "запасная цель", "spread")
	fieldToward  = domain.NewTerm("toward", "к", "toward")
	fieldAway    = domain.NewTerm("away_from", "от", "away from")
	fieldTo      = domain.NewTerm("to", "точка", "point")
	fieldArea    = domain.NewTerm("area", "зона", "area")
	fieldRadius  = domain.NewTerm("radius", "радиус", "radius")
	fieldAP      = domain.NewTerm("ap", "ОД", "AP")
	fieldFollow  = domain.NewTerm("follow", "следом", "follow")
	fieldTest    = domain.NewTerm("test", "тест", "test")
	fieldText    = domain.NewTerm("text", "описание", "text")

	fieldCover          = domain.NewTerm("cover", "укрытие", "cover")
	fieldStow           = domain.NewTerm("stow", "убрать", "stow")
	fieldAbility        = domain.NewTerm("ability", "способность", "ability")
	fieldCharacteristic = domain.NewTerm("characteristic", "характеристика", "characteristic")

	// namedFields hold a term of the [vocabulary]. A name goes to the first that has it.
	namedFields = []domain.Term{
		domain.NewTerm("weapon", "оружие", "weapon"), domain.NewTerm("location", "часть тела", "location"),
		domain.NewTerm("draw", "достать", "draw"), fieldStow, domain.NewTerm("mode", "режим", "mode"),
		fieldCover, fieldAbility, domain.NewTerm("item", "предмет", "item"),
		domain.NewTerm("difficulty", "сложность", "difficulty"), fieldCharacteristic,
	}
)

// cues are the words that say which field comes next: its label, its id, and more.
var cues = slices.Concat(
	things(namedFields...),
	things(fieldTarget, fieldSpread, fieldToward, fieldAway, fieldArea, fieldRadius, fieldAP, fieldFollow, fieldTest),
	keywords(fieldTarget.ID, "targets,против,against"),
	keywords(fieldToward.ID, "ко,до,точка,точку,точке,to,towards,point"),
	keywords(fieldAway.ID, "прочь от,from"),
	keywords(fieldRadius.ID, "р,r"),
	keywords(fieldStow.ID, "вместо,instead of"),
)

// wanted says how to give a field that a game may require.
var wanted = map[string]domain.Text{
	fieldTarget.ID:  {RU: "цель", EN: "a target"},
	fieldTo.ID:      {RU: "направление: точку, укрытие, «к» или «от» с именем бойца", EN: "where to: a point, a cover, or “toward” or “away from” a combatant"},
	fieldArea.ID:    {RU: "центр и радиус зоны, например «по 10,0 радиус 3»", EN: "the area's centre and radius, as in “at 10,0 radius 3”"},
	fieldText.ID:    {RU: "описание после двоеточия", EN: "a description, after a colon"},
	fieldAbility.ID: {RU: "способность или предмет", EN: "an ability or an item"},
	"save":          {RU: "знак перед числом: порог бывает только у спасброска", EN: "a sign before the number, as only a save has a threshold"},
	"draw":          {RU: "вещь, которую надо достать или убрать", EN: "what to draw or stow"},
}

// plainly rewords a game's refusal that names a field of JSON, which no post has.
func plainly(err error) error {
	e, ok := errors.AsType[*domain.Error](err)
	if !ok || e.Code != domain.ErrRequired {
		return err
	}
	if what, known := wanted[e.Location[strings.LastIndex(e.Location, ".")+1:]]; known {
		return campaign.ErrCommandLacks.New(what)
	}
	return err
}

// action is one action of a script while it is read.
type action struct {
	*vocabulary
	*form
	info game.ActionInfo
	// cue is the id of the field that the last word announced, if any.
	cue         string
	seeksCover  bool
	centre      *game.Point
	radius      *float64
	description string
}

func (a *action) takes(field string) bool { return slices.Contains(a.info.Takes, field) }

// read takes what follows the action's name, up to the next action.
func (a *action) read(p *phrase) error {
	a.fields["action"] = wire.Encode(a.info.ID)
	if a.takes(fieldText.ID) {
		p = a.describe(p)
	}
	for !p.done() {
		understood, err := a.readNext(p)
		if err != nil {
			return err
		}
		if !understood {
			if a.description != "" || a.starts.match(p).size == 0 {
				return a.slots().mistake(p, a.starts)
			}
			break
		}
	}
	return a.finish()
}

var leadingCost = regexp.MustCompile(`(?i)^[ ,(]*\d+ *(?:ОД|AP)?[ ,)]+`)

// describe takes all the rest as free text, and returns the fields that stand
// before its colon. With no colon, only a cost may come first.
func (a *action) describe(p *phrase) *phrase {
	rest := p.text[p.at:]
	p.rest()
	head, text, parted := strings.Cut(rest, ":")
	if !parted {
		head = leadingCost.FindString(rest)
		text = rest[len(head):]
	}
	a.description = freeText(text)
	return newPhrase(head)
}

func (a *action) readNext(p *phrase) (understood bool, err error) {
	s, value := a.slots().match(p)
	cue := cues.match(p)
	switch {
	case value.size > 0 && value.size >= cue.size:
		if a.cue = ""; s.field.ID == "" {
			return true, campaign.ErrWhichWay.New(value.term.Name)
		}
		return true, a.fill(p, s, value)
	case p.atNumber():
		understood, err = a.readNumber(p)
		a.cue = ""
		return understood, err
	case cue.size > 0:
		p.skip(cue.size)
		return true, a.heed(cue.term.ID, p)
	}
	if _, ok := p.take(fillers); ok {
		return true, nil
	}
	if !a.takes(fieldAbility.ID) || a.has(fieldAbility.ID) {
		return false, nil
	}
	name, ok := unlearned(p, a.terms[fieldAbility.ID], a.terms[fieldCharacteristic.ID])
	if !ok {
		return false, nil
	}
	return true, a.set(fieldAbility, name, verbatim(name))
}

// slots are where the next name may go.
func (a *action) slots() slots {
	var all slots
	if who, ok := a.combatantSlot(); ok {
		all = append(all, who)
	}
	for _, field := range namedFields {
		if a.takes(field.ID) {
			all = append(all, slot{field: field, terms: a.terms[field.ID]})
		}
	}
	// "Toward" leads to a cover as well as to a combatant.
	if i := slices.IndexFunc(all, func(s slot) bool { return s.field.ID == a.cue }); i >= 0 && a.cue != "" && a.cue != fieldToward.ID {
		return all[i : i+1]
	}
	return all
}

// combatantSlot has no field where a name alone would not say which way to go.
func (a *action) combatantSlot() (s slot, ok bool) {
	s.terms = a.combatants
	cued := func(field domain.Term) bool { return a.cue == field.ID && a.takes(field.ID) }
	switch {
	case cued(fieldToward):
		s.field = fieldToward
	case cued(fieldAway):
		s.field = fieldAway
	case a.takes(fieldTargets.ID):
		s.field, s.many = fieldTargets, true
	case cued(fieldSpread), a.takes(fieldSpread.ID) && a.has(fieldTarget.ID):
		s.field, s.many = fieldSpread, true
	case a.takes(fieldTarget.ID):
		s.field = fieldTarget
	default:
		return s, a.takes(fieldToward.ID)
	}
	return s, true
}

func (a *action) heed(cue string, p *phrase) error {
	switch {
	case cue == fieldFollow.ID:
		return a.set(fieldFollow, true, domain.Text{})
	case cue == fieldTest.ID:
		t, err := a.trial(p, a.sheet.Tests(), nil, soloFields(a.ref))
		if err != nil {
			return err
		}
		return a.set(fieldTest, t.raw(), t.reading(nameOf(t.subject)))
	case cue == fieldCover.ID && a.cue == fieldAway.ID:
		return campaign.ErrUnknownWord.New(lower(fieldAway))
	case cue == fieldCover.ID:
		a.seeksCover = a.takes(cue)
	}
	if !a.has(cue) {
		a.cue = cue
	}
	return nil
}

func (a *action) readNumber(p *phrase) (understood bool, err error) {
	unit := cues.match(p.from(1))
	counted := unit.term.ID == fieldAP.ID
	hasPlace := a.takes(fieldTo.ID) || a.takes(fieldArea.ID) && a.centre == nil
	ahead := *p
	at, notPoint := ahead.point()
	switch {
	case a.cue == fieldRadius.ID && a.takes(fieldArea.ID) && a.radius == nil:
		a.radius = new(p.length())
	case counted, a.cue == fieldAP.ID, a.takes(fieldAP.ID) && (!hasPlace || notPoint != nil):
		ap := p.integer()
		ap = max(ap, -ap) // what stood before it was a dash
		if counted {
			p.skip(unit.size)
		}
		// People note the cost of an action that has only one.
		if !a.takes(fieldAP.ID) && a.info.MinAP <= ap && ap <= a.info.MaxAP {
			return true, nil
		}
		return true, a.set(fieldAP, ap, numberText(float64(ap)))
	case !hasPlace || a.cue == fieldAway.ID:
		return false, nil
	case notPoint != nil:
		return true, notPoint
	case a.takes(fieldTo.ID):
		*p = ahead
		return true, a.set(fieldTo, at, pointText(at))
	default:
		*p, a.centre = ahead, &at
	}
	return true, nil
}

// area is a circle on the map.
type area struct {
	At     game.Point `json:"at"`
	Radius float64    `json:"radius"`
}

// finish sets the fields that take more than one word to know.
func (a *action) finish() (err error) {
	switch {
	case a.centre != nil && a.radius != nil:
		said := sayf("%s, радиус %s", "%s, radius %s", pointText(*a.centre), numberText(*a.radius))
		err = a.set(fieldArea, area{*a.centre, *a.radius}, said)
	case a.centre != nil, a.radius != nil:
		return campaign.ErrCommandLacks.New(wanted[fieldArea.ID])
	}
	if a.seeksCover && a.ref.Map && !a.has(fieldCover.ID) && !a.has(fieldTo.ID) {
		err = cmp.Or(err, a.set(fieldCover, nearestCover.ID, nameOf(nearestCover)))
	}
	if a.description != "" {
		err = cmp.Or(err, a.set(fieldText, a.description, verbatim(a.description)))
	}
	return err
}
