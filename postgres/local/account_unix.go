//go:build unix

package local

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"strconv"
	"syscall"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// accountFor returns the account to switch to, which is nil unless this is root.
func accountFor(ctx context.Context, dir *folder) (*account, error) {
	if !isRoot() {
		return nil, nil
	}
	a, err := clusterOwner(dir.cluster())
	if errors.Is(err, os.ErrNotExist) {
		a, err = unprivileged()
	}
	if err != nil {
		return nil, err
	}
	if !a.reaches(ctx, dir.path) {
		return nil, errors.Join(ctx.Err(), fmt.Errorf(
			"%w: Postgres won't run as root, and the account %s may not enter %s or a folder above it; "+
				"choose a folder such as /var/lib/roundkeeper, or run as another user", ErrUnreachable, a.name, dir.path))
	}
	return a, nil
}

// clusterOwner returns the only account as which Postgres will open a cluster.
func clusterOwner(cluster string) (*account, error) {
	var stat syscall.Stat_t
	if err := syscall.Stat(cluster, &stat); err != nil {
		return nil, &os.PathError{Op: "stat", Path: cluster, Err: err}
	}
	if stat.Uid == 0 || stat.Gid == 0 {
		return nil, fmt.Errorf("%w: %s belongs to root, as whom Postgres won't run; give it to another account with chown -R", ErrUnreachable, cluster)
	}
	a := &account{User: embedded.User{UID: stat.Uid, GID: stat.Gid}, name: strconv.FormatUint(uint64(stat.Uid), 10)}
	if u, err := user.LookupId(a.name); err == nil {
		a.name = u.Username
	}
	return a, nil
}

func unprivileged() (*account, error) {
	for _, name := range []string{"postgres", "nobody"} {
		u, err := user.Lookup(name)
		if err != nil {
			continue
		}
		uid, uidErr := strconv.ParseUint(u.Uid, 10, 32)
		gid, gidErr := strconv.ParseUint(u.Gid, 10, 32)
		if uidErr == nil && gidErr == nil {
			return &account{User: embedded.User{UID: uint32(uid), GID: uint32(gid)}, name: name}, nil
		}
	}
	return nil, errors.New("there is no account postgres or nobody, and Postgres won't run as root; run as another user")
}

// reaches reports whether the account may enter a folder. Trying it takes
// groups, access lists and symbolic links into account.
func (a *account) reaches(ctx context.Context, dir string) bool {
	try := exec.CommandContext(ctx, "/bin/sh", "-c", ":")
	try.Dir = dir
	try.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: a.UID, Gid: a.GID}}
	return try.Run() == nil
}

// shareNewFiles lets the account use what root creates for it, whatever root's
// umask, until restore is called.
func shareNewFiles() (restore func()) {
	if !isRoot() {
		return func() {}
	}
	old := syscall.Umask(0o022)
	return func() { syscall.Umask(old) }
}
