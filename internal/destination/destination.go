// Package destination is a webhook as stored, and knows which settings and keys each
// outside service needs of one, and their defaults. Its types keep the names under
// which package campaign and the API's reference offer them.
package destination

import (
	"cmp"
	"crypto/rand"
	"encoding/base64"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/chat"
)

// Codes lists this package's failures.
var Codes domain.Catalogue

// Failures of settings.
var (
	ErrWebhookField = Codes.Add("webhook_field_unused", domain.Invalid,
		"A {2} webhook takes no {1}", "У вебхука {2} нет поля {1}")
	ErrWebhookValue = Codes.Add("bad_webhook_field", domain.Invalid,
		"The field {1} must look like {2}", "Поле {1} должно выглядеть так: {2}")
	ErrKeyForNewHost = Codes.Add("key_for_new_host", domain.Invalid,
		"To move the webhook to another site, give {1} again", "Чтобы перенести вебхук на другой сайт, укажите {1} заново")
)

// WebhookKind is the service that a webhook speaks to.
type WebhookKind string

// The kinds of webhook.
const (
	Standard  WebhookKind = "standard"
	Discourse WebhookKind = "discourse"
	XenForo   WebhookKind = "xenforo"
	Discord   WebhookKind = "discord"
	Telegram  WebhookKind = "telegram"
)

// MaxWebhooks is the most that a campaign holds.
const MaxWebhooks = 20

// DisabledReason says why a webhook sends nothing. It is empty for one that does.
type DisabledReason string

// The reasons.
const (
	DisabledByGM     DisabledReason = "by_gm"
	DisabledGone     DisabledReason = "gone"    // the destination said that it is no more
	DisabledFailing  DisabledReason = "failing" // nothing has got through for days
	DisabledImported DisabledReason = "imported"
)

// Webhook is a destination for a campaign's public log.
type Webhook struct {
	ID        domain.ID
	Kind      WebhookKind
	Settings  WebhookSettings
	CreatedAt time.Time

	Campaign    domain.ID
	Credentials WebhookCredentials
	Disabled    DisabledReason
	Progress
}

// Progress is how delivery to a webhook stands.
type Progress struct {
	// Through is the last seq that has been dealt with.
	Through int64
	// Revision rises whenever the GM steps in.
	Revision int64
	// Failures counts the attempts that have failed in a row, since FailingSince.
	Failures     int
	FailingSince time.Time
	LastError    string
	// NotBefore is the end of a back-off, or of a pause that the destination wants.
	NotBefore time.Time
}

// Imported returns the webhook as an import stores it: disabled, with no
// credentials, and at the end of a log that stops at lastSeq. Its settings are
// checked when the GM enables it.
func (w Webhook) Imported(lastSeq int64) Webhook {
	return Webhook{
		ID: w.ID, Kind: w.Kind, Settings: w.Settings, CreatedAt: w.CreatedAt,
		Disabled: DisabledImported, Progress: Progress{Through: lastSeq},
	}
}

// URL is where the webhook sends. It may be a credential.
func (w Webhook) URL() string { return cmp.Or(w.Credentials.URL, w.Settings.URL) }

// WebhookChange is all that the GM can change about a webhook.
type WebhookChange struct {
	WebhookSettings
	WebhookKeys
	Enabled *bool `json:"enabled,omitzero" doc:"True unless given. A webhook that is enabled again goes on from where it stopped."`
}

// WebhookSettings say where and how a webhook sends. They hold no credential.
type WebhookSettings struct {
	URL             string    `json:"url,omitzero" maxLength:"2000" doc:"standard: your endpoint. discourse, xenforo: the forum's front page. discord: the webhook's URL, which is never shown again. telegram: the Bot API, https://api.telegram.org unless given."`
	APIUsername     string    `json:"api_username,omitzero" maxLength:"200" doc:"discourse: the account that posts."`
	APIUser         int64     `json:"api_user,omitzero" minimum:"1" maximum:"4294967295" doc:"xenforo: the id of the account that posts, with a super-user key."`
	TopicID         int64     `json:"topic_id,omitzero" minimum:"1" maximum:"4294967295" doc:"discourse."`
	ThreadID        wire.Raw  `json:"thread_id,omitzero" doc:"xenforo, and optionally discord: a number, or its digits as a string."`
	ChatID          wire.Raw  `json:"chat_id,omitzero" doc:"telegram: a number, its digits as a string, or a channel's @name."`
	MessageThreadID int64     `json:"message_thread_id,omitzero" minimum:"1" maximum:"4294967295" doc:"telegram: a topic within the chat."`
	MaxChars        int       `json:"max_chars,omitzero" minimum:"200" maximum:"150000" doc:"The longest message. Unless given: discourse 32,000, xenforo 10,000, discord 2,000, telegram 4,096."`
	Style           string    `json:"style,omitzero" since:"2" enum:"full,story" doc:"Of its reports; full unless given. A standard webhook sends events, and takes none."`
	MinInterval     *Interval `json:"min_interval,omitzero" doc:"The pause after each message, from 0s to 1h. Unless given: standard 0s, discourse 5s, xenforo 1s, discord 500ms, telegram 3s."`
}

