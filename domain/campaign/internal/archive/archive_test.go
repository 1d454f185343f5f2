package archive

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
)

func TestAnEnvelopeIsReadWhateverItsOrderAndItsOtherMembers(t *testing.T) {
	const ours, two = `"format": "roundkeeper-export"`, `"records": [{"b": 1, "a": 2}, 7]`
	sum := fmt.Sprintf(`"checksum": "%x"`, sha256.Sum256([]byte(`[{"a":2,"b":1},7]`)))
	object := func(members ...string) string { return "{" + strings.Join(members, ", ") + "}" }
	for text, want := range map[string]error{
		object(ours, `"version": 1`, two, sum):                                      nil,
		"\uFEFF" + object(sum, ours, `"note": [1]`, two, `"version": 2`) + "\r\n":   nil,
		object(ours, `"version": "1"`, two, sum):                                    ErrNotAnExport,
		object(ours, `"version": 99`, `"records": {}`):                              ErrExportTooNew,
		object(ours, `"version": 1`, two, `"checksum": 0`):                          ErrExportCorrupted,
		object(ours, `"version": 1`, two, two):                                      domain.ErrBadJSON,
		object(ours, `"version": 1`, two, sum) + " {":                               domain.ErrBadJSON,
		object(ours, `"version": 1`, `"records": ["`+strings.Repeat("a", 999)+`"]`): ErrRecordTooLarge,
		object(ours, `"version": 1`, `"note": "`+strings.Repeat("a", 999)+`"`):      ErrRecordTooLarge,
		`{"records": [1, 2`: ErrExportCutOff,
		`null`:              ErrNotAnExport,
	} {
		if err := (File{ReadSeeker: strings.NewReader(text), MaxRecord: 400}).Inspect(); !errors.Is(err, want) {
			t.Errorf("%.100s: got %v, want %v", text, err, want)
		}
	}
}

func TestFacesAreFoundAtAnyDepthAndOnlyUnderTheirName(t *testing.T) {
	fact := wire.Raw(`{"reason": "faces", "rolls": [9], "faces": [1, 2], "hits": ["faces", [8], {"faces": [3]}], "aside": {"faces": {"faces": [4]}}}`)
	if got, want := facesIn(fact), [][]int{{1, 2}, {3}, {4}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
