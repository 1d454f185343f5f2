package render

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
)

var campaignWordings = []wording{
	on(func(w *writer, f campaign.CampaignCreated) {
		w.open(Lead)
		w.say("Начинается кампания «{1}», правила {2}", "The campaign “{1}” begins, under the {2} rules", f.Name, f.Ruleset)
	}),
	on(func(w *writer, f campaign.CampaignChanged) {
		w.open(Lead)
		w.say("Мастер меняет настройки кампании", "The GM changes the campaign's settings")
		w.maybe(": {1}", ": {1}", fieldWords.words(w.lang, f.Changed))
		w.workings().add(houseRuleWords().words(w.lang, f.HouseRulesChanged)).write()
	}),
	on(func(w *writer, f campaign.CampaignImported) {
		w.open(Lead)
		w.say("Кампания загружена из файла", "The campaign is imported from a file")
		w.maybe(" от {1}", " of {1}", w.moment(f.ExportedAt))
		w.say(". Всё, что было раньше, взято из него", ". All that came before is as the file tells it")
	}),
	on(func(w *writer, _ campaign.KeysReplaced) {
		w.open(Lead)
		w.say("Администратор сервера заменил неиспользованные ключи кубиков", "The server's operator has replaced the unused dice keys")
	}),
	on(func(w *writer, f campaign.PostEdited) {
		w.open(Lead)
		w.either(f.Change == "removed",
			"{1} удаляет из поста {2} уже сыгранную команду «{3}». Её результат остаётся в силе",
			"{1} removes the command “{3}” from post {2} after it was played. Its result stands",
			"{1} меняет в посте {2} уже сыгранную команду «{3}». Её результат остаётся в силе",
			"{1} changes the command “{3}” in post {2} after it was played. Its result stands",
			game.Ref{Name: f.Author}, f.PostID, f.Command)
	}),
	on(func(w *writer, f campaign.MemberChanged) {
		w.open(Lead)
		who, role := game.Ref{Name: f.Name}, roleWords.word(w.lang, string(f.Role))
		switch f.Change {
		case "added":
			w.say("{1} входит в кампанию, роль: {2}", "{1} joins the campaign as {2}", who, role)
		case "removed":
			w.say("{1} покидает кампанию", "{1} leaves the campaign", who)
		case "token_reissued":
			w.say("{1} получает новый токен", "{1} gets a new token", who)
		default:
			w.say("{1}: данные участника изменены, роль: {2}", "{1}: the member's details change, role: {2}", who, role)
		}
	}),
	on(func(w *writer, f campaign.CharacterChanged) {
		w.item()
		switch f.Change {
		case "created":
			w.say("Новый персонаж: {1}", "A new character: {1}", f.Actor)
		case "approved":
			w.say("{1}: анкета принята", "{1} is approved", f.Actor)
		case "deleted":
			w.say("{1}: анкета удалена", "{1} is deleted", f.Actor)
		default:
			w.say("{1}: анкета изменена", "{1} is edited", f.Actor)
			w.workings().add(w.characterFields(f.Fields)).write()
		}
	}),
	on(func(w *writer, f campaign.CharacterDied) {
		w.item()
		w.say("{1} отправляется на кладбище", "{1} goes to the graveyard", f.Actor)
		w.maybe(". Причина: {1}", ". Cause: {1}", f.Cause)
	}),
	on((*writer).experienceChanged),
}

// houseRuleWords has both games' house rules, since an event does not say its game.
var houseRuleWords = sync.OnceValue(func() glossary {
	words := glossary{}
	for _, rule := range slices.Concat(d100.New().Reference().HouseRules, d6.New().Reference().HouseRules) {
		words[rule.ID] = text(withFirst(rule.Name, unicode.ToLower), withFirst(rule.NameEN, unicode.ToLower))
	}
	return words
})

// characterFields allows for a person's name being another word than a thing's.
func (w *writer) characterFields(ids []string) string {
	ids = slices.Clone(ids)
	if i := slices.Index(ids, "name"); i >= 0 {
		ids[i] = w.pick("имя", "name")
	}
	return fieldWords.words(w.lang, ids)
}

func (w *writer) experienceChanged(f campaign.ExperienceChanged) {
	w.item()
	entry := f.Entry
	switch p := entry.Purchase; {
	case p == nil:
		w.say("{1}: опыт {2}", "{1}: experience {2}", f.Actor, Signed(entry.Experience))
		if entry.Missions != 0 {
			w.say(", задания {1}", ", missions {1}", Signed(entry.Missions))
		}
	case entry.Refunds != domain.ID{}:
		w.say("{1} возвращает улучшение «{2}» и получает назад {3} опыта", "{1} returns “{2}” and gets {3} experience back",
			f.Actor, p.What, p.Price)
	default:
		w.say("{1} покупает улучшение «{2}»", "{1} buys “{2}”", f.Actor, p.What)
		w.maybe(" +{1}", " +{1}", p.Gain)
		w.say(" за {1} опыта", " for {1} experience", p.Price)
	}
	w.reason(entry.Reason)
	w.say(". Остаток опыта: {1}", ". Experience left: {1}", strong(entry.Balance))
}

func (w *writer) reason(reason string) {
	w.maybe(" — «{1}»", " — “{1}”", strings.TrimSpace(reason))
}
