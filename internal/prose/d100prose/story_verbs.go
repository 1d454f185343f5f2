package d100prose

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
	"roundkeeper/internal/declension"
	"roundkeeper/internal/prose"
)

// verb is how a story tells one action.
type verb struct {
	// does is what he does, and cannot what he cannot do.
	does, cannot domain.Text
	object       prose.Object
}

var (
	chargesAt = prose.Object{Case: declension.Accusative, RU: " на ", EN: " "}
	against   = prose.Object{Case: declension.Genitive, RU: " против ", EN: " against "}
	givenTo   = prose.Object{Case: declension.Dative, RU: " ", EN: " "}
	freeOf    = prose.Object{Case: declension.Genitive, RU: " от ", EN: " from ", Label: "противник"}
	awayFrom  = prose.Object{Case: declension.Genitive, RU: " прочь от ", EN: " away from ", Label: "за спиной"}
	fireOn    = prose.Object{Case: declension.Dative, RU: " по ", EN: " at "}
)

// verbs is by the action's id.
var verbs = map[string]verb{
	"attack":           {prose.Text("атаку[ет|ют]", "attack[s|]"), prose.Text("атаковать", "attack"), prose.Direct},
	"guarded_attack":   {prose.Text("осторожно атаку[ет|ют]", "warily attack[s|]"), prose.Text("атаковать", "attack"), prose.Direct},
	"all_out_attack":   {prose.Text("со всей силы атаку[ет|ют]", "recklessly attack[s|]"), prose.Text("атаковать", "attack"), prose.Direct},
	"charge":           {prose.Text("броса[ется|ются]", "charge[s|]"), prose.Text("броситься в атаку", "charge"), chargesAt},
	"swift_attack":     {prose.Text("дважды атаку[ет|ют]", "swiftly attack[s|]"), prose.Text("атаковать", "attack"), prose.Direct},
	"defensive_stance": {prose.Text("ухо[дит|дят] в оборону", "[goes|go] on the defensive"), prose.Text("уйти в оборону", "go on the defensive"), prose.Direct},
	"feint":            {prose.Text("дела[ет|ют] финт", "feint[s|]"), prose.Text("сделать финт", "feint"), against},
	"grab":             {prose.Text("пыта[ется|ются] схватить", "tr[ies|y] to grab"), prose.Text("схватить", "grab"), prose.Direct},
	"wrestle":          {prose.Text("бор[ется|ются]", "wrestle[s|]"), prose.Text("бороться", "wrestle"), prose.With},
	"reverse_hold":     {prose.Text("пыта[ется|ются] взять верх в борьбе", "tr[ies|y] to reverse the hold"), prose.Text("взять верх в борьбе", "reverse the hold"), prose.With},
	"break_free":       {prose.Text("пыта[ется|ются] вырваться", "tr[ies|y] to break free"), prose.Text("вырваться", "break free"), freeOf},
	"trip":             {prose.Text("дела[ет|ют] подсечку", "tr[ies|y] to trip"), prose.Text("сделать подсечку", "trip"), givenTo},
	"stun":             {prose.Text("пыта[ется|ются] оглушить", "tr[ies|y] to stun"), prose.Text("оглушить", "stun"), prose.Direct},
	"manoeuvre":        {prose.Text("пыта[ется|ются] оттеснить", "tr[ies|y] to drive back"), prose.Text("оттеснить", "drive back"), prose.Direct},
	"release":          {prose.Text("отпуска[ет|ют]", "release[s|]"), prose.Text("отпустить", "release"), prose.Direct},

	"shoot":          {prose.Text("стреля[ет|ют]", "shoot[s|]"), prose.Text("выстрелить", "shoot"), prose.At},
	"burst":          {prose.Text("да[ёт|ют] очередь", "fire[s|] a burst"), prose.Text("дать очередь", "fire a burst"), fireOn},
	"suppress":       {prose.Text("вед[ёт|ут] огонь на подавление", "lay[s|] down suppressive fire"), prose.Text("открыть огонь", "open fire"), fireOn},
	"overwatch":      {prose.Text("бер[ёт|ут] сектор под контроль", "[goes|go] on overwatch"), prose.Text("взять сектор под контроль", "go on overwatch"), prose.Object{Case: declension.Genitive, RU: " вокруг ", EN: " around "}},
	"hold_overwatch": {prose.Text("держ[ит|ат] сектор", "stay[s|] on overwatch"), prose.Text("держать сектор", "stay on overwatch"), prose.Direct},
	"aim":            {prose.Text("цел[ится|ятся]", "aim[s|]"), prose.Text("прицелиться", "aim"), prose.At},
	"reload":         {prose.Text("перезаряжа[ется|ются]", "reload[s|]"), prose.Text("перезарядиться", "reload"), prose.Direct},
	"clear_jam":      {prose.Text("пыта[ется|ются] расклинить оружие", "tr[ies|y] to clear a jam"), prose.Text("расклинить оружие", "clear a jam"), prose.Direct},
	"ready":          {prose.Text("меня[ет|ют] снаряжение в руках", "switch[es|] gear"), prose.Text("сменить снаряжение", "switch gear"), prose.Direct},

	"move":       {prose.Text("ид[ёт|ут]", "move[s|]"), prose.Text("пройти", "move"), prose.Toward},
	"fast_move":  {prose.Text("спеш[ит|ат]", "hurr[ies|y]"), prose.Text("пройти", "move"), prose.Toward},
	"run":        {prose.Text("бе[жит|гут]", "run[s|]"), prose.Text("бежать", "run"), prose.Toward},
	"dash":       {prose.Text("перебега[ет|ют]", "dash[es|]"), prose.Text("перебежать", "dash"), prose.Toward},
	"disengage":  {prose.Text("отступа[ет|ют]", "fall[s|] back"), prose.Text("отступить", "fall back"), prose.Toward},
	"jump":       {prose.Text("прыга[ет|ют]", "jump[s|]"), prose.Text("прыгнуть", "jump"), prose.Toward},
	"stand":      {prose.Text("вста[ёт|ют]", "stand[s|] up"), prose.Text("встать", "stand up"), prose.Direct},
	"drop_prone": {prose.Text("лож[ится|атся]", "drop[s|] prone"), prose.Text("лечь", "drop prone"), prose.Direct},
	"mount":      {prose.Text("сад[ится|ятся] в седло", "mount[s|] up"), prose.Text("сесть в седло", "mount"), prose.Direct},
	"dismount":   {prose.Text("спешива[ется|ются]", "dismount[s|]"), prose.Text("спешиться", "dismount"), prose.Direct},

	"door":   {prose.Text("бер[ётся|утся] за дверь", "work[s|] the door"), prose.Text("справиться с дверью", "work the door"), prose.Direct},
	"use":    {prose.Text("что-то применя[ет|ют]", "use[s|] something"), prose.Text("применить задуманное", "use it"), prose.Upon},
	"custom": {prose.Text("действу[ет|ют] по-своему", "improvise[s|]"), prose.Text("сделать задуманное", "do as planned"), prose.Upon},
}

