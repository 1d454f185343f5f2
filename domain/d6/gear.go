package d6

import (
	"cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// Weapon is one that a character carries. All are at hand.
type Weapon struct {
	ID          string          `json:"id" required:"false" maxLength:"200" doc:"The name unless given."`
	Name        string          `json:"name" required:"false" maxLength:"200" doc:"The id unless given."`
	Class       string          `json:"class" enum:"pistol,rifle,heavy_gun,thrown,light_melee,heavy_melee"`
	Damage      dice.Expression `json:"damage"`
	Wound       string          `json:"wound" required:"false" enum:"bullet,explosive,buckshot,laser" doc:"Its row of the critical table; bullet unless given."`
	TraumaBonus int             `json:"trauma_bonus" required:"false" minimum:"0" maximum:"100" doc:"Added to the rolled loss of a critical."`
	Magazine    int             `json:"magazine,omitzero" minimum:"1" maximum:"10000" doc:"Absent if ammunition is not counted. For a thrown weapon, how many are carried."`
	Loaded      *int            `json:"loaded,omitzero" minimum:"0" maximum:"10000" doc:"A full magazine unless given."`
	Spare       *int            `json:"spare,omitzero" minimum:"0" maximum:"1000000" doc:"Rounds to reload from; absent if they are not counted."`
	Use         *Use            `json:"use,omitzero" since:"2" doc:"What it does under the action use, which spends one loaded round."`
}

// unarmed is the id, and the class, of bare hands.
const unarmed = "unarmed"

// weaponClass is what weapons of one kind are good for, and what that costs (B6).
type weaponClass struct {
	domain.Term
	attack   string // the action
	ap       int
	reloadAP int // 0 if it cannot be reloaded
	arms     int // how many sound ones it needs (W5)
}

var weaponClasses = []weaponClass{
	{domain.NewTerm("pistol", "Пистолет", "Pistol"), shoot, 1, 2, 1},
	{domain.NewTerm("rifle", "Винтовка", "Rifle"), shoot, 2, 2, 2},
	{domain.NewTerm("heavy_gun", "Тяжёлое стрелковое оружие", "Heavy gun"), shoot, 3, 4, 2},
	{domain.NewTerm("thrown", "Метательное оружие", "Thrown weapon"), throw, 2, 0, 1},
	{domain.NewTerm("light_melee", "Лёгкое оружие ближнего боя", "Light melee weapon"), strike, 2, 0, 1},
	{domain.NewTerm("heavy_melee", "Тяжёлое оружие ближнего боя", "Heavy melee weapon"), strike, 3, 0, 2},
}

var fistClass = weaponClass{domain.NewTerm(unarmed, "Кулак", "Fist"), strike, 1, 0, 1}

func (w *Weapon) class() *weaponClass {
	for i := range weaponClasses {
		if weaponClasses[i].ID == w.Class {
			return &weaponClasses[i]
		}
	}
	return &fistClass
}

func (w *Weapon) term() domain.Term {
	if w.Class == unarmed {
		return fistClass.Term
	}
	return domain.Term{ID: w.ID, Name: w.Name}
}

func (w *Weapon) melee() bool { return w.class().attack == strike }

// counted reports whether attacks use the weapon's ammunition up.
func (w *Weapon) counted() bool { return w.Loaded != nil && !w.melee() }

func (w *Weapon) empty() bool { return w.counted() && *w.Loaded == 0 }

// refill is how many rounds a reload would put in.
func (w *Weapon) refill() int {
	if !w.counted() || w.class().reloadAP == 0 {
		return 0
	}
	room := w.Magazine - *w.Loaded
	if w.Spare == nil {
		return room
	}
	return min(room, *w.Spare)
}

func (w *Weapon) clean(seen names) error {
	if err := cmp.Or(cleanLabel(&w.ID, &w.Name, seen), checkAmount(w.Damage, "damage"), cleanUse(&w.Use)); err != nil {
		return err
	}
	w.Wound = cmp.Or(w.Wound, bullet)
	switch {
	case domain.SameName(w.ID, unarmed):
		return domain.ErrDuplicate.New(unarmed).At("id")
	case w.Magazine == 0 && (w.Loaded != nil || w.Spare != nil):
		return domain.ErrRequired.New("magazine").At("magazine")
	case w.Loaded != nil:
		return domain.Under(within(*w.Loaded, 0, w.Magazine), "loaded")
	case w.Magazine > 0:
		w.Loaded = new(w.Magazine)
	}
	return nil
}

// wields reports whether he has the arms for a weapon (W5).
func (s *Sheet) wields(w *Weapon) bool { return s.soundArms >= w.class().arms }

// arsenal yields the weapons in the sheet's order, and then the fist.
func (s *Sheet) arsenal(yield func(*Weapon) bool) {
	for i := range s.Weapons {
		if !yield(&s.Weapons[i]) {
			return
		}
	}
	yield(s.fist)
}

// firstWeapon returns the first of the arsenal that fits, or nil.
func (s *Sheet) firstWeapon(fits func(*Weapon) bool) *Weapon {
	for w := range s.arsenal {
		if fits(w) {
			return w
		}
	}
	return nil
}

// weapon returns the one that someone has named, or nil.
func (s *Sheet) weapon(typed string) *Weapon {
	if typed == unarmed {
		return s.fist
	}
	w := lists.Named(s.Weapons, typed, (*Weapon).term)
	if w == nil && fistClass.Matches(typed) {
		return s.fist
	}
	return w
}

// Item is something that is used up, such as a medkit.
type Item struct {
	ID         string          `json:"id" required:"false" maxLength:"200" doc:"The name unless given."`
	Name       string          `json:"name" required:"false" maxLength:"200" doc:"The id unless given."`
	Count      *int            `json:"count,omitzero" minimum:"0" maximum:"1000000" doc:"1 unless given."`
	Ability    string          `json:"ability,omitzero" maxLength:"200" doc:"The ability that using it always tests."`
	Difficulty string          `json:"difficulty,omitzero" maxLength:"200" doc:"How hard using it always is: simple, medium or hard."`
	Heal       dice.Expression `json:"heal,omitzero" doc:"The health that a passed check gives back."`
	Use        *Use            `json:"use,omitzero" since:"2" doc:"What it does under the action use, which spends one."`
}

// term is zero for no item.
func (i *Item) term() domain.Term {
	if i == nil {
		return domain.Term{}
	}
	return domain.Term{ID: i.ID, Name: i.Name}
}

func (i *Item) heals() bool { return i != nil && !i.Heal.IsZero() }

func (i *Item) clean(seen names) error {
	i.Count, i.Ability = cmp.Or(i.Count, new(1)), domain.Tidy(i.Ability)
	return cmp.Or(cleanLabel(&i.ID, &i.Name, seen), difficulties.normalise(&i.Difficulty, "difficulty"), checkAmount(i.Heal, "heal"), cleanUse(&i.Use))
}

// item returns the one that its owner has named, or nil if he named none.
func (s *Sheet) item(owner, typed string) (*Item, error) {
	item := lists.Named(s.Items, typed, (*Item).term)
	if item == nil && typed != "" {
		return nil, game.ErrUnknownItem.New(owner, typed).At("item")
	}
	return item, nil
}

// mayUse refuses an item of which none is left, and any to someone with no sound
// arm (W5). item may be nil.
func (s *Sheet) mayUse(owner string, item *Item) error {
	switch {
	case item == nil:
	case s.soundArms == 0:
		return ErrArmsDisabled.New(owner, item.term()).At("item")
	case *item.Count == 0:
		return ErrItemUsedUp.New(owner, item.term()).At("item")
	}
	return nil
}

// restock changes the count of one of the sheet's items.
func (s *Sheet) restock(item *Item, by int) {
	next := *item
	next.Count = new(*item.Count + by)
	s.Items = replacing(s.Items, item, next)
}
