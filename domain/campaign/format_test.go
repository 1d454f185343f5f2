package campaign_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"roundkeeper/app"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/campaign/internal/format"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

var freeze = flag.Int("freeze", 0, "list what this format stores in testdata, as it is released")

// storedTypes are all whose values reach the database or an export.
func storedTypes(t *testing.T) map[string]reflect.Type {
	t.Helper()
	types := map[string]reflect.Type{}
	for name, record := range map[string]any{
		"campaign": campaign.Campaign{}, "member": campaign.Member{}, "character": campaign.Character{},
		"request": campaign.TestRequest{}, "link": campaign.Link{}, "encounter": campaign.Encounter{},
		"step": campaign.Step{}, "event": campaign.Event{}, "post": campaign.Post{},
		"webhook": campaign.Webhook{}, "delivery": campaign.Delivery{}, "export": campaign.Record{},
	} {
		types[name] = reflect.TypeOf(record)
	}
	for _, fact := range slices.Concat(campaign.Facts(), game.Facts()) {
		types["fact."+fact.Kind()] = reflect.TypeOf(fact)
	}
	for _, ruleset := range app.Rulesets() {
		id, shapes := ruleset.Reference().ID, ruleset.Shapes()
		rules, err := ruleset.With(nil)
		if err != nil {
			t.Fatal(err)
		}
		fight, err := rules.LoadFight(wire.Raw(`{"format":1}`))
		if err != nil {
			t.Fatal(err)
		}
		types[id+".fight"], types[id+".house_rules"] = reflect.TypeOf(fight), shapes.HouseRules
		types[id+".sheet"], types[id+".orders"] = shapes.Sheet, shapes.Orders
		types[id+".test"], types[id+".action"] = shapes.Test, shapes.Action
		for _, fact := range shapes.Facts {
			types[id+".fact."+fact.Kind()] = reflect.TypeOf(fact)
		}
	}
	return types
}

// A released format is listed in testdata, and must not change. So a stored
// field, enum value or kind of event that is new has to say so in a tag.
func TestWhatIsStoredSaysWhichFormatItNeeds(t *testing.T) {
	t.Parallel()
	paths := map[string]format.Path{}
	for name, stored := range storedTypes(t) {
		for _, p := range format.Paths(name, stored) {
			paths[p.Name] = p
			if p.Always && !strings.HasSuffix(name, ".house_rules") {
				t.Errorf("%s needs omitzero, or older records would hold it too", p.Name)
			}
		}
	}
	for n := format.First; n <= format.Newest; n++ {
		file := fmt.Sprintf("testdata/format-%d.txt", n)
		present := slices.DeleteFunc(slices.Sorted(maps.Keys(paths)), func(name string) bool { return paths[name].Since != n })
		if n == *freeze {
			if err := os.WriteFile(file, []byte(strings.Join(present, "\n")+"\n"), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		listed, err := os.ReadFile(file)
		if n == format.Newest && os.IsNotExist(err) {
			break // it is not released yet
		} else if err != nil {
			t.Fatal(err)
		}
		released := strings.Fields(string(listed))
		for _, name := range missingFrom(released, present) {
			t.Errorf("%s is not in format %d: tag it `since:\"%d\"`, as package format describes", name, n, n+1)
		}
		for _, name := range missingFrom(present, released) {
			t.Errorf("%s is in format %d, and can no longer be read as such", name, n)
		}
	}
}

func missingFrom(sorted, wanted []string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(name string) bool {
		_, found := slices.BinarySearch(sorted, name)
		return found
	})
}
