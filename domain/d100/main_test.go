package d100_test

import (
	"flag"
	"runtime/debug"
	"testing"
)

// TestMain spares the collector: millions of short plays keep almost nothing alive.
func TestMain(m *testing.M) {
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() == "" { // a benchmark must pay what a server pays
		debug.SetGCPercent(1000)
	}
	m.Run()
}
