package game

import (
	"slices"

	"roundkeeper/domain"
)

// maxRowChanges keeps an event small, whatever a ruling does to a sheet.
const maxRowChanges = 20

// RowChange is a row of a sheet's outline that was added, removed or changed.
type RowChange struct {
	Section domain.Term  `json:"section"`
	Label   domain.Term  `json:"label"`
	Before  *domain.Text `json:"before,omitzero" doc:"Absent if the row is new."`
	After   *domain.Text `json:"after,omitzero" doc:"Absent if the row is gone."`
}

// RowChanges lists the first 20 differences between two outlines of a sheet:
// what is new or changed, and then what is gone.
func RowChanges(before, after []Section) []RowChange {
	var gone, changes []RowChange
	for _, section := range before {
		for _, row := range section.Rows {
			gone = append(gone, RowChange{Section: section.Title, Label: row.Label, Before: &row.Value})
		}
	}
	for _, section := range after {
		for _, row := range section.Rows {
			change := RowChange{Section: section.Title, Label: row.Label, After: &row.Value}
			if i := slices.IndexFunc(gone, func(old RowChange) bool { return old.Label == row.Label && old.Section == section.Title }); i >= 0 {
				change.Before = gone[i].Before
				gone = slices.Delete(gone, i, i+1)
			}
			if change.Before == nil || *change.Before != row.Value {
				changes = append(changes, change)
			}
		}
	}
	changes = append(changes, gone...)
	return changes[:min(len(changes), maxRowChanges)]
}
