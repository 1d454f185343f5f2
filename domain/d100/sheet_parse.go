package d100

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"unicode/utf8"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

const (
	maxCharacteristic = 1000
	maxNameLength     = 200
	maxItems          = 200
	maxItemCount      = 1_000_000
	maxModifiers      = 50
	maxWeaponDice     = 100
	maxRapidFireDice  = 20 // every hit of a burst throws them
)

func (*rules) LoadSheet(raw wire.Raw) (game.Sheet, error) {
	var s Sheet
	err := wire.Unmarshal(raw, &s)
	return s, err
}

func (*rules) ParseSheet(raw wire.Raw) (game.Sheet, error) {
	s, err := parseSheet(raw)
	if err != nil {
		return nil, err
	}
	return s, nil
}

func (*rules) PatchSheet(s game.Sheet, patch wire.Raw) (game.Sheet, error) {
	next, err := sheetOf(s).patched(patch)
	if err != nil {
		return nil, err
	}
	return next, nil
}

func (s Sheet) patched(patch wire.Raw) (Sheet, error) {
	base, keepsHealth := s, !slices.Contains(wire.Members(patch), "health")
	if keepsHealth {
		base.HealthLeft = 0
	}
	var skills []domain.Term
	for name := range s.Skills {
		skill := skillTerm(name)
		skill.ID = name
		skills = append(skills, skill)
	}
	patch = wire.Respell(wire.Respell(patch, "skills", skills), "characteristics", s.characteristicTerms())
	merged, err := wire.Merge(wire.Encode(base), patch)
	if err != nil {
		return s, err
	}
	next, err := parseSheet(merged)
	if keepsHealth {
		next.HealthLeft = min(s.HealthLeft, next.MaxHealth)
	}
	return next, err
}

// sheetOf unwraps a sheet that these same rules made.
func sheetOf(sheet game.Sheet) Sheet {
	s, _ := sheet.(Sheet)
	return s
}

func parseSheet(raw wire.Raw) (Sheet, error) {
	const notGiven = math.MinInt
	s := Sheet{HealthLeft: notGiven, Size: "average"}
	if err := wire.Decode(raw, &s); err != nil {
		return s, err
	}
	if s.HealthLeft == notGiven {
		s.HealthLeft = s.MaxHealth
	}
	if s.HealthLeft > s.MaxHealth {
		return s, ErrOutOfRange.New("health", -game.MaxAmount, s.MaxHealth).At("health")
	}
	for _, check := range []func() error{s.checkCharacteristics, s.checkSkills, s.checkLists, s.checkWeapons, s.checkItems, s.checkUses} {
		if err := check(); err != nil {
			return s, err
		}
	}
	return s, nil
}

// names refuses a name that is blank, too long, or like one that came before.
type names map[string]bool

func (seen names) add(name, location string) error {
	key := domain.Fold(name)
	switch {
	case key == "":
		return domain.ErrRequired.New("name").At(location)
	case utf8.RuneCountInString(name) > maxNameLength:
		return domain.ErrTooMany.New(maxNameLength).At(location)
	case seen[key]:
		return domain.ErrDuplicate.New(name).At(location)
	}
	seen[key] = true
	return nil
}

// checkCharacteristics also files the game's seven under their ids.
func (s *Sheet) checkCharacteristics() error {
	seen, filed := names{}, make(map[string]int, len(s.Characteristics))
	for _, typed := range slices.Sorted(maps.Keys(s.Characteristics)) {
		id, value := freeTerm(characteristics, domain.Tidy(typed)).ID, s.Characteristics[typed]
		if err := seen.add(id, "characteristics."+typed); err != nil {
			return err
		}
		if value < 0 || value > maxCharacteristic {
			return ErrOutOfRange.New(typed, 0, maxCharacteristic).At("characteristics." + typed)
		}
		filed[id] = value
	}
	for _, c := range characteristics {
		if _, ok := filed[c.ID]; !ok {
			return domain.ErrRequired.New(c.ID).At("characteristics." + c.ID)
		}
	}
	s.Characteristics = filed
	return nil
}

