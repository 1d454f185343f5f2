package api

import (
	"maps"

	"github.com/danielgtaylor/huma/v2"
)

// sentSheet is a sheet as it is sent, where a weapon or an item may be named
// from the armoury. A sheet in an answer always holds whole ones.
func (s *schemas) sentSheet() *huma.Schema {
	union := &huma.Schema{Description: "Its form is that of the campaign's game."}
	games, types := s.typesOf("sheet")
	for i, t := range types {
		whole := s.Schema(t, false, "sheet")
		sent := &huma.Schema{Type: huma.TypeObject, Properties: maps.Clone(whole.Properties), Required: whole.Required, AdditionalProperties: false}
		for field, name := range map[string]string{"weapons": "WeaponCopy", "items": "ItemCopy"} {
			if whole.Properties[field] == nil {
				continue
			}
			list := *whole.Properties[field]
			list.Items = &huma.Schema{AnyOf: []*huma.Schema{list.Items, s.define(games[i]+name, copyOf(s.SchemaFromRef(list.Items.Ref)))}}
			sent.Properties[field] = &list
		}
		union.AnyOf = append(union.AnyOf, s.Schema(t, true, "sheet"), s.define(games[i]+"SheetWithCopies", sent))
	}
	return union
}

// copyOf describes a copy of a weapon or an item of the armoury.
func copyOf(gear *huma.Schema) *huma.Schema {
	properties := maps.Clone(gear.Properties)
	properties["from"] = &huma.Schema{Type: huma.TypeString, Description: "Its name in the armoury. The other fields override what is there."}
	return &huma.Schema{Type: huma.TypeObject, Properties: properties, Required: []string{"from"}, AdditionalProperties: false}
}

// withFrom adds to a game's change what the armoury reads before the game does.
func withFrom(change *huma.Schema) {
	for _, kind := range [...]string{"weapon", "item"} {
		if name := change.Properties[kind]; name != nil && name.AnyOf == nil {
			whole := &huma.Schema{Type: huma.TypeObject, Description: kind + ": the one that he gains, as on a sheet, in the armoury or in the loot."}
			change.Properties[kind] = &huma.Schema{Description: name.Description, AnyOf: []*huma.Schema{name, whole}}
		}
	}
	change.Properties["from"] = &huma.Schema{Type: huma.TypeString, Description: "weapon, item: the name of either in the armoury, " +
		"of which he gains a copy. The item's fields beside it override what is there; for a weapon's, put `from` and them in `add`."}
}
