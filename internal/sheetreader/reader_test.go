package sheetreader_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/sheetreader"
)

// A GM pastes a whole topic, in which no two players write alike.
func TestSheetsThatFollowOneAnotherReadAsTheyDoAlone(t *testing.T) {
	for id := range games {
		var single []gjson.Result
		for _, sample := range samples(t) {
			// Only a name above the scores can show where a sheet starts.
			text := sample.Get("text").Str
			if sample.Get("game").Str == id && sample.Get("expect").IsObject() &&
				strings.Index(text, sample.Get("expect.name").Str) < len(text)/3 {
				single = append(single, sample)
			}
		}
		for i, first := range single {
			second := single[(i*7+3)%len(single)]
			text := first.Get("text").Str + "\n\n" + second.Get("text").Str
			drafts := gjson.ParseBytes(wire.Encode(read(t, readerOf(t, id), text).Drafts)).Array()
			var n tally
			if faults := append(n.judge(first.Get("expect"), nth(drafts, 0)), n.judge(second.Get("expect"), nth(drafts, 1))...); len(faults) > 0 || len(drafts) != 2 {
				t.Errorf("%.30q and %.30q are %d drafts:\n%s", first.Get("text").Str, second.Get("text").Str, len(drafts), strings.Join(faults[:min(len(faults), 3)], "\n"))
			}
		}
	}
}

func TestLineEndsChangeNoValue(t *testing.T) {
	for name, retype := range map[string]func(string) string{
		"CRLF": strings.NewReplacer("\n", "\r\n").Replace, "spaces at the ends": strings.NewReplacer("\n", "\u00a0 \n").Replace,
		"double spacing": func(text string) string {
			if strings.ContainsAny(text, "[<|") {
				return text // markup makes lines of its own
			}
			return strings.ReplaceAll(text, "\n", "\n\n")
		},
	} {
		var n tally
		for _, sample := range samples(t) {
			drafts := gjson.ParseBytes(wire.Encode(read(t, readerOf(t, sample.Get("game").Str), retype(sample.Get("text").Str)).Drafts)).Array()
			for i, expect := range sample.Get("expect").Array() {
				if faults := n.judge(expect, nth(drafts, i)); len(faults) > 0 {
					t.Errorf("%s: %.30q:\n%s", name, sample.Get("text").Str, strings.Join(faults[:min(len(faults), 3)], "\n"))
				}
			}
		}
	}
}

const party = `Имя,ББ,НС,Сила,Выносливость,Ловкость,Восприятие,Сила воли,Здоровье,Оружие,Урон,Дальность
Вера,35,42,30,33,40,38,31,11,Трещотка,1d10+2,30
Ника,28,36,25,30,47,43,34,9,Дротики,1d5,7.5
`

