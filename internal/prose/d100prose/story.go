package d100prose

import (
	"math"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

var turnEpisodes = []prose.Episode{
	prose.Untold[d100.SurpriseTested](),
	prose.Untold[d100.InitiativeRolled](),
	prose.Untold[d100.OrderSet](),
	prose.Untold[d100.TargetDrawn](),
	prose.Untold[d100.NerveTested](),

	prose.Told(declares),
	prose.Told(func(t *prose.Tale, f d100.TurnLost) {
		if f.Condition.ID == "down" || f.Condition.ID == "dead" { // his fall has been told
			return
		}
		t.Turn(f.Actor)
		t.Does(f.About, t.Say("пропуска[ет|ют] ход ({1})", "lose[s|] the turn ({1})", t.InPassing(f.Condition)))
		t.Break()
	}),
	prose.Told(func(t *prose.Tale, f d100.Acted) { t.Does(game.About{Actor: f.Actor}, intends(t, f.Deed)) }),
	prose.Told(func(t *prose.Tale, f d100.ActionTested) {
		if f.Action.ID != "custom" || !t.Doing(f.Actor) { // a custom action has announced itself
			t.Does(f.About, does(t, f.Action))
		}
		t.Tested(&f.Check)
	}),
	prose.Told(func(t *prose.Tale, f d100.Fizzled) {
		t.Does(game.About{Actor: f.Actor}, cannot(t, f.Action, f.Reason, f.Target))
	}),
	prose.Told(func(t *prose.Tale, f d100.Retargeted) {
		t.Does(game.About{Actor: f.Actor}, t.Say("меня[ет|ют] цель", "change[s|] target"))
	}),
	prose.Told(moves),
	prose.Told(func(t *prose.Tale, f d100.Pushed) {
		t.Befalls(f.Target, t.Say("отступа[ет|ют] на шаг", "give[s|] a step"))
	}),
	prose.Told(func(t *prose.Tale, f d100.Reloaded) {
		if f.Done {
			t.Does(f.About, t.Say("перезаряжа[ет|ют] оружие", "reload[s|]"))
		} else {
			t.Does(f.About, t.Say("воз[ится|ятся] с перезарядкой", "work[s|] on a reload"))
		}
	}),
	prose.Told(func(t *prose.Tale, f d100.MicroTested) {
		if f.Check.Success {
			t.Remark(t.Say("микродействие удаётся ({1})", "a micro-action succeeds ({1})", f.Text))
		} else {
			t.Remark(t.Say("микродействие не удаётся ({1})", "a micro-action fails ({1})", f.Text))
		}
	}),
	prose.Told(func(t *prose.Tale, f d100.DoorMoved) {
		t.Does(game.About{Actor: f.Actor}, opens(t, f.Open).Say(" «{1}»", " “{1}”", f.Door))
		t.Weigh()
	}),
	prose.Told(func(t *prose.Tale, f d100.SmokeLaid) {
		t.Remark(t.Say("у точки {1} встаёт дым", "smoke rises around {1}", f.At).Lasting(f.Rounds))
	}),
	prose.Told(func(t *prose.Tale, f d100.SmokeCleared) {
		t.Remark(t.Say("дым у точки {1} рассеивается", "the smoke around {1} clears", f.At))
	}),

	prose.Told(attacks),
	prose.Told(reacts),
	prose.Told(func(t *prose.Tale, f d100.ReactionLost) {
		if f.Cause.ID != "all_out_attack" { // which says so itself
			t.Befalls(f.Actor, t.Say("теря[ет|ют] реакцию", "lose[s|] the reaction"))
		}
	}),
	prose.Told(func(t *prose.Tale, f d100.ContestRolled) {
		t.Does(f.About, does(t, f.Action, f.Target))
		t.Tested(&game.Check{Success: f.Won})
	}),
	prose.Told(func(t *prose.Tale, f d100.StunRolled) {
		if f.Rounds == 0 {
			t.Foils(f.Target, t.Say("выдержива[ет|ют] удар", "withstand[s|] the blow"))
		}
	}),
}

func declares(t *prose.Tale, f d100.PlanDeclared) {
	t.Turn(f.Actor)
	for _, d := range f.Actions {
		t.Does(game.About{Actor: f.Actor}, intends(t, d))
	}
	for _, micro := range f.Micro {
		t.Does(game.About{Actor: f.Actor}, t.Say("пробу[ет|ют] «{1}»", "tr[ies|y] “{1}”", micro))
	}
}

func moves(t *prose.Tale, f d100.Moved) {
	var p prose.Phrase
	switch id := f.Action.ID; {
	case f.Distance == 0:
		if !t.HasActed() && id != "charge" {
			t.Does(f.About, t.Say("оста[ётся|ются] на месте", "stay[s|] put"))
		}
		return
	case f.Forced && f.Cover == "":
		p = t.Say("под огнём отход[ит|ят] к укрытию", "make[s|] for cover under fire")
	case f.Forced:
		p = t.Say("под огнём отход[ит|ят]", "fall[s|] back under fire")
	case id == "charge":
		t.Does(f.About, does(t, f.Action, f.Target))
		return
	case id == "manoeuvre":
		p = t.Say("шага[ет|ют] следом", "follow[s|] up")
	case id == "break_free":
		p = t.Say("отход[ит|ят]", "step[s|] away")
	case prose.Absent(f.Target) && f.Cover == "":
		p = goes(t, f)
	default:
		p = does(t, f.Action, f.Target)
	}
	t.Does(f.About, p.Maybe(" в укрытие «{1}»", " into the cover “{1}”", f.Cover))
}

// goes is the phrase for a move that leads to nobody, and into no cover.
func goes(t *prose.Tale, f d100.Moved) prose.Phrase {
	if place := t.PlaceAt(f.To); place != "" && place != t.PlaceAt(f.From) {
		return does(t, f.Action).Whom(prose.Toward, game.Ref{ID: place, Name: place})
	}
	metres := t.Decimal(max(math.Round(f.Distance*10)/10, 0.1))
	switch f.Action.ID {
	case "move", "fast_move":
		return t.Say("проход[ит|ят по] {1} м", "move[s|] {1} m", metres)
	case "run":
		return t.Say("пробега[ет|ют по] {1} м", "run[s|] {1} m", metres)
	}
	return does(t, f.Action).Say(" на {1} м", " {1} m", metres)
}

func attacks(t *prose.Tale, f d100.AttackRolled) {
	switch id := f.Action.ID; {
	case id == "suppress" && t.Doing(f.Actor): // it has announced itself
	case id == "charge" && t.Doing(f.Actor) && t.AimedAt(f.Target): // and so has its run-up
	case f.Blow > 0: // each blow is told, and like ones are counted
		t.Does(f.About, t.Say("атаку[ет|ют]", "attack[s|]").Whom(prose.Direct, f.Target))
	case f.Trigger.ID == "free_attack":
		t.Does(f.About, t.Say("бь[ёт|ют] вдогонку", "strike[s|] a parting blow").Whom(parting, f.Target))
	case f.Trigger.ID == "overwatch":
		t.Does(f.About, t.Say("замеча[ет|ют] движение в секторе и ", "spot[s|] movement and ").And(does(t, f.Action, f.Target)))
	default:
		t.Does(f.About, does(t, f.Action, f.Target))
	}
	switch {
	case f.Jammed:
		t.Outcome(t.Say("оружие заклинивает", "the weapon jams"))
		t.Weigh()
	case f.Hits == 0 && prose.Absent(f.Target):
		t.Outcome(t.Say("попаданий нет", "no hits"))
	default:
		t.Hits(f.Hits)
	}
}

var parting = prose.Object{Case: prose.Direct.Case, RU: " ", EN: " at "}

func reacts(t *prose.Tale, f d100.Reacted) {
	how := t.Say("уклоня[ется|ются]", "dodge[s|]")
	if f.Reaction.ID == "parry" {
		how = t.Say("париру[ет|ют]", "parr[ies|y]")
	}
	switch {
	case f.Avoided > 0 && f.Avoided >= f.Hits:
		t.Foils(f.Actor, how)
	case f.Avoided > 0:
		t.Befalls(f.Actor, how.Say(" лишь отчасти", " only in part"))
	case f.Check != nil && !t.HasActed(): // else the hit that follows says it
		t.Befalls(f.Actor, t.Say("не успева[ет|ют] защититься", "fail[s|] to fend it off"))
	}
}
