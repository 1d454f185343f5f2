// Package schemaname names the JSON Schemas of Go types, and knows which game
// each type belongs to.
package schemaname

import (
	"path"
	"reflect"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
)

var games sync.Map // package path → the game's id

// Register gives a game every type in the package that declares its ruleset, and
// in those beneath it. Only the first game of a package counts.
func Register(ruleset any, id string) {
	games.LoadOrStore(named(reflect.TypeOf(ruleset)).PkgPath(), id)
}

// Game returns the id of the game that a type belongs to, or "".
func Game(t reflect.Type) string {
	for pkg := named(t).PkgPath(); len(pkg) > 1; pkg = path.Dir(pkg) {
		if id, found := games.Load(pkg); found {
			return id.(string)
		}
	}
	return ""
}

// Of returns the name by which clients know a type. hint names one that has none.
func Of(t reflect.Type, hint string) string {
	return strings.ToUpper(Game(t)) + huma.DefaultSchemaNamer(t, hint)
}

// Unique is [Of] for schemas that nobody reads, whose names need only differ.
func Unique(t reflect.Type, hint string) string {
	return strings.ReplaceAll(named(t).PkgPath(), "/", ".") + "." + huma.DefaultSchemaNamer(t, hint)
}

func named(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t
}
