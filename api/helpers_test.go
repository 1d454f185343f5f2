package api_test

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

// newTable starts a server for one parallel test, and a campaign on it.
func newTable(t *testing.T, ruleset string) (*apitest.Server, *apitest.Table) {
	t.Helper()
	t.Parallel()
	server := apitest.Start(t)
	return server, server.NewTable(ruleset)
}

// together sends n requests at once.
func together(n int, send func(i int) apitest.Response) []apitest.Response {
	responses := make([]apitest.Response, n)
	var senders sync.WaitGroup
	for i := range n {
		senders.Go(func() { responses[i] = send(i) })
	}
	senders.Wait()
	return responses
}

// logged returns the events of one kind that a member can read.
func logged(table *apitest.Table, reader apitest.Member, kind string) []gjson.Result {
	reader.TB.Helper()
	return reader.All(table.Path + "/events?kind=" + kind)
}

// figure is the path of a combatant within an encounter.
func figure(id string) string { return `combatants.#(id=="` + id + `")` }

// sheetWith returns a sheet with some of its text replaced.
func sheetWith(sheet string, oldAndNew ...string) string {
	return strings.NewReplacer(oldAndNew...).Replace(sheet)
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// texts reads one member of each item.
func texts(items []gjson.Result, path string) []string {
	values := make([]string, len(items))
	for i, item := range items {
		values[i] = item.Get(path).String()
	}
	return values
}

func wantTexts(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

// wantChain checks that a campaign's links are whole and follow one another,
// and returns how many there are.
func wantChain(t *testing.T, table *apitest.Table) int {
	t.Helper()
	var verifier dice.Verifier
	for _, link := range table.GM.All(table.Path + "/proofs") {
		var proof dice.Proof
		if err := wire.Unmarshal([]byte(link.Raw), &proof); err != nil {
			t.Fatal(err)
		}
		if err := verifier.Check(proof); err != nil {
			t.Fatal(err)
		}
	}
	if last := verifier.Last; last.Index > 0 {
		table.GM.Get(table.Path).Has("dice_commitment", strconv.Quote(last.NextCommitment))
	}
	return int(verifier.Last.Index)
}
