// Package web serves what needs no token: the pages of rolls and encounters, a
// roll's picture, and the script that shows rolls on a forum. All of it is what
// a spectator may see, in the campaign's language.
//
// The package is kept for compatibility, and is not meant for outside use.
package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"log/slog"
	"net/http"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

var (
	//go:embed templates
	templateFiles embed.FS
	//go:embed page.css
	styles string
	//go:embed embed/common.js
	commonScript string
	//go:embed embed/links.js
	linksScript string
	//go:embed embed/topic.js
	topicScript string
	script      = []byte("(() => {\n\"use strict\";\n" + commonScript + linksScript + topicScript + "})();\n")

	templates = template.Must(template.New("").Funcs(template.FuncMap{
		"styles":    func() template.CSS { return template.CSS(styles) }, //nolint:gosec // our own file
		"oneLine":   render.OneLine,
		"signed":    render.Signed,
		"shortHash": render.ShortHash,
	}).ParseFS(templateFiles, "templates/*.html"))

	// policy lets a page use its one style sheet, and run or load nothing.
	policy = "default-src 'none'; style-src 'sha256-" + digest(styles) + "'; img-src data:; base-uri 'none'; form-action 'none'"
)

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.StdEncoding.EncodeToString(sum[:])
}

// Pages has the handlers. They answer a failure with a page too.
type Pages struct {
	Service *campaign.Service
	Log     *slog.Logger
}

// Script serves embed.js.
func (Pages) Script(w http.ResponseWriter) {
	w.Header().Set("Cache-Control", "public, max-age=3600")
	send(w, http.StatusOK, content{"text/javascript; charset=utf-8", script})
}

// content is a finished body, so that a failure never follows half of one.
type content struct {
	mediaType string
	body      []byte
}

// serve answers with what build makes of a roll, an encounter or a thread, as a
// spectator. No content is 204.
func (p Pages) serve(w http.ResponseWriter, r *http.Request, id domain.ID, build func(*campaign.Session) (content, error)) {
	// The GM may blank a reason or close the links at any time.
	w.Header().Set("Cache-Control", "no-cache")
	var c content
	err := p.Service.ViewPublic(r.Context(), id, "", func(s *campaign.Session) (err error) {
		c, err = build(s)
		return err
	})
	if err != nil {
		p.Fail(w, r, err)
		return
	}
	if c.body == nil {
		send(w, http.StatusNoContent, c)
		return
	}
	send(w, http.StatusOK, c)
}

func send(w http.ResponseWriter, status int, c content) {
	h := w.Header()
	h.Set("Content-Type", c.mediaType)
	h.Set("Content-Security-Policy", policy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("X-Robots-Tag", "noindex")
	h.Set("Access-Control-Allow-Origin", "*")
	w.WriteHeader(status)
	_, _ = w.Write(c.body) // the reader has gone
}

// closedHeader lets embed.js tell a campaign that shows nothing from a forgery.
const closedHeader = "Public-Links"

// Fail answers with the error page. It is the same for what never was and what is
// not public, in both languages, since no campaign has chosen one.
func (p Pages) Fail(w http.ResponseWriter, r *http.Request, err error) {
	status, code := http.StatusInternalServerError, domain.ErrInternal
	switch e, coded := errors.AsType[*domain.Error](err); {
	case coded && e.Code.Class == domain.NotFound:
		status, code = http.StatusNotFound, domain.ErrNotFound
		if errors.Is(err, campaign.ErrNoPublicLinks) {
			w.Header().Set(closedHeader, "off")
			w.Header().Set("Access-Control-Expose-Headers", closedHeader)
		}
	case coded && e.Code.Class == domain.Invalid:
		status, code = http.StatusUnprocessableEntity, domain.ErrNotFound
	case coded && e.Code.Class == domain.Unavailable:
		status, code = http.StatusServiceUnavailable, e.Code
		w.Header().Set("Retry-After", "5")
	case r.Context().Err() == nil:
		p.Log.ErrorContext(r.Context(), "public page failed", "error", err)
	}
	c, err := page("error.html", errorPage{
		frame:   frame{Lang: domain.Russian, Title: code.Message.RU},
		Message: code.Message, Missing: code == domain.ErrNotFound,
	})
	if err != nil {
		http.Error(w, code.Message.EN, status)
		return
	}
	send(w, status, c)
}

type errorPage struct {
	frame
	Message domain.Text
	Missing bool
}

func page(name string, data any) (content, error) {
	var b bytes.Buffer
	if err := templates.ExecuteTemplate(&b, name, data); err != nil {
		return content{}, fmt.Errorf("render %s: %w", name, err)
	}
	return content{"text/html; charset=utf-8", b.Bytes()}, nil
}

// frame is what every page has: a language, and what a link to it shows.
type frame struct {
	Lang                           domain.Lang
	Title, Description, URL, Image string
}

// Say chooses between the two wordings of something.
func (f frame) Say(ru, en string) string { return domain.Text{RU: ru, EN: en}.In(f.Lang) }
