//go:build e2e

package api_test

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

// The guide's shell blocks run as one script. A comment under a command is a
// line that it must print.
func TestTheGuidesCommandsDoWhatItSays(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../docs/guide.md")
	if err != nil {
		t.Fatal(err)
	}
	var script strings.Builder
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllSubmatch(page, -1) {
		script.Write(block[1])
	}
	shell := exec.CommandContext(t.Context(), "bash", "-euo", "pipefail", "-c", script.String())
	shell.Env = []string{"PATH=" + os.Getenv("PATH"), "SERVER=" + apitest.Start(t).URL, "ADMIN=" + apitest.AdminToken}
	out, err := shell.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	printed, promises := strings.Split(string(out), "\n"), regexp.MustCompile(`(?m)^.+\n# (.+)$`).FindAllStringSubmatch(script.String(), -1)
	if len(promises) == 0 {
		t.Fatal("the guide promises no output")
	}
	for _, promise := range promises {
		i := slices.Index(printed, promise[1])
		if i < 0 {
			t.Fatalf("%q was not printed in its place:\n%s", promise[1], out)
		}
		printed = printed[i+1:]
	}
}
