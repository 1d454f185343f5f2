package d100

import (
	"math"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/internal/lists"
)

const (
	kindMelee  = "melee"
	kindRanged = "ranged"

	mainHand  = "main"
	offHand   = "off"
	bothHands = "both"
)

var (
	unarmedTerm = domain.NewTerm("unarmed", "Без оружия", "Bare hands")
	bareHands   = &Weapon{ID: unarmedTerm.ID, Name: unarmedTerm.Name, Kind: kindMelee, Damage: dice.MustParse("1d5-3"), Hand: mainHand}
)

func (w *Weapon) term() domain.Term {
	if w.bare() {
		return unarmedTerm
	}
	return domain.Term{ID: w.ID, Name: w.Name}
}

func (w *Weapon) bare() bool   { return w.ID == unarmedTerm.ID }
func (w *Weapon) ranged() bool { return w.Kind == kindRanged }
func (w *Weapon) rapid() bool  { return w.ranged() && w.Rate > 1 }
func (w *Weapon) inHand() bool { return w.Hand != "" }

// counts reports whether the weapon can run out.
func (w *Weapon) counts() bool { return w.ranged() && w.Loaded != nil }

func (w *Weapon) loaded() int {
	if !w.counts() {
		return math.MaxInt
	}
	return *w.Loaded
}

// clashes reports whether the weapon is in a hand that this grip needs.
func (w *Weapon) clashes(hand string) bool {
	return w.inHand() && hand != "" && (w.Hand == hand || w.Hand == bothHands || hand == bothHands)
}

// weaponUse is the sort of weapon that an action uses, and what it does with it.
type weaponUse int

const (
	noWeapon weaponUse = iota
	toStrike
	toShoot
	toBurst
	toReload
	toClear
)

// fits reports whether the weapon is of the right sort.
func (use weaponUse) fits(w *Weapon) bool {
	if use == toBurst {
		return w.rapid()
	}
	return w.ranged() != (use == toStrike)
}

// obstacle says what keeps a fitting weapon from this use now, if anything.
func (use weaponUse) obstacle(w *Weapon) reason {
	fires := use == toShoot || use == toBurst
	switch {
	case !w.inHand():
		return notInHand
	case fires && w.Jammed:
		return jammed
	case fires && w.loaded() == 0:
		return notLoaded
	case use == toBurst && w.loaded() < w.Rate:
		return tooFewRounds
	case use == toReload && w.loaded() >= w.Magazine:
		return alreadyFull
	case use == toReload && w.Spare != nil && *w.Spare == 0:
		return noSpare
	case use == toClear && !w.Jammed:
		return notJammed
	}
	return nil
}

// wield picks the weapon in hand for an action that names none: one that works
// before one that does not, then the main hand's. A blow falls back on bare
// hands, and anything else on nil.
func (s *Sheet) wield(use weaponUse) *Weapon {
	var best *Weapon
	bestRank := 0
	for i := range s.Weapons {
		w := &s.Weapons[i]
		if !w.inHand() || !use.fits(w) {
			continue
		}
		rank := 1
		if w.Hand != offHand {
			rank++
		}
		if use.obstacle(w) == nil {
			rank += 2
		}
		if rank > bestRank {
			best, bestRank = w, rank
		}
	}
	if best == nil && use == toStrike {
		return bareHands
	}
	return best
}

func (s *Sheet) armed() bool {
	return slices.ContainsFunc(s.Weapons, func(w Weapon) bool { return w.inHand() })
}

// carried returns the named weapon of the sheet's own, or nil.
func (s *Sheet) carried(typed string) *Weapon { return lists.Named(s.Weapons, typed, (*Weapon).term) }

// weapon is carried that also knows bare hands. Every fight shares those, so
// what it returns must never be written to.
func (s *Sheet) weapon(typed string) *Weapon {
	w := s.carried(typed)
	if w == nil && typed != "" && unarmedTerm.Matches(typed) {
		return bareHands
	}
	return w
}

// editWeapon returns the weapon with this id, in a copy of the list that is safe to write.
func (s *Sheet) editWeapon(id string) *Weapon {
	s.Weapons = slices.Clone(s.Weapons)
	return s.carried(id)
}

func (i *Item) term() domain.Term { return domain.Term{ID: i.ID, Name: i.Name} }

func (s *Sheet) item(typed string) *Item { return lists.Named(s.Items, typed, (*Item).term) }

// stocks reports whether he has at least one of an item.
func (s *Sheet) stocks(typed string) bool {
	item := s.item(typed)
	return item != nil && *item.Count > 0
}

func (s *Sheet) setCount(id string, count int) {
	s.Items = slices.Clone(s.Items)
	s.item(id).Count = &count
}

// gear names the weapon or item that can be drawn or stowed, or nothing.
func (s *Sheet) gear(typed string) domain.Term {
	if w := s.carried(typed); w != nil {
		return w.term()
	}
	if item := s.item(typed); item != nil {
		return item.term()
	}
	return domain.Term{}
}

// swap stows one thing and draws another. A drawn weapon goes to a free hand,
// the main one first, or else displaces what is there; swap returns that
// weapon's id, or stow. Items take no hand.
func (s *Sheet) swap(draw, stow string) (stowed string) {
	s.Weapons = slices.Clone(s.Weapons)
	if w := s.carried(stow); w != nil {
		w.stow()
	}
	drawn := s.carried(draw)
	if drawn == nil || drawn.inHand() {
		return stow
	}
	taken := func(hand string) bool {
		return slices.ContainsFunc(s.Weapons, func(w Weapon) bool { return w.clashes(hand) })
	}
	hand := mainHand
	if drawn.TwoHanded {
		hand = bothHands
	} else if taken(mainHand) && !taken(offHand) {
		hand = offHand
	}
	for i := range s.Weapons {
		if w := &s.Weapons[i]; w.clashes(hand) {
			w.stow()
			stow = w.ID
		}
	}
	drawn.Hand = hand
	return stow
}

// stow loses an unfinished reload (A7).
func (w *Weapon) stow() {
	w.TwoHanded = w.TwoHanded || w.Hand == bothHands
	w.Hand, w.ReloadPaid = "", 0
}

func (a Armour) at(location string) int {
	switch location {
	case head.ID:
		return a.Head
	case arms.ID:
		return a.Arms
	case legs.ID:
		return a.Legs
	}
	return a.Body
}
