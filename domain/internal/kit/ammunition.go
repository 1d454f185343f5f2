package kit

import (
	"cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// rounds is all that are counted for the weapon.
func (w *weapon) rounds() int { return *w.Loaded + *cmp.Or(w.Spare, new(0)) }

// stock adds n rounds to the spare ones, or where those are not counted loads as
// many as fit. Below 0 it takes rounds, the spare first. It returns the change.
func (w *weapon) stock(n int) int {
	before := w.rounds()
	if w.Spare != nil {
		w.Spare, n = new(max(*w.Spare+n, 0)), min(*w.Spare+n, 0)
	}
	w.Loaded = new(min(max(*w.Loaded+n, 0), w.Magazine))
	return w.rounds() - before
}

// gun returns a weapon whose rounds are counted. field is what named it.
func (k *Kit) gun(typed, field string) (*weapon, error) {
	w, err := k.weapon(typed)
	if err == nil && w.Loaded == nil {
		err = game.ErrNoAmmunition.New(k.owner.Name, w.term())
	}
	return w, domain.Under(err, "%s", field)
}

// Resupply adds so many rounds, or so many magazines' worth, to a weapon, or if
// none is named to each whose rounds are counted. Below 0 it takes what there is.
func (k *Kit) Resupply(typed string, count *int, magazines int) (facts []game.AmmunitionChanged, err error) {
	if (count == nil) == (magazines == 0) {
		return nil, domain.ErrOneOf.New("count, magazines").At("count")
	}
	var named *weapon
	if typed != "" {
		if named, err = k.gun(typed, "weapon"); err != nil {
			return nil, err
		}
	}
	for i := range k.Weapons {
		w := &k.Weapons[i]
		if w.Loaded == nil || named != nil && w != named {
			continue
		}
		if change := w.stock(*cmp.Or(count, new(magazines*w.Magazine))); change != 0 || named != nil {
			facts = append(facts, game.AmmunitionChanged{
				About: game.About{Actor: k.owner}, Weapon: w.term(), Change: change, Loaded: *w.Loaded, Spare: w.Spare,
			})
		}
	}
	return facts, nil
}

// giveRounds moves so many, or else all that the recipient has room for.
func (k *Kit) giveRounds(to *Kit, g Gift, fact game.HandedOver) (game.HandedOver, error) {
	from, err := k.gun(g.Ammunition, "ammunition")
	if err != nil {
		return fact, err
	}
	into, err := to.gun(cmp.Or(g.Into, from.Name), "into")
	if err != nil {
		return fact, err
	}
	count := *cmp.Or(g.Count, new(max(from.rounds(), 1)))
	if count > from.rounds() {
		return fact, game.ErrTooFewToGive.New(k.owner.Name, from.term(), from.rounds()).At("count")
	}
	moved := into.stock(count)
	if moved == 0 || moved < count && g.Count != nil {
		return fact, game.ErrNoRoom.New(to.owner.Name, into.term(), moved).At("count")
	}
	from.stock(-moved)
	fact.Count, fact.OutOf, fact.Into = moved, from.term(), into.term()
	return fact, nil
}

// Refill returns a weapon's loaded and spare rounds once its magazine is filled
// from the spare ones. spare is nil where they never run out.
func Refill(magazine int, loaded, spare *int) (_, _ *int) {
	if spare == nil {
		return new(magazine), nil
	}
	n := min(magazine-*loaded, *spare)
	return new(*loaded + n), new(*spare - n)
}
