package wire

import (
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"roundkeeper/domain"
	"roundkeeper/internal/schemaname"
)

//nolint:gochecknoinits // huma offers these two settings only as globals.
func init() {
	huma.DefaultArrayNullable = false
	huma.ValidateStrictCasing = true
}

// NewRegistry returns an empty set of JSON Schemas that describes Go types as
// this package reads and writes them. Validation and the API reference both
// start from it, so they cannot disagree.
func NewRegistry() huma.Registry { return newRegistry(SchemaName) }

func newRegistry(name func(t reflect.Type, hint string) string) huma.Registry {
	registry := huma.NewMapRegistry("#/components/schemas/", name)
	registry.RegisterTypeAlias(reflect.TypeFor[Raw](), reflect.TypeFor[any]())
	registry.RegisterTypeAlias(reflect.TypeFor[domain.ID](), reflect.TypeFor[uuidSchema]())
	return registry
}

// SchemaName names a type's schema. Games use the same words for different
// things, so a game's type is named after the game too, as in D100Sheet.
func SchemaName(t reflect.Type, hint string) string { return schemaname.Of(t, hint) }

type uuidSchema struct{}

func (uuidSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Format: "uuid"}
}

// Open marks a struct that passes its unknown members on in a [Raw] field
// tagged `json:",embed" hidden:"true"`, for a game to decode. Declare it as a
// field named _ with the tag `additionalProperties:"true"`.
type Open struct{}
