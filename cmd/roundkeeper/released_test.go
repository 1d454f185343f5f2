package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// commandLine lists each command, argument and flag, with all that a script may rely on.
func commandLine() (lines []string) {
	for _, command := range kong.Must(&commands{}).Model.Children {
		var required []string
		for _, flag := range command.Flags {
			if flag.Required {
				required = append(required, "--"+flag.Name)
			}
			lines = append(lines, fmt.Sprintf("%s --%s %v env=%s default=%s",
				command.Name, flag.Name, flag.Target.Type(), strings.Join(flag.Envs, ","), flag.Default))
		}
		for i, arg := range command.Positional {
			if arg.Required {
				required = append(required, fmt.Sprintf("%d:%v", i+1, arg.Target.Type()))
			}
		}
		lines = append(lines, fmt.Sprintf("%s requires %v", command.Name, required))
	}
	return lines
}

func TestTheReleasedFlagsAndVariablesRemain(t *testing.T) {
	t.Parallel()
	released, err := os.ReadFile("testdata/released/command-line.txt")
	if err != nil {
		t.Fatal(err)
	}
	today := commandLine()
	for line := range strings.SplitSeq(strings.TrimSpace(string(released)), "\n") {
		if !slices.Contains(today, line) {
			t.Errorf("the release had %q", line)
		}
	}
}