// does is the phrase for an action at its targets. One with no verb goes by its name.
func does(t *prose.Tale, action domain.Term, targets ...game.Ref) prose.Phrase {
	v, known := verbs[action.ID]
	if !known {
		return t.Say("выполня[ет|ют] действие «{1}»", "take[s|] the action “{1}”", action).Whom(against, targets...)
	}
	return t.Say(v.does.RU, v.does.EN).Whom(v.object, targets...)
}

// cannot is the phrase for an action that has turned impossible.
func cannot(t *prose.Tale, action, reason domain.Term, target game.Ref) prose.Phrase {
	if action.ID == "use" || action.ID == "custom" {
		target = game.Ref{}
	}
	if v, known := verbs[action.ID]; known {
		return t.Say("не мо[жет|гут] {1}", "cannot {1}", v.cannot).Whom(v.object, target).Say(" ({1})", " ({1})", reason)
	}
	return t.Say("не мо[жет|гут] выполнить действие «{1}» ({2})", "cannot take the action “{1}” ({2})", action, reason)
}

// intends is the phrase for an action as it is declared, or played with no roll.
func intends(t *prose.Tale, d d100.Deed) prose.Phrase {
	p := does(t, d.Action, d.Targets...)
	switch id := d.Action.ID; {
	case id == "custom":
		p = t.Improvises(d.Text).Whom(prose.Upon, d.Targets...)
	case id == "use" && prose.Absent(d.Item):
		p = t.Uses(d.Weapon).Whom(prose.Upon, d.Targets...)
	case id == "use":
		p = t.Uses(d.Item).Whom(prose.Upon, d.Targets...)
	case id == "door":
		return door(t, d).And(otherwise(t, d))
	case !prose.Absent(d.Draw) && !prose.Absent(d.Stow):
		p = t.Say("меня[ет|ют] «{1}» на «{2}»", "swap[s|] “{1}” for “{2}”", t.Thing(d.Stow), t.Thing(d.Draw))
	case !prose.Absent(d.Draw):
		p = t.Say("доста[ёт|ют] «{1}»", "draw[s|] “{1}”", t.Thing(d.Draw))
	case !prose.Absent(d.Stow):
		p = t.Say("убира[ет|ют] «{1}»", "stow[s|] “{1}”", t.Thing(d.Stow))
	}
	if slices.ContainsFunc(d.Nearest, func(field string) bool { return field != "toward" && field != "away_from" }) {
		p = p.Nearest(verbs[d.Action.ID].object)
	}
	return p.Maybe(" (метит в {1})", " (aiming for the {1})", t.Thing(spot(d.Location))).And(heading(t, d)).And(otherwise(t, d))
}

