package local

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
	"github.com/gofrs/flock"
)

// DefaultDataDir is the user's usual place for a program's data. For root it is
// /var/lib/roundkeeper, since Postgres won't run as root and can't enter his home.
func DefaultDataDir() (string, error) {
	const name = "roundkeeper"
	if isRoot() {
		return filepath.Join("/var/lib", name), nil
	}
	if xdg := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(xdg) {
		return filepath.Join(xdg, name), nil
	}
	base, below := os.UserHomeDir, ".local/share"
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		base, below = os.UserConfigDir, ""
	}
	dir, err := base()
	if err != nil {
		return "", fmt.Errorf("find a data folder: %w", err)
	}
	return filepath.Join(dir, below, name), nil
}

// IsNew reports whether [Start] would have to make a database in a data folder.
func IsNew(dataDir string) bool {
	major, err := clusterMajor((&folder{path: dataDir}).cluster())
	return err == nil && major == 0
}

func isRoot() bool { return os.Geteuid() == 0 }

// folder is a data folder that this process has locked. It holds:
//
//	postgres/            the cluster
//	postgres.password    the role's password
//	postgres.lock        locked while an owner lives
//	postgres.run/        the log and other scratch files of this run
//	postgres.download/   Postgres itself, if none was installed
type folder struct {
	path      string
	throwaway bool
	lock      *flock.Flock
	// major is the version of the cluster; 0 if it is yet to be made.
	major int
}

func (f *folder) cluster() string   { return filepath.Join(f.path, "postgres") }
func (f *folder) scratch() string   { return f.cluster() + ".run" }
func (f *folder) downloads() string { return f.cluster() + ".download" }

func openFolder(path string) (*folder, error) {
	f := &folder{throwaway: path == ""}
	var err error
	if f.path, err = makeFolder(path); err != nil {
		return nil, fmt.Errorf("make the data folder: %w", err)
	}
	f.lock = flock.New(f.cluster() + ".lock")
	switch locked, err := f.lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("lock the data folder: %w", err)
	case !locked:
		return nil, fmt.Errorf("%w: %s; stop that process, or choose another folder", ErrInUse, f.path)
	}
	if f.major, err = clusterMajor(f.cluster()); err != nil {
		return nil, errors.Join(err, f.release())
	}
	return f, nil
}

// makeFolder returns the absolute path of a folder that exists, which is a
// temporary one if path is empty.
func makeFolder(path string) (string, error) {
	var err error
	if path == "" {
		parent := ""
		if isRoot() {
			parent = "/tmp" // Root's own TMPDIR may be closed to others.
		}
		if path, err = os.MkdirTemp(parent, "roundkeeper-"); err != nil {
			return "", err
		}
	}
	mode := fs.FileMode(0o700)
	if isRoot() {
		mode = 0o711 // Postgres's account must pass through.
	}
	if err := os.MkdirAll(path, mode); err != nil {
		return "", err
	}
	// Opening up an empty folder, such as one from mktemp, exposes nothing.
	if entries, err := os.ReadDir(path); isRoot() && err == nil && len(entries) == 0 {
		if err := os.Chmod(path, mode); err != nil {
			return "", err
		}
	}
	return filepath.Abs(path)
}

func clusterMajor(cluster string) (int, error) {
	if _, err := os.Lstat(cluster); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	text, err := os.ReadFile(filepath.Join(cluster, "PG_VERSION"))
	if err != nil {
		return 0, fmt.Errorf("%s is not a Postgres cluster that this user can read: %w", cluster, err)
	}
	major, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || major <= 0 {
		return 0, fmt.Errorf("%w: %s is marked %q", ErrVersion, cluster, text)
	}
	return major, nil
}

// storage tells the library to keep a cluster at the given path.
func (f *folder) storage(cluster string) embedded.Storage {
	storage := embedded.Storage{WorkDir: f.scratch(), DataDir: cluster}
	if !f.throwaway { // Throwaways share the user's cache.
		storage.CacheDir = f.downloads()
	}
	return storage
}

// password reads the cluster's password, or makes one for a new cluster.
func (f *folder) password() (string, error) {
	path := f.cluster() + ".password"
	if f.major != 0 {
		text, err := os.ReadFile(path)
		if err != nil {
			return "", fmt.Errorf("read the password of %s: %w", f.cluster(), err)
		}
		return strings.TrimSpace(string(text)), nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return "", err
	}
	password := rand.Text()
	_, err = fmt.Fprintln(file, password)
	return password, errors.Join(err, file.Sync(), file.Close())
}

func (f *folder) resetScratch() error {
	if err := os.RemoveAll(f.scratch()); err != nil {
		return err
	}
	return os.Mkdir(f.scratch(), 0o711) //nolint:gosec // Postgres's account must pass through.
}

// flush makes the folder's list of names survive a power cut.
func (f *folder) flush() error {
	if runtime.GOOS == "windows" { // It has no such call for a folder.
		return nil
	}
	dir, err := os.Open(f.path)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}

// release unlocks the folder, and deletes a throwaway.
func (f *folder) release() error {
	err := f.lock.Unlock()
	if f.throwaway {
		return errors.Join(err, os.RemoveAll(f.path))
	}
	return err
}
