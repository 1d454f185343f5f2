//go:build unix

package local_test

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"roundkeeper/postgres/local"
)

const nobody = 65534

// owner is a running testdata/owner.
type owner struct {
	*exec.Cmd
	url    string
	input  io.Closer
	output *bufio.Scanner
}

// install builds programs into a folder away from the checkout.
func install(t *testing.T, packages ...string) string {
	t.Helper()
	bin := openDir(t)
	if out, err := exec.Command("go", append([]string{"build", "-buildvcs=false", "-o", bin}, packages...)...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return bin
}

// startOwner runs the program in a process group of its own, as a shell would,
// behind a proxy that fails the test if anything is downloaded.
func startOwner(t *testing.T, bin, dataDir string, as *syscall.Credential) *owner {
	t.Helper()
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("the owner tried to download from %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	cmd := exec.Command(filepath.Join(bin, "owner"), dataDir)
	cmd.Dir, cmd.Stderr = "/", os.Stderr
	cmd.Env = append(os.Environ(), "HTTPS_PROXY="+proxy.URL)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: as}
	input, err := cmd.StdinPipe()
	check(t, err)
	output, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	o := &owner{Cmd: cmd, input: input, output: bufio.NewScanner(output)}
	t.Cleanup(func() { _ = o.stop() })
	if !o.output.Scan() {
		t.Fatal("the owner did not start")
	}
	o.url = o.output.Text()
	return o
}

func (o *owner) stop() error {
	o.input.Close()
	return o.Wait()
}

// giveAway hands a folder to an unprivileged account, and returns that account.
// For anyone but root there is nothing to do.
func giveAway(t *testing.T, dir string) *syscall.Credential {
	t.Helper()
	if os.Geteuid() != 0 {
		return nil
	}
	check(t, os.Chown(dir, nobody, nobody))
	return &syscall.Credential{Uid: nobody, Gid: nobody}
}

func waitFor(ctx context.Context, path string) {
	for ctx.Err() == nil {
		if _, err := os.Stat(path); err == nil {
			return
		}
		time.Sleep(time.Millisecond)
	}
}

func TestAProgramInstalledAloneSaysWhatItLacks(t *testing.T) {
	t.Parallel()
	offline := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(offline.Close)
	cmd := exec.Command(filepath.Join(install(t, "./testdata/owner"), "owner"), openDir(t))
	postgres, _, _ := strings.Cut(os.Getenv("PATH"), string(os.PathListSeparator))
	cmd.Dir, cmd.Env = "/", []string{"PATH=" + postgres, "HTTPS_PROXY=" + offline.URL}
	if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), "go install ./cmd/roundkeeper tool") {
		t.Errorf("with no network, got %v and %q; want a failure that says how to install the supervisor", err, out)
	}
}

// These tests share one cluster, which an unprivileged owner makes.
func TestAReleaseSurvivesItsOwnersSignals(t *testing.T) {
	t.Parallel()
	bin, dir := install(t, "./testdata/owner", "tool"), openDir(t)
	as := giveAway(t, dir)

	t.Run("Ctrl-C leaves the server up for the owner to drain", func(t *testing.T) {
		o := startOwner(t, bin, dir, as)
		check(t, syscall.Kill(-o.Process.Pid, syscall.SIGINT))
		if !o.output.Scan() {
			t.Fatal("the owner died")
		}
		query(t, o.url, "SELECT pg_sleep(0.2); CREATE TABLE notes (note text)")
		check(t, o.stop())
	})

	t.Run("a killed owner loses no commit", func(t *testing.T) {
		o := startOwner(t, bin, dir, as)
		query(t, o.url, "INSERT INTO notes VALUES ('owner')")
		check(t, o.Process.Kill())
		_ = o.Wait()
		expect(t, startOwner(t, bin, dir, as).url, "SELECT count(*) FROM notes", "1")
	})

	t.Run("a server whose supervisor was killed too is stopped", func(t *testing.T) {
		o := startOwner(t, bin, dir, as)
		query(t, o.url, "INSERT INTO notes VALUES ('supervisor')")
		supervisor := parentOf(t, postmaster(t, filepath.Join(dir, "postgres")))
		check(t, syscall.Kill(o.Process.Pid, syscall.SIGSTOP)) // It must not tidy up in between.
		check(t, syscall.Kill(supervisor, syscall.SIGKILL))
		check(t, o.Process.Kill())
		_ = o.Wait()
		expect(t, startOwner(t, bin, dir, as).url, "SELECT count(*) FROM notes", "2")
	})

	t.Run("root runs a cluster as the account that made it", func(t *testing.T) {
		expect(t, start(t, local.Config{DataDir: dir}).URL(), "SELECT count(*) FROM notes", "2")
	})
}

func parentOf(t *testing.T, pid int) int {
	t.Helper()
	out, err := exec.Command("ps", "-o", "ppid=", "-p", strconv.Itoa(pid)).Output()
	check(t, err)
	parent, err := strconv.Atoi(strings.TrimSpace(string(out)))
	check(t, err)
	if parent <= 1 {
		t.Fatalf("process %d has no supervisor", pid)
	}
	return parent
}
