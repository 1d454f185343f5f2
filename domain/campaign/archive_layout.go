package campaign

import (
	"errors"

	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/snapshot"
)

// lastLayout is that of the last step or round's end in an export, which the next
// need not repeat. It is nil if that had none.
type lastLayout wire.Raw

// cut takes the layout out of a snapshot if it is the same as the last.
func (last *lastLayout) cut(whole wire.Raw) (rest wire.Raw, same bool) {
	if snapshot.Has(whole, wire.Raw(*last)) {
		return snapshot.Without(whole, wire.Raw(*last)), true
	}
	*last = lastLayout(snapshot.Layout(whole))
	return whole, false
}

// sharingFight is [importer.fight] for a snapshot that may have had its layout cut
// out. It makes the snapshot fit to store.
func (im *importer) sharingFight(s *Snapshot, sameLayout bool, of *imported) (game.Fight, error) {
	if sameLayout && im.layout == nil {
		return nil, errors.New("same_layout follows no snapshot that has one")
	} else if sameLayout {
		s.Fight = snapshot.With(s.Fight, wire.Raw(im.layout))
	}
	fight, err := im.fight(*s, of)
	if err != nil {
		return nil, err
	}
	// A tool may have sorted the file's members, and a layout is found only as the last.
	written := fight.Snapshot()
	if im.layout = lastLayout(snapshot.Layout(written)); im.layout != nil {
		s.Fight = written
	}
	s.Format = im.s.require(fight)
	return fight, nil
}
