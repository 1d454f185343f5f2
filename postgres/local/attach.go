package local

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// Attach returns the connection string of the server that another process is
// running on a data folder, as [ErrInUse] tells.
func Attach(dataDir string) (string, error) {
	cluster := (&folder{path: dataDir}).cluster()
	password, err := os.ReadFile(cluster + ".password")
	if err != nil {
		return "", fmt.Errorf("read the password of %s: %w", cluster, err)
	}
	// Postgres documents this file's fourth line as its port.
	const portLine = 3
	lock, err := os.ReadFile(filepath.Join(cluster, "postmaster.pid"))
	lines := strings.Split(string(lock), "\n")
	if err != nil || len(lines) <= portLine {
		return "", fmt.Errorf("no Postgres is running on %s", cluster)
	}
	address := url.URL{
		Scheme: "postgresql", User: url.UserPassword(role, strings.TrimSpace(string(password))),
		Host: net.JoinHostPort("127.0.0.1", strings.TrimSpace(lines[portLine])), Path: "/postgres", RawQuery: "sslmode=disable",
	}
	return address.String(), nil
}
