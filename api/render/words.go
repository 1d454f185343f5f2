package render

import (
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

// noun is a word in each form that a number may ask of it.
type noun struct{ one, few, many, oneEN, otherEN string }

var (
	degrees    = noun{"степень", "степени", "степеней", "degree", "degrees"}
	hits       = noun{"попадание", "попадания", "попаданий", "hit", "hits"}
	rounds     = noun{"раунд", "раунда", "раундов", "round", "rounds"}
	cartridges = noun{"патрон", "патрона", "патронов", "round", "rounds"}
	microActs  = noun{"микродействие", "микродействия", "микродействий", "micro-action", "micro-actions"}
)

// count returns a number with its noun, or "" for none.
func (w *writer) count(n int, of noun) string {
	if n == 0 {
		return ""
	}
	word := w.pick(of.many, of.otherEN)
	switch plural.Cardinal.MatchPlural(tagOf(w.lang), max(n, -n), 0, 0, 0, 0) {
	case plural.One:
		word = w.pick(of.one, of.oneEN)
	case plural.Few:
		word = of.few
	}
	return strconv.Itoa(n) + " " + word
}

func tagOf(lang domain.Lang) language.Tag {
	if lang == domain.Russian {
		return language.Russian
	}
	return language.English
}

func strong(n int) Span { return Span{Text: strconv.Itoa(n), Style: Strong} }

func code(text string) Span { return Span{Text: text, Style: Code} }

// Signed writes a modifier's value.
func Signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}

func (w *writer) decimal(x float64) string {
	text := strconv.FormatFloat(x+0, 'f', -1, 64) // adding 0 drops the sign of -0
	if w.lang == domain.Russian {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// inPassing names a term in the middle of a sentence. What a user has named
// keeps its case.
func (w *writer) inPassing(t domain.Term) string {
	if t.NameEN == "" {
		return t.Name
	}
	return withFirst(t.In(w.lang), unicode.ToLower)
}

// Russian forums keep Moscow time, which has no daylight saving.
var moscow = time.FixedZone("MSK", 3*60*60)

// Moment writes a time to the minute.
func Moment(lang domain.Lang, t time.Time) string {
	if lang == domain.Russian {
		return t.In(moscow).Format("02.01.2006 15:04 МСК") + t.UTC().Format(" (15:04 UTC)")
	}
	return t.UTC().Format("2 Jan 2006 15:04 UTC")
}

func (w *writer) moment(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return Moment(w.lang, t)
}

// glossary words the ids that facts hold in place of terms.
type glossary map[string]domain.Text

// word falls back on the id, which is all there is for a field that a table has added.
func (g glossary) word(lang domain.Lang, id string) string {
	if text, ok := g[id]; ok {
		return text.In(lang)
	}
	return id
}

func (g glossary) words(lang domain.Lang, ids []string) string {
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = g.word(lang, id)
	}
	return strings.Join(words, ", ")
}

func text(ru, en string) domain.Text { return domain.Text{RU: ru, EN: en} }

var healthWords = glossary{
	string(game.Unhurt):       text("без ран", "unhurt"),
	string(game.Wounded):      text("лёгкие раны", "wounded"),
	string(game.BadlyWounded): text("тяжёлые раны", "badly wounded"),
	string(game.Down):         text("вне строя", "down"),
}

var roleWords = glossary{
	string(campaign.GM):          text("мастер", "GM"),
	string(campaign.Player):      text("игрок", "player"),
	string(campaign.Spectator):   text("зритель", "spectator"),
	string(campaign.Integration): text("интеграция", "integration"),
}

var fieldWords = glossary{
	"abilities":          text("способности", "abilities"),
	"action_points":      text("очки действия", "action points"),
	"approved":           text("приём анкеты", "approval"),
	"armour":             text("броня", "armour"),
	"biography":          text("биография", "biography"),
	"cause":              text("причина смерти", "cause of death"),
	"characteristics":    text("характеристики", "characteristics"),
	"conditions":         text("состояния", "conditions"),
	"deadline":           text("срок на ответ", "time to answer"),
	"due_at":             text("текущий срок", "present deadline"),
	"entered_dice":       text("ввод своих кубиков", "entered dice"),
	"fatigue":            text("усталость", "fatigue"),
	"fist_damage":        text("урон кулаком", "fist damage"),
	"health":             text("здоровье", "health"),
	"house_rules":        text("домашние правила", "house rules"),
	"initiative_bonuses": text("бонусы к инициативе", "initiative bonuses"),
	"injuries":           text("травмы", "injuries"),
	"items":              text("предметы", "items"),
	"language":           text("язык", "language"),
	"max_health":         text("предел здоровья", "full health"),
	"modifiers":          text("модификаторы", "modifiers"),
	"mount":              text("ездовое животное", "mount"),
	"name":               text("название", "name"),
	"on_deadline":        text("действие по истечении срока", "what happens at a deadline"),
	"open_sheets":        text("открытые листы", "open sheets"),
	"orders":             text("постоянные приказы", "standing orders"),
	"owner":              text("владелец", "owner"),
	"pace":               text("темп", "pace"),
	"perks":              text("навыки", "perks"),
	"public_links":       text("публичные ссылки", "public links"),
	"sheet":              text("лист", "sheet"),
	"size":               text("размер", "size"),
	"skills":             text("умения", "skills"),
	"stats":              text("умения", "stats"),
	"status":             text("статус", "status"),
	"talents":            text("навыки", "talents"),
	"weapons":            text("оружие", "weapons"),
}
