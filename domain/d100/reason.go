package d100

import "roundkeeper/domain"

// reason is why an action cannot be done now; nil if it can. It is told to
// everyone, and so states nothing from a sheet.
type reason = *domain.Term

var reasons []domain.Term

func because(id, ru, en string) reason {
	reasons = append(reasons, domain.NewTerm(id, ru, en))
	return new(reasons[len(reasons)-1])
}

var (
	unable        = because("unable", "боец не может действовать", "the combatant is unable to act")
	isPinned      = because("pinned", "боец подавлен огнём", "the combatant is pinned")
	isGrappling   = because("grappling", "мешает захват", "the combatant is grappling")
	isProne       = because("prone", "боец лежит", "the combatant is prone")
	isImmobilised = because("immobilised", "боец обездвижен", "the combatant is immobilised")
	isEngaged     = because("engaged", "боец уже в ближнем бою", "the combatant is in melee already")
	notHolding    = because("not_holding", "боец не держит цель в захвате", "the combatant is not holding the target")
	notHeld       = because("not_held", "цель не держит бойца в захвате", "the combatant is not held by the target")
	notProne      = because("not_prone", "боец и так на ногах", "the combatant is not prone")
	isMounted     = because("mounted", "боец уже верхом", "the combatant is mounted already")
	notMounted    = because("not_mounted", "боец не верхом", "the combatant is not mounted")
	noWatch       = because("no_watch", "контроль сектора не установлен", "there is no watch to keep")
	targetGone    = because("target_gone", "цели больше нет", "the target is gone")
	targetDown    = because("target_down", "цель уже выведена из строя", "the target is down already")
	noEnemy       = because("no_enemy", "на виду нет ни одного стоящего противника", "no enemy stands in sight")
	outOfReach    = because("out_of_reach", "цель вне досягаемости", "the target is out of reach")
	noRunUp       = because("no_run_up", "для разбега нужно не меньше 3 м", "a charge needs a run-up of 3 m")
	cannotBeHeld  = because("cannot_be_held", "цель сейчас нельзя взять в захват", "the target cannot be held now")
	notInHand     = because("not_in_hand", "нужного оружия нет в руках", "the weapon is not in hand")
	alreadyDrawn  = because("already_in_hand", "оружие уже в руках", "the weapon is in hand already")
	jammed        = because("jammed", "оружие заклинило", "the weapon is jammed")
	notJammed     = because("not_jammed", "оружие исправно", "the weapon is not jammed")
	notLoaded     = because("not_loaded", "оружие не заряжено", "the weapon is not loaded")
	tooFewRounds  = because("too_few_rounds", "не хватает патронов на очередь", "too few rounds are loaded for a burst")
	alreadyFull   = because("already_loaded", "оружие уже заряжено", "the weapon is fully loaded")
	noSpare       = because("no_spare", "запасных патронов нет", "there is no spare ammunition")
	lacking       = because("lacking", "у бойца нет того, что для этого нужно", "the combatant lacks what it needs")
	coverGone     = because("cover_gone", "такого укрытия нет", "there is no such cover")
	placeGone     = because("place_gone", "такого места больше нет", "the place is gone")
	noLine        = because("no_line", "на линии преграда", "there is no clear line")
	noWay         = because("no_way", "туда не пройти", "there is no way there")
	doorTooFar    = because("door_too_far", "до двери больше 1,5 м", "the door is over 1.5 m away")
	doorLocked    = because("door_locked", "дверь заперта", "the door is locked")
	doorOpen      = because("door_open", "дверь уже открыта", "the door is open already")
	doorShut      = because("door_shut", "дверь уже закрыта", "the door is shut already")
	friendCaught  = because("friend_caught", "задело бы своих", "it would catch a friend")
	tooManyUses   = because("too_many_changes", "в этом раунде применено уже слишком многое", "too much has been used in this round")
	notInCover    = because("not_in_cover", "боец не в укрытии", "the combatant is not in cover")
	endsInTheOpen = because("ends_in_the_open", "до укрытия не добежать", "the move would end in the open")
)
