package local

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// A new cluster is made with an installed Postgres of oldestMajor or later, or
// else with a download of downloadMajor.
const (
	oldestMajor   = 15
	downloadMajor = 18
)

// downloadable holds the releases whose checksums the library knows.
var downloadable = map[int]embedded.PostgresVersion{15: embedded.V15, 16: embedded.V16, 17: embedded.V17, 18: embedded.V18}

// usualPlaces are where packages put a Postgres that is not on PATH.
var usualPlaces = []string{
	"/usr/lib/postgresql/*",
	"/usr/pgsql-*",
	"/usr/local/pgsql",
	"/opt/homebrew/opt/postgresql*",
	"/usr/local/opt/postgresql*",
	"/Applications/Postgres.app/Contents/Versions/*",
	`C:\Program Files\PostgreSQL\*`,
}

// programs are those that the library runs.
var programs = []string{"postgres", "initdb", "pg_ctl", "psql", "createdb"}

// installation is one copy of Postgres.
type installation struct {
	// dir holds bin. It is empty for a copy that the library downloads.
	dir   string
	major int
}

// chooseInstallation returns the Postgres that the folder's cluster needs, or
// the newest if there is no cluster yet. One that the account cannot reach, such
// as in root's home, does not count.
func chooseInstallation(ctx context.Context, dir *folder, a *account) (installation, error) {
	for _, i := range installed(ctx) {
		fits := i.major == dir.major || dir.major == 0 && i.major >= oldestMajor
		if fits && (a == nil || a.reaches(ctx, i.dir)) {
			return i, nil
		}
	}
	if err := ctx.Err(); err != nil {
		return installation{}, err
	}
	if dir.major == 0 {
		return installation{major: downloadMajor}, nil
	}
	if _, err := os.Stat(dir.downloads()); err == nil && downloadable[dir.major] != "" {
		return installation{major: dir.major}, nil
	}
	return installation{}, fmt.Errorf("%w: %s was made by Postgres %d; install that version, or choose another folder",
		ErrVersion, dir.cluster(), dir.major)
}

// installed lists the working installations, newest first.
func installed(ctx context.Context) []installation {
	var dirs []string
	if path, err := exec.LookPath("postgres"); err == nil {
		if path, err = filepath.EvalSymlinks(path); err == nil {
			dirs = append(dirs, filepath.Dir(filepath.Dir(path)))
		}
	}
	for _, pattern := range usualPlaces {
		matches, _ := filepath.Glob(pattern) // The patterns are well formed.
		dirs = append(dirs, matches...)
	}
	var found []installation
	for _, dir := range dirs {
		if i, err := inspect(ctx, dir); err == nil {
			found = append(found, i)
		}
	}
	slices.SortStableFunc(found, func(a, b installation) int { return b.major - a.major })
	return found
}

func inspect(ctx context.Context, dir string) (installation, error) {
	i := installation{dir: dir}
	if _, err := embedded.LocalProvider(dir).Acquire(ctx, embedded.BinaryRequest{}); err != nil {
		return i, err
	}
	banner, err := exec.CommandContext(ctx, filepath.Join(dir, "bin", "postgres"), "--version").Output() //nolint:gosec // Running it is the point.
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		return i, fmt.Errorf("%w: %s", err, bytes.TrimSpace(failed.Stderr))
	} else if err != nil {
		return i, err
	}
	_, err = fmt.Sscanf(string(banner), "postgres (PostgreSQL) %d", &i.major)
	return i, err
}

func (i installation) version() embedded.PostgresVersion {
	if i.dir == "" {
		return downloadable[i.major]
	}
	return embedded.PostgresVersion(fmt.Sprintf("%d.0", i.major)) // Only the major is checked.
}

// provider tells the library where the programs are; nil means in its cache of downloads.
//
// To switch accounts the library copies the whole installation, which may be
// all of /usr. So it is given only scripts that launch the programs in place.
func (i installation) provider(a *account, scratch string) (embedded.BinaryProvider, error) {
	if i.dir == "" {
		return nil, nil
	}
	if a == nil {
		return embedded.LocalProvider(i.dir), nil
	}
	launchers := filepath.Join(scratch, "launchers")
	if err := os.MkdirAll(filepath.Join(launchers, "bin"), 0o700); err != nil {
		return nil, err
	}
	for _, name := range programs {
		quoted := strings.ReplaceAll(filepath.Join(i.dir, "bin", name), `'`, `'\''`)
		script := fmt.Appendf(nil, "#!/bin/sh\nexec '%s' \"$@\"\n", quoted)
		if err := os.WriteFile(filepath.Join(launchers, "bin", name), script, 0o755); err != nil { //nolint:gosec // The account must run it.
			return nil, err
		}
	}
	return embedded.LocalProvider(launchers), nil
}
