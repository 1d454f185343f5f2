//go:build e2e

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// python runs the check that docs/dice.md gives.
func python(t *testing.T, args ...string) (said string, passed bool) {
	t.Helper()
	manual, err := os.ReadFile("../../docs/dice.md")
	if err != nil {
		t.Fatal(err)
	}
	_, script, _ := strings.Cut(string(manual), "```python")
	script, _, _ = strings.Cut(script, "```")
	out, err := exec.CommandContext(t.Context(), "python3", append([]string{saved(t, script)}, args...)...).CombinedOutput()
	if len(out) == 0 {
		t.Fatalf("python3 said nothing: %v", err)
	}
	return strings.TrimSpace(string(out)), err == nil
}

func TestVerifyAndPythonAgreeOnSavedProofs(t *testing.T) {
	_, table := rolledTable(t)
	list := func(query string) string { return table.GM.Get(table.Path + "/proofs" + query).OK().Body }
	proofs := list("")
	hash := gjson.Get(proofs, "items.4.hash").Str[:16]
	for _, c := range []struct{ file, verify, python string }{
		{proofs, "cannot show whether links were dropped", "5 links are good"},
		{table.Vera.Get(table.Path + "/proofs").Body, "only the GM can check: 4.", "5 links are good"},
		{otherFace(t, proofs, "items.4.dice.1.face"), "link 5: die 2 shows", "link 5 is bad"},
		{otherFace(t, proofs, "items.1.secret_chain.dice.0.face"), "link 2: secret chain", "link 2 is bad"},
		{replacing(t, proofs, "items.0.salt", `"перец"`), "link 1: ", "link 1 is bad"},
		{without(proofs, "items.1"), "link 2: it is missing", "link 2 is bad"},
		{without(proofs, "items.4"), "none of the 4 links", "no link has that hash"},
	} {
		file, good := saved(t, c.file), strings.HasSuffix(c.python, "good")
		wantVerdict(t, verifyCommand{Source: file, Hash: hash}, good, c.verify)
		if said, passed := python(t, file, hash); said != c.python || passed != good {
			t.Errorf("Python says %q (passed: %t), want %q", said, passed, c.python)
		}
	}

	first, second := list("?limit=3"), list("?cursor=3")
	if said, _ := python(t, saved(t, first), saved(t, second), hash); said != "5 links are good" {
		t.Errorf("of two pages, Python says %q", said)
	}
	for _, file := range []string{first + second, list("?order=desc"), gjson.Get(proofs, "items").Raw} {
		wantVerdict(t, verifyCommand{Source: saved(t, file), Hash: hash}, true, "Links: 5.")
	}
	wantVerdict(t, verifyCommand{Source: saved(t, first)}, true, "Links: 3.", "has a next page")
}
