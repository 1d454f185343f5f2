package bot

import (
	"roundkeeper/domain"
	"roundkeeper/internal/telegram"
)

// What the bot says that depends on no campaign. It is all HTML.
var (
	privateHelp = domain.Text{
		RU: "Я напишу, когда подойдёт ваш ход. Отвечайте здесь своими словами, например: <i>целюсь и стреляю в ближайшего</i>. " +
			"Пока заявка не объявлена, её не видят другие игроки, а вы можете исправить сообщение или прислать новое.\n\n" +
			"/roll 2д6+1 — бросок\n/test уворот, тяжело — тест\n/orders автопилот, если не успею — приказы\n" +
			"/status — чего от вас ждут\n/stop — отключиться",
		EN: "I shall write when it is your move. Answer here in your own words, such as: <i>aim, then shoot the nearest</i>. " +
			"Until a plan is declared, no other player sees it, and you may edit the message or send another.\n\n" +
			"/roll 2d6+1 — a roll\n/test dodge, hard — a test\n/orders autopilot on deadline — standing orders\n" +
			"/status — what waits for you\n/stop — unlink",
	}
	groupHelp = domain.Text{
		RU: "/roll 2д6+1 — бросок\n/test уворот, тяжело — тест\n/plan стреляю в ближайшего — заявка или ход\n\n" +
			"Заявку, написанную здесь, видят все: тайную пришлите мне в личные сообщения.",
		EN: "/roll 2d6+1 — a roll\n/test dodge, hard — a test\n/plan shoot the nearest — a plan or a turn\n\n" +
			"Everyone here sees what you write: to keep a plan secret, send it to me in private.",
	}
	unlinked = domain.Text{
		RU: "Я не знаю, за кого вы играете. На странице игры нажмите на своё имя, затем «Подключить Telegram».",
		EN: "I don't know whom you play. On the table page, press your name, and then “Link Telegram”.",
	}
	notInThisGame = domain.Text{
		RU: "Вы не подключены к кампании этой группы. На странице игры нажмите на своё имя, затем «Подключить Telegram».",
		EN: "You are not linked to this group's campaign. On its table page, press your name, and then “Link Telegram”.",
	}
	spentInvite = domain.Text{
		RU: "Эта ссылка уже использована или устарела. Новую даст страница игры, а /status покажет, подключены ли вы.",
		EN: "This link is used or too old. The table page gives a new one, and /status shows whether you are linked.",
	}
	notTheGM = domain.Text{
		RU: "Направить сюда отчёты может только мастер, который подключил свой Telegram и пишет не анонимно.",
		EN: "Only a GM can send reports here, once he has linked his own Telegram, and not as an anonymous admin.",
	}
	whichCampaignHere = domain.Text{
		RU: "Вы ведёте несколько кампаний. На странице нужной откройте «Игра» и нажмите «Добавить бота в группу».",
		EN: "You run several campaigns. On the page of the right one, open “Game” and press “Add the bot to a group”.",
	}
	forwarded = domain.Text{RU: "Пересланные сообщения я не выполняю: напишите сами.", EN: "I don't run forwarded messages: write it yourself."}
	tooOld    = domain.Text{RU: "Это сообщение слишком старое, чтобы его править: пришлите новое.", EN: "That message is too old to edit: send a new one."}
	broken    = domain.Text{RU: "Не получилось, и ничего не изменилось. Попробуйте на странице игры.", EN: "That failed, and changed nothing. Try the table page."}
	stale     = domain.Text{RU: "Эта кнопка уже не действует.", EN: "This button no longer works."}
)

func (v *visit) help() domain.Text {
	switch {
	case !v.message.Chat.Private():
		return groupHelp
	case len(v.links) == 0:
		return unlinked
	}
	return privateHelp
}

func menu(lang domain.Lang) (items []telegram.MenuItem) {
	for _, t := range []domain.Term{
		domain.NewTerm("plan", "Заявка или ход", "A plan or a turn"),
		domain.NewTerm("roll", "Бросок", "A roll"),
		domain.NewTerm("test", "Тест", "A test"),
		domain.NewTerm("status", "Чего от вас ждут (в личных сообщениях)", "What waits for you (in private)"),
		domain.NewTerm("help", "Как играть", "How to play"),
	} {
		items = append(items, telegram.MenuItem{Name: t.ID, Description: t.In(lang)})
	}
	return items
}
