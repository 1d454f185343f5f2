package api

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/language"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
)

const (
	maxBody      = 1 << 20
	maxKeyLength = 255
	// net/http itself takes in the rest of a body up to this size.
	smallBody  = 256 << 10
	lingerTime = 2 * time.Second
)

// exchange is one request and its response.
type exchange struct {
	*Server
	w   http.ResponseWriter
	r   *http.Request
	op  *operation
	req campaign.Request
	// id is the path's {id}, where that is a UUID.
	id    domain.ID
	query url.Values
}

func (s *Server) serve(rt route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		x := &exchange{Server: s, w: w, r: r, op: &rt.operation, req: campaign.Request{Lang: languageOf(r)}}
		err := x.admit()
		if err == nil {
			err = rt.handle(x)
		}
		if err != nil {
			x.refuse(err)
		}
	})
}

// refuse answers with a problem. It then takes in what is left of a large body,
// briefly: many clients read nothing until they have sent everything, and would
// see only a broken connection.
func (x *exchange) refuse(err error) {
	control := http.NewResponseController(x.w)
	linger := (x.r.ContentLength < 0 || x.r.ContentLength > smallBody) && control.EnableFullDuplex() == nil
	if linger {
		x.w.Header().Set("Connection", "close")
	}
	x.fail(x.w, x.r, err, x.req.Caller.Terms)
	if linger && control.Flush() == nil && control.SetReadDeadline(time.Now().Add(lingerTime)) == nil {
		_, _ = io.Copy(io.Discard, x.r.Body)
	}
}

// admit reads all of a request but its body.
func (x *exchange) admit() (err error) {
	if err := x.identify(); err != nil {
		return err
	}
	if strings.Contains(x.op.path, "{id}") && !x.op.under("rulesets") {
		if x.id, err = x.pathID("id"); err != nil {
			return err
		}
	}
	for _, header := range x.r.Header.Values("If-Match") {
		for tag := range strings.SplitSeq(header, ",") {
			// A proxy that compresses the response weakens its tag.
			x.req.IfMatch = append(x.req.IfMatch, strings.Trim(strings.TrimPrefix(strings.TrimSpace(tag), "W/"), `"`))
		}
	}
	return x.readQuery()
}

var languages = language.NewMatcher([]language.Tag{language.English, language.Russian})

// languageOf is empty if the request asks for neither language.
func languageOf(r *http.Request) domain.Lang {
	header := r.Header.Get("Accept-Language")
	if header == "" || len(header) > 1000 {
		return ""
	}
	wanted, _, _ := language.ParseAcceptLanguage(header) // a bad header asks for nothing
	switch _, i, confidence := languages.Match(wanted...); {
	case confidence == language.No:
		return ""
	case i == 1:
		return domain.Russian
	}
	return domain.English
}

// body reads a JSON body, and the idempotency key that goes with it.
func (x *exchange) body() ([]byte, error) {
	if x.r.ContentLength > maxBody {
		return nil, errTooLarge.New(maxBody)
	}
	body, err := io.ReadAll(http.MaxBytesReader(x.w, x.r.Body, maxBody))
	if err != nil {
		return nil, unreadable(err)
	}
	sum := sha256.Sum256(body)
	if err := x.keyed(sum[:]); err != nil {
		return nil, err
	}
	if !utf8.Valid(body) {
		return nil, errNotUTF8.New()
	}
	return bytes.TrimPrefix(body, []byte("\uFEFF")), nil
}

func unreadable(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return errTooLarge.New(tooLarge.Limit)
	}
	return errCutOff.New()
}

// keyed reads the idempotency key, if any, and fingerprints the request.
func (x *exchange) keyed(bodySum []byte) error {
	header := x.r.Header.Get("Idempotency-Key")
	if header == "" {
		return nil
	}
	x.req.Key = strings.TrimSuffix(strings.TrimPrefix(header, `"`), `"`)
	if x.req.Key == "" || len(x.req.Key) > maxKeyLength || !isText(x.req.Key) {
		return errBadKey.New(maxKeyLength).At("header.Idempotency-Key")
	}
	sum := sha256.Sum256(append([]byte(x.r.Method+" "+x.r.URL.RequestURI()+" "+strconv.Quote(x.req.ActingFor)), bodySum...))
	x.req.Fingerprint = sum[:]
	return nil
}

func isText(s string) bool { return utf8.ValidString(s) && !strings.ContainsRune(s, 0) }

// answer encodes a success.
func (x *exchange) answer(out any) campaign.Answer {
	answer := campaign.Answer{Status: x.op.status}
	if answer.Status == http.StatusNoContent {
		return answer
	}
	answer.Body = append(wire.Encode(out), '\n')
	if tagged, ok := out.(interface{ Tag() string }); ok {
		answer.Tag = tagged.Tag()
	}
	_, answer.Confidential = out.(campaign.Credential)
	return answer
}

func (x *exchange) send(answer campaign.Answer) {
	header := x.w.Header()
	header.Set("Cache-Control", "no-store")
	if answer.Tag != "" {
		header.Set("ETag", `"`+answer.Tag+`"`)
	}
	if answer.Replayed {
		header.Set("Idempotent-Replayed", "true")
	}
	if x.isMinimal(answer) {
		header.Set("Preference-Applied", returnMinimal)
	}
	write(x.w, answer.Status, "application/json", answer.Body)
}

// write sends a whole response. If that fails, the client has gone.
func write(w http.ResponseWriter, status int, contentType string, body []byte) {
	if len(body) > 0 {
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	}
	w.WriteHeader(status)
	_, _ = w.Write(body) //nolint:gosec // the content type is set, and sniffing is off
}
