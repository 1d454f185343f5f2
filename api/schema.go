package api

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/schemaname"
)

// schemas describes Go types for the reference. What huma cannot know is the
// shape of the fields that depend on the campaign's game: those are tagged
// `shape`, and are filled in here with each game's own type.
type schemas struct {
	huma.Registry
	rulesets []game.Ruleset
}

func newSchemas(rulesets []game.Ruleset) *schemas {
	for _, rs := range rulesets {
		schemaname.Register(rs, rs.Reference().ID)
	}
	return &schemas{Registry: wire.NewRegistry(), rulesets: rulesets}
}

// patched is a [patchOf] any type.
type patched interface{ target() reflect.Type }

func (patchOf[T]) target() reflect.Type { return reflect.TypeFor[T]() }

// of returns a reference to a body's schema.
func (s *schemas) of(t reflect.Type) *huma.Schema {
	p, ok := reflect.TypeAssert[patched](reflect.Zero(t))
	if !ok {
		return s.Schema(t, true, "")
	}
	whole := s.Schema(p.target(), false, "")
	patch := &huma.Schema{Type: huma.TypeObject, Properties: maps.Clone(whole.Properties), AdditionalProperties: false}
	patch.Description = "A JSON Merge Patch: send only what changes, and null to restore a default."
	for _, f := range reflect.VisibleFields(p.target()) {
		if f.Tag.Get("shape") != "" {
			patch.Properties[jsonName(f)] = &huma.Schema{Type: huma.TypeObject, Description: "A merge patch to the game's own " + jsonName(f) + "."}
		}
	}
	for name, property := range patch.Properties {
		patch.Properties[name] = &huma.Schema{AnyOf: []*huma.Schema{property, {Type: huma.TypeNull}}}
	}
	return s.define(strings.TrimSuffix(strings.TrimSuffix(wire.SchemaName(p.target(), ""), "Input"), "Patch")+"MergePatch", patch)
}

func (s *schemas) requires(t reflect.Type) bool {
	return len(s.SchemaFromRef(s.of(t).Ref).Required) > 0
}

func (s *schemas) define(name string, schema *huma.Schema) *huma.Schema {
	s.Map()[name] = schema
	return &huma.Schema{Ref: "#/components/schemas/" + name}
}

func jsonName(f reflect.StructField) string {
	name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
	return name
}

// finish fills in the shapes. That brings in more types, which may have their own.
func (s *schemas) finish() {
	done := map[string]bool{}
	for len(done) < len(s.Map()) {
		for _, name := range slices.Sorted(maps.Keys(s.Map())) {
			if t := s.TypeFromRef("#/components/schemas/" + name); !done[name] && t != nil {
				s.fill(name, t)
			}
			done[name] = true
		}
	}
}

func (s *schemas) fill(name string, t reflect.Type) {
	schema := s.Map()[name]
	var own string // the shape of the members that t passes on to the game
	for _, f := range reflect.VisibleFields(t) {
		property, shape := schema.Properties[jsonName(f)], f.Tag.Get("shape")
		switch {
		case f.Tag.Get("hidden") != "":
			delete(schema.Properties, f.Name)
			own = shape
		case property == nil:
			continue
		case shape != "" && property.Type == huma.TypeArray:
			property.Items = s.shape(shape)
		case shape != "":
			schema.Properties[jsonName(f)] = &huma.Schema{Ref: s.shape(shape).Ref, Description: property.Description}
		case property.Ref != "" && f.Type.Kind() == reflect.Pointer && !strings.Contains(f.Tag.Get("json"), "omitzero"):
			schema.Properties[jsonName(f)] = &huma.Schema{
				AnyOf: []*huma.Schema{{Ref: property.Ref}, {Type: huma.TypeNull}}, Description: property.Description,
			}
		case strings.Contains(f.Tag.Get("json"), "omitzero"):
			property.Nullable = false
		}
		if list := f.Tag.Get("values"); list != "" {
			listValues(property, s.values(t, list))
		}
		if underPointer(t, f) {
			schema.Required = slices.DeleteFunc(schema.Required, func(name string) bool { return name == jsonName(f) })
		}
	}
	if own != "" {
		s.perGame(name, own)
	}
	if t == reflect.TypeFor[campaign.EventView]() {
		s.pairKinds(schema)
	}
}

// underPointer reports whether a field comes from an embedded pointer, and so may be absent.
func underPointer(t reflect.Type, f reflect.StructField) bool {
	for depth := 1; depth < len(f.Index); depth++ {
		if t.FieldByIndex(f.Index[:depth]).Type.Kind() == reflect.Pointer {
			return true
		}
	}
	return false
}

// typesOf maps each game that has a shape to its type.
func (s *schemas) typesOf(shape string) (games []string, types []reflect.Type) {
	for _, rs := range s.rulesets {
		field := reflect.ValueOf(rs.Shapes()).FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, shape) })
		if t, ok := reflect.TypeAssert[reflect.Type](field); ok && t != nil {
			games, types = append(games, strings.ToUpper(rs.Reference().ID)), append(types, t)
		}
	}
	return games, types
}

// shape returns a reference to the union of the games' types.
func (s *schemas) shape(shape string) *huma.Schema {
	union := &huma.Schema{Description: "Its form is that of the campaign's game."}
	switch shape {
	case "amount":
		union = &huma.Schema{Description: "A whole number, or dice notation.", AnyOf: []*huma.Schema{{Type: huma.TypeInteger}, {Type: huma.TypeString}}}
	case "fact":
		// Kinds are added, so a union of today's would refuse tomorrow's.
		union = &huma.Schema{
			Type: huma.TypeObject, AdditionalProperties: &huma.Schema{},
			Description: "An event's data, in the form of the schema whose title is its `kind`.",
		}
	case "sentsheet":
		return s.define("AnySentSheet", s.sentSheet())
	case "filed":
		union = s.filedFacts()
	default:
		_, types := s.typesOf(shape)
		for _, t := range types {
			union.AnyOf = append(union.AnyOf, s.Schema(t, true, shape))
			if shape == "change" {
				withTypes(s.Schema(t, false, shape), t)
				withFrom(s.Schema(t, false, shape))
			}
		}
	}
	name := "Any" + strings.ToUpper(shape[:1]) + strings.Replace(shape[1:], "rules", "Rules", 1)
	return s.define(name, union)
}

// perGame turns a body that holds a game's own members into one body per game.
func (s *schemas) perGame(name, shape string) {
	common, union := s.Map()[name], &huma.Schema{Description: "Its form is that of the campaign's game."}
	games, types := s.typesOf(shape)
	for i, t := range types {
		own := s.Schema(t, false, shape)
		s.fill(wire.SchemaName(t, shape), t)
		whole := &huma.Schema{
			Type: huma.TypeObject, Properties: maps.Clone(common.Properties), AdditionalProperties: false,
			Required: slices.Concat(common.Required, own.Required),
		}
		maps.Copy(whole.Properties, own.Properties)
		withTypes(whole, t)
		union.AnyOf = append(union.AnyOf, s.define(name+games[i], whole))
	}
	s.define(name, union)
}
