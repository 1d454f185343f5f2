package campaign

import "fmt"

// Sizes of a page.
const (
	DefaultPageSize = 50
	MaxPageSize     = 200
)

// Page is part of a list.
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
	size := r.Limit
	if size == 0 {
		size = DefaultPageSize
	}
	for r.Limit = size + 1; ; r.Limit = max(r.Limit, MaxPageSize) {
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
				continue
			case len(page.Items) == size:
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

// countTo is the fetch of a list whose records are the numbers 1 to last.
func countTo(last int64) func(Range[int64]) ([]int64, error) {
	return func(r Range[int64]) ([]int64, error) {
		next, step := min(r.After, last)+1, int64(1)
		if r.Descending {
			next, step = last, -1
			if r.After != 0 {
				next = min(r.After-1, last)
			}
		}
		var numbers []int64
		for ; 1 <= next && next <= last && len(numbers) < r.Limit; next += step {
			numbers = append(numbers, next)
		}
		return numbers, nil
	}
}
