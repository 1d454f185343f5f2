package render

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

func paint(t *testing.T, name string, head campaign.RollHead, fact game.Fact) image.Image {
	t.Helper()
	foot := campaign.RollFoot{At: time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC), Proof: &dice.Proof{Index: 12, Hash: strings.Repeat("3fa9c1d2", 8)}}
	picture, err := NewCard(domain.Russian, "Подулей", campaign.Rolled{RollHead: head, RollFoot: foot, Fact: fact}).PNG()
	if err == nil {
		err = os.WriteFile(filepath.Join(t.ArtifactDir(), name+".png"), picture, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(picture))
	if err != nil {
		t.Fatal(err)
	}
	for y := 2; y < img.Bounds().Dy()-2; y++ {
		for x := pictureWidth - margin + 2; x < pictureWidth-2; x++ {
			if r, _, _, _ := img.At(x, y).RGBA(); uint8(r>>8) != paper.R {
				t.Fatalf("%s has ink in the margin at %d, %d", name, x, y)
			}
		}
	}
	return img
}

func TestPictureShowsTheOutcomeInColour(t *testing.T) {
	t.Parallel()
	head := campaign.RollHead{Name: "Вера", MemberName: "vera_1990", Reason: "Прыжок через провал"}
	result := game.TestResult{Subject: domain.Term{Name: "Уклонение"}, Check: *shot().Check}
	for name, outcome := range map[string]Style{"passed": Success, "failed": Failure} {
		result.Success = outcome == Success
		img := paint(t, name, head, campaign.TestRolled{RollHead: head, TestResult: result})
		if _, g, _, _ := img.At(margin+2, margin+2).RGBA(); uint8(g>>8) != tints[outcome].G {
			t.Errorf("the tile of a test that %s has another colour", name)
		}
	}
}

func TestPictureHoldsAnyText(t *testing.T) {
	t.Parallel()
	name := strings.Join(hostileNames, " ") + " 🐀"
	head := campaign.RollHead{Name: name, MemberName: strings.Repeat("Щ", 200), Reason: strings.Repeat("очень длинная причина ", 90)}
	opposed := game.TestResult{Check: *shot().Check, Against: &game.Opponent{Name: "Крыса", Check: game.Check{Roll: 100}}}
	free := dice.Result{Faces: make([]int, 1000), Dropped: []int{1}, Total: -123456789}
	for name, fact := range map[string]game.Fact{
		"opposed": campaign.TestRolled{RollHead: head, TestResult: opposed},
		"free":    campaign.DiceRolled{RollHead: head, Expression: strings.Repeat("1d6+", 120) + "1", Result: free},
	} {
		if height := paint(t, name, head, fact).Bounds().Dy(); height > pictureWidth {
			t.Errorf("%s is %d pixels high", name, height)
		}
	}
}
