//go:build client

package client_test

import (
	"os"
	"os/exec"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestAGeneratedClientPlaysARound(t *testing.T) {
	server := apitest.Start(t)
	for _, script := range []string{"build", "play"} {
		cmd := exec.CommandContext(t.Context(), "npm", "run", script)
		cmd.Env = append(os.Environ(), "ROUNDKEEPER_URL="+server.URL, "ROUNDKEEPER_ADMIN_TOKEN="+apitest.AdminToken)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("npm run %s: %v\n%s", script, err, out)
		}
	}
}
