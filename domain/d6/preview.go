package d6

import (
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/caution"
	"roundkeeper/domain/wire"
)

func (f *fight) Preview(v game.Viewer, id string, posted []wire.Raw) (game.Preview, error) {
	d := f.draftFor(v, id)
	fc := &forecaster{fight: d.fight, viewer: v, dists: map[string]dice.Distribution{}}
	preview := game.Preview{Combatant: id}
	fc.usesSheetOf(d.actor)
	for i, raw := range posted {
		a, judged, err := d.read(raw)
		if err != nil {
			return game.Preview{}, domain.Under(err, "actions[%d]", i)
		}
		if i > 0 {
			fc.assume(assumeNoChange, nil)
		}
		preview.Actions = append(preview.Actions, fc.forecastEitherWay(d, a, judged))
	}
	preview.APLeft, preview.Options, preview.Assumes = d.apLeft(), d.options(v.Voice), fc.assumes
	return preview, nil
}

// forecastEitherWay adds an action to the draft, and forecasts it and its fallback.
func (fc *forecaster) forecastEitherWay(d *draft, a Action, v checkedAction) game.Forecast {
	if why := v.givesWay(); why != nil {
		d.add(v)
		return game.Forecast{
			Action: v.Term, AP: v.ap, Warning: game.Refuse(fc.viewer.Voice, why),
			FallsBack: true, Otherwise: new(fc.forecast(d, *v.fallback)),
		}
	}
	var otherwise *game.Forecast
	if v.fallback != nil {
		aside := newDraft(d.clone(), d.actor.ID)
		aside.unsure = true
		fallback, _ := aside.judge(*a.Otherwise) // it has passed on the draft itself
		aside.add(fallback)
		otherwise = new(fc.forecast(aside, fallback))
	}
	d.add(v)
	forecast := fc.forecast(d, v)
	forecast.Otherwise = otherwise
	return forecast
}

// forecast gives the odds of the action that was last added to a draft.
func (fc *forecaster) forecast(d *draft, v checkedAction) game.Forecast {
	fc.fight = d.fight
	forecast := game.Forecast{Action: v.Term, AP: v.ap, Warning: game.Refuse(fc.viewer.Voice, v.warning), Caution: caution.Word(v.caution(), fc.viewer.Voice.Lang)}
	if v.nearest && v.target != nil {
		fc.assume(assumeNearest, v.target)
	}
	if v.warning == nil {
		forecast.Rolls = v.forecast(fc, v.boundAction)
	}
	return forecast
}

// forecaster works out the odds of a draft's actions, and keeps a list of what it assumed.
type forecaster struct {
	*fight
	viewer  game.Viewer
	assumes []game.Assumption
	dists   map[string]dice.Distribution // by expression; empty if too costly
	// useForecasts counts the distributions of damage worked out for uses.
	useForecasts int
}

// What a forecast may assume. In the wording, {1} is a combatant's name.
var (
	assumeNeutral = domain.NewTerm("neutral_sheet",
		"{1}: лист скрыт, поэтому все характеристики и умения приняты за 10, без брони и оружия",
		"{1}: the sheet is secret, so every characteristic and stat is taken as 10, with no armour or weapon")
	assumeNoChange = domain.NewTerm("no_change",
		"Предыдущие действия хода никого не выводят из строя и из ближнего боя",
		"The turn's earlier actions injure nobody and end no melee")
	assumeNearest = domain.NewTerm("nearest",
		"Сейчас ближайший противник — {1}",
		"As things stand, the nearest enemy is {1}")
	assumeNoDamageOdds = domain.NewTerm("no_damage_odds",
		"Урон не показан: у его кубиков слишком много исходов",
		"Damage is left out: its dice have too many outcomes")
)

func (fc *forecaster) assume(what domain.Term, about *fighter) {
	ref := about.ref()
	stated := game.Assumption{ID: what.ID, Combatant: ref.ID, Detail: strings.Replace(what.In(fc.viewer.Voice.Lang), "{1}", ref.Name, 1)}
	if !slices.Contains(fc.assumes, stated) {
		fc.assumes = append(fc.assumes, stated)
	}
}

// usesSheetOf notes that the odds depend on c's sheet.
func (fc *forecaster) usesSheetOf(c *fighter) {
	if fc.viewer.Secret(c.ID) {
		fc.assume(assumeNeutral, c)
	}
}

var noLoss = dice.Certain(0)

// maxDamageOutcomes keeps a preview quick, and small enough to read.
const maxDamageOutcomes = 500

// loss is the distribution of the health that a hit takes, through armour and resistance.
// It is not known for dice that explode or have too many outcomes.
func (fc *forecaster) loss(h hit, victim *fighter) (dist dice.Distribution, known bool) {
	fc.usesSheetOf(h.by)
	fc.usesSheetOf(victim)
	if dist = fc.dist(h.weapon.Damage); dist.Len() == 0 {
		fc.assume(assumeNoDamageOdds, nil)
		return noLoss, false
	}
	bonus := game.Sum(fc.resistanceLines(victim))
	return dist.Then(func(rolled int) dice.Distribution {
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

func (fc *forecaster) dist(e dice.Expression) dice.Distribution {
	dist, worked := fc.dists[e.String()]
	if low, high := e.Bounds(); !worked && high-low < maxDamageOutcomes {
		dist, _ = e.Distribution() // empty if it fails
		fc.dists[e.String()] = dist
	}
	return dist
}

func (c check) forecast(purpose string, against *fighter) game.RollForecast {
	return game.RollForecast{Purpose: purpose, Against: against.ref(), Target: c.target, Chance: c.chance()}
}
