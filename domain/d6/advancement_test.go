package d6_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

func TestEveryTierPrice(t *testing.T) {
	t.Parallel()
	s := newStage(t, "")
	s.introduce("vera")
	shop, start := s.rules.(game.Advancer), s.people["vera"].Sheet
	for _, row := range []struct {
		scores []string
		prices []int
	}{
		{[]string{"strength", "agility", "endurance"}, []int{300, 900, 1500, 2100, 3000}},
		{[]string{"intelligence", "charisma"}, []int{350, 1000, 1900, 3000, 3800}},
		{[]string{"shooting", "fighting"}, []int{320, 950, 1800, 2500, 3500}},
		{[]string{"gunnery"}, []int{350, 1000, 1900, 3100, 4000}},
		{[]string{"pilot_air"}, []int{320, 950, 1600, 2500, 3700}},
		{[]string{"pilot_ground"}, []int{300, 900, 1600, 2300, 3100}},
		{[]string{"pilot_mech"}, []int{380, 1200, 2500, 3800, 5000}},
	} {
		for _, score := range row.scores {
			sheet, bought := start, make([]game.Purchase, len(row.prices))
			var err error
			for i, price := range row.prices {
				sheet, bought[i], err = shop.Buy(sheet, game.Means{Experience: price}, game.Wish{Tier: score})
				if err != nil || bought[i].Price != price {
					t.Fatalf("tier %d of %s: price %d, want %d: %v", i+1, score, bought[i].Price, price, err)
				}
			}
			if gain := scoreOn(s, sheet, score) - scoreOn(s, start, score); gain != 16 {
				t.Errorf("the five tiers add %d to %s, want 16", gain, score)
			}
			for i := range bought {
				sheet, err = shop.Refund(sheet, bought[len(bought)-1-i])
				s.must(err)
			}
			if diff := cmp.Diff(string(wire.Encode(start)), string(wire.Encode(sheet))); diff != "" {
				t.Errorf("refunds do not restore %s:\n%s", score, diff)
			}
		}
	}
}

func scoreOn(s *stage, sheet game.Sheet, score string) int {
	var values struct {
		Characteristics map[string]int `json:"characteristics"`
		Stats           map[string]int `json:"stats"`
	}
	s.must(wire.Unmarshal(wire.Encode(sheet), &values))
	return values.Characteristics[score] + values.Stats[score]
}

func TestPricesSayWhatBlocks(t *testing.T) {
	t.Parallel()
	s := newStage(t, `{"missions_per_tier": [0, 2, 4, 6, 8], "perk_prices": {"Снайпер": 300, "Ас": 100}}`)
	s.introduce(`vera tiers={"strength":1,"Выносливость":5} perks=["ас"]`)
	shop, sheet, means := s.rules.(game.Advancer), s.people["vera"].Sheet, game.Means{Experience: 320, Missions: 1}
	var got []string
	for _, price := range shop.Prices(sheet, means) {
		line := fmt.Sprint(price.What.ID, " ", price.Price)
		_, _, err := shop.Buy(sheet, means, price.Wish)
		if e, blocked := errors.AsType[*domain.Error](price.Blocked); blocked {
			line += " " + e.Code.ID
		}
		if fmt.Sprint(err) != fmt.Sprint(price.Blocked) {
			t.Errorf("%s: Buy says %v", line, err)
		}
		got = append(got, line)
	}
	want := []string{
		"strength 900 not_enough_missions", "agility 300", "intelligence 350 not_enough_experience", "charisma 350 not_enough_experience",
		"shooting 320", "fighting 320", "gunnery 350 not_enough_experience", "pilot_air 320", "pilot_ground 300",
		"pilot_mech 380 not_enough_experience", "Медицина 80", "Снайпер 300", "action_point 0 not_for_sale",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
