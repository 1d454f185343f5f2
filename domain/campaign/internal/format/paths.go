package format

import (
	"reflect"
	"slices"
	"strings"
)

// Path is one thing that a type can store: the type itself, a field, or one of
// the values in a field's `enum` tag, as in "fighters.plan.action=aim".
type Path struct {
	Name string
	// Since is the format that its tags, or those of what holds it, give it.
	Since int
	// Always marks a newer JSON member that is written even when it is zero.
	Always bool
}

// Paths lists all that a type can store, by JSON names, so that a test can hold
// the list against a release's however the Go types have been renamed.
func Paths(name string, t reflect.Type) []Path {
	root := Path{Name: name, Since: First}
	for _, f := range fieldsToVisit(element(t)) {
		if f.name == "_" {
			root.Since = f.since
		}
	}
	return append(pathsUnder(root, t, nil), root)
}

func pathsUnder(parent Path, t reflect.Type, within []reflect.Type) []Path {
	if t = element(t); t.Kind() != reflect.Struct || slices.Contains(within, t) {
		return nil
	}
	within = append(within, t)
	var paths []Path
	for _, f := range storedFields(t) {
		tag := f.Tag.Get("json")
		p := Path{Name: parent.Name, Since: max(parent.Since, f.since)}
		if inlined := f.Anonymous && f.name == f.Name; !inlined && f.name != "_" {
			p.Name, p.Always = p.Name+"."+f.name, f.since > parent.Since && tag != "" && !strings.Contains(tag, ",omitzero")
			paths = append(paths, p)
		}
		for value := range strings.FieldsFuncSeq(f.Tag.Get("enum"), func(r rune) bool { return r == ',' }) {
			paths = append(paths, Path{Name: p.Name + "=" + value, Since: max(p.Since, f.values[value])})
		}
		paths = append(paths, pathsUnder(p, f.Type, within)...)
	}
	return paths
}
