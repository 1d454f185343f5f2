package webhook

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"roundkeeper/api/render"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/outbound"
	"roundkeeper/internal/telegram"
)

// service is how to speak to one kind of destination.
type service struct {
	format render.Format
	// reserved is the room that write needs in each message.
	reserved int
	// ceiling is the limit on a message that nobody can raise, if there is one.
	ceiling int
	write   func(parcel) (letter, error)
	judge   func(answer) verdict
}

var services = map[campaign.WebhookKind]service{
	campaign.Standard:  {write: writeStandard, judge: func(a answer) verdict { return a.verdict() }},
	campaign.Discourse: {format: render.Discourse, reserved: 50, write: writeDiscourse, judge: judgeDiscourse},
	campaign.XenForo:   {format: render.XenForo, write: writeXenForo, judge: judgeXenForo},
	campaign.Discord:   {format: render.Discord, ceiling: discordLimit, write: writeDiscord, judge: judgeDiscord},
	campaign.Telegram:  {format: render.Telegram, ceiling: telegram.MaxText, write: writeTelegram, judge: judgeTelegram},
}

// decode reads what it can of a service's JSON. A field that it cannot read
// stays zero, and the status then speaks for itself.
func decode[T any](a answer) (said T) {
	_ = wire.Unmarshal(a.body, &said)
	return said
}

// fromAPI refuses a success that came from a web page, such as a log-in form,
// since nothing was posted then.
func (a answer) fromAPI(v verdict) verdict {
	if v.outcome == campaign.AttemptDelivered && len(a.body) > 0 && wire.Raw(a.body).Kind() != '{' {
		v.outcome, v.problem = campaign.AttemptFailed, "the answer is not JSON, so the URL does not lead to the API"
	}
	return v
}

// goneOn makes some statuses final.
func (v verdict) goneOn(statuses ...int) verdict {
	return v.goneIf(slices.Contains(statuses, v.status))
}

// goneIf makes a refusal final: one that no retry can mend, but only a person.
func (v verdict) goneIf(final bool) verdict {
	if final && v.outcome == campaign.AttemptFailed {
		v.outcome = campaign.AttemptGone
	}
	return v
}

var numberInWords = regexp.MustCompile(`\d+(?:[ ,.\x{a0}]\d{3})*`)

// firstNumber reads the first number in a sentence, however its digits are grouped.
func firstNumber(sentence string) int {
	digits := strings.FieldsFunc(numberInWords.FindString(sentence), func(r rune) bool { return r < '0' || r > '9' })
	n, _ := strconv.Atoi(strings.Join(digits, "")) // with none, it is 0
	return n
}

func writeStandard(p parcel) (letter, error) {
	// An event keeps its id through retries and redeliveries, and across webhooks.
	id := fmt.Sprintf("evt_%x_%d", p.hook.Campaign[:], p.delivery.Last)
	if p.delivery.Kind == campaign.PingDelivery {
		id = "ping_" + hex.EncodeToString(p.delivery.ID[:])
	}
	signer, err := standardwebhooks.NewWebhook(p.hook.Credentials.Secret)
	if err != nil {
		return letter{}, err
	}
	now, body := time.Now(), []byte(p.text())
	signature, err := signer.Sign(id, now, body)
	return letter{body: body, header: map[string]string{
		standardwebhooks.HeaderWebhookID:        id,
		standardwebhooks.HeaderWebhookTimestamp: strconv.FormatInt(now.Unix(), 10),
		standardwebhooks.HeaderWebhookSignature: signature,
	}}, err
}

// writeDiscourse signs each part with a mark of its own, since Discourse refuses
// a post that is very short or the same as a recent one. A retry is the same
// request, which Discourse answers without posting again.
func writeDiscourse(p parcel) (letter, error) {
	post := struct {
		Raw     string `json:"raw"`
		TopicID int64  `json:"topic_id"`
		ReplyTo int64  `json:"reply_to_post_number,omitzero"`
	}{
		Raw:     fmt.Sprintf("%s\n\n<small>Roundkeeper %x/%d</small>", p.text(), p.delivery.ID[12:], p.delivery.Sent+1),
		TopicID: p.hook.Settings.TopicID,
	}
	if p.delivery.Post != nil {
		post.ReplyTo = p.delivery.Post.Number
	}
	return letter{path: "/posts.json", body: wire.Encode(post), header: map[string]string{
		"Api-Key": p.hook.Credentials.APIKey, "Api-Username": p.hook.Settings.APIUsername, "Accept": "application/json",
	}}, nil
}

// Discourse's refusals of a post have no code, and are worded in the language of
// the bot's account.
var (
	justPosted  = regexp.MustCompile(`too similar to what you recently posted|слишком похоже на уже опубликованное`)
	topicClosed = regexp.MustCompile(`closed or deleted|закрыта или удалена`)
	postTooLong = regexp.MustCompile(`(?:is limited to|is too long|не может быть длиннее).*`)
)

