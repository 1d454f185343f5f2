package d100

import (
	"roundkeeper/domain"
	"roundkeeper/domain/internal/fields"
)

// The ids that other rules refer to.
const (
	actGuardedAttack   = "guarded_attack"
	actAllOutAttack    = "all_out_attack"
	actCharge          = "charge"
	actDefensiveStance = "defensive_stance"
	actFeint           = "feint"
	actWrestle         = "wrestle"
	actBreakFree       = "break_free"
	actTrip            = "trip"
	actReload          = "reload"
	actSuppress        = "suppress"
	actHoldOverwatch   = "hold_overwatch"
	actMove            = "move"
	actFastMove        = "fast_move"
	actDisengage       = "disengage"
	actManoeuvre       = "manoeuvre"
	actDash            = "dash"
	actJump            = "jump"
	actStand           = "stand"
	actMount           = "mount"
	actAim             = "aim"
	actClearJam        = "clear_jam"
	actRelease         = "release"
	actCustom          = "custom"
)

var (
	targeted = fields.Set{"target"}
	armed    = targeted.With("weapon")
)

// actionTable is in the rulebook's order, and ends with the actions that are ours.
var actionTable = []*actionDef{
	{
		Term: attackTerm, ap: 1, takes: armed.With("location"), needs: targeted,
		weaponUse: toStrike, resolve: play.attack,
	}, {
		Term: modGuarded.Term, ap: 2, takes: armed.With("location"), needs: targeted,
		weaponUse: toStrike, modifier: modGuarded, resolve: play.attack,
	}, {
		Term: modAllOut.Term, ap: 2, takes: armed.With("location"), needs: targeted,
		weaponUse: toStrike, modifier: modAllOut, resolve: play.allOut,
	}, {
		Term: modCharge.Term, ap: 2, takes: armed.With("location"), needs: targeted,
		weaponUse: toStrike, modifier: modCharge, strides: 3, blocked: (*fight).cannotCharge, resolve: play.charge,
	}, {
		Term: domain.NewTerm(actDefensiveStance, "Оборонительная позиция", "Defensive stance"), ap: 2,
		resolve: play.stance,
	}, {
		Term: domain.NewTerm(actFeint, "Финт", "Feint"), ap: 1, takes: armed, needs: targeted,
		weaponUse: toStrike, contest: melee, resolve: play.contest, then: play.feint,
	}, {
		Term: domain.NewTerm("grab", "Захват", "Grab"), ap: 1, takes: armed, needs: targeted,
		weaponUse: toStrike, blocked: (*fight).cannotGrab, resolve: play.attack, then: play.grab,
	}, {
		Term: domain.NewTerm(actWrestle, "Борьба", "Wrestle"), ap: 2, takes: targeted,
		grip: holding, contest: strength, resolve: play.contest, then: play.wrestle,
	}, {
		Term: domain.NewTerm("reverse_hold", "Перехват инициативы", "Reverse the hold"), ap: 2, takes: targeted,
		grip: held, contest: strength, resolve: play.contest, then: play.reverseHold,
	}, {
		Term: domain.NewTerm(actBreakFree, "Освобождение из захвата", "Break free"), ap: 2, takes: targeted.With(destination...),
		grip: held, contest: strength, strides: 1, resolve: play.contest, then: play.breakFree,
	}, {
		Term: domain.NewTerm(actTrip, "Подсечка", "Trip"), ap: 1, takes: targeted, needs: targeted,
		weaponUse: toStrike, contest: strength, resolve: play.trip,
	}, {
		Term: stunTerm, ap: 2, takes: armed, needs: targeted,
		weaponUse: toStrike, modifier: modStun, resolve: play.attack, then: play.stun,
	}, {
		Term: swiftTerm, ap: 2, takes: victims.With("weapon"), needs: victims,
		weaponUse: toStrike, modifier: modSwift, resolve: play.swiftAttack,
	}, {
		Term: shootTerm, ap: 1, takes: armed.With("location"), needs: targeted,
		weaponUse: toShoot, resolve: play.attack,
	}, {
		Term: domain.NewTerm(actReload, "Перезарядка", "Reload"), ap: 1, maxAP: 2, takes: fields.Set{"weapon", "ap"},
		weaponUse: toReload, resolve: play.reload,
	}, {
		Term: burstTerm, ap: 2, takes: fields.Set{"target", "spread", "weapon"}, needs: targeted,
		weaponUse: toBurst, modifier: modBurst, resolve: play.attack,
	}, {
		Term: modSuppress.Term, ap: 2, takes: zoneCentre.With("weapon"), needs: zoneCentre,
		weaponUse: toBurst, zone: true, modifier: modSuppress, resolve: play.suppress,
	}, {
		Term: domain.NewTerm("overwatch", "Установка контроля над сектором", "Overwatch"), ap: 2,
		takes: zoneCentre.With("weapon", "mode"), needs: zoneCentre,
		weaponUse: toShoot, zone: true, resolve: play.stance, then: play.setWatch,
	}, {
		Term:    domain.NewTerm(actHoldOverwatch, "Контроль сектора", "Hold overwatch"),
		blocked: needing(watching, noWatch), resolve: play.stance,
	}, {
		Term: domain.NewTerm(actMove, "Передвижение", "Move"), ap: 1, takes: destination, needs: destination,
		strides: 1, blocked: (*fight).cannotMove, resolve: play.move,
	}, {
		Term: domain.NewTerm(actFastMove, "Быстрое передвижение", "Fast move"), ap: 2, takes: destination, needs: destination,
		strides: 2, blocked: (*fight).cannotMove, resolve: play.move,
	}, {
		Term: domain.NewTerm(actDisengage, "Отступление", "Disengage"), ap: 2, takes: destination, needs: destination,
		strides: 1, blocked: (*fight).cannotMove, resolve: play.move,
	}, {
		Term: domain.NewTerm(actManoeuvre, "Манёвр", "Manoeuvre"), ap: 1, takes: armed.With(destination...).With("follow"), needs: targeted,
		weaponUse: toStrike, contest: melee, resolve: play.contest, then: play.shove,
	}, {
		Term: domain.NewTerm(actDash, "Перебежка", "Dash"), ap: 2, takes: destination, needs: destination,
		strides: 2, blocked: (*fight).cannotDash, resolve: play.move,
	}, {
		Term: runTerm, ap: 2, takes: destination, needs: destination,
		strides: 4, blocked: (*fight).cannotMove, resolve: play.run,
	}, {
		Term: domain.NewTerm(actJump, "Прыжок", "Jump"), ap: 1,
		blocked: (*fight).grounded, resolve: play.jump,
	}, {
		Term: domain.NewTerm(actStand, "Встать", "Stand"), ap: 1,
		blocked: shifting(prone, notProne), resolve: play.stance, then: losing(prone),
	}, {
		Term: domain.NewTerm(actMount, "Оседлать", "Mount"), ap: 1,
		blocked: (*fight).cannotMount, resolve: play.stance, then: gaining(mounted),
	}, {
		Term: modAim.Term, ap: 1, maxAP: 2, takes: fields.Set{"ap"},
		resolve: play.stance, then: play.aim,
	}, {
		Term: readyTerm, ap: 1, takes: fields.Set{"draw", "stow"}, needs: fields.Set{"draw", "stow"},
		blocked: (*fight).cannotReady, resolve: play.ready,
	}, {
		Term: domain.NewTerm(actClearJam, "Устранение заклинивания", "Clear a jam"), ap: 2, takes: fields.Set{"weapon"},
		weaponUse: toClear, resolve: play.clearJam, ours: true,
	}, {
		Term: domain.NewTerm("drop_prone", "Лечь", "Drop prone"), ap: 1,
		blocked: (*fight).grounded, resolve: play.stance, then: gaining(prone), ours: true,
	}, {
		Term: domain.NewTerm("dismount", "Спешиться", "Dismount"), ap: 1,
		blocked: shifting(mounted, notMounted), resolve: play.stance, then: losing(mounted), ours: true,
	}, {
		Term: domain.NewTerm(actRelease, "Отпустить", "Release"), takes: targeted,
		grip: holding, resolve: play.stance, then: play.release, ours: true,
	}, {
		Term: doorTerm, ap: 1, takes: fields.Set{"place", "open"},
		blocked: (*fight).cannotWorkDoor, resolve: play.workDoor, ours: true,
	}, {
		Term: useTerm, maxAP: 2, takes: usedThing.With(usePoint...),
		blocked: (*fight).cannotUse, resolve: play.use, ours: true,
	}, {
		Term: domain.NewTerm(actCustom, "Особое действие", "Custom action"), maxAP: 2,
		takes: fields.Set{"target", "ap", "area", "item", "test", "text"}, needs: fields.Set{"text"},
		blocked: (*fight).cannotImprovise, resolve: play.custom, ours: true,
	},
}

var actionsByID = func() map[string]*actionDef {
	byID := make(map[string]*actionDef, len(actionTable))
	for _, def := range actionTable {
		byID[def.ID] = def
	}
	return byID
}()
