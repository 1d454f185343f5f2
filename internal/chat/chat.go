// Package chat is what is stored about a campaign's Telegram bot: the bot, the
// accounts that are linked to members, and the messages that wait to be sent.
// Package botsetup sets one up, and package bot does the talking.
package chat

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
)

// Codes lists this package's failures.
var Codes domain.Catalogue

// ErrNotReady refuses an invite that could not be opened.
var ErrNotReady = Codes.Add("bot_not_ready", domain.Conflict,
	"The campaign has no Telegram bot that works: the GM must set one up",
	"У кампании нет работающего бота Telegram: его подключает мастер")

// Bot is a campaign's hold on a bot, which other campaigns may share.
type Bot struct {
	_ struct{} `since:"2"`

	// URL is the Bot API's. Token is a credential, and is empty after an import.
	URL, Token string
	CreatedAt  time.Time
	Status
}

// Key is the same for the campaigns that share a bot, and empty with no token. It
// takes in the URL, or one campaign's could lead another's players to a false Telegram.
func (b Bot) Key() string {
	if b.Token == "" {
		return ""
	}
	return Hash(b.URL + " " + b.Token)
}

// StartLink opens a private chat with the bot, and sends it "/start" and the
// payload: up to 64 of Latin letters, digits, _ and -.
func (b Bot) StartLink(payload string) string {
	return "https://t.me/" + b.Username + "?start=" + payload
}

// GroupLink is [Bot.StartLink] for a group, which the user picks and adds the bot to.
func (b Bot) GroupLink(payload string) string {
	return "https://t.me/" + b.Username + "?startgroup=" + payload
}

// Hash is the form in which a random secret is looked up.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// Status is what a bot's poller has last found.
type Status struct {
	// Username is empty until Telegram has answered.
	Username string
	// Problem is why a poll last failed, until all the updates that waited have been taken.
	Problem string
	// Refused is set if the token is bad. The bot then rests until a GM sets it again.
	Refused bool
}

// CutOff is the reason of a deadline that waits while a bot has a [Status.Problem].
const CutOff = "telegram"

// Invite lets whoever holds its code link his account to a member, once.
type Invite struct {
	Campaign, Member domain.ID
	CodeHash         string
	ExpiresAt        time.Time
}

// Link ties a Telegram account to a member. Within a campaign, each has one at most.
type Link struct {
	Campaign, Member domain.ID
	// ID is new with each linking. It names the account where its own id would be told to others.
	ID       domain.ID
	User     int64
	Name     string
	LinkedAt time.Time
	// Blocked is set while the bot may not write to him.
	Blocked bool
	Progress
	// Offer is the last choice that the bot gave him as buttons, in its own form.
	Offer wire.Raw
}

// Progress is how far a member has been kept up with the game.
type Progress struct {
	// Seen is the last seq that has been looked at for him, and 0 asks for a look.
	// Told is the last that a message has taken in.
	Seen, Told int64
	// Asked are the keys of the prompts that he knows of.
	Asked []string
}

// Message waits to be sent. Each chat gets its own in order.
type Message struct {
	ID int64
	// Member is the one on whose account it is sent.
	Campaign, Member domain.ID
	Chat             int64
	// Body is that of the request.
	Body      wire.Raw
	Failures  int
	CreatedAt time.Time
}

// Group is a chat, or a topic of one, to which a campaign has a webhook.
type Group struct {
	Campaign, Webhook domain.ID
	Topic             int64
	Enabled           bool
}

// Changes is what a command writes about the bot, in the order of these fields.
type Changes struct {
	// RemoveBot takes its links, invites and messages with it.
	RemoveBot bool
	Bot       *Bot
	// Unlinked members lose their links, invites and messages.
	Unlinked []domain.ID
	Invites  []Invite
	// Links replace those of their members and accounts, and use up the members' invites.
	Links []Link
	// Offers are links of which only the offer is stored.
	Offers   []Link
	Messages []Message
}

// ErrLeaseLost means that a bot has passed to another server, or no campaign has it.
var ErrLeaseLost = errors.New("the lease on the bot is lost")

// Lease is one server's sole right to poll a bot, and to send its messages.
type Lease struct {
	Bot
	Holder domain.ID
	// Handled is the id of the last update that has been dealt with.
	Handled int64
}

// Store is the store as bots use it. Nothing here changes a campaign's
// stamp, and a key selects among all the campaigns that share that bot.
type Store interface {
	// Bot returns a campaign's bot and its links, or nil if it has none.
	Bot(ctx context.Context, campaign domain.ID) (*Bot, []Link, error)

	// ClaimBots leases the bots that nobody holds, bar the refused.
	ClaimBots(ctx context.Context, term time.Duration) ([]Lease, error)
	// RenewBot makes a lease last for term from now; 0 gives it up.
	RenewBot(ctx context.Context, l Lease, term time.Duration) error
	// RecordPoll stores a lease's Status and Handled.
	RecordPoll(ctx context.Context, l Lease) error

	// BotInvite returns an invite that has not expired, or [domain.ErrNotFound].
	BotInvite(ctx context.Context, key, codeHash string) (Invite, error)
	// LinksOfUser returns an account's links, the oldest first.
	LinksOfUser(ctx context.Context, key string, user int64) ([]Link, error)
	// Groups returns the webhooks to a chat, which may be given by its id or its @name.
	Groups(ctx context.Context, key string, chat int64, name string) ([]Group, error)
	// SetBlocked marks an account's links. Blocking drops its waiting messages, and
	// after unblocking he is told anew what waits for him.
	SetBlocked(ctx context.Context, key string, user int64, blocked bool) error

	// LinksBehind returns those, not blocked, whose campaign has logged something past Seen.
	LinksBehind(ctx context.Context, key string) ([]Link, error)
	// Advance stores a link's new progress with the messages that tell it. It does
	// nothing if the link is gone, or if it or its campaign has moved on.
	Advance(ctx context.Context, l Link, to Progress, messages []Message) error

	// NextMessages returns the first of each chat, unless it is put off.
	NextMessages(ctx context.Context, key string) ([]Message, error)
	// PutOff stores a message's Failures, and holds its chat back for a while.
	PutOff(ctx context.Context, m Message, pause time.Duration) error
	RemoveMessage(ctx context.Context, m Message) error
}
