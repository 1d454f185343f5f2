package main

import (
	"os"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func TestTheManualHasEverySetting(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/operating.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string][]string{}
	for line := range strings.Lines(string(manual)) {
		cells := strings.Split(strings.NewReplacer("`", "", " ", "").Replace(line), "|")
		if len(cells) > 4 && strings.HasPrefix(cells[2], "--") && cells[2] != "---" {
			rows[cells[2]] = cells
		}
	}
	for _, flag := range kong.Must(&serveCommand{}, kong.NoDefaultHelp()).Model.Flags {
		name, variable := "--"+flag.Name, strings.Join(flag.Envs, ",")
		if row := rows[name]; row == nil || row[1] != variable || flag.HasDefault && row[3] != flag.Default {
			t.Errorf("want a row for %s with the variable %q and the default %q, got %q", name, variable, flag.Default, row)
		}
		delete(rows, name)
	}
	for name := range rows {
		t.Errorf("serve has no flag %s", name)
	}
}
