//go:build unix

package post_test

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"roundkeeper/api/apitest"
	"roundkeeper/api/post"
	"roundkeeper/internal/words"
)

// BenchmarkPostsAtTheLimits reads the dearest posts over HTTP, as dry runs, in a
// campaign of 400 characters and a fight of 200.
func BenchmarkPostsAtTheLimits(b *testing.B) {
	table := apitest.Start(b).NewTable("d100")
	var entries []string
	for i := range 397 {
		syllable := func(n int) string { return string([]rune("бвгджзклмнпрстфхцчшщ")[n%20]) + "а" }
		id := table.GM.Post(table.Path+"/characters", `{"name": "Рядовой %s", "sheet": %s}`, "Ко"+syllable(i)+syllable(i/20)+"ров", table.Sheet).OK().Text("id")
		if len(entries) < 199 {
			entries = append(entries, fmt.Sprintf(`{"character": %q, "side": "army"}`, id))
		}
	}
	table.Encounter(fmt.Sprintf(`"combatants": [{"character": %q, "side": "gang"}, %s]`, table.Vera.Character, strings.Join(entries, ",")))
	fill := func(piece string, size int) string { return words.Clip(strings.Repeat(piece, size), size) }
	commands := func(text string) string { return strings.Repeat(text, post.MaxCommands) }
	for _, dear := range []struct{ name, text, more string }{
		{"usual", "Вера щурится.\n\nЗаявка: целюсь и стреляю в ближайшего", ""},
		{"prose", fill("Вера пригибается и ждёт.\n", post.MaxText), ""},
		{"brackets", fill("[/abcd][<`> ", post.MaxText), ""},
		{"nested", fill("- > - > - > - > - > - > x\n", post.MaxText), ""},
		{"html", fill("<p><b>Вера</b> ждёт</p>", post.MaxText), `, "markup": "html"`},
		{"misspelt_actors", commands("[тест=Рядавой Кубыбыров]Сила[/тест]"), ""},
		{"misspelt_targets", commands("[заявка]стреляю в Кубыбырова[/заявка]"), ""},
		{"long_plans", commands("[заявка]" + fill("хладнокровно стреляю в Кобабарова, ", 1950) + "[/заявка]"), ""},
		{"long_tests", commands("[тест]Сила, " + fill("скользко -1, ", 1950) + "[/тест]"), ""},
	} {
		b.Run(dear.name, func(b *testing.B) {
			before := cpuTime(b)
			for b.Loop() {
				scene{Table: table}.post(1, "вера", dear.text, dryRun+dear.more)
			}
			b.ReportMetric((cpuTime(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/op")
		})
	}
}

// cpuTime is that of this process, which holds the server and its client but not Postgres.
func cpuTime(b *testing.B) time.Duration {
	b.Helper()
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
