package snapshot_test

import (
	"testing"

	"roundkeeper/domain/wire"
	"roundkeeper/internal/snapshot"
)

func TestOnlyTheLastMemberIsALayout(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		`{"round":1,"layout":{"walls":[]}}`:                       `{"walls":[]}`,
		`{"skills":{"a":1,"layout":{}},"layout":{"places":[{}]}}`: `{"places":[{}]}`,
		`{"skills":{"a":1,"layout":{}}}`:                          "",
		`{"round":1,"layout":{},"phase":"turns"}`:                 "",
		`{"name":",\"layout\":{}"}`:                               "",
	} {
		whole := wire.Raw(text)
		layout := snapshot.Layout(whole)
		if string(layout) != want || snapshot.Has(whole, layout) != (want != "") {
			t.Errorf("the layout of %s is %s, want %s", text, layout, want)
		}
		if want == "" {
			continue
		}
		if rest := snapshot.Without(whole, layout); !rest.IsValid() || snapshot.Layout(rest) != nil || string(snapshot.With(rest, layout)) != text {
			t.Errorf("%s without its layout is %s", text, rest)
		}
	}
}
