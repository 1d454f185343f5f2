package api

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
)

// codes lists the failures of HTTP itself.
var codes domain.Catalogue

var (
	errMethod = codes.Add("method_not_allowed", domain.Unsupported,
		"This address does not take {1}", "Этот адрес не принимает метод {1}")
	errTooLarge = codes.Add("body_too_large", domain.TooLarge,
		"The body is over the limit of {1} bytes", "Тело запроса больше предела в {1} байт")
	errCutOff = codes.Add("body_cut_off", domain.Malformed,
		"The body did not arrive whole, or in time", "Тело запроса пришло не целиком или слишком поздно")
	errNotUTF8 = codes.Add("not_utf8", domain.Malformed,
		"The body is not UTF-8; convert it from windows-1251 or UTF-16 first",
		"Тело запроса не в кодировке UTF-8; перекодируйте его из windows-1251 или UTF-16")
	errBadParam = codes.Add("bad_parameter", domain.Invalid,
		"The parameter {1} is not valid; expected {2}", "Неверный параметр {1}; ожидалось: {2}")
	errBadKey = codes.Add("bad_idempotency_key", domain.Invalid,
		"An Idempotency-Key is text of 1 to {1} bytes", "Idempotency-Key — это текст длиной от 1 до {1} байт")
	errBadHandle = codes.Add("bad_acting_for", domain.Invalid,
		"Acting-For must be a handle in percent-encoded UTF-8", "В Acting-For нужен ник в UTF-8 с процентным кодированием")
	errRateLimited = codes.Add("rate_limited", domain.Throttled,
		"Too many requests: the limit is {1} a minute", "Слишком много запросов: предел — {1} в минуту")
	errDraining = codes.Add("shutting_down", domain.Unavailable,
		"This server is shutting down", "Этот сервер останавливается")
)

var statuses = map[domain.Class]int{
	domain.Internal:        http.StatusInternalServerError,
	domain.Malformed:       http.StatusBadRequest,
	domain.Unauthenticated: http.StatusUnauthorized,
	domain.Forbidden:       http.StatusForbidden,
	domain.NotFound:        http.StatusNotFound,
	domain.Unsupported:     http.StatusMethodNotAllowed,
	domain.Conflict:        http.StatusConflict,
	domain.Stale:           http.StatusPreconditionFailed,
	domain.TooLarge:        http.StatusRequestEntityTooLarge,
	domain.Invalid:         http.StatusUnprocessableEntity,
	domain.Throttled:       http.StatusTooManyRequests,
	domain.Unavailable:     http.StatusServiceUnavailable,
}

// statusClientGone is nginx's, and reaches only the log and the metrics.
const statusClientGone = 499

// Problem is an error response, after RFC 9457.
type Problem struct {
	Type      string       `json:"type" doc:"Always about:blank; use code."`
	Title     string       `json:"title"`
	Status    int          `json:"status"`
	Code      string       `json:"code" doc:"Stable. New ones may appear."`
	Detail    string       `json:"detail" doc:"In Russian or English, by Accept-Language. The game's terms are in the campaign's language."`
	Errors    []FieldError `json:"errors" doc:"Each field at fault."`
	Sides     int          `json:"sides,omitzero" doc:"With dice_needed: the sides of the next die."`
	Purpose   string       `json:"purpose,omitzero" doc:"With dice_needed: what the next die is for."`
	Combatant string       `json:"combatant,omitzero" doc:"With dice_needed in a fight: whose die it is, unless he is hidden."`
}

// FieldError is one field's fault.
type FieldError struct {
	Location string `json:"location" doc:"The field's path, such as body.sheet.health."`
	Message  string `json:"message"`
}

// fail answers with a problem. terms is the language of the caller's campaign, if known.
func (s *Server) fail(w http.ResponseWriter, r *http.Request, err error, terms domain.Lang) {
	if errors.Is(r.Context().Err(), context.Canceled) {
		w.WriteHeader(statusClientGone)
		return
	}
	e, ok := errors.AsType[*domain.Error](err)
	if !ok {
		e = domain.ErrInternal.New()
	}
	if isPage(r) && (e.Code.Class == domain.NotFound || e.Code.Class == domain.Invalid) {
		s.pages().Fail(w, r, e)
		return
	}
	lang := cmp.Or(languageOf(r), domain.English)
	p := problemOf(e, domain.Voice{Lang: lang, Terms: cmp.Or(terms, lang)})

	header := w.Header()
	switch e.Code.Class {
	case domain.Unauthenticated:
		header.Set("WWW-Authenticate", "Bearer")
	case domain.Throttled, domain.Unavailable:
		header.Set("Retry-After", cmp.Or(header.Get("Retry-After"), "1"))
	}
	if p.Status >= http.StatusInternalServerError {
		s.cfg.Log.Error("request failed", "request_id", header.Get(requestIDHeader), "error", err)
	}
	header.Set("Content-Language", string(lang))
	header.Set("Cache-Control", "no-store")
	write(w, p.Status, "application/problem+json", append(wire.Encode(p), '\n'))
}

func problemOf(e *domain.Error, voice domain.Voice) Problem {
	status := statuses[e.Code.Class]
	p := Problem{Type: "about:blank", Title: http.StatusText(status), Status: status, Code: e.Code.ID, Detail: e.Detail(voice)}
	if e.Needed != nil {
		p.Sides, p.Purpose, p.Combatant = e.Needed.Sides, e.Needed.Purpose, e.Needed.Combatant
	}
	for _, f := range e.Fields {
		p.Errors = append(p.Errors, FieldError{Location: locate(f.Location), Message: f.Message.In(voice.Lang)})
	}
	if len(p.Errors) == 0 && (e.Location != "" || e.Code.Class == domain.Invalid) {
		p.Errors = []FieldError{{Location: locate(e.Location), Message: p.Detail}}
	}
	return p
}

// locate puts a location in the body unless it says where else it is.
func locate(location string) string {
	if strings.HasPrefix(location, "header.") || strings.HasPrefix(location, "query.") {
		return location
	}
	return strings.TrimSuffix("body."+domain.Clip(location), ".")
}
