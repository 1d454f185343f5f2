package lists_test

import (
	"reflect"
	"strings"
	"testing"

	"roundkeeper/internal/lists"
)

// Facts and views leave out a list that is nil, and would show one that is only empty.
func TestNothingLeftIsNil(t *testing.T) {
	never := func(string) bool { return false }
	for name, got := range map[string][]string{
		"Map": lists.Map([]string{}, strings.ToUpper), "Keep": lists.Keep([]string{"a"}, never), "Unique": lists.Unique([]string{}),
	} {
		if got != nil {
			t.Errorf("%s gives %#v", name, got)
		}
	}
}

func TestGroupsKeepTheOrderOfTheirFirstItems(t *testing.T) {
	got := lists.GroupBy([]string{"rat", "Vera", "rat", "Oleg", "dog"}, func(name string) int { return len(name) })
	if want := [][]string{{"rat", "rat", "dog"}, {"Vera", "Oleg"}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCopiesCanBeChangedAlone(t *testing.T) {
	originals := []*int{new(1), new(2)}
	copies := lists.Copies(originals)
	if *copies[0] += 10; *originals[0] != 1 || *copies[0] != 11 || *copies[1] != 2 {
		t.Errorf("the original is %d, and the copies %d and %d", *originals[0], *copies[0], *copies[1])
	}
}
