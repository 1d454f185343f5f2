// Package wire is the one place where JSON becomes typed values and back.
//
// It follows encoding/json/v2: names are case-sensitive, a nil slice is [],
// `omitzero` drops zero values, and a [Raw] field tagged `json:",embed"` holds
// the members that the rest of its struct does not know.
package wire

import (
	"fmt"
	"maps"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/domain"
	"roundkeeper/internal/jsonfault"
	"roundkeeper/internal/jsonout"
)

// Raw is JSON whose type is not known yet.
type Raw = jsontext.Value

// Marshal encodes v. Equal values give equal bytes.
func Marshal(v any) (Raw, error) {
	raw, err := jsonout.Marshal(v)
	if err != nil {
		return nil, fmt.Errorf("encode %T: %w", v, err)
	}
	return raw, nil
}

// Encode is [Marshal] for plain data, which only a programming error can fail.
func Encode(v any) Raw {
	raw, err := Marshal(v)
	if err != nil {
		panic(err)
	}
	return raw
}

// Unmarshal decodes what this program wrote. It checks no limits, so that
// stored data stays readable when a limit changes. For input, use [Decode].
func Unmarshal(raw []byte, into any) error {
	if err := json.Unmarshal(raw, into); err != nil {
		return fmt.Errorf("decode %T: %w", into, err)
	}
	return nil
}

// Merge applies a JSON Merge Patch (RFC 7396), which must be an object, to doc.
func Merge(doc, patch Raw) (Raw, error) {
	if patch.Kind() != '{' {
		return nil, invalid(domain.Fault{Message: notObject})
	}
	// Merging would repair bad UTF-8, and its time grows with the square of the depth.
	if err := screen(patch); err != nil {
		return nil, err
	}
	if len(doc) == 0 {
		doc = Raw("{}")
	}
	merged, err := jsonpatch.MergePatch(doc, patch)
	if err != nil {
		return nil, jsonfault.Error(err)
	}
	return merged, nil
}

// Respell prepares a merge patch whose field is keyed by names as people type
// them. A key that matches a term becomes its id, unless the patch has that too.
// Whatever is malformed is left for [Merge] to refuse.
func Respell(patch Raw, field string, terms []domain.Term) Raw {
	var members, keyed map[string]Raw
	if json.Unmarshal(patch, &members) != nil || json.Unmarshal(members[field], &keyed) != nil || len(keyed) == 0 {
		return patch
	}
	ids := map[string]string{}
	for _, t := range terms {
		ids[domain.Fold(t.ID)], ids[domain.Fold(t.Name)], ids[domain.Fold(t.In(domain.English))] = t.ID, t.ID, t.ID
	}
	for _, typed := range slices.Sorted(maps.Keys(keyed)) {
		if id, known := ids[domain.Fold(typed)]; known && keyed[id] == nil {
			keyed[id] = keyed[typed]
			delete(keyed, typed)
		}
	}
	members[field] = Encode(keyed)
	return Encode(members)
}

// Patch returns current with a merge patch applied, checked as [Decode] checks.
func Patch[T any](current T, patch Raw) (T, error) {
	var next T
	merged, err := Merge(Encode(current), patch)
	if err != nil {
		return next, err
	}
	err = Decode(merged, &next)
	return next, err
}
