package api

import (
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/schemaname"
)

// withTypes describes a raw field whose tag `types` lists the JSON types that it
// takes, where an array is of strings. It is for requests only: in an answer, a
// field that was released with no type cannot be given a choice of them.
func withTypes(schema *huma.Schema, t reflect.Type) {
	for _, f := range reflect.VisibleFields(t) {
		types := f.Tag.Get("types")
		if types == "" {
			continue
		}
		typed := &huma.Schema{Description: schema.Properties[jsonName(f)].Description}
		for name := range strings.SplitSeq(types+","+huma.TypeNull, ",") {
			form := &huma.Schema{Type: name}
			switch name {
			case huma.TypeArray:
				form.Items = &huma.Schema{Type: huma.TypeString}
			case huma.TypeObject:
				form.AdditionalProperties = true
			}
			typed.AnyOf = append(typed.AnyOf, form)
		}
		schema.Properties[jsonName(f)] = typed
	}
}

// values returns the ids that a field of owner may hold. Its tag `values` names
// the list: rulesets; or, of the owner's game, actions, changes or any table.
func (s *schemas) values(owner reflect.Type, list string) (ids []string) {
	for _, rs := range s.rulesets {
		if ref := rs.Reference(); list == "rulesets" {
			ids = append(ids, ref.ID)
		} else if ref.ID == schemaname.Game(owner) {
			return gameValues(ref, list)
		}
	}
	return ids
}

func gameValues(ref *game.Reference, list string) []string {
	switch list {
	case "actions":
		return lists.Map(ref.Actions, func(action game.ActionInfo) string { return action.ID })
	case "changes":
		return lists.Map(ref.Forms.Changes, func(change game.Field) string { return change.ID })
	}
	return lists.Map(ref.Table(list), func(row game.TableRow) string { return row.ID })
}

// listValues gives a string's known values to people and to tools. An enum would
// refuse the names that people type, and the values of a later release.
func listValues(property *huma.Schema, ids []string) {
	known := "Known values: `" + strings.Join(ids, "`, `") + "`."
	if !strings.HasSuffix(property.Description, known) {
		property.Description = strings.TrimSpace(property.Description + " " + known)
	}
	property.Examples = anys(ids)
	property.Extensions = map[string]any{"x-extensible-enum": ids}
}

func anys(ids []string) []any { return lists.Map(ids, func(id string) any { return id }) }
