// Package format finds the lowest stored format that can hold a value.
//
// Whatever was added after the first release says so in a struct tag:
//
//	Otherwise *Action `json:"otherwise,omitzero" since:"2"` // a field, unless it is zero
//	Target string `json:"target" since:"2:nearest"`         // some values of a string, or of a list of strings
//	_ struct{} `since:"2"`                                  // every value of the struct, such as a new kind of event
//
// Values of several formats are written `since:"2:a,b 3:c"`. Only the way to a
// tag is ever walked, so a type that has none costs one look-up.
package format

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"roundkeeper/domain/wire"
)

const (
	// First is the format of the first release, and of all that has no tag.
	First = 1
	// Newest is the highest that this program reads and writes.
	Newest = 2
)

// Shapes gives the format of JSON whose type only the campaign's game knows. A
// [wire.Raw] names its shape in a `shape` tag, or in `holds` if the API's
// reference is not to show it.
type Shapes func(shape string, raw wire.Raw) int

// Of returns the lowest format that holds v. It reads the fields that JSON
// would, and follows no interface but v itself.
func Of(v any, shapes Shapes) int {
	if v == nil {
		return First
	}
	return of(reflect.ValueOf(v), planFor(reflect.TypeOf(v)), shapes)
}

// OfJSON is [Of] for an encoded value of type t. What does not decode needs no
// newer reader, since no reader can use it.
func OfJSON(t reflect.Type, raw wire.Raw, shapes Shapes) int {
	if t == nil || len(fieldsToVisit(t)) == 0 {
		return First
	}
	v := reflect.New(t)
	if wire.Unmarshal(raw, v.Interface()) != nil {
		return First
	}
	return Of(v.Interface(), shapes)
}

// Trim drops the newer members of an object of type t that are at their
// defaults. It returns what is left, and the format that it needs. It is for
// options, of which every one has a value whether or not anybody chose it.
func Trim(t reflect.Type, object, defaults wire.Raw) (wire.Raw, int) {
	needs, dropped := First, map[string]wire.Raw{}
	for _, f := range fieldsToVisit(t) {
		value := wire.Member(object, f.name)
		if f.since > First && string(value) == string(wire.Member(defaults, f.name)) {
			dropped[f.name] = wire.Raw("null")
		} else if value != nil {
			needs = max(needs, f.since, f.values[strings.Trim(string(value), `"`)])
		}
	}
	if len(dropped) > 0 {
		object, _ = wire.Merge(object, wire.Encode(dropped)) // both are objects that we wrote
	}
	return object, needs
}

// of walks v, which is the field in or a part of it.
func of(v reflect.Value, in *field, shapes Shapes) int {
	needs := First
	switch v.Kind() {
	case reflect.String:
		return max(needs, in.values[v.String()])
	case reflect.Pointer:
		return of(v.Elem(), in, shapes)
	case reflect.Slice, reflect.Array:
		if v.Type() == rawType {
			if in.shape == "" || v.Len() == 0 {
				return First
			}
			return shapes(in.shape, v.Bytes())
		}
		for i := range v.Len() {
			needs = max(needs, of(v.Index(i), in, shapes))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			needs = max(needs, of(key, in, shapes), of(value, in, shapes))
		}
	case reflect.Struct:
		for _, f := range in.inner() {
			if part := v.Field(f.index); f.since == 0 || f.name == "_" || !part.IsZero() {
				needs = max(needs, f.since, of(part, f, shapes))
			}
		}
	}
	return needs
}

var rawType = reflect.TypeFor[wire.Raw]()

// field is a stored field of a struct, with what its tags say.
type field struct {
	reflect.StructField
	index int
	// name is the one in JSON, or else in Go.
	name, shape string
	since       int
	values      map[string]int
	// inner are the fields to visit in the struct that it holds, if any.
	inner func() []*field
}

func (f field) tagged() bool { return f.since > 0 || f.values != nil || f.shape != "" }

// storedFields lists the fields of a struct that JSON would write, and any marker.
func storedFields(t reflect.Type) []field {
	var fields []field
	for sf := range t.Fields() {
		f := field{StructField: sf, index: sf.Index[0], shape: sf.Tag.Get("shape") + sf.Tag.Get("holds")}
		if f.name, _, _ = strings.Cut(sf.Tag.Get("json"), ","); f.name == "" {
			f.name = sf.Name
		}
		f.since, f.values = parseSince(sf.Tag.Get("since"))
		if f.name != "-" && (sf.IsExported() || sf.Anonymous || f.since > 0) {
			fields = append(fields, f)
		}
	}
	return fields
}

func parseSince(tag string) (since int, values map[string]int) {
	for part := range strings.FieldsSeq(tag) {
		number, list, some := strings.Cut(part, ":")
		n, err := strconv.Atoi(number)
		if err != nil || n <= First || n > Newest {
			panic(fmt.Sprintf("since:%q names no format from %d to %d", tag, First+1, Newest))
		}
		if !some {
			since = n
			continue
		}
		if values == nil {
			values = map[string]int{}
		}
		for value := range strings.SplitSeq(list, ",") {
			values[value] = n
		}
	}
	return since, values
}

var plans sync.Map // reflect.Type → *field

// planFor is a field with no tags that holds a t. What to visit in it is put off
// until it is needed, since a type may hold itself.
func planFor(t reflect.Type) *field {
	cached, ok := plans.Load(t)
	if !ok {
		cached, _ = plans.LoadOrStore(t, &field{inner: sync.OnceValue(func() (fields []*field) {
			if t == nil || element(t).Kind() != reflect.Struct {
				return nil
			}
			for _, f := range storedFields(element(t)) {
				if leadsToTag(f, map[reflect.Type]bool{}) {
					f.inner = planFor(f.Type).inner
					fields = append(fields, &f)
				}
			}
			return fields
		})})
	}
	plan, _ := cached.(*field)
	return plan
}

// fieldsToVisit lists the fields of a struct that have a tag or lead to one.
func fieldsToVisit(t reflect.Type) []*field { return planFor(t).inner() }

func leadsToTag(f field, seen map[reflect.Type]bool) bool {
	t := element(f.Type)
	if f.tagged() || t.Kind() != reflect.Struct || seen[t] {
		return f.tagged()
	}
	seen[t] = true
	for _, inner := range storedFields(t) {
		if leadsToTag(inner, seen) {
			return true
		}
	}
	return false
}

// element looks through pointers, lists and maps.
func element(t reflect.Type) reflect.Type {
	for {
		switch t.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			t = t.Elem()
		default:
			return t
		}
	}
}
