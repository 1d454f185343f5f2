package fieldmap_test

import (
	"bytes"
	"fmt"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/fieldmap"
)

// scattered is a fight strewn at random over a square of so many metres.
func scattered(combatants, segments int, metres float64) fieldmap.Poster {
	random := rand.New(rand.NewPCG(1, uint64(combatants)))
	point := func() game.Point {
		return game.Point{X: (random.Float64() - 0.5) * metres, Y: (random.Float64() - 0.5) * metres}
	}
	var view game.View
	for i := range combatants {
		figure := game.Figure{Position: new(point()), Down: i%7 == 6}
		figure.ID, figure.Name, figure.Side = fmt.Sprint(i), fmt.Sprint(strings.Repeat("Мутант ", 1+i%9), i), fmt.Sprint("Сторона ", i%3)
		view.Combatants = append(view.Combatants, figure)
	}
	for i := range segments {
		from := point()
		wall := game.Wall{ID: fmt.Sprint("дверь-", i), Kind: game.WallSolid, Points: []game.Point{from, {X: from.X + float64(i%2*3), Y: from.Y + float64(3-i%2*3)}}}
		if i%10 == 0 {
			wall.Kind = game.WallDoor
			view.Places = append(view.Places, game.Place{ID: fmt.Sprint("место-", i), At: point(), Radius: min(metres/20, 1000)})
		}
		view.Walls = append(view.Walls, wall)
	}
	view.Smoke = []game.Smoke{{At: point(), Radius: 1000}}
	return fieldmap.Poster{Title: strings.Repeat("Засада ", 28), Moment: "после раунда 1", View: view, State: func(game.Figure) string { return "без ран" }}
}

func TestAnyFightFitsAPictureWithEveryoneOnTheMap(t *testing.T) {
	t.Parallel()
	for name, poster := range map[string]fieldmap.Poster{
		"a skirmish": scattered(10, 30, 25), "the largest": scattered(200, 2000, 150),
		"all on one spot": scattered(30, 0, 0), "the widest": scattered(5, 50, 199_990),
	} {
		field := fieldmap.Map(poster.View, domain.Russian)
		if len(field.Tokens) != len(poster.View.Combatants) {
			t.Errorf("%s: the map has %d tokens", name, len(field.Tokens))
		}
		for _, token := range field.Tokens {
			if !(token.R >= 8 && token.X >= token.R && token.X <= field.Width-token.R && token.Y >= token.R && token.Y <= field.Height-token.R) {
				t.Errorf("%s: %s is drawn at %v", name, token.Name, token.Disc)
			}
		}
		picture := poster.Draw(domain.Russian)
		for _, label := range picture.Labels {
			if !(label.X >= 0 && label.X+label.Width <= picture.Width && label.Y <= picture.Height) {
				t.Errorf("%s: %q is written at %v", name, label.Text, label.Point)
			}
		}
		file, err := picture.PNG()
		if err != nil {
			t.Fatal(err)
		}
		if size, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || size.Width != 680 || size.Height > 2100 {
			t.Errorf("%s: the picture is %d by %d: %v", name, size.Width, size.Height, err)
		}
		if err := os.WriteFile(filepath.Join(t.ArtifactDir(), name+".png"), file, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestMarksTellLikeNamesApart(t *testing.T) {
	t.Parallel()
	var view game.View
	for _, name := range []string{"Вера", "волк", "Олег", "Крыса-12", "«Шрам»"} {
		view.Combatants = append(view.Combatants, game.Figure{Standing: game.Standing{Ref: game.Ref{Name: name}}})
	}
	var marks []string
	for _, token := range fieldmap.Tokens(view) {
		marks = append(marks, token.Mark)
	}
	if got, want := strings.Join(marks, " "), "Ве Во О К12 Ш"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkPoster(b *testing.B) {
	for name, poster := range map[string]fieldmap.Poster{"skirmish": scattered(10, 30, 25), "largest": scattered(200, 2000, 150)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				file, err := poster.Draw(domain.Russian).PNG()
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(file))/1000, "kB")
			}
		})
	}
}
