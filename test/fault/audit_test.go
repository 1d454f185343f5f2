package fault

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

// audit compares what a campaign holds with what its clients were told.
func (g *game) audit(t *testing.T) {
	t.Helper()
	g.auditDeadlines(t)
	log := g.GM.All(g.Path + "/events")
	for i, e := range log {
		if e.Get("seq").Int() != int64(i+1) {
			t.Fatalf("event %d of the log is %s", i+1, e.Raw)
		}
	}
	givenUp := g.auditRolls(t)
	g.auditFights(t, log)
	links := wantChain(t, g.Table)
	repeats := g.auditDeliveries(t)
	t.Logf("%s: %d events, %d links, %d rolls (%d given up), %d fights, %d deadlines, %d deliveries repeated",
		g.ruleset, len(log), links, len(g.rolls), givenUp, len(g.fights), len(g.timed), repeats)
}

func (g *game) auditRolls(t *testing.T) (givenUp int) {
	t.Helper()
	stored := map[string]gjson.Result{}
	for _, roll := range slices.Concat(g.GM.All(g.Path+"/tests"), g.GM.All(g.Path+"/rolls")) {
		reason := roll.Get("reason").Str
		if _, sent := g.rolls[reason]; !sent || stored[reason].Exists() {
			t.Errorf("%s was rolled more often than it was asked for", reason)
		}
		stored[reason] = roll
	}
	const outcome = "[id,faces,proof.hash]"
	for reason, answer := range g.rolls {
		if !answer.Exists() {
			givenUp++
		} else if got, want := stored[reason].Get(outcome).Raw, answer.Get(outcome).Raw; got != want {
			t.Errorf("%s is stored as %s, but was answered with %s", reason, got, want)
		}
	}
	return givenUp
}

func (g *game) auditFights(t *testing.T, log []gjson.Result) {
	t.Helper()
	if got, want := len(g.GM.All(g.Path+"/encounters")), len(g.fights)+len(g.timed); got != want {
		t.Errorf("there are %d encounters, but %d were set up", got, want)
	}
	rolled := false
	for _, f := range g.fights {
		const standing = "[status,step,round,phase,combatants]"
		g.GM.Get("/v1/encounters/"+f.state.Get("id").Str).Has(standing, f.state.Get(standing).Raw)
		for _, told := range f.events {
			const facts = "[seq,kind,encounter,step,data,dice]"
			if seq := int(told.Get("seq").Int()); seq > len(log) || log[seq-1].Get(facts).Raw != told.Get(facts).Raw {
				t.Errorf("the log lacks the acknowledged event %s", told.Raw)
			}
			rolled = rolled || told.Get("dice").Exists()
		}
	}
	if !rolled {
		t.Error("no fight got as far as its dice")
	}
}

func (g *game) auditDeadlines(t *testing.T) {
	t.Helper()
	want, got := map[string]int{}, map[string]int{}
	for _, id := range g.timed {
		path := "/v1/encounters/" + id
		apitest.Eventually(t, "the deadline of "+id+" has passed", func() bool { return g.GM.Get(path).Text("phase") == "between_rounds" })
		g.GM.Get(path).Has("step", "2") // the opening of the round, and its deadline
		want[id] = 1
	}
	for _, e := range g.GM.All(g.Path + "/events?kind=deadline_passed") {
		got[e.Get("encounter").Str]++
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("deadlines fired (-want +got):\n%s", diff)
	}
}

// auditDeliveries allows an event to arrive again, but only before the next does.
func (g *game) auditDeliveries(t *testing.T) (repeats int) {
	t.Helper()
	want := summaries(g.Spectator.All(g.Path + "/events?after=" + fmt.Sprint(g.subscribedAt)))
	var got []string
	for len(got) == 0 || got[len(got)-1] != want[len(want)-1] {
		apitest.Eventually(t, "another event is delivered", func() bool {
			g.mu.Lock()
			defer g.mu.Unlock()
			fresh := g.delivered[len(got):]
			got = append(got, summaries(fresh)...)
			return len(fresh) > 0
		})
	}
	distinct := slices.Compact(got)
	if diff := cmp.Diff(want, distinct); diff != "" {
		t.Errorf("deliveries (-want +got):\n%s", diff)
	}
	return len(got) - len(distinct)
}

func summaries(events []gjson.Result) []string {
	lines := make([]string, len(events))
	for i, e := range events {
		lines[i] = e.Get("[seq,kind,data]").Raw
	}
	return lines
}

// wantChain checks every link of a campaign's dice chain up to its present
// commitment, and returns how many there are.
func wantChain(t *testing.T, table *apitest.Table) int {
	t.Helper()
	var verifier dice.Verifier
	links := table.GM.All(table.Path + "/proofs")
	for _, link := range links {
		var proof dice.Proof
		must(t, wire.Unmarshal([]byte(link.Raw), &proof))
		must(t, verifier.Check(proof))
	}
	table.GM.Get(table.Path).Has("dice_commitment", fmt.Sprintf("%q", verifier.Last.NextCommitment))
	return len(links)
}
