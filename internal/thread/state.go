package thread

import "roundkeeper/domain"

// State is what came of the last read of a topic.
type State string

// The states.
const (
	Unread      State = "unread"
	OK          State = "ok"
	Gone        State = "gone"
	Closed      State = "closed"
	Moved       State = "moved"
	NotATopic   State = "not_a_topic"
	TooLarge    State = "too_large"
	Slow        State = "slow"
	Unreachable State = "unreachable"
	Throttled   State = "throttled"
	Private     State = "private_address"
	Failed      State = "failed" // through our own fault
)

// meanings has, for each state, why the topic cannot be read and what the GM can do.
var meanings = map[State]struct{ why, remedy domain.Text }{
	Unread: {why: domain.Text{RU: "сервер ещё не читал тему", EN: "the server has not read the topic yet"}},
	Gone: {
		domain.Text{RU: "форум не находит тему", EN: "the forum does not find the topic"},
		domain.Text{RU: "Она удалена или скрыта от гостей.", EN: "It is deleted, or hidden from guests."},
	},
	Closed: {
		domain.Text{RU: "форум не пускает сервер в тему", EN: "the forum does not let the server into the topic"},
		domain.Text{
			RU: "Откройте её гостям, укажите ключ API (XenForo, Discourse) или отключите слежение и передавайте страницы вручную.",
			EN: "Open it to guests, give an API key (XenForo, Discourse), or stop following it and give its pages by hand.",
		},
	},
	Moved: {
		domain.Text{RU: "форум перенаправляет на другой адрес", EN: "the forum redirects to another address"},
		domain.Text{RU: "Откройте тему в браузере и укажите её нынешний адрес.", EN: "Open the topic in a browser, and give its present address."},
	},
	NotATopic: {
		domain.Text{RU: "по этому адресу отвечает не тема форума", EN: "what answers at the address is not a forum's topic"},
		domain.Text{RU: "Проверьте адрес и движок форума.", EN: "Check the address and the kind of forum."},
	},
	TooLarge: {
		domain.Text{RU: "ответ форума слишком велик", EN: "the forum's answer is too large"},
		domain.Text{RU: "Страницы темы можно передать вручную.", EN: "The topic's pages can be given by hand."},
	},
	Slow:        {why: domain.Text{RU: "форум не ответил вовремя", EN: "the forum did not answer in time"}},
	Unreachable: {why: domain.Text{RU: "форум недоступен", EN: "the forum is down"}},
	Throttled:   {why: domain.Text{RU: "форум просит обращаться к нему реже", EN: "the forum asks to be left alone for a while"}},
	Private: {
		domain.Text{RU: "адрес форума не публичный", EN: "the forum's address is not public"},
		domain.Text{
			RU: "Разрешить такие адреса может администратор сервера: ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS.",
			EN: "The server's operator can allow such addresses with ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS.",
		},
	},
	Failed: {
		domain.Text{RU: "сервер не смог обработать тему", EN: "the server failed to deal with the topic"},
		domain.Text{RU: "Причина записана в его журнале.", EN: "Its log says why."},
	},
}

// Why says, as part of a sentence, why a topic in this state is not read. Anyone may know it.
func (s State) Why() domain.Text { return meanings[s].why }

// Problem tells the GM why the topic is not read and what he can do. It is empty if it is read.
func (p Progress) Problem() domain.Text {
	if p.State == OK {
		return domain.Text{}
	}
	m := meanings[p.State]
	say := func(opening, why, remedy string) string {
		if p.Detail != "" {
			why += " (" + p.Detail + ")"
		}
		return domain.Tidy(opening + why + ". " + remedy)
	}
	return domain.Text{RU: say("Тема не прочитана: ", m.why.RU, m.remedy.RU), EN: say("The topic is not read: ", m.why.EN, m.remedy.EN)}
}
