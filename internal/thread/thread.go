// Package thread holds what is stored about a forum topic that a campaign
// follows, and about the posts that were read in it. Package forum does the
// reading, and package follow acts on it.
package thread

import (
	"time"

	"roundkeeper/domain"
)

// MaxPerCampaign is how many threads a campaign holds.
const MaxPerCampaign = 20

// Kind is the engine that a forum runs on.
type Kind string

// The kinds of forum. MyBB is the hosting mybb.ru with rusff and rolka, and not
// the engine of that name.
const (
	MyBB      Kind = "mybb"
	PhpBB     Kind = "phpbb"
	Discourse Kind = "discourse"
	XenForo   Kind = "xenforo"
)

// Mode says who decides that a post runs.
type Mode string

// The modes.
const (
	Run    Mode = "run"
	Review Mode = "review" // the GM, for each post
)

// Topic is where a topic is.
type Topic struct {
	Kind Kind `json:"kind" enum:"mybb,phpbb,discourse,xenforo"`
	// Forum has no trailing slash.
	Forum  string `json:"forum" maxLength:"2000" pattern:"^https?://[^/\\s]+" doc:"The address of the forum's front page."`
	Number int64  `json:"topic_id" minimum:"1" doc:"The forum's own."`
}

// Settings are what the GM has chosen.
type Settings struct {
	Topic
	URL string `json:"url" maxLength:"2000" pattern:"^https?://[^/\\s]+" doc:"The topic's address."`
	// Source stays the same when the forum moves.
	Source string `json:"source" minLength:"1" maxLength:"200" doc:"With a post's id, it names the post, as on the posts route."`
	Mode   Mode   `json:"mode" enum:"run,review"`
	// Implied gives way as soon as the GM adds the topic or changes the thread.
	Implied bool `json:"implied,omitzero" doc:"The server added it, to show an edit that came through the Discourse webhook. Its posts are read under tags, as that webhook's are."`
}

// Thread is a campaign's hold on one topic. Commands write all but its Progress,
// which belongs to whichever server holds its lease.
type Thread struct {
	_ struct{} `since:"2"`

	ID, Campaign domain.ID
	Settings
	// Follow is set if the server reads the topic unasked.
	Follow bool
	// Key is the forum's API key. It is never shown, logged or exported.
	Key       string
	CreatedAt time.Time
	// Reported is the last event of the log that a post in the topic has told.
	Reported int64
	Progress
}

// Cursor is how far a topic has been read, in the forum's ids of posts. It is
// zero until the server has read the topic once.
type Cursor struct {
	// Start was the last post when the thread was added. No post up to it is run.
	Start int64 `json:"start,omitzero" minimum:"0"`
	Last  int64 `json:"last,omitzero" minimum:"0"`
}

// Progress is how the reading of a topic stands.
type Progress struct {
	Cursor
	State State
	// Detail is what the forum or the network said, if the state is not OK.
	Detail string
	// Failures counts the reads that have failed in a row.
	Failures int
	// TriedAt is when the last read began.
	TriedAt time.Time
	// ReadFrom and ReadAt are when the last good read began and ended. Every post
	// that was written before ReadFrom has been dealt with.
	ReadFrom time.Time
	ReadAt   time.Time
	// NotBefore is the end of a pause that the forum asked for.
	NotBefore time.Time
	// NextAt is when the loop next looks at the thread, if it is followed.
	NextAt time.Time
}

// Codes lists this package's failures.
var Codes domain.Catalogue

// Failures of threads.
var (
	ErrBadAddress = Codes.Add("bad_topic_address", domain.Invalid,
		"This is not a topic's address. Open the topic and copy the address from the browser; it looks like {1}",
		"Это не адрес темы. Откройте тему и скопируйте адрес из браузера; он выглядит так: {1}")
	ErrPostAddress = Codes.Add("topic_not_found", domain.Invalid,
		"This is the address of one post, and the forum did not say which topic it is in. Give the address of the topic's first page. {1}",
		"Это адрес одного поста, и форум не сообщил, в какой он теме. Укажите адрес первой страницы темы. {1}")
	ErrTopicTaken = Codes.Add("topic_taken", domain.Conflict,
		"The campaign has a thread for this topic already", "Эта тема уже добавлена в кампанию")
	ErrOtherTopic = Codes.Add("other_topic", domain.Invalid,
		"This is topic {1}, and the thread is for topic {2}. Add another thread for it",
		"Это тема № {1}, а здесь читается тема № {2}. Добавьте её отдельно")
	ErrKeyUnused = Codes.Add("thread_key_unused", domain.Invalid,
		"A {1} forum is read with no key", "Форум {1} читается без ключа")
	ErrBadKey = Codes.Add("bad_thread_key", domain.Invalid,
		"An API key has only Latin letters, digits and signs, and no spaces", "В ключе API бывают только латинские буквы, цифры и знаки, без пробелов")
	ErrKeyForNewForum = Codes.Add("key_for_new_forum", domain.Invalid,
		"To move the thread to another site, give api_key again", "Чтобы перенести тему на другой сайт, укажите api_key заново")
	ErrNoPosts = Codes.Add("no_posts_on_page", domain.Invalid,
		"No posts of a {1} forum were found. Open the topic, select the whole page and copy it, or save it as HTML",
		"Посты форума {1} не найдены. Откройте тему, выделите и скопируйте всю страницу или сохраните её как HTML")
	ErrNotWaiting = Codes.Add("post_not_waiting", domain.Conflict,
		"The post does not wait for that", "Пост не ждёт такого решения")
	ErrPostChanged = Codes.Add("post_changed", domain.Conflict,
		"The post has been edited since you read it", "Пост изменился с тех пор, как вы его прочли")
	ErrLate = Codes.Add("read_too_late", domain.Conflict,
		"It was written for round {1}, and that move has been made", "Она написана для раунда {1}, а этот ход уже сделан")
	ErrOtherFight = Codes.Add("written_for_other_fight", domain.Conflict,
		"It was written during a fight that has ended", "Она написана во время боя, который уже закончился")
	ErrNotAPlayer = Codes.Add("author_not_a_player", domain.Conflict,
		"No player has the handle “{1}”: link or invite him first", "Игрока с ником «{1}» нет: сначала свяжите или пригласите его")
)
