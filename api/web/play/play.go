// Package play serves the table page: a client of the public API that runs
// wholly in the browser. The server knows nothing of it but its files.
//
// The package is kept for compatibility, and is not meant for outside use.
package play

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
	"strings"
	"time"
)

// Path is the page's address. Its other files lie below it.
const Path = "/play"

// policy allows the page's own files and its own server, and nothing inline.
// Trusted Types make the browser refuse to parse any string as HTML.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

//go:embed static
var files embed.FS

// mediaTypes are stated, since the system's own table may be wrong about scripts.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// Handler serves [Path] and everything below it.
func Handler() http.Handler { return http.HandlerFunc(serve) }

func serve(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, Path)
	switch name {
	case "":
		name = "/index.html"
	case "/", "/index.html":
		// The page's links are relative, as this is, so that a proxy may add a prefix.
		w.Header().Set("Location", ".."+Path)
		w.WriteHeader(http.StatusMovedPermanently)
		return
	}
	body, err := files.ReadFile("static" + name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	h := w.Header()
	h.Set("Content-Type", mediaTypes[path.Ext(name)])
	h.Set("Content-Security-Policy", policy)
	h.Set("Referrer-Policy", "no-referrer")
	// Each file is revalidated, so that an upgrade never mixes old modules with new.
	h.Set("Cache-Control", "no-cache")
	h.Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(body)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}