func (s *Sheet) checkSkills() error {
	seen := names{}
	for _, typed := range slices.Sorted(maps.Keys(s.Skills)) {
		skill, id, at := s.Skills[typed], skillTerm(typed).ID, "skills."+typed
		if err := seen.add(id, at); err != nil {
			return err
		}
		if id == dodge.ID {
			skill.Characteristic = cmp.Or(skill.Characteristic, agility.ID)
		}
		if skill.Characteristic == "" {
			return domain.ErrRequired.New("characteristic").At(at + ".characteristic")
		}
		on, ok := s.characteristic(skill.Characteristic)
		if !ok {
			return game.ErrUnknownCharacteristic.New(bilingual("Лист персонажа", "The sheet"), skill.Characteristic).At(at + ".characteristic")
		}
		skill.Characteristic = on.ID
		s.Skills[typed] = skill
	}
	return nil
}

// checkLists also files the tests of each modifier under their ids.
func (s *Sheet) checkLists() error {
	for i := range s.Modifiers {
		s.Modifiers[i].Tests = testIDs(s.Modifiers[i].Tests)
	}
	return cmp.Or(
		distinct(s.Talents, "talents[%d]", func(t string) string { return talentTerm(t).ID }),
		distinct(s.InitiativeBonuses, "initiative_bonuses[%d].name", func(b Bonus) string { return b.Name }),
		distinct(s.Conditions, "conditions[%d].id", func(c Condition) string { return c.ID }),
		distinct(s.Modifiers, "modifiers[%d].name", func(e Effect) string { return e.Name }),
	)
}

func distinct[T any](list []T, location string, name func(T) string) error {
	seen := names{}
	for i, element := range list {
		if err := seen.add(name(element), fmt.Sprintf(location, i)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Sheet) checkWeapons() error {
	for i := range s.Weapons {
		w := &s.Weapons[i]
		if err := w.check(); err != nil {
			return domain.Under(err, "weapons[%d]", i)
		}
		for _, other := range s.Weapons[:i] {
			if w.clashes(other.Hand) {
				return domain.Under(ErrHandsFull.New(w.term(), other.term()), "weapons[%d].hand", i)
			}
		}
	}
	return distinct(s.Weapons, "weapons[%d].id", func(w Weapon) string { return w.ID })
}

func (w *Weapon) check() error {
	w.ID, w.Name = idAndName(w.ID, w.Name)
	if domain.SameName(w.ID, bareHands.ID) {
		return ErrReservedName.New(w.ID).At("id")
	}
	if err := w.checkDamage(); err != nil {
		return err
	}
	if w.Kind != kindRanged {
		return nil
	}
	if w.Range == 0 {
		return domain.ErrRequired.New("range").At("range")
	}
	if w.Magazine == 0 {
		if w.Loaded != nil || w.Spare != nil {
			return domain.ErrRequired.New("magazine").At("magazine")
		}
		return nil
	}
	w.Reload, w.Loaded = max(w.Reload, 1), cmp.Or(w.Loaded, new(w.Magazine))
	if *w.Loaded > w.Magazine {
		return ErrOutOfRange.New("loaded", 0, w.Magazine).At("loaded")
	}
	return nil
}

func (w *Weapon) checkDamage() error {
	if low, high := w.Damage.Bounds(); low < -game.MaxAmount || high > game.MaxAmount {
		return game.ErrBadAmount.New(game.MaxAmount).At("damage")
	}
	most := maxWeaponDice
	if w.rapid() {
		most = maxRapidFireDice
	}
	if game.CountDice(w.Damage) > most {
		return ErrOutOfRange.New(bilingual("Число кубиков в уроне этого оружия", "The number of this weapon's dice"), 0, most).At("damage")
	}
	return nil
}

func (s *Sheet) checkItems() error {
	for i := range s.Items {
		s.Items[i].fillIn()
	}
	return distinct(s.Items, "items[%d].id", func(item Item) string { return item.ID })
}

func (i *Item) fillIn() {
	i.ID, i.Name = idAndName(i.ID, i.Name)
	i.Count = cmp.Or(i.Count, new(1))
}

// idAndName lets either stand in for the other.
func idAndName(id, name string) (string, string) {
	id, name = domain.Tidy(id), domain.Tidy(name)
	return cmp.Or(id, name), cmp.Or(name, id)
}
