package d6

import (
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

func (f *fight) Preview(v game.Viewer, id string, posted []wire.Raw) (game.Preview, error) {
	d := f.draftFor(v, id)
	o := &oracle{fight: d.fight, viewer: v, laws: map[string]dice.Distribution{}}
	preview := game.Preview{Combatant: id}
	o.reads(d.actor)
	for i, raw := range posted {
		a, judged, err := d.read(raw)
		if err != nil {
			return game.Preview{}, domain.Under(err, "actions[%d]", i)
		}
		if i > 0 {
			o.assume(assumeNoChange, nil)
		}
		preview.Actions = append(preview.Actions, o.forecastEitherWay(d, a, judged))
	}
	preview.APLeft, preview.Options, preview.Assumes = d.apLeft(), d.options(v.Voice), o.assumes
	return preview, nil
}

// forecastEitherWay adds an action to the draft, and forecasts it and its fallback.
func (o *oracle) forecastEitherWay(d *draft, a Action, v verdict) game.Forecast {
	if why := v.givesWay(); why != nil {
		d.add(v)
		return game.Forecast{
			Action: v.Term, AP: v.ap, Warning: game.Refuse(o.viewer.Voice, why),
			FallsBack: true, Otherwise: new(o.forecast(d, *v.fallback)),
		}
	}
	var otherwise *game.Forecast
	if v.fallback != nil {
		aside := newDraft(d.clone(), d.actor.ID)
		aside.unsure = true
		fallback, _ := aside.judge(*a.Otherwise) // it has passed on the draft itself
		aside.add(fallback)
		otherwise = new(o.forecast(aside, fallback))
	}
	d.add(v)
	forecast := o.forecast(d, v)
	forecast.Otherwise = otherwise
	return forecast
}

// forecast gives the odds of the action that was last added to a draft.
func (o *oracle) forecast(d *draft, v verdict) game.Forecast {
	o.fight = d.fight
	forecast := game.Forecast{Action: v.Term, AP: v.ap, Warning: game.Refuse(o.viewer.Voice, v.warning), Caution: v.caution(o.viewer.Voice.Lang)}
	if v.nearest && v.target != nil {
		o.assume(assumeNearest, v.target)
	}
	if v.warning == nil {
		forecast.Rolls = v.move.forecast(o, v.move)
	}
	return forecast
}

// oracle works out the odds of a draft's moves, and keeps a list of what it assumed.
type oracle struct {
	*fight
	viewer  game.Viewer
	assumes []game.Assumption
	laws    map[string]dice.Distribution // by expression; empty if too costly
}

// assumption is an id and its wording, in which {1} is a combatant's name.
type assumption struct {
	id   string
	text domain.Text
}

var (
	assumeNeutral = assumption{"neutral_sheet", domain.Text{
		RU: "{1}: лист скрыт, поэтому все характеристики и умения приняты за 10, без брони и оружия",
		EN: "{1}: the sheet is secret, so every characteristic and stat is taken as 10, with no armour or weapon",
	}}
	assumeNoChange = assumption{"no_change", domain.Text{
		RU: "Предыдущие действия хода никого не выводят из строя и из ближнего боя",
		EN: "The turn's earlier actions injure nobody and end no melee",
	}}
	assumeNearest = assumption{"nearest", domain.Text{
		RU: "Сейчас ближайший противник — {1}",
		EN: "As things stand, the nearest enemy is {1}",
	}}
	assumeNoDamageOdds = assumption{"no_damage_odds", domain.Text{
		RU: "Урон не показан: у его кубиков слишком много исходов",
		EN: "Damage is left out: its dice have too many outcomes",
	}}
)

func (o *oracle) assume(a assumption, about *fighter) {
	ref := about.ref()
	stated := game.Assumption{ID: a.id, Combatant: ref.ID, Detail: strings.Replace(a.text.In(o.viewer.Voice.Lang), "{1}", ref.Name, 1)}
	if !slices.Contains(o.assumes, stated) {
		o.assumes = append(o.assumes, stated)
	}
}

// reads notes that the odds depend on c's sheet.
func (o *oracle) reads(c *fighter) {
	if o.viewer.Secret(c.ID) {
		o.assume(assumeNeutral, c)
	}
}

var noLoss = dice.Certain(0)

// maxDamageOutcomes keeps a preview quick, and small enough to read.
const maxDamageOutcomes = 500

// loss is the law of the health that a hit takes, through armour and resistance.
// It is not known for dice that explode or have too many outcomes.
func (o *oracle) loss(h hit, victim *fighter) (law dice.Distribution, known bool) {
	o.reads(h.by)
	o.reads(victim)
	if law = o.law(h.weapon.Damage); law.Len() == 0 {
		o.assume(assumeNoDamageOdds, nil)
		return noLoss, false
	}
	bonus := game.Sum(o.resistanceLines(victim))
	return law.Then(func(rolled int) dice.Distribution {
		damage := h.through(rolled, victim.Sheet.Armour)
		if !victim.Sheet.mayResist(damage) {
			return dice.Certain(damage)
		}
		return d6s[1].Map(func(face int) int {
			left, _ := afterResistance(damage, face+bonus)
			return left
		})
	}), true
}

func (o *oracle) law(e dice.Expression) dice.Distribution {
	law, worked := o.laws[e.String()]
	if low, high := e.Bounds(); !worked && high-low < maxDamageOutcomes {
		law, _ = e.Distribution() // empty if it fails
		o.laws[e.String()] = law
	}
	return law
}

func (c check) forecast(purpose string, against *fighter) game.RollForecast {
	return game.RollForecast{Purpose: purpose, Against: against.ref(), Target: c.target, Chance: c.chance()}
}
