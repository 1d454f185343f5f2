// Package lists changes a slice by replacing it, never by writing to it. That is
// what lets a plain copy of a sheet or a combatant serve as a snapshot. It also
// has the searches that package slices lacks.
package lists

import (
	"slices"

	"roundkeeper/domain"
)

// With returns a list that also holds item.
func With[S ~[]T, T any](list S, item T) S { return append(slices.Clip(list), item) }

// Without returns a list that lacks the matching items, or nil if none is left.
func Without[S ~[]T, T any](list S, matches func(T) bool) S {
	var kept S
	for _, item := range list {
		if !matches(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Map returns what each item becomes.
func Map[From, To any](list []From, convert func(From) To) []To {
	mapped := make([]To, len(list))
	for i, item := range list {
		mapped[i] = convert(item)
	}
	return mapped
}

// Find returns the first item that matches.
func Find[T any](list []T, matches func(T) bool) (item T, found bool) {
	if i := slices.IndexFunc(list, matches); i >= 0 {
		return list[i], true
	}
	return item, false
}

// Named returns the item that someone has named, or nil. An exact id comes first,
// then an id however typed, and last a name.
func Named[T any](list []T, typed string, term func(*T) domain.Term) *T {
	for _, matches := range [...]func(domain.Term, string) bool{
		func(t domain.Term, typed string) bool { return t.ID == typed },
		func(t domain.Term, typed string) bool { return domain.SameName(t.ID, typed) },
		domain.Term.Matches,
	} {
		for i := range list {
			if typed != "" && matches(term(&list[i]), typed) {
				return &list[i]
			}
		}
	}
	return nil
}
