package render

import (
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/prose"
)

// Russian forums keep Moscow time, which has no daylight saving.
var moscow = time.FixedZone("MSK", 3*60*60)

// Moment writes a time to the minute.
func Moment(lang domain.Lang, t time.Time) string {
	if lang == domain.Russian {
		return t.In(moscow).Format("02.01.2006 15:04 МСК") + t.UTC().Format(" (15:04 UTC)")
	}
	return t.UTC().Format("2 Jan 2006 15:04 UTC")
}

func moment(w *prose.Writer, t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return Moment(w.Lang, t)
}

var roleWords = prose.Glossary{
	string(campaign.GM):          prose.Text("мастер", "GM"),
	string(campaign.Player):      prose.Text("игрок", "player"),
	string(campaign.Spectator):   prose.Text("зритель", "spectator"),
	string(campaign.Integration): prose.Text("интеграция", "integration"),
}

// fieldWords names the settings of a campaign, an encounter and a character.
var fieldWords = prose.Glossary{
	"absent_after": prose.Text("число пропусков до автопилота", "missed deadlines before autopilot"),
	"approved":     prose.Text("приём анкеты", "approval"),
	"unseen":       prose.Text("скрытость от игроков", "being unseen"),
	"biography":    prose.Text("биография", "biography"),
	"cause":        prose.Text("причина смерти", "cause of death"),
	"deadline":     prose.Text("срок на ответ", "time to answer"),
	"due_at":       prose.Text("текущий срок", "present deadline"),
	"entered_dice": prose.Text("ввод своих кубиков", "entered dice"),
	"house_rules":  prose.Text("домашние правила", "house rules"),
	"gender":       prose.Text("род", "gender"),
	"name_forms":   prose.Text("падежи имени", "the name's cases"),
	"language":     prose.Text("язык", "language"),
	"name":         prose.Text("название", "name"),
	"on_deadline":  prose.Text("действие по истечении срока", "what happens at a deadline"),
	"open_sheets":  prose.Text("открытые листы", "open sheets"),
	"orders":       prose.Text("постоянные приказы", "standing orders"),
	"owner":        prose.Text("владелец", "owner"),
	"pace":         prose.Text("темп", "pace"),
	"public_links": prose.Text("публичные ссылки", "public links"),
	"sheet":        prose.Text("лист", "sheet"),
	"status":       prose.Text("статус", "status"),
}
