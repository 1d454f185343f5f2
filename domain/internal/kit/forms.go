package kit

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/spec"
)

// The kinds of ruling.
var (
	WeaponKind     = domain.NewTerm("weapon", "Оружие", "Weapon")
	AmmunitionKind = domain.NewTerm("ammunition", "Патроны", "Ammunition")
	GiveKind       = domain.NewTerm("give", "Передача", "Hand over")
	RestKind       = domain.NewTerm("rest", "Отдых", "Rest")
)

// The forms of the kinds that are the same in every game.
var (
	AmmunitionForm = []game.Field{
		spec.Field(game.FieldText, "weapon", "К какому оружию (пусто — к каждому)", "For which weapon (empty for each)"),
		spec.Field(game.FieldInteger, "count", "Сколько патронов", "How many rounds"),
		spec.Field(game.FieldInteger, "magazines", "Или сколько магазинов", "Or how many magazines"),
	}
	GiveForm = []game.Field{
		spec.Required(spec.Field(game.FieldText, "recipient", "Кому", "To whom")),
		spec.Field(game.FieldText, "weapon", "Оружие", "A weapon"),
		spec.Field(game.FieldText, "item", "Или предмет", "Or an item"),
		spec.Field(game.FieldText, "ammunition", "Или патроны от оружия", "Or the rounds of a weapon"),
		spec.Field(game.FieldText, "into", "К какому оружию эти патроны", "Which weapon the rounds are for"),
		spec.Field(game.FieldInteger, "count", "Сколько", "How many"),
	}
)

// WeaponForm is the form of the kind weapon, given the game's form of a weapon.
func WeaponForm(weapon []game.Field) []game.Field {
	return []game.Field{
		spec.Field(game.FieldGroup, "add", "Выдать", "Add", weapon...),
		spec.Field(game.FieldText, "remove", "Или забрать", "Or remove"),
	}
}

// What a rest may restore.
var (
	Health    = domain.NewTerm("health", "Здоровье", "Health")
	Fatigue   = domain.NewTerm("fatigue", "Усталость", "Fatigue")
	Magazines = domain.NewTerm("magazines", "Магазины", "Magazines")
)

// RestForm is the form of the kind rest, given what a game can restore.
func RestForm(restorable ...domain.Term) []game.Field {
	return []game.Field{spec.Choices("only", "Восстановить только", "Restore only", restorable...)}
}

// Restores reports whether a rest restores a part; only is empty for one that restores all.
func Restores(only []string, part domain.Term) bool {
	return len(only) == 0 || slices.Contains(only, part.ID)
}

// Rested is the fact of a rest that took a sheet from before to after.
func Rested(who game.Ref, before, after game.Sheet) game.Rested {
	old := before.Gauges()
	changed := slices.DeleteFunc(after.Gauges(), func(g game.Gauge) bool { return slices.Contains(old, g) })
	return game.Rested{About: game.About{Actor: who}, Health: after.Health(), Gauges: changed}
}