func otherwise(t *prose.Tale, d d100.Deed) prose.Phrase {
	if d.Otherwise == nil {
		return t.Say("", "")
	}
	return t.Say(" (иначе ", " (or else ").And(intends(t, *d.Otherwise)).Say(")", ")")
}

func door(t *prose.Tale, d d100.Deed) prose.Phrase {
	p := does(t, d.Action)
	if d.Open != nil {
		p = opens(t, *d.Open)
	}
	if d.Place == game.Nearest {
		return p
	}
	return p.Maybe(" «{1}»", " “{1}”", d.Place)
}

func opens(t *prose.Tale, open bool) prose.Phrase {
	if open {
		return t.Say("открыва[ет|ют] дверь", "open[s|] the door")
	}
	return t.Say("закрыва[ет|ют] дверь", "shut[s|] the door")
}

// heading says where an action takes him, or where it is sent.
func heading(t *prose.Tale, d d100.Deed) prose.Phrase {
	p := t.Say("", "").Whom(prose.Toward, d.Toward).Whom(awayFrom, d.AwayFrom)
	zone := d.Action.ID == "suppress" || d.Action.ID == "overwatch" || d.Action.ID == "use"
	switch named := d.Place + d.Cover; {
	case slices.Contains(d.Nearest, "toward"):
		return p.Nearest(prose.Toward)
	case slices.Contains(d.Nearest, "away_from"):
		return p.Nearest(awayFrom)
	case named == game.Nearest && zone:
		return p.Say(" (ближайшее укрытие)", " (the nearest cover)")
	case named == game.Nearest:
		return p.Say(" к ближайшему укрытию", " to the nearest cover")
	case named != "" && zone:
		return p.Say(" (место «{1}»)", " (at “{1}”)", named)
	case d.Cover != "":
		return p.Say(" к укрытию «{1}»", " to the cover “{1}”", d.Cover)
	case d.Area != nil && len(d.Targets) == 0:
		return p.Say(" у точки {1}", " around {1}", d.Area.At)
	}
	return p.Maybe(" к месту «{1}»", " to “{1}”", d.Place).Maybe(" в точку {1}", " to {1}", d.To)
}