// Thread is ThreadID as text.
func (s WebhookSettings) Thread() string { return unquoted(s.ThreadID) }

// Chat is ChatID as text.
func (s WebhookSettings) Chat() string { return unquoted(s.ChatID) }

func unquoted(id wire.Raw) string { return strings.Trim(string(id), `"`) }

// WebhookKeys are the credentials that have a field of their own.
type WebhookKeys struct {
	Secret        string `json:"secret,omitzero" maxLength:"200" doc:"standard: the signing secret, whsec_ and the base64 of 24 to 64 bytes. A new webhook is given one."`
	APIKey        string `json:"api_key,omitzero" maxLength:"500" doc:"discourse, xenforo."`
	BotToken      string `json:"bot_token,omitzero" maxLength:"500" doc:"telegram."`
	InboundSecret string `json:"inbound_secret,omitzero" maxLength:"500" doc:"discourse: the secret of the forum's own webhook. With it, commands in the topic's posts are run."`
}

// loginField names the key that is sent to the destination, if there is one.
func (k WebhookKeys) loginField() string {
	switch {
	case k.APIKey != "":
		return "api_key"
	case k.BotToken != "":
		return "bot_token"
	}
	return ""
}

// WebhookCredentials are what is never shown, logged or exported.
type WebhookCredentials struct {
	WebhookKeys
	// URL stands in for that of the settings where it is itself the key.
	URL string `json:"url,omitzero"`
}

// Interval is a pause between messages, written like "5s".
type Interval time.Duration

// MarshalText leaves out trailing zero units.
func (i Interval) MarshalText() ([]byte, error) {
	text := time.Duration(i).String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return []byte(text), nil
}

// UnmarshalText accepts anything from no pause to an hour.
func (i *Interval) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(strings.TrimSpace(string(text)))
	if err != nil || parsed < 0 || parsed > time.Hour {
		return wire.ValueError{EN: `expected a time such as "5s", from 0s to 1h`, RU: `нужно время, например "5s", от 0s до 1h`}
	}
	*i = Interval(parsed)
	return nil
}

// service is the fields that one kind of webhook takes, and their defaults.
type service struct {
	required, optional []string
	url                string
	maxChars           int
	interval           time.Duration
}

var services = map[WebhookKind]service{
	Standard: {required: []string{"url", "secret"}},
	Discourse: {
		required: []string{"url", "api_key", "api_username", "topic_id"}, optional: []string{"inbound_secret", "max_chars", "style"},
		maxChars: 32_000, interval: 5 * time.Second,
	},
	XenForo: {
		required: []string{"url", "api_key", "thread_id"}, optional: []string{"api_user", "max_chars", "style"},
		maxChars: 10_000, interval: time.Second,
	},
	Discord: {
		required: []string{"url"}, optional: []string{"thread_id", "max_chars", "style"},
		maxChars: 2000, interval: 500 * time.Millisecond,
	},
	Telegram: {
		required: []string{"bot_token", "chat_id"}, optional: []string{"url", "message_thread_id", "max_chars", "style"},
		url: "https://api.telegram.org", maxChars: 4096, interval: 3 * time.Second,
	},
}

// Apply returns a webhook as a change leaves it, with its service's defaults filled
// in. One that stays as an import left it may lack what the service requires.
func Apply(w Webhook, in WebhookChange) (Webhook, error) {
	if in.Enabled == nil || *in.Enabled {
		w.Disabled = ""
	} else {
		w.Disabled = cmp.Or(w.Disabled, DisabledByGM)
	}
	for _, pasted := range []*string{&in.URL, &in.APIUsername, &in.Secret, &in.APIKey, &in.BotToken} {
		*pasted = strings.TrimSpace(*pasted)
	}
	if err := cmp.Or(in.checkFields(w.Kind, w.Disabled == DisabledImported), in.checkValues()); err != nil {
		return w, err
	}
	service := services[w.Kind]
	in.URL, in.MaxChars = cmp.Or(in.URL, service.url), cmp.Or(in.MaxChars, service.maxChars)
	in.MinInterval = cmp.Or(in.MinInterval, new(Interval(service.interval)))
	w.Settings, w.Credentials = in.WebhookSettings, WebhookCredentials{WebhookKeys: in.WebhookKeys}
	if w.Kind == Discord { // whose URL is itself the key
		w.Settings.URL, w.Credentials.URL = "", in.URL
	}
	return w, nil
}

