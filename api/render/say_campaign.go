package render

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

var campaignSentences = []prose.Sentence{
	prose.On(func(w *prose.Writer, f campaign.CampaignCreated) {
		w.Open(Lead)
		w.Say("Начинается кампания «{1}», правила {2}", "The campaign “{1}” begins, under the {2} rules", f.Name, f.Ruleset)
	}),
	prose.On(func(w *prose.Writer, f campaign.CampaignChanged) {
		w.Open(Lead)
		w.Say("Мастер меняет настройки кампании", "The GM changes the campaign's settings")
		w.Maybe(": {1}", ": {1}", fieldWords.Words(w.Lang, f.Changed))
		w.Workings().Add(prose.HouseRules().Words(w.Lang, f.HouseRulesChanged)).Write()
	}),
	prose.On(func(w *prose.Writer, f campaign.CampaignImported) {
		w.Open(Lead)
		w.Say("Кампания загружена из файла", "The campaign is imported from a file")
		w.Maybe(" от {1}", " of {1}", moment(w, f.ExportedAt))
		w.Say(". Всё, что было раньше, взято из него", ". All that came before is as the file tells it")
	}),
	prose.On(func(w *prose.Writer, _ campaign.KeysReplaced) {
		w.Open(Lead)
		w.Say("Администратор сервера заменил неиспользованные ключи кубиков", "The server's operator has replaced the unused dice keys")
	}),
	prose.On(func(w *prose.Writer, f campaign.PostEdited) {
		w.Open(Lead)
		w.Either(f.Change == "removed",
			"{1} удаляет из поста {2} уже сыгранную команду «{3}». Её результат остаётся в силе",
			"{1} removes the command “{3}” from post {2} after it was played. Its result stands",
			"{1} меняет в посте {2} уже сыгранную команду «{3}». Её результат остаётся в силе",
			"{1} changes the command “{3}” in post {2} after it was played. Its result stands",
			game.Ref{Name: f.Author}, f.PostID, f.Command)
	}),
	prose.On(func(w *prose.Writer, f campaign.MemberChanged) {
		w.Open(Lead)
		who, role := game.Ref{Name: f.Name}, roleWords.Word(w.Lang, string(f.Role))
		switch f.Change {
		case "added":
			w.Say("{1} входит в кампанию, роль: {2}", "{1} joins the campaign as {2}", who, role)
		case "removed":
			w.Say("{1} покидает кампанию", "{1} leaves the campaign", who)
		case "token_reissued":
			w.Say("{1} получает новый токен", "{1} gets a new token", who)
		default:
			w.Say("{1}: данные участника изменены, роль: {2}", "{1}: the member's details change, role: {2}", who, role)
		}
	}),
	prose.On(func(w *prose.Writer, f campaign.CharacterChanged) {
		w.Item()
		switch f.Change {
		case "created":
			w.Say("Новый персонаж: {1}", "A new character: {1}", f.Actor)
		case "approved":
			w.Say("{1}: анкета принята", "{1} is approved", f.Actor)
		case "deleted":
			w.Say("{1}: анкета удалена", "{1} is deleted", f.Actor)
		default:
			w.Say("{1}: анкета изменена", "{1} is edited", f.Actor)
			w.Workings().Add(characterFields(w, f.Fields)).Write()
		}
	}),
	prose.On(func(w *prose.Writer, f campaign.CharacterDied) {
		w.Item()
		w.Say("{1} отправляется на кладбище", "{1} goes to the graveyard", f.Actor)
		w.Maybe(". Причина: {1}", ". Cause: {1}", f.Cause)
	}),
	prose.On(experienceChanged),
}

// characterFields allows for a person's name being another word than a thing's.
func characterFields(w *prose.Writer, ids []string) string {
	ids = slices.Clone(ids)
	if i := slices.Index(ids, "name"); i >= 0 {
		ids[i] = w.Pick("имя", "name")
	}
	return fieldWords.Words(w.Lang, ids)
}

func experienceChanged(w *prose.Writer, f campaign.ExperienceChanged) {
	w.Item()
	entry := f.Entry
	switch p := entry.Purchase; {
	case p == nil:
		w.Say("{1}: опыт {2}", "{1}: experience {2}", f.Actor, Signed(entry.Experience))
		if entry.Missions != 0 {
			w.Say(", задания {1}", ", missions {1}", Signed(entry.Missions))
		}
	case entry.Refunds != domain.ID{}:
		w.Say("{1} возвращает улучшение «{2}» и получает назад {3} опыта", "{1} returns “{2}” and gets {3} experience back",
			f.Actor, p.What, p.Price)
	default:
		w.Say("{1} покупает улучшение «{2}»", "{1} buys “{2}”", f.Actor, p.What)
		w.Maybe(" +{1}", " +{1}", p.Gain)
		w.Say(" за {1} опыта", " for {1} experience", p.Price)
	}
	w.Reason(entry.Reason)
	w.Say(". Остаток опыта: {1}", ". Experience left: {1}", prose.Number(entry.Balance))
}
