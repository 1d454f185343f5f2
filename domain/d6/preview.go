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
		_, judged, err := d.read(raw)
		if err != nil {
			return game.Preview{}, domain.Under(err, "actions[%d]", i)
		}
		if i > 0 {
			o.assume(assumeNoChange, nil)
		}
		d.add(judged)
		forecast := game.Forecast{Action: judged.Term, AP: judged.ap, Warning: game.Refuse(v.Voice, judged.warning)}
		if judged.warning == nil {
			forecast.Rolls = judged.forecast(o, judged.move)
		}
		preview.Actions = append(preview.Actions, forecast)
	}
	preview.APLeft, preview.Options, preview.Assumes = d.apLeft(), d.options(v.Voice), o.assumes
	return preview, nil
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
