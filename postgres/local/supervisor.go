package local

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	supervisorName = "embedded-postgres"
	noSupervisor   = "The program " + supervisorName + " is not beside this one, so a copy from github.com/fergusstrange/embedded-postgres is used.\n" +
		"To need no download, install both with: go install ./cmd/roundkeeper tool"
)

// findSupervisor returns the path of the library's supervisor program. A release
// or an installation has it beside the binary, and a checkout has it as a Go tool.
//
// If there is none the path is empty, and the library downloads the program.
func findSupervisor(ctx context.Context) string {
	if path := os.Getenv("EP_SUPERVISOR"); path != "" { // the library's own setting
		return path
	}
	if path, err := besideExecutable(supervisorName); err == nil {
		return path
	}
	if path, err := exec.LookPath(supervisorName); err == nil {
		return path
	}
	tool := exec.CommandContext(ctx, "go", "tool", "-n", supervisorName)
	tool.Env = append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	if path, err := tool.Output(); err == nil {
		return strings.TrimSpace(string(path))
	}
	return ""
}

func besideExecutable(name string) (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	if self, err = filepath.EvalSymlinks(self); err != nil {
		return "", err
	}
	return exec.LookPath(filepath.Join(filepath.Dir(self), name))
}
