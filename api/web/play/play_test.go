package play_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"roundkeeper/api/web/play"
	"roundkeeper/postgres/pgtest"
)

func fetch(t *testing.T, path, etag string) *httptest.ResponseRecorder {
	t.Helper()
	w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
	r.Header.Set("If-None-Match", etag)
	play.Handler().ServeHTTP(w, r)
	return w
}

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestFilesComeUnderAStrictPolicyAndAreRevalidated(t *testing.T) {
	for path, mediaType := range map[string]string{
		"/play":             "text/html; charset=utf-8",
		"/play/core/api.js": "text/javascript; charset=utf-8",
		"/play/base.css":    "text/css; charset=utf-8",
		"/play/icon.svg":    "image/svg+xml",
	} {
		got := fetch(t, path, "")
		wantEqual(t, path, got.Code, http.StatusOK)
		wantEqual(t, path, got.Header().Get("Content-Type"), mediaType)
		wantEqual(t, path, got.Header().Get("Cache-Control"), "no-cache")
		if policy := got.Header().Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none';") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
		wantEqual(t, path+" again", fetch(t, path, got.Header().Get("ETag")).Code, http.StatusNotModified)
	}
}

func TestOtherPathsLeadToThePageOrNowhere(t *testing.T) {
	wantEqual(t, "a trailing slash", fetch(t, "/play/", "").Header().Get("Location"), "../play")
	for _, path := range []string{"/play/core", "/play/core/", "/play/nothing.js", "/play/../play.go"} {
		wantEqual(t, path, fetch(t, path, "").Code, http.StatusNotFound)
	}
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
