// Package snapshot finds the layout in a fight's snapshot: the part, such as its
// walls, that is large and seldom changes, and so is stored and exported once.
//
// A game that has one writes it as the snapshot's last member, "layout".
package snapshot

import (
	"bytes"
	"slices"

	"roundkeeper/domain/wire"
)

var (
	opening = []byte(`,"layout":`)
	closing = []byte(`}`)
)

// Layout returns a part of the snapshot, or nil if it has no layout.
func Layout(snapshot wire.Raw) wire.Raw {
	// What follows a deeper member of that name, such as a skill, closes too many braces.
	if layout := tail(snapshot); layout.IsValid() {
		return layout
	}
	return nil
}

func tail(snapshot wire.Raw) wire.Raw {
	var last wire.Raw
	// Searching forward is many times quicker than LastIndex.
	for _, rest, found := bytes.Cut(snapshot, opening); found; _, rest, found = bytes.Cut(rest, opening) {
		last = rest
	}
	return bytes.TrimSuffix(last, closing)
}

// Kept returns the layout that two snapshots share, or nil. It is quicker than
// [Layout], and may be fooled into giving some other text that they share.
func Kept(before, after wire.Raw) wire.Raw {
	if layout := tail(after); Has(before, layout) {
		return layout
	}
	return nil
}

// Echo finds the stretch of an answer that says much the same as a layout, since a
// view shows its members as they are but for the doors. It may be empty.
func Echo(answer, layout wire.Raw) (from, to int) {
	name, _, found := bytes.Cut(bytes.TrimPrefix(layout, []byte("{")), []byte("["))
	if from = bytes.Index(answer, name); !found || from < 0 {
		return 0, 0
	}
	return from, min(from+len(layout), len(answer))
}

// Has reports whether a snapshot has this very layout.
func Has(snapshot, layout wire.Raw) bool {
	rest, found := bytes.CutSuffix(bytes.TrimSuffix(snapshot, closing), layout)
	return found && bytes.HasSuffix(rest, opening)
}

// Without returns a snapshot less the layout that it [Has].
func Without(snapshot, layout wire.Raw) wire.Raw {
	return slices.Concat(snapshot[:len(snapshot)-len(opening)-len(layout)-len(closing)], closing)
}

// With puts back what [Without] took.
func With(snapshot, layout wire.Raw) wire.Raw {
	return slices.Concat(bytes.TrimSuffix(snapshot, closing), opening, []byte(layout), closing)
}
