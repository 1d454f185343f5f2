package reader

import (
	"slices"
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/words"
)

// buying has the words that a purchase may hold besides what is bought.
var buying = func() (l words.Lexicon[sense]) {
	l.Add(sense{role: verb}, "покуп-|куп-|купл-|~покупка|приобрет-|прокач-|вкач-|подкач-|качаю|~прокачка|повыш-|повыс-|улучш-|выуч-|апаю|buy|buys|purchase, трач-|трат- ~опыт")
	l.Add(sense{role: filler}, `бер-|возьм-|взя-|подним-|подн-|уч-|изуч-|трач-|трат-|хоч-|апн-,
		~ступень|~уровень|~способность|~умение|~навык|~перк|~характеристика|~подготовка|~опыт|опыта|~следующий|~новый|~дополнительный|~лишний|~один|одно|одну|~очко|~пункт|~единица|~единичка|~цена|оп|хп|xp|еще|себе|я,
		на|за|к|в|до|по|raise|learn|tier|level|next|new|ability|perk|point|for|by|one|a|an|the|to|i|price`)
	return l
}()

// Buys reports whether a text starts by saying that something is bought.
func (g *Game) Buys(text string) bool {
	const looked = 300
	name, rest, _ := strings.Cut(words.Clip(text, looked), ":")
	starts := func(text string) bool {
		return slices.Contains(buying.Match(words.Split(text)).Meanings, sense{role: verb})
	}
	return g.ref.Advancement && (starts(name) || starts(rest))
}

// Purchase reads which one of the things for sale a character buys, or the name
// and the key characteristic of an ability that he lacks.
func (g *Game) Purchase(text string, who Character, forSale []game.Purchase) (game.Wish, error) {
	if name, rest, named := strings.Cut(text, ":"); named && domain.SameName(name, who.Name) {
		text = strings.TrimSpace(rest)
	}
	var goods words.Lexicon[sense]
	for i, one := range forSale {
		item := sense{role: value, id: strconv.Itoa(i)}
		goods.AddName(item, one.What.Name, one.What.NameEN)
		goods.AddName(item, g.score(one.Wish.Tier).Name, g.score(one.Wish.Tier).NameEN)
		goods.Add(item, g.own.Tests[one.Wish.Tier])
		if one.Wish.ActionPoint {
			goods.Add(item, "од|ap, ~очко действия, action point")
		}
	}
	var (
		wanted  []game.Purchase
		numbers []words.Word
		unknown span
	)
	all := words.Split(text)
	for i := 0; i < len(all); {
		found, idle := goods.Match(all[i:]), buying.Match(all[i:])
		switch {
		case found.Size > 0 && found.Size >= idle.Size:
			for _, item := range found.Meanings {
				wanted = append(wanted, forSale[token{sense: item}.number()])
			}
		case all[i].IsNumber():
			numbers = append(numbers, all[i])
		case all[i].Folded == "или" || all[i].Folded == "и":
		case idle.Size == 0 && len(wanted) > 0:
			return game.Wish{}, blame(postcode.ErrUnknownWord, text, span{all[i].Start, all[i].End})
		case idle.Size == 0 && unknown.end == 0:
			unknown = span{all[i].Start, all[i].End}
		case idle.Size == 0:
			unknown.end = all[i].End
		}
		i += max(found.Size, idle.Size, 1)
	}
	if unknown.end > 0 {
		return g.newAbility(text, unknown, wanted, &goods)
	}
	return chooseOne(text, wanted, numbers)
}

// score is the characteristic or the stat with an id, in whichever table has it first.
func (g *Game) score(id string) domain.Term {
	for _, table := range g.ref.Tables {
		if i := slices.IndexFunc(table.Rows, func(row game.TableRow) bool { return row.ID == id }); i >= 0 {
			return table.Rows[i].Term
		}
	}
	return domain.Term{}
}

// newAbility reads "Взлом (Интеллект)". Only the brackets tell it from a slip.
func (g *Game) newAbility(text string, name span, on []game.Purchase, goods *words.Lexicon[sense]) (game.Wish, error) {
	typed := words.Split(text[:name.end])
	typed = typed[slices.IndexFunc(typed, func(w words.Word) bool { return w.Start == name.start }):]
	guess := words.Nearest(typed, goods)
	isCharacteristic := func(row game.TableRow) bool { return row.ID == on[0].Wish.Tier }
	if len(on) == 1 && slices.ContainsFunc(g.ref.Table("characteristics"), isCharacteristic) && strings.HasPrefix(strings.TrimLeft(text[name.end:], ` »”"`), "(") {
		return game.Wish{Ability: name.of(text), Characteristic: on[0].Wish.Tier}, nil
	}
	return game.Wish{}, blame(postcode.ErrUnknownWord, text, name).suggest(text, typed, guess)
}

// chooseOne refuses more than one purchase, and a number that is neither its
// price nor what it adds.
func chooseOne(text string, wanted []game.Purchase, numbers []words.Word) (game.Wish, error) {
	if len(wanted) == 0 {
		return game.Wish{}, postcode.ErrCommandEmpty.New(domain.Text{RU: "то, что покупается,", EN: "what is bought"})
	}
	whole := span{0, len(text)}
	if len(wanted) > 1 {
		m := blame(postcode.ErrUndecided, text, whole)
		for _, one := range wanted {
			m = m.rewrite(text, whole, one.What.Name)
		}
		return game.Wish{}, m
	}
	for _, w := range numbers {
		if n := int(parseNumber(w.Folded)); n != wanted[0].Price && n != wanted[0].Gain {
			return game.Wish{}, blame(postcode.ErrUnknownWord, text, span{w.Start, w.End}).rewrite(text, whole, wanted[0].What.Name)
		}
	}
	return wanted[0].Wish, nil
}

// SayPurchase words a wish. Read again, those words give the same one.
func (g *Game) SayPurchase(wish game.Wish) domain.Text {
	what := Verbatim(wish.Ability + wish.Perk)
	switch {
	case wish.Tier != "":
		what = NameOf(g.score(wish.Tier))
	case wish.ActionPoint:
		what = domain.Text{RU: "очко действия", EN: "an action point"}
	case wish.Characteristic != "":
		what = withParts(what, []domain.Text{NameOf(g.score(wish.Characteristic))})
	}
	return Sayf("покупка — %s", "buys %s", what)
}
