//go:build unix

package local

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// fromMirror prepares a download into an empty cache, from a mirror with a password.
func fromMirror(t *testing.T, timeout time.Duration, serve http.HandlerFunc) (*download, *strings.Builder) {
	t.Helper()
	mirror := httptest.NewServer(serve)
	t.Cleanup(mirror.Close)
	said := &strings.Builder{}
	address := strings.Replace(mirror.URL, "//", "//vera:hunter2@", 1) + "/pg/"
	d, err := newDownload(Config{Mirror: address, DownloadTimeout: timeout, Progress: said}, downloadMajor, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return d, said
}

func wantSaid(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) || strings.Contains(text, "hunter2") {
			t.Errorf("want %q, and no password, in:\n%s", phrase, text)
		}
	}
}

func TestAFailedDownloadSaysWhyAndWhatToInstall(t *testing.T) {
	t.Parallel()
	for cause, c := range map[string]struct {
		timeout time.Duration
		serve   http.HandlerFunc
		said    string
	}{
		"HTTP 404": {serve: http.NotFound},
		"SHA-256 mismatch": {said: " of 2.5 MB", serve: func(w http.ResponseWriter, r *http.Request) {
			if _, password, _ := r.BasicAuth(); password != "hunter2" || !strings.HasPrefix(r.URL.Path, "/pg/"+string(embedded.V18)+"/postgresql-") {
				http.NotFound(w, r)
				return
			}
			http.ServeContent(w, r, "", time.Time{}, strings.NewReader(strings.Repeat("x", 2_500_000)))
		}},
		"over 50ms, which --download-timeout": {timeout: 50 * time.Millisecond, serve: func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }},
	} {
		d, said := fromMirror(t, c.timeout, c.serve)
		err := d.ensure(t.Context())
		if err == nil {
			t.Fatalf("want a failure with %q", cause)
		}
		wantSaid(t, err.Error(), cause, "Install Postgres 15 or later", "DATABASE_URL", mirrorVariable)
		wantSaid(t, said.String(), "Downloading Postgres 18 from http://vera:", c.said)
	}
}

func TestADownloadCanBeInterrupted(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	d, _ := fromMirror(t, 0, func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	})
	if err := d.ensure(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it cancelled", err)
	}
}

// release makes a folder that passes for a Postgres, whose programs all run one script.
// No mirror of a test's making could serve it, since the checksums are pinned.
func release(t *testing.T, script string) embedded.BinaryProvider {
	t.Helper()
	bin := filepath.Join(t.TempDir(), "bin")
	err := os.Mkdir(bin, 0o700)
	for _, name := range programs {
		err = errors.Join(err, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700))
	}
	if err != nil {
		t.Fatal(err)
	}
	return embedded.LocalProvider(filepath.Dir(bin))
}

func TestADownloadIsTriedBeforeItIsUsed(t *testing.T) {
	d, said := fromMirror(t, 0, http.NotFound)
	d.fetch = release(t, "echo 'version GLIBC_2.36 not found' >&2; exit 1")
	err := d.ensure(t.Context())
	if err == nil {
		t.Fatal("a Postgres that does not run was accepted")
	}
	wantSaid(t, err.Error(), "GLIBC_2.36 not found", "needs glibc 2.36", "Install Postgres 15 or later")

	said.Reset()
	d.cached = release(t, "echo 'postgres (PostgreSQL) 18.6'")
	if err := d.ensure(t.Context()); err != nil || said.Len() > 0 {
		t.Errorf("with one in the cache, got %v and %q; want silence", err, said)
	}
}

func TestAMirrorMustBeAnAddress(t *testing.T) {
	t.Setenv(mirrorVariable, "vera:hunter2@mirror")
	_, err := newDownload(Config{}, downloadMajor, t.TempDir())
	if err == nil {
		t.Fatal("it was accepted")
	}
	wantSaid(t, err.Error(), "must look like")
}
