package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Sizes of a page.
const (
	DefaultPageSize = 50
	MaxPageSize     = 200
)

// pageBytes is about the most JSON in a page, unless its one item is larger.
const pageBytes = 4 << 20

// Page is part of a list. It may hold fewer items than were asked for and still
// not be the last, since it stops at about 4 MB. Only a limit over [MaxPageSize],
// which no route allows, is filled whatever its bytes.
type Page[T any] struct {
	Items []T     `json:"items"`
	Next  *string `json:"next" doc:"The cursor of the next page, or null on the last."`
}

// collect fills a page with the views of records, reading on past those that
// the viewer may not see. A cursor is the key of the last record shown.
func collect[Key, Record, View any](
	r Range[Key],
	fetch func(Range[Key]) ([]Record, error),
	key func(Record) Key,
	view func(Record) (v View, visible bool, err error),
) (Page[View], error) {
	var (
		page Page[View]
		last Key
	)
	size := cmp.Or(r.Limit, DefaultPageSize)
	budget := readBudget{size: size}
	for {
		r.Limit = budget.nextBatch()
		records, err := fetch(r)
		if err != nil {
			return page, err
		}
		for _, record := range records {
			r.After = key(record)
			v, visible, err := view(record)
			switch {
			case err != nil:
				return page, err
			case !visible:
				budget.spend(nil)
				continue
			case len(page.Items) == size, !budget.spend(v) && len(page.Items) > 0:
				page.Next = new(fmt.Sprint(last))
				return page, nil
			}
			page.Items, last = append(page.Items, v), r.After
		}
		if len(records) < r.Limit {
			return page, nil
		}
	}
}

// readBudget keeps the reading of a list to about pageBytes, though the size of
// records is known only once they have been read.
type readBudget struct {
	// size is how many items are wanted.
	size           int
	records, bytes int
}

// spend counts one record by its view, or nil if it is not shown. It reports
// whether that was within the budget.
func (b *readBudget) spend(view any) bool {
	if b.records++; view != nil && b.size <= MaxPageSize {
		b.bytes += len(wire.Encode(view))
	}
	return b.bytes <= pageBytes
}

// nextBatch is how many records to read next: at first a usual page and one to
// tell whether it is the last, and then as many like those as would fit.
func (b *readBudget) nextBatch() int {
	switch {
	case b.size > MaxPageSize:
		return b.size + 1
	case b.records == 0:
		return min(b.size, DefaultPageSize) + 1
	}
	return min(max(pageBytes-b.bytes, 0)/(b.bytes/b.records+1)+1, MaxPageSize)
}

// collectByID is [collect] for a list that is in memory, in any order.
func collectByID[Record, View any](
	r Range[domain.ID], all []Record, id func(Record) domain.ID, view func(Record) (v View, visible bool, err error),
) (Page[View], error) {
	direction := 1
	if r.Descending {
		direction = -1
	}
	order := func(a, b domain.ID) int { return direction * slices.Compare(a[:], b[:]) }
	rest := slices.SortedFunc(slices.Values(all), func(a, b Record) int { return order(id(a), id(b)) })
	fetch := func(r Range[domain.ID]) ([]Record, error) {
		for len(rest) > 0 && r.After != (domain.ID{}) && order(id(rest[0]), r.After) <= 0 {
			rest = rest[1:]
		}
		return rest[:min(len(rest), r.Limit)], nil
	}
	return collect(r, fetch, id, view)
}

// collectNumbered is [collect] for a list whose records are the numbers 1 to last.
func collectNumbered[View any](r Range[int64], last int, view func(int) (v View, visible bool, err error)) (Page[View], error) {
	fetch := func(r Range[int64]) ([]int, error) {
		end := int64(last)
		next, step := min(r.After, end)+1, int64(1)
		if r.Descending {
			next, step = end, -1
			if r.After != 0 {
				next = min(r.After-1, end)
			}
		}
		var numbers []int
		for ; 1 <= next && next <= end && len(numbers) < r.Limit; next += step {
			numbers = append(numbers, int(next))
		}
		return numbers, nil
	}
	return collect(r, fetch, func(n int) int64 { return int64(n) }, view)
}

// find returns the first record that matches, or [domain.ErrNotFound].
func find[T any](all []T, matches func(T) bool) (T, error) {
	record, found := lists.Find(all, matches)
	if !found {
		return record, domain.ErrNotFound.New()
	}
	return record, nil
}

// first is the first record that a query found, which must find one.
func first[T any](found []T, err error) (record T, _ error) {
	switch {
	case err != nil:
		return record, err
	case len(found) == 0:
		return record, domain.ErrNotFound.New()
	}
	return found[0], nil
}
