// Package memo saves encoding a value again while it stays the same.
//
// It is for values that are changed only by replacing their maps, slices and
// pointers, never by writing through them. Two such values are equal if their own
// fields are, which takes no look at what those lead to.
package memo

import (
	"reflect"
	"sync/atomic"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/domain/wire"
	"roundkeeper/internal/jsonout"
)

// JSON remembers the last value that was written through it, and its bytes. Copies
// of a value may share one: it is safe for concurrent use, and what it writes
// never depends on what it holds.
type JSON struct{ last atomic.Pointer[encoding] }

type encoding struct {
	// value also keeps what it points to alive, so that no address is used again.
	value any
	bytes wire.Raw
}

// Write encodes v, whose type must not itself marshal through m. A nil m
// remembers nothing.
func Write[T any](m *JSON, enc *jsontext.Encoder, v *T) error {
	if m == nil {
		return json.MarshalEncode(enc, v)
	}
	last := m.last.Load()
	if last == nil || !identical(reflect.ValueOf(last.value).Elem(), reflect.ValueOf(v).Elem()) {
		bytes, err := wire.Marshal(v)
		if err != nil {
			return err
		}
		last = &encoding{new(*v), bytes}
		m.last.Store(last)
	}
	return jsonout.WriteKept(enc, last.bytes)
}

// identical compares two values of one type without following any reference.
func identical(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Struct:
		for i := range a.NumField() {
			if !identical(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Slice:
		return a.Len() == b.Len() && a.UnsafePointer() == b.UnsafePointer()
	case reflect.Map, reflect.Pointer:
		return a.UnsafePointer() == b.UnsafePointer()
	}
	return a.Comparable() && a.Equal(b)
}

// Share has a struct use another's maps and slices wherever they hold the same as its
// own. Copies of one combatant share those until their fight is stored and read again.
func Share[T any](v, other *T) {
	own, theirs := reflect.ValueOf(v).Elem(), reflect.ValueOf(other).Elem()
	for i := range own.NumField() {
		a, b := own.Field(i), theirs.Field(i)
		if (a.Kind() == reflect.Map || a.Kind() == reflect.Slice) && a.CanSet() && reflect.DeepEqual(a.Interface(), b.Interface()) {
			a.Set(b)
		}
	}
}