func judgeDiscourse(a answer) verdict {
	said := decode[struct {
		Errors []string `json:"errors"`
		Type   string   `json:"error_type"`
		Extras struct {
			WaitSeconds float64 `json:"wait_seconds"`
		} `json:"extras"`
	}](a)
	// Only this very part can be so like it, so an earlier attempt did arrive.
	if a.status == http.StatusUnprocessableEntity && len(said.Errors) == 1 && justPosted.MatchString(said.Errors[0]) {
		return verdict{outcome: campaign.AttemptDelivered, status: a.status}
	}
	v := a.fromAPI(a.verdict(said.Errors...)).askedToWait(seconds(said.Extras.WaitSeconds))
	v.limit = firstNumber(postTooLong.FindString(v.problem))
	return v.goneOn(http.StatusNotFound).goneIf(said.Type == "invalid_access" || topicClosed.MatchString(v.problem))
}

func writeXenForo(p parcel) (letter, error) {
	form := url.Values{"thread_id": {p.hook.Settings.Thread()}, "message": {p.text()}}
	header := map[string]string{"Content-Type": "application/x-www-form-urlencoded", "XF-Api-Key": p.hook.Credentials.APIKey}
	if user := p.hook.Settings.APIUser; user != 0 {
		header["XF-Api-User"] = strconv.FormatInt(user, 10)
	}
	return letter{path: "/api/posts/", header: header, body: []byte(form.Encode())}, nil
}

func judgeXenForo(a answer) verdict {
	said := decode[struct {
		Errors []struct {
			Code    string `json:"code"`
			Message string `json:"message"`
		} `json:"errors"`
	}](a)
	var explanations []string
	limit := 0
	for _, e := range said.Errors {
		explanations = append(explanations, e.Message+" ("+e.Code+")")
		if strings.Contains(e.Code, "no_more_than_x_characters") {
			limit = firstNumber(e.Message)
		}
	}
	v := a.fromAPI(a.verdict(explanations...))
	if v.limit = limit; len(said.Errors) > 0 { // a firewall's 403 has none, and may pass
		v = v.goneOn(http.StatusUnauthorized, http.StatusForbidden)
	}
	return v.goneOn(http.StatusNotFound)
}

const (
	discordLimit = 2000
	// suppressEmbeds is the flag that keeps Discord from unfolding every link.
	suppressEmbeds = 1 << 2
)

// discordVersion matches the start of a webhook's path. With no version in it, as
// Discord hands it out, or with an old one, waits are given in milliseconds.
var discordVersion = regexp.MustCompile(`/api(?:/v\d)?/webhooks/`)

// discordDeadEnds are the codes of an unknown channel, a locked thread, and a
// forum channel with no thread given.
var discordDeadEnds = []int{10003, 160005, 220001}

func writeDiscord(p parcel) (letter, error) {
	type mentions struct {
		Parse []string `json:"parse"`
	}
	message := struct {
		Content string `json:"content"`
		// With nothing to parse, nobody is pinged.
		AllowedMentions mentions `json:"allowed_mentions"`
		Flags           int      `json:"flags"`
	}{Content: p.text(), Flags: suppressEmbeds}
	// Without wait, Discord answers before it knows whether the message is saved.
	query := url.Values{"wait": {"true"}}
	if thread := p.hook.Settings.Thread(); thread != "" {
		query.Set("thread_id", thread)
	}
	return letter{
		url: discordVersion.ReplaceAllLiteralString(p.hook.URL(), "/api/v10/webhooks/"), query: query,
		body: wire.Encode(message), header: map[string]string{"User-Agent": "DiscordBot (" + p.sender + ", 1)"},
	}, nil
}

func judgeDiscord(a answer) verdict {
	said := decode[struct {
		Code       int      `json:"code"`
		Message    string   `json:"message"`
		RetryAfter float64  `json:"retry_after"`
		Errors     wire.Raw `json:"errors"`
	}](a)
	v := a.fromAPI(a.verdict(said.Message)).askedToWait(seconds(said.RetryAfter))
	if a.header.Get("X-RateLimit-Remaining") == "0" {
		v = v.askedToWait(outbound.RetryAfter(a.header.Get("X-RateLimit-Reset-After")))
	}
	if strings.Contains(string(said.Errors), "BASE_TYPE_MAX_LENGTH") {
		v.limit = discordLimit
	}
	// The token is part of the URL, so one that is refused will never work.
	return v.goneOn(http.StatusNotFound, http.StatusUnauthorized).goneIf(slices.Contains(discordDeadEnds, said.Code))
}

func writeTelegram(p parcel) (letter, error) {
	body, err := json.Marshal(telegram.HTML(json.RawMessage(p.hook.Settings.ChatID), p.hook.Settings.MessageThreadID, p.text()))
	return letter{path: telegram.Path(p.hook.Credentials.BotToken, "sendMessage"), body: body}, err
}

func judgeTelegram(a answer) verdict {
	said := decode[telegram.RefusalError](a)
	a.status = cmp.Or(said.Code, a.status)
	v := a.fromAPI(a.verdict(said.Description)).askedToWait(said.Wait())
	if v.newChat = said.Parameters.MovedTo; said.TooLong() {
		v.limit = telegram.MaxText
	}
	return v.goneOn(http.StatusForbidden).goneIf(said.BadToken() || said.ChatClosed())
}
