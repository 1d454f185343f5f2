package telegram

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

const (
	// longPoll is how long Telegram may hold getUpdates while it has nothing to tell.
	longPoll = 25 * time.Second
	// maxAnswer has room for a batch of the longest messages, each quoting another.
	maxAnswer = 8 << 20
)

// BatchSize is the most updates that come at once.
const BatchSize = 50

// Client calls the Bot API as one bot. Its errors never hold the token, and are
// a [RefusalError] if Telegram itself gave them.
type Client struct {
	Transport  http.RoundTripper
	URL, Token string
	// Timeout limits a call, beyond the time for which a poll is held.
	Timeout time.Duration
}

// Me returns the bot's own account.
func (c Client) Me(ctx context.Context) (User, error) {
	var me User
	err := c.call(ctx, "getMe", 0, struct{}{}, &me)
	return me, err
}

// Updates returns the oldest that are not confirmed, and with wait, waits a while
// for one. Those below offset are thereby confirmed; Telegram keeps the rest for a
// day. It refuses with 409 if another poller has started, or a webhook is set.
func (c Client) Updates(ctx context.Context, offset int64, wait bool) ([]Update, error) {
	var held time.Duration
	if wait {
		held = longPoll
	}
	request := struct {
		Offset  int64    `json:"offset,omitzero"`
		Limit   int      `json:"limit"`
		Timeout int      `json:"timeout"`
		Kinds   []string `json:"allowed_updates"`
	}{offset, BatchSize, int(held.Seconds()), []string{"message", "edited_message", "callback_query", "my_chat_member"}}
	var batch []json.RawMessage
	err := c.call(ctx, "getUpdates", held, request, &batch)
	updates := make([]Update, len(batch))
	for i, raw := range batch {
		// One that cannot be read keeps only its id, so that it holds no other back.
		if json.Unmarshal(raw, &updates[i]) != nil {
			updates[i] = Update{ID: updates[i].ID}
		}
	}
	return updates, err
}

// Send sends a message. There is no idempotency key, so a retry may send it twice.
func (c Client) Send(ctx context.Context, message Outgoing) error {
	return c.call(ctx, "sendMessage", 0, message, nil)
}

// Acknowledge stops the spinner on a button, and shows its user a note, if there is one.
func (c Client) Acknowledge(ctx context.Context, p Press, note string) error {
	return c.call(ctx, "answerCallbackQuery", 0, struct {
		ID   string `json:"callback_query_id"`
		Text string `json:"text,omitzero"`
	}{p.ID, note}, nil)
}

// RemoveButtons takes them from under one of the bot's messages.
func (c Client) RemoveButtons(ctx context.Context, m Message) error {
	return c.call(ctx, "editMessageReplyMarkup", 0, struct {
		Chat    int64 `json:"chat_id"`
		Message int64 `json:"message_id"`
	}{m.Chat.ID, m.ID}, nil)
}

// MenuItem is a command as clients list it. Its name is Latin.
type MenuItem struct {
	Name        string `json:"command"`
	Description string `json:"description"`
}

// SetMenu lists the bot's commands for users of a language, or with none for all others.
func (c Client) SetMenu(ctx context.Context, language string, items []MenuItem) error {
	return c.call(ctx, "setMyCommands", 0, struct {
		Items    []MenuItem `json:"commands"`
		Language string     `json:"language_code,omitzero"`
	}{items, language}, nil)
}

func (c Client) call(ctx context.Context, method string, held time.Duration, request, result any) error {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout+held)
	defer cancel()
	body, err := json.Marshal(request)
	if err != nil {
		return err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, strings.TrimRight(c.URL, "/")+Path(c.Token, method), bytes.NewReader(body))
	if err != nil {
		return errors.New("the URL cannot be read")
	}
	req.Header.Set("Content-Type", "application/json")
	response, err := c.Transport.RoundTrip(req)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer := struct {
		RefusalError
		OK     bool `json:"ok"`
		Result any  `json:"result"`
	}{Result: result}
	err = json.NewDecoder(io.LimitReader(response.Body, maxAnswer)).Decode(&answer)
	switch {
	case ctx.Err() != nil && err != nil:
		return ctx.Err()
	case err != nil || !answer.OK && answer.Code == 0:
		return fmt.Errorf("%d %s: the answer is not the Bot API's", response.StatusCode, http.StatusText(response.StatusCode))
	case !answer.OK:
		_, key, _ := strings.Cut(c.Token, ":")
		answer.Description = strings.ReplaceAll(answer.Description, cmp.Or(key, c.Token), "…")
		return answer.RefusalError
	}
	return nil
}
