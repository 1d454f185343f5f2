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
)

const maxDepth = 32 // no request nests half as deep

// Decode checks input against the schema that into's struct tags describe
// (`minimum`, `maxLength`, `enum` and so on; a field is required unless it is
// `omitzero`), and then decodes it. Unknown fields and NUL characters are
// refused, a null member counts as absent, and so does empty input as a whole.
// Fields that the input lacks keep the values that into had.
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
	s.walk(tree, nil)
	if len(s.faults) == 0 {
		s.faults = validate(reflect.TypeOf(into).Elem(), tree)
	}
	if len(s.faults) > 0 {
		return invalid(s.faults...)
	}
	if s.droppedNull {
		raw = withoutNulls(raw)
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
func withoutNulls(raw []byte) []byte {
	var tree any
	_ = json.Unmarshal(raw, &tree, exactNumbers)
	new(scan).walk(tree, nil)
	return Encode(tree)
}

// screen refuses what [Decode] would refuse under any schema.
func screen(raw []byte) error {
	var tree any
	if err := json.Unmarshal(raw, &tree); err != nil {
		return refusal(err)
	}
	var s scan
	if s.walk(tree, nil); len(s.faults) > 0 {
		return invalid(s.faults...)
	}
	return nil
}

// scan finds what no schema can express, and drops null members.
type scan struct {
	patch       bool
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
		for name, member := range node {
			// Inside a merge patch, null means "remove".
			if member == nil && !s.patch && !slices.Contains(path, "patch") {
				delete(node, name)
				s.droppedNull = true
			}
			s.walk(name, path)
			s.walk(member, append(path, name))
		}
	}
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
		registry := NewRegistry()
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
