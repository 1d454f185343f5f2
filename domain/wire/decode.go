package wire

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/domain"
	"roundkeeper/internal/schemaname"
)

const maxDepth = 32 // no request nests half as deep

// Decode checks input against the schema that into's struct tags describe
// (`minimum`, `maxLength`, `enum` and so on; a field is required unless it is
// `omitzero`), and then decodes it. Unknown fields and NUL characters are
// refused, a null member counts as absent, and so does empty input as a whole.
// Fields that the input lacks keep the values that into had.
//
// Inside a [Raw] field nulls are kept, since it may be a merge patch. One with a
// `shape` is a game's input and loses them like the rest, unless it may hold a
// patch and so is tagged `nulls:"keep"`.
func Decode(raw []byte, into any) error { return decode(raw, into, scan{}) }

// DecodePatch is [Decode] for a merge patch, in which null means "remove" and so
// reaches any [Raw] that into has.
func DecodePatch(raw []byte, into any) error { return decode(raw, into, scan{patch: true}) }

func decode(raw []byte, into any, s scan) error {
	if len(raw) == 0 {
		raw = []byte("{}")
	}
	var tree any
	if err := json.Unmarshal(raw, &tree); err != nil {
		return refusal(err)
	}
	s.into = reflect.TypeOf(into).Elem()
	s.walk(tree, nil)
	if len(s.faults) == 0 {
		s.faults = validate(s.into, tree)
	}
	if len(s.faults) > 0 {
		return invalid(s.faults...)
	}
	if s.droppedNull {
		raw = withoutNulls(raw, s.into)
	}
	if err := json.Unmarshal(raw, into); err != nil {
		return refusal(err)
	}
	return nil
}

// exactNumbers keeps numbers as they were written, where float64 would round them.
var exactNumbers = json.WithUnmarshalers(json.UnmarshalFromFunc(func(d *jsontext.Decoder, into *any) error {
	if d.PeekKind() == '0' {
		*into = Raw(nil)
	}
	return errors.ErrUnsupported // Decoding goes on as usual.
}))

// withoutNulls drops the null members of JSON that is known to be valid.
func withoutNulls(raw []byte, into reflect.Type) []byte {
	var tree any
	_ = json.Unmarshal(raw, &tree, exactNumbers)
	(&scan{into: into}).walk(tree, nil)
	return Encode(tree)
}

// screen refuses what [Decode] would refuse under any schema.
func screen(raw []byte) error {
	var tree any
	if err := json.Unmarshal(raw, &tree); err != nil {
		return refusal(err)
	}
	s := scan{patch: true}
	if s.walk(tree, nil); len(s.faults) > 0 {
		return invalid(s.faults...)
	}
	return nil
}

// scan finds what no schema can express, and drops null members.
type scan struct {
	into        reflect.Type
	patch       bool // null means "remove" throughout
	faults      []domain.Fault
	droppedNull bool
}

func (s *scan) walk(node any, path []string) {
	if len(path) > maxDepth {
		s.fault(path[:1], tooDeep)
		return
	}
	switch node := node.(type) {
	case string:
		if strings.ContainsRune(node, 0) {
			s.fault(path, holdsNUL)
		}
	case []any:
		for i, item := range node {
			s.walk(item, append(path, strconv.Itoa(i)))
		}
	case map[string]any:
		hasNull := false
		for name, member := range node {
			hasNull = hasNull || member == nil
			s.walk(name, path)
			s.walk(member, append(path, name))
		}
		if hasNull && !s.patch && !keepsNulls(s.into, path) {
			maps.DeleteFunc(node, func(_ string, member any) bool { return member == nil })
			s.droppedNull = true
		}
	}
}

// keepsNulls reports whether a path leads, in a value of type t, into a [Raw]
// field whose nulls are for its own reader.
func keepsNulls(t reflect.Type, path []string) bool {
	for _, step := range path {
		for t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		switch t.Kind() {
		case reflect.Slice, reflect.Array, reflect.Map:
			t = t.Elem()
		case reflect.Struct:
			f, known := fieldsOf(t)[step]
			if !known {
				return false
			}
			if t = f.Type; t == reflect.TypeFor[Raw]() || t == reflect.TypeFor[[]Raw]() {
				return f.Tag.Get("shape") == "" || f.Tag.Get("nulls") == "keep"
			}
		default:
			return false
		}
	}
	return false
}

var fieldsByType sync.Map // reflect.Type → map[string]reflect.StructField

// fieldsOf returns a struct's fields by their JSON names.
func fieldsOf(t reflect.Type) map[string]reflect.StructField {
	cached, _ := fieldsByType.Load(t)
	fields, ok := cached.(map[string]reflect.StructField)
	if !ok {
		fields = map[string]reflect.StructField{}
		for _, f := range reflect.VisibleFields(t) {
			if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" {
				fields[name] = f
			}
		}
		fieldsByType.Store(t, fields)
	}
	return fields
}

func (s *scan) fault(path []string, message domain.Text) {
	s.faults = append(s.faults, domain.Fault{Location: location(path), Message: message})
}

// location writes a path as "plans[0].combatant".
func location(path []string) string {
	var b strings.Builder
	for _, step := range path {
		if _, err := strconv.Atoi(step); err == nil {
			b.WriteString("[" + step + "]")
		} else {
			b.WriteString("." + step)
		}
	}
	return strings.TrimPrefix(b.String(), ".")
}

type checker struct {
	registry huma.Registry
	schema   *huma.Schema
}

var checkers sync.Map // reflect.Type → checker

func validate(t reflect.Type, tree any) []domain.Fault {
	cached, ok := checkers.Load(t)
	if !ok {
		registry := newRegistry(schemaname.Unique)
		cached, _ = checkers.LoadOrStore(t, checker{registry, registry.Schema(t, true, "Body")})
	}
	c, _ := cached.(checker)
	var result huma.ValidateResult
	huma.Validate(c.registry, c.schema, huma.NewPathBuffer(make([]byte, 0, 64), 0), huma.ModeWriteToServer, tree, &result)

	faults := make([]domain.Fault, 0, len(result.Errors))
	for _, err := range result.Errors {
		detail, _ := errors.AsType[*huma.ErrorDetail](err)
		faults = append(faults, schemaFault(detail))
	}
	return faults
}

// Member returns one member of a JSON object, or nil if raw has no such member.
func Member(raw Raw, name string) Raw {
	var object map[string]Raw
	if json.Unmarshal(raw, &object) != nil {
		return nil
	}
	return object[name]
}

// Members returns the names in a JSON object, sorted, or nil for anything else.
func Members(raw Raw) []string {
	var object map[string]Raw
	if json.Unmarshal(raw, &object) != nil {
		return nil
	}
	return slices.Sorted(maps.Keys(object))
}
