package render

import (
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/prose"
	"roundkeeper/internal/thread"
)

// threadSentences are for what comes of following a forum's topic.
var threadSentences = []prose.Sentence{
	prose.On(func(w *prose.Writer, f campaign.DeadlineDelayed) {
		why := thread.State(f.Reason).Why()
		switch f.Reason {
		case string(thread.Approval):
			why = prose.Text("пост ждёт решения мастера", "a post waits for the GM")
		case chat.CutOff:
			why = prose.Text("бот не может получить сообщения из Телеграма", "the bot cannot get its messages from Telegram")
		}
		w.Open(Lead)
		w.Say("Срок вышел, но {1}. Ждём, самое позднее до {2}", "Time is up, but {1}. Play waits, until {2} at the latest", why, moment(w, f.Until))
	}),
}