// Bot holds a bot to what a webhook to Telegram must be. Its token may be missing.
func Bot(url, token string) (chat.Bot, error) {
	in := WebhookChange{WebhookSettings{URL: url}, WebhookKeys{BotToken: token}, new(false)}
	w, err := Apply(Webhook{Kind: Telegram, Disabled: DisabledImported}, in)
	return chat.Bot{URL: strings.TrimRight(w.Settings.URL, "/"), Token: w.Credentials.BotToken}, err
}

func (in WebhookChange) checkFields(kind WebhookKind, partial bool) error {
	service, given := services[kind], wire.Members(wire.Encode(in))
	for _, field := range given {
		if !slices.Contains(slices.Concat(service.required, service.optional, []string{"min_interval", "enabled"}), field) {
			return ErrWebhookField.New(field, kind).At(field)
		}
	}
	for _, field := range service.required {
		if !slices.Contains(given, field) && !partial {
			return domain.ErrRequired.New(field).At(field)
		}
	}
	return nil
}

// CheckMove refuses to send stored keys to another site, unless the patch gives
// them again. Otherwise a key could be read back, by having it sent to a server
// of one's own.
func CheckMove(keys WebhookKeys, from, to string, patch wire.Raw) error {
	if key := keys.loginField(); key != "" && origin(from) != origin(to) && !slices.Contains(wire.Members(patch), key) {
		return ErrKeyForNewHost.New(key).At(key)
	}
	return nil
}

// NewSigningSecret returns a secret for a [Standard] webhook.
func NewSigningSecret() string {
	key := make([]byte, 32)
	rand.Read(key)
	return signingPrefix + base64.StdEncoding.EncodeToString(key)
}

const signingPrefix = "whsec_"

// These go into headers, paths and queries.
var (
	threadPattern   = regexp.MustCompile(`^[1-9]\d{0,19}$`)
	chatPattern     = regexp.MustCompile(`^(-?[1-9]\d{0,17}|@\w{1,64})$`)
	usernamePattern = regexp.MustCompile(`^[^\s\pC]+$`)
	apiKeyPattern   = regexp.MustCompile(`^[!-~]+$`)
	botTokenPattern = regexp.MustCompile(`^[\w:-]+$`)
)

// checkValues never repeats a value, which may be a credential.
func (in WebhookChange) checkValues() error {
	for _, f := range []struct {
		name, value, example string
		valid                func(string) bool
	}{
		{"url", in.URL, "https://example.org/path", func(s string) bool { return origin(s) != "" }},
		{"thread_id", in.Thread(), "42", threadPattern.MatchString},
		{"chat_id", in.Chat(), "-1001234567890, @channel", chatPattern.MatchString},
		{"api_username", in.APIUsername, "dice_bot", usernamePattern.MatchString},
		{"api_key", in.APIKey, "3f9a…", apiKeyPattern.MatchString},
		{"bot_token", in.BotToken, "123456:AbC…", botTokenPattern.MatchString},
		{"secret", in.Secret, "whsec_ + base64(24..64)", isSigningSecret},
	} {
		if f.value != "" && !f.valid(f.value) {
			return ErrWebhookValue.New(f.name, f.example).At(f.name)
		}
	}
	for name, id := range map[string]wire.Raw{"thread_id": in.ThreadID, "chat_id": in.ChatID} {
		if string(id) == `""` {
			return domain.ErrRequired.New(name).At(name)
		}
	}
	return nil
}

func isSigningSecret(secret string) bool {
	encoded, prefixed := strings.CutPrefix(secret, signingPrefix)
	key, err := base64.StdEncoding.DecodeString(encoded)
	return prefixed && err == nil && 24 <= len(key) && len(key) <= 64
}

// origin is the scheme and host of a URL that can be delivered to, or else
// empty. One with a password is refused, since a URL is shown again.
func origin(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.User != nil || u.Scheme != "http" && u.Scheme != "https" {
		return ""
	}
	return u.Scheme + "://" + strings.ToLower(u.Host)
}
