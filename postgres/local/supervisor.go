package local

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
)

const (
	supervisorName   = "embedded-postgres"
	supervisorModule = "github.com/fergusstrange/embedded-postgres/v2"
)

// findSupervisor returns the path of the library's supervisor program. A release
// has it beside the binary, and a checkout has it as a Go tool. A binary that
// was installed alone builds it in scratch, from the module cache.
//
// If all that fails the path is empty, and the library downloads the program.
func findSupervisor(ctx context.Context, scratch string) (string, error) {
	if path, err := besideExecutable(supervisorName); err == nil {
		return path, nil
	}
	if path, err := exec.LookPath(supervisorName); err == nil {
		return path, nil
	}
	if path, err := runGo(ctx, "", "tool", "-n", supervisorName); err == nil {
		return path, nil
	}
	if path, err := buildSupervisor(ctx, scratch); err == nil {
		return path, nil
	}
	return "", ctx.Err()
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

// buildSupervisor needs no network: the module has no dependencies, and
// building this program left its source in the cache.
func buildSupervisor(ctx context.Context, dir string) (string, error) {
	version, err := moduleVersion(supervisorModule)
	if err != nil {
		return "", err
	}
	cache, err := runGo(ctx, dir, "env", "GOMODCACHE")
	if err != nil {
		return "", err
	}
	source := filepath.Join(cache, supervisorModule+"@"+version)
	if _, err := runGo(ctx, source, "build", "-buildvcs=false", "-o", dir, "./cmd/"+supervisorName); err != nil {
		return "", err
	}
	return exec.LookPath(filepath.Join(dir, supervisorName))
}

func moduleVersion(path string) (string, error) {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "", errors.New("the program has no build information")
	}
	for _, module := range info.Deps {
		if module.Path == path {
			return module.Version, nil
		}
	}
	return "", fmt.Errorf("the program does not list %s", path)
}

// runGo runs the go command offline in dir, and returns what it printed.
func runGo(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}
