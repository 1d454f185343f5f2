// Package kit makes the GM's rulings on what a character carries, which are the
// same in every game: a weapon gained or lost, rounds, and things handed over.
//
// It reads the JSON names that the games' weapons and items share, and carries
// the rest along unread. The game then checks the result as a patch to the sheet.
package kit

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Kit is a copy, free to change, of what one character carries.
type Kit struct {
	Weapons []weapon `json:"weapons"`
	Items   []item   `json:"items"`

	owner game.Ref
}

type weapon struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Magazine int    `json:"magazine,omitzero"`
	// Loaded is nil if the weapon needs no rounds, and Spare if only those in it are counted.
	Loaded *int     `json:"loaded,omitzero"`
	Spare  *int     `json:"spare,omitzero"`
	Rest   wire.Raw `json:",embed"`
}

type item struct {
	ID    string   `json:"id"`
	Name  string   `json:"name"`
	Count int      `json:"count"`
	Rest  wire.Raw `json:",embed"`
}

func (w *weapon) term() domain.Term { return domain.Term{ID: w.ID, Name: w.Name} }
func (i *item) term() domain.Term   { return domain.Term{ID: i.ID, Name: i.Name} }

// Of returns the kit that a game's weapons and items make.
func Of[Weapon, Item any](owner game.Ref, weapons []Weapon, items []Item) *Kit {
	return &Kit{Weapons: convert[[]weapon](weapons), Items: convert[[]item](items), owner: owner}
}

func convert[To, From any](from From) (to To) {
	if err := wire.Unmarshal(wire.Encode(from), &to); err != nil {
		panic(err) // the game's gear lacks the shared names
	}
	return to
}

// Worn returns the sheet that patched makes of the kit. It fails if the sheet
// cannot hold it, and then blames the change as a whole.
func Worn[Sheet any](k *Kit, patched func(patch wire.Raw) (Sheet, error)) (Sheet, error) {
	sheet, err := patched(wire.Encode(k))
	if refusal, ok := errors.AsType[*domain.Error](err); ok {
		refusal.Location = ""
	}
	return sheet, err
}

// Describe words a weapon, or else an item, as its row on a sheet would.
func Describe[Weapon, Item any](weapon, item wire.Raw, weaponRow func(Weapon) game.Row, itemRow func(Item) game.Row) domain.Text {
	if w := new(Weapon); wire.Unmarshal(weapon, w) == nil {
		return weaponRow(*w).Value
	}
	if i := new(Item); wire.Unmarshal(item, i) == nil {
		return itemRow(*i).Value
	}
	return domain.Text{}
}

// ChangeWeapon adds a weapon, which parse checks as the game would, or removes one.
func ChangeWeapon[Weapon any](k *Kit, add, remove wire.Raw, parse func(wire.Raw) (Weapon, error)) (game.WeaponChanged, error) {
	fact := game.WeaponChanged{About: game.About{Actor: k.owner}, Added: add != nil}
	if (add == nil) == (remove == nil) {
		return fact, domain.ErrOneOf.New("add, remove").At("add")
	}
	if fact.Added {
		w, err := parse(add)
		if err == nil {
			fact.Weapon = k.add(convert[weapon](w))
		}
		return fact, domain.Under(err, "add")
	}
	var typed string
	if err := wire.Decode(remove, &typed); err != nil {
		return fact, domain.Under(err, "remove")
	}
	w, err := k.take(typed)
	fact.Weapon = w.term()
	return fact, domain.Under(err, "remove")
}

// add numbers a weapon whose like he already has, so that each can be named.
func (k *Kit) add(w weapon) domain.Term {
	like := func(other weapon) bool { return other.term().Matches(w.ID) || other.term().Matches(w.Name) }
	for n, first := 2, w; slices.ContainsFunc(k.Weapons, like); n++ {
		w.ID, w.Name = first.ID+"-"+strconv.Itoa(n), first.Name+"-"+strconv.Itoa(n)
	}
	k.Weapons = append(k.Weapons, w)
	return w.term()
}

func (k *Kit) take(typed string) (weapon, error) {
	held, err := k.weapon(typed)
	if err != nil {
		return weapon{}, err
	}
	w := *held
	k.Weapons = lists.Without(k.Weapons, func(other weapon) bool { return other.ID == w.ID })
	return w, nil
}

func (k *Kit) weapon(typed string) (*weapon, error) {
	if w := lists.Named(k.Weapons, typed, (*weapon).term); w != nil {
		return w, nil
	}
	return nil, game.ErrUnknownWeapon.New(k.owner.Name, typed)
}

// Gift is what a change of kind give names: one of Weapon, Item and Ammunition.
type Gift struct {
	Weapon, Item, Ammunition, Into string
	Count                          *int
}

// Give moves a weapon with its rounds, some items, or rounds alone, to another kit.
func (k *Kit) Give(to *Kit, g Gift) (game.HandedOver, error) {
	fact := game.HandedOver{About: game.About{Actor: k.owner, Target: to.owner}}
	named := lists.Without([]string{g.Weapon, g.Item, g.Ammunition}, func(name string) bool { return name == "" })
	switch {
	case to.owner == k.owner:
		return fact, game.ErrOwnRecipient.New(k.owner.Name).At("recipient")
	case len(named) != 1:
		return fact, domain.ErrOneOf.New("weapon, item, ammunition")
	case g.Count != nil && (*g.Count < 1 || g.Weapon != "" && *g.Count > 1):
		return fact, game.ErrBadGift.New().At("count")
	case g.Into != "" && g.Ammunition == "":
		return fact, domain.ErrRequired.New("ammunition").At("ammunition")
	case g.Item != "":
		return k.giveItems(to, g, fact)
	case g.Ammunition != "":
		return k.giveRounds(to, g, fact)
	}
	w, err := k.take(g.Weapon)
	if err == nil {
		fact.Weapon = to.add(w)
	}
	return fact, domain.Under(err, "weapon")
}

// giveItems adds to the recipient's own stock of that name, if he has any left.
func (k *Kit) giveItems(to *Kit, g Gift, fact game.HandedOver) (game.HandedOver, error) {
	held, count := lists.Named(k.Items, g.Item, (*item).term), *cmp.Or(g.Count, new(1))
	switch {
	case held == nil:
		return fact, game.ErrUnknownItem.New(k.owner.Name, g.Item).At("item")
	case held.Count < count:
		return fact, game.ErrTooFewToGive.New(k.owner.Name, held.term(), held.Count).At("count")
	}
	held.Count -= count
	stock := lists.Named(to.Items, held.Name, (*item).term)
	if stock == nil {
		id := held.ID
		if lists.Named(to.Items, id, (*item).term) != nil { // he has something else under that id
			id = held.Name
		}
		to.Items = append(to.Items, item{ID: id, Name: held.Name})
		stock = &to.Items[len(to.Items)-1]
	}
	if stock.Count == 0 {
		stock.Rest = held.Rest
	}
	stock.Count += count
	fact.Item, fact.Count = held.term(), count
	return fact, nil
}