func TestAPartysTableReadsTheSameHoweverItWasSaved(t *testing.T) {
	const want = `[{"name":"Вера","sheet":{"characteristics":{"agility":40,"melee":35,"perception":38,"shooting":42,"strength":30,"toughness":33,"willpower":31},` +
		`"max_health":11,"weapons":[{"damage":"1d10+2","kind":"ranged","name":"Трещотка","range":30}]},"problems":[]},` +
		`{"name":"Ника","sheet":{"characteristics":{"agility":47,"melee":28,"perception":43,"shooting":36,"strength":25,"toughness":30,"willpower":34},` +
		`"max_health":9,"weapons":[{"damage":"1d5","kind":"ranged","name":"Дротики","range":7.5}]},"problems":[]}]`
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(party) }
	header, rows, _ := strings.Cut(party, "\n")
	for name, text := range map[string]string{
		"commas":                  party,
		"semicolons":              with(",", ";", ".", ","),
		"tabs":                    with(",", "\t", ".", ","),
		"bars":                    with(",", "|"),
		"spaces after commas":     with(",", ", "),
		"a quoted decimal comma":  with("7.5", `"7,5"`),
		"every cell quoted":       `"` + strings.TrimSuffix(with(",", `","`, "\n", "\"\n\""), `"`),
		"whole numbers as 35.0":   with(",35,", ",35.0,", ",11,", ",11.00,"),
		"a mark and CRLF":         "\uFEFF" + with("\n", "\r\n"),
		"line ends of an old Mac": with("\n", "\r"),
		"a column of notes":       strings.Replace(with("\n", ",проверено\n"), "проверено", "Мастер", 1),
		"markup in a cell":        with("Вера", "<b>Вера</b>"),
		"columns in another order": "Дальность,Имя,Урон,ББ,НС,Сила,Выносливость,Оружие,Ловкость,Восприятие,Сила воли,Здоровье\n" +
			"30,Вера,1d10+2,35,42,30,33,Трещотка,40,38,31,11\n7.5,Ника,1d5,28,36,25,30,Дротики,47,43,34,9",
		"Excel's hint":           "sep=;\n" + with(",", ";"),
		"title rows":             "Отряд на 12.05.2024,,,,,,,,,,,\nВыгрузил: мастер\n,,,,,,,,,,,\n" + party,
		"empty rows":             with("\n", "\n\n,,,,,,,,,,,\n"),
		"empty rows around it":   strings.Repeat(",,,,,,,,,,,\n", 1000) + party + strings.Repeat(",,,,,,,,,,,\n", 1000),
		"empty columns":          "," + with("\n", ",,\n,"),
		"a repeated header":      with("\nНика", "\n"+header+"\nНика"),
		"a row of totals":        party + "Итого,63,78,55,63,87,81,65,20,,,\n",
		"a header in capitals":   strings.ToUpper(header) + "\n" + rows,
		"a header in lower case": strings.ToLower(header) + "\n" + rows,
		"a header as names":      strings.ReplaceAll(header, " ", "_") + "\n" + rows,
	} {
		if got := gjson.GetBytes(wire.Encode(read(t, readerOf(t, "d100"), text)), "drafts.#.{name,sheet,problems}").Raw; got != want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestATableAmongPostsReadsAsEachDoesAlone(t *testing.T) {
	draftsOf := func(text string) []gjson.Result {
		return gjson.GetBytes(wire.Encode(read(t, readerOf(t, "d100"), text)), "drafts.#.{name,sheet,problems.#.location}").Array()
	}
	tables := []string{
		party, strings.NewReplacer(",", ";", ".", ",").Replace(party), strings.ReplaceAll(party, ",", ", "),
		"[code]" + party + "[/code]", "<p>" + strings.ReplaceAll(party, "\n", "<br>") + "</p>",
		"Имя,Вера,Ника\nББ,35,28\nНС,42,36\nСила,30,25\nВын,33,30\nЛвк,40,47\nВосп,38,43\nСВ,31,34\nЗдоровье,11,9\nОружие,\"Нож (1d5, ближний бой)\",",
	}
	posts := []string{
		"[b]Имя:[/b] Агата\nББ 31, НС 32, Сила 33, Вын 34, Лвк 35, Восп 36, СВ 37\nЗдоровье: 12\nОружие:\nТесак, 1д10, ближний бой",
		"Тимур Сварка, 29 лет, охранник\n\nББ 21; НС 22; Сила 23; Вын 24; Лвк 25; Восп 26; СВ 27\nЗдоровье 8\nВещи: мел, фонарь, 2 аптечки",
		"[b]Гордей[/b]\n\"Не стой, где капает, и не спи.\nББ\tНС\tСила\tВын\tЛвк\tВосп\tСВ\n41\t42\t43\t44\t45\t46\t47\nЗдоровье 13",
	}
	for _, table := range tables {
		for _, post := range posts {
			for _, pieces := range [][]string{{table, post}, {post, table}, {post, table, post}, {table, post, table}} {
				var want []gjson.Result
				for _, piece := range pieces {
					want = append(want, draftsOf(piece)...)
				}
				for _, between := range []string{"\n", "\n\n"} {
					text := strings.Join(pieces, between)
					if strings.Contains(text, "<p>") {
						text = strings.ReplaceAll(text, "\n", "<br>")
					}
					if got := fmt.Sprint(draftsOf(text)); got != fmt.Sprint(want) || strings.Contains(got, `"sheet.`) || len(want) <= len(pieces) {
						t.Errorf("%s\nreads as %s\nwant     %s", text, got, want)
					}
				}
			}
		}
	}
}

func TestARowWithACellTooManyGivesNoNumbers(t *testing.T) {
	drafts := read(t, readerOf(t, "d100"), strings.Replace(party, "Ника", "Ника, дочь Веры", 1)).Drafts
	if got := gjson.GetBytes(wire.Encode(drafts), "#.sheet.characteristics.strength").Raw; got != "[30]" {
		t.Errorf("their strengths are %s, want only the first row's", got)
	}
	if got := string(wire.Encode(drafts[1].Problems)); !strings.Contains(got, "more cells than the table's header") {
		t.Errorf("the problems do not name the cause: %s", got)
	}
}

func TestTitlesCountOnceForEachOfTheirCells(t *testing.T) {
	// Each of 100 characters repeats the three scores' titles, which take 8 characters, and the long one.
	table := func(title int) string {
		ones := strings.Repeat("\t1", 100) + "\n"
		return "Имя" + strings.Repeat("\tВера", 100) + "\nББ" + ones + "НС" + ones + "Сила" + ones + strings.Repeat("ж", title) + ones
	}
	if drafts := read(t, readerOf(t, "d100"), table(1992)).Drafts; len(drafts) != 100 {
		t.Errorf("at the limit, there are %d drafts", len(drafts))
	}
	if _, err := readerOf(t, "d100").Characters(table(1993)); !errors.Is(err, domain.ErrTooMany) {
		t.Errorf("past the limit, the error is %v", err)
	}
}

func TestAUsePastItsLimitIsLeftUnread(t *testing.T) {
	reading, err := readerOf(t, "d100").Gear("Knife: 1d5; use (1 AP): " + strings.Repeat("damage 1, ", 6400) + "damage 1")
	if err != nil || len(reading.Gear) != 0 || len(reading.Unread) != 1 {
		t.Errorf("%d pieces of gear and %d unread lines, %v", len(reading.Gear), len(reading.Unread), err)
	}
}

func TestADoubtfulCellIsNotGuessed(t *testing.T) {
	const doubt = `[["sheet.weapons[0].range"]]`
	for cell, want := range map[string]string{"1 200": `[1200,[]]`, `"1,200"`: doubt, "1.2E+3": doubt, "#DIV/0!": doubt, "около 30": doubt, "ближний бой": `[[]]`} {
		reading := wire.Encode(read(t, readerOf(t, "d100"), strings.Replace(party, "7.5", cell, 1)))
		if got := gjson.GetBytes(reading, "drafts.1.[sheet.weapons.0.range,problems.#.location]").Raw; got != want {
			t.Errorf("%s reads as %s, want %s", cell, got, want)
		}
	}
}

const grenade = "Граната: 2; применение (1 ОД, дальность 12 м, радиус 3 м): урон 2d10, длящийся эффект «Горит» (раундов: 2, урон 3)"

func TestAUseIsReadWholeOrNotAtAll(t *testing.T) {
	const doubt = `[["item.use"]]`
	for text, want := range map[string]string{
		grenade:                          `[{"ap":1,"changes":[{"amount":"2d10","kind":"damage"},{"changes":[{"amount":3,"kind":"damage"}],"kind":"effect","name":"Горит","rounds":2}],"radius":3,"range":12},[]]`,
		grenade + " и оглушает":          doubt,
		strings.TrimSuffix(grenade, ")"): doubt,
		strings.Replace(grenade, "радиус", "дальность", 1):     doubt,
		strings.Replace(grenade, "1 ОД", "7 ОД", 1):            doubt,
		strings.Replace(grenade, "2d10", "2d10 или больше", 1): doubt,
	} {
		reading, err := readerOf(t, "d100").Gear(text)
		if got := gjson.GetBytes(wire.Encode(reading), "gear.0.[item.use,problems.#.location]").Raw; err != nil || got != want {
			t.Errorf("%s\nreads as %s, %v", text, wire.Encode(reading), err)
		}
	}
}

func TestListsOfGear(t *testing.T) {
	const want = `[{"weapon":{"damage":"1d10+2","kind":"ranged","magazine":18,"name":"Трещотка","range":30},"problems":[]},` +
		`{"weapon":{"damage":"1d10","kind":"melee","name":"Тесак"},"problems":[]},{"item":{"name":"Фонарь"},"problems":[]}]`
	for _, text := range []string{
		"Трещотка — 1д10+2, 30 м, магазин 18\nТесак (1д10)\nФонарь",
		"[b]Оружие[/b]\n[list][*]Трещотка: урон 1к10+2, дальность 30, обойма 18[*]Тесак: 1к10, ближний бой[/list]\n[b]Предметы[/b]\n[list][*]Фонарь[/list]",
		"Название;Урон;Дальность, м;Магазин;Цена\nТрещотка;1d10+2;30;18;250\nТесак;1d10;;;20\nФонарь;;;;5",
		"Название\tУрон\tДальность\tМагазин\nТрещотка\t1d10+2\t30\t18\nТесак\t1d10\t—\t—\nФонарь\t\t\t",
		"Трещотка\nУрон: 1d10+2\nДальность: 30\nМагазин: 18\n\nТесак\nУрон: 1d10\n\nФонарь",
	} {
		reading, err := readerOf(t, "d100").Gear(text)
		if got := string(wire.Encode(reading.Gear)); err != nil || got != want {
			t.Errorf("%s\nreads as %s, %v", text, got, err)
		}
	}
}

// wantSound wants no panic, and the game to accept every draft that has no problems.
func wantSound(t *testing.T, r sheetreader.Reader, text string) {
	t.Helper()
	_, _ = r.Gear(text)
	reading, _ := r.Characters(text) // past a limit, it is empty
	for _, draft := range reading.Drafts {
		if _, err := r.Rules.ParseSheet(draft.Sheet); err != nil && len(draft.Problems) == 0 {
			t.Errorf("%s has no problems, but: %v", draft.Sheet, err)
		}
	}
}

func FuzzSheets(f *testing.F) {
	for _, sample := range samples(f) {
		f.Add(sample.Get("text").Str, sample.Get("game").Str == "d6")
	}
	f.Add("Предметы\n• "+grenade+"; код «frag»", false)
	readers := map[bool]sheetreader.Reader{false: readerOf(f, "d100"), true: readerOf(f, "d6")}
	f.Fuzz(func(t *testing.T, text string, d6 bool) { wantSound(t, readers[d6], strings.ToValidUTF8(text, "")) })
}

// Whole words and marks reach further into the reader than a fuzzer's bytes do.
func TestSheetsCutUpAndSplicedStaySound(t *testing.T) {
	const texts = 1000
	rng, all, piece := rand.New(rand.NewPCG(17, 2)), samples(t), regexp.MustCompile(`\pL+|\d+|(?s:.)`)
	pieces := func(sample gjson.Result) []string { return piece.FindAllString(sample.Get("text").Str, -1) }
	for range texts {
		sample := all[rng.IntN(len(all))]
		text, other := pieces(sample), pieces(all[rng.IntN(len(all))])
		for range 1 + rng.IntN(12) {
			at, from := rng.IntN(len(text)+1), rng.IntN(len(other))
			text = slices.Replace(text, at, min(len(text), at+rng.IntN(5)), other[from:min(len(other), from+rng.IntN(4))]...)
		}
		wantSound(t, readerOf(t, sample.Get("game").Str), strings.Join(text, ""))
	}
}

// BenchmarkLongestText reads texts at the limit: a party, and those that are dearest for their length.
func BenchmarkLongestText(b *testing.B) {
	const scores = "ББ 35, НС 42, Сила 30, Вын 33, Лвк 40, Восп 38, СВ 31, здоровье 9\n"
	fill := func(head, part string) string {
		times := (sheetreader.MaxText - len([]rune(head))) / len([]rune(part))
		if lines := strings.Count(part, "\n"); lines > 0 {
			times = min(times, (sheetreader.MaxLines-strings.Count(head, "\n"))/lines)
		}
		return head + strings.Repeat(part, times)
	}
	for name, text := range map[string]string{
		"party":    fill("", "Имя: Вера\n"+scores+"Оружие: Трещотка (1д10+2, 30 м, магазин 18)\nБиография:\n"+strings.Repeat("Выросла у шлюзов, 12 лет чинила насосы. ", 50)+"\n"),
		"scores":   fill("", "ББ 1 "+strings.Repeat("с ", 5)+"\n"),
		"weapons":  fill(scores+"Оружие:\n", strings.Repeat("нож 1д5, ", 300)+"\n"),
		"profile":  fill(scores+"Оружие: нож\n", strings.Repeat("урон 1, ", 300)+"\n"),
		"armour":   fill(scores, "Броня: "+strings.Repeat("г 1 ", 900)+"\n"),
		"brackets": fill(scores+"Вещи:\n", strings.Repeat("а (", 1000)+"\n"),
		"words":    fill(scores+"Умения:\n", strings.Repeat("Сила ", 600)+"\n"),
		"own":      fill(scores, "Удача 1\n"),
		"lines":    fill(scores, "а\n"),
		"rows":     fill("", "ББ\tНС\tСила\n"),
		"cells":    fill("ББ\tНС\tСила\tВещи\n", "\t\t\tа\n"),
		"csv":      fill("", strings.Repeat("ББ,", 4)+"а\n"+strings.Repeat("а;", 15)+"\n"),
		"quotes":   fill("", "а,б;в,а,б;в,а,б;в,а,б;в\n\"г,а,б;в,а,б;в,а,б;в,а,б;в\n"),
		"tags":     fill("<p>", "<b>[tr][spoiler="),
		"empty":    strings.Repeat(",\n", sheetreader.MaxLines),
		"use":      fill(scores+"Вещи:\n", "Knife: 1; use (1 AP): "+strings.Repeat("damage 1, ", 6000)+"damage 1\n"),
		"nameless": fill("Имя,ББ,НС,Сила\n", ",1,2,3\n"),
		"sums":     fill(scores, strings.Repeat("1+", 2900)+"\n"),
		"ammo":     fill(scores+"Оружие: нож\n", strings.Repeat("ammo 1,", 800)+"\n"),
		"slashes":  fill(scores+"Вещи:\n", strings.Repeat(strings.Repeat("a/", 24)+",", 120)+"\n"),
	} {
		b.Run(name, func(b *testing.B) {
			for r := readerOf(b, "d100"); b.Loop(); {
				_, _ = r.Characters(text)
			}
		})
	}
}
