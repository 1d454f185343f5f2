// Package lists changes a slice by replacing it, never by writing to it. That is
// what lets a plain copy of a sheet or a combatant serve as a snapshot. It also
// has the searches and the conversions that package slices lacks.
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

// Keep returns a list of the matching items, or nil if there are none.
func Keep[S ~[]T, T any](list S, matches func(T) bool) S {
	return Without(list, func(item T) bool { return !matches(item) })
}

// Unique returns a list that holds each item once, where it first stood.
func Unique[T comparable](list []T) (unique []T) {
	for _, item := range list {
		if !slices.Contains(unique, item) {
			unique = append(unique, item)
		}
	}
	return unique
}

// GroupBy gathers the items that share a key. The groups are in the order of their first items.
func GroupBy[T any, Key comparable](list []T, key func(T) Key) [][]T {
	return Map(Unique(Map(list, key)), func(shared Key) []T {
		return Keep(list, func(item T) bool { return key(item) == shared })
	})
}

// Map returns what each item becomes, or nil if there are none.
func Map[From, To any](list []From, convert func(From) To) []To {
	mapped := slices.Grow([]To(nil), len(list))
	for _, item := range list {
		mapped = append(mapped, convert(item))
	}
	return mapped
}

// Copies returns pointers to copies of what a list points to.
func Copies[T any](list []*T) []*T {
	values, pointers := make([]T, len(list)), make([]*T, len(list))
	for i, item := range list {
		values[i], pointers[i] = *item, &values[i]
	}
	return pointers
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
