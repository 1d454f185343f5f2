package d6

import (
	"maps"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// tiers give what each adds, in the order in which they are bought (X1).
var tiers = table{
	newRow("basic", "Базовая подготовка", "Basic training", 3),
	newRow("military", "Военная подготовка", "Military training", 3),
	newRow("veteran", "Ветеран", "Veteran", 3),
	newRow("elite", "Элита", "Elite", 3),
	newRow("hero", "Герой", "Hero", 4),
}

var (
	bodyPrices   = []int{300, 900, 1500, 2100, 3000}
	mindPrices   = []int{350, 1000, 1900, 3000, 3800}
	combatPrices = []int{320, 950, 1800, 2500, 3500}

	tierPrices = map[string][]int{
		strength: bodyPrices, agility: bodyPrices, endurance: bodyPrices,
		intelligence: mindPrices, charisma: mindPrices,
		shooting: combatPrices, fighting: combatPrices,
		gunnery:     {350, 1000, 1900, 3100, 4000},
		pilotAir:    {320, 950, 1600, 2500, 3700},
		pilotGround: {300, 900, 1600, 2300, 3100},
		pilotMech:   {380, 1200, 2500, 3800, 5000},
	}
)

// What the points of an ability cost (X2).
const firstAbilityPrice, abilityPriceStep = 80, 10

var actionPointTerm = domain.NewTerm("action_point", "Очко действия", "Action point")

func (r *rules) Prices(sheet game.Sheet, means game.Means) []game.Price {
	s := sheetOf(sheet)
	var prices []game.Price
	for _, score := range scores {
		if s.Tiers[score.ID] < len(tiers) {
			prices = append(prices, r.tierPrice(&s, score))
		}
	}
	for _, name := range sortedKeys(s.Abilities) {
		prices = append(prices, r.abilityPrice(&s, name))
	}
	for _, perk := range sortedKeys(r.house.PerkPrices) {
		if !s.hasPerk(perk) {
			prices = append(prices, r.perkPrice(&s, perk))
		}
	}
	prices = append(prices, r.actionPointPrice(&s))
	for i := range prices {
		prices[i].Blocked = blocked(prices[i], means)
	}
	return prices
}

// blocked says why a purchase cannot be made. Missions are needed, not spent (X3).
func blocked(p game.Price, means game.Means) error {
	switch {
	case p.Blocked != nil:
		return p.Blocked
	case means.Missions < p.Missions:
		return ErrNeedsMissions.New(p.What, p.Missions, means.Missions)
	case means.Experience < p.Price:
		return ErrNeedsExperience.New(p.What, p.Price, means.Experience)
	}
	return nil
}

// soldOut blocks a price if there is nothing more to buy.
func soldOut(p game.Price, out bool) game.Price {
	if out {
		p.Blocked = ErrNoNextStep.New(p.What)
	}
	return p
}

// tierPrice goes by the tiers bought, so no injury changes it.
func (r *rules) tierPrice(s *Sheet, score row) game.Price {
	bought := s.Tiers[score.ID]
	p := game.Price{Purchase: game.Purchase{Wish: game.Wish{Tier: score.ID}, What: score.Term, Step: bought + 1}}
	if bought >= len(tiers) {
		return soldOut(p, true)
	}
	tier := tiers[bought]
	p.What = domain.NewTerm(score.ID, score.Name+": "+strings.ToLower(tier.Name), score.NameEN+": "+strings.ToLower(tier.NameEN))
	p.Gain, p.Price, p.Missions = tier.value, tierPrices[score.ID][bought], r.house.MissionsPerTier[bought]
	return soldOut(p, *s.score(score.ID)+p.Gain > maxScore)
}

// abilityPrice goes by the purchases of that ability, not by its level.
func (r *rules) abilityPrice(s *Sheet, name string) game.Price {
	key, counted := keyOf(s.AbilityPurchases, name)
	bought := s.AbilityPurchases[key]
	ability, learned := s.Abilities[name]
	p := game.Price{
		Purchase: game.Purchase{
			Wish: game.Wish{Ability: name}, What: named(name), Step: bought + 1, Gain: 1,
			Price: firstAbilityPrice + abilityPriceStep*bought,
		},
		Missions: (bought + 1) * r.house.MissionsPerAbilityPurchase,
	}
	full := !learned && len(s.Abilities) >= maxAbilities || !counted && len(s.AbilityPurchases) >= maxAbilities
	return soldOut(p, full || max(ability.Level, bought) >= maxLevel)
}

func (r *rules) perkPrice(s *Sheet, typed string) game.Price {
	perk, priced := keyOf(r.house.PerkPrices, typed)
	p := game.Price{Purchase: game.Purchase{Wish: game.Wish{Perk: perk}, What: named(perk), Step: 1, Gain: 1, Price: r.house.PerkPrices[perk]}}
	if !priced {
		p.Blocked = ErrNotForSale.New(p.What)
	}
	return soldOut(p, s.hasPerk(perk) || len(s.Perks) >= maxPerks)
}

func (s *Sheet) hasPerk(name string) bool {
	return slices.ContainsFunc(s.Perks, func(perk string) bool { return domain.SameName(perk, name) })
}

func (r *rules) actionPointPrice(s *Sheet) game.Price {
	step := max(s.ActionPoints-defaultActionPoints, 0) + 1
	p := game.Price{Purchase: game.Purchase{Wish: game.Wish{ActionPoint: true}, What: actionPointTerm, Step: step, Gain: 1}}
	if r.house.ActionPointPrice == nil {
		p.Blocked = ErrNotForSale.New(p.What)
	} else {
		p.Price = *r.house.ActionPointPrice
	}
	return soldOut(p, s.ActionPoints >= maxActionPoints)
}

func (r *rules) quote(s *Sheet, wish game.Wish) (game.Price, error) {
	if given(wish.Tier != "", wish.Ability != "", wish.Perk != "", wish.ActionPoint) != 1 {
		return game.Price{}, domain.ErrOneOf.New("tier, ability, perk, action_point")
	}
	switch {
	case wish.Ability != "":
		if err := characteristics.normalise(&wish.Characteristic, "characteristic"); err != nil {
			return game.Price{}, err
		}
		name, _, err := s.ability(wish.Ability, wish.Characteristic)
		p := r.abilityPrice(s, name)
		_, learned := s.Abilities[name]
		p.Wish.Characteristic = zeroIf(learned, wish.Characteristic)
		return p, err
	case wish.Characteristic != "":
		return game.Price{}, domain.ErrRequired.New("ability").At("ability")
	case wish.Tier != "":
		score, err := scores.find(wish.Tier)
		if err != nil {
			return game.Price{}, domain.Under(err, "tier")
		}
		return r.tierPrice(s, score), nil
	case wish.Perk != "":
		return r.perkPrice(s, wish.Perk), nil
	}
	return r.actionPointPrice(s), nil
}

func (r *rules) Quote(sheet game.Sheet, means game.Means, wish game.Wish) (game.Price, error) {
	p, err := r.quote(new(sheetOf(sheet)), wish)
	p.Blocked = blocked(p, means)
	return p, err
}

func (r *rules) Buy(sheet game.Sheet, means game.Means, wish game.Wish) (game.Sheet, game.Purchase, error) {
	s := sheetOf(sheet)
	p, err := r.quote(&s, wish)
	if err == nil {
		err = blocked(p, means)
	}
	if err != nil {
		return nil, game.Purchase{}, err
	}
	switch wish := p.Wish; {
	case wish.Tier != "":
		*s.score(wish.Tier) += p.Gain
		s.Tiers = setting(s.Tiers, wish.Tier, p.Step)
	case wish.Ability != "":
		_, ability, _ := s.ability(wish.Ability, wish.Characteristic)
		ability.Level++
		s.Abilities = setting(s.Abilities, wish.Ability, ability)
		s.AbilityPurchases = setting(s.AbilityPurchases, wish.Ability, p.Step)
	case wish.Perk != "":
		s.Perks = lists.With(s.Perks, wish.Perk)
	default:
		s.ActionPoints++
	}
	s.refresh()
	return &s, p.Purchase, nil
}

func (*rules) Refund(sheet game.Sheet, p game.Purchase) (game.Sheet, error) {
	s := sheetOf(sheet)
	latest := p.Step // the step that the sheet is at
	var held bool    // whether it still has the gain
	switch wish := p.Wish; {
	case wish.Tier != "":
		*s.score(wish.Tier) -= p.Gain
		latest, held = s.Tiers[wish.Tier], *s.score(wish.Tier) >= 0
		s.Tiers = setting(s.Tiers, wish.Tier, p.Step-1)
	case wish.Ability != "":
		latest, held = s.unlearn(p)
	case wish.Perk != "":
		held = s.hasPerk(wish.Perk)
		s.Perks = lists.Without(s.Perks, func(perk string) bool { return domain.SameName(perk, wish.Perk) })
	default:
		s.ActionPoints--
		held = s.ActionPoints > 0
	}
	s.refresh()
	switch {
	case latest > p.Step:
		return nil, ErrLaterPurchase.New(p.What)
	case latest < p.Step || !held || p.Wish.Tier == endurance && s.Effective.Endurance <= 0: // no refund kills (W6)
		return nil, ErrCannotRefund.New(p.What)
	}
	return &s, nil
}

// unlearn takes back a point of an ability, and the ability itself if the purchase brought it.
func (s *Sheet) unlearn(p game.Purchase) (latest int, held bool) {
	name, _ := keyOf(s.Abilities, p.Wish.Ability)
	counter, _ := keyOf(s.AbilityPurchases, name)
	ability, latest := s.Abilities[name], s.AbilityPurchases[counter]
	ability.Level--
	held = ability.Level >= 0
	s.Abilities = setting(s.Abilities, name, zeroIf(ability.Level == 0 && p.Wish.Characteristic != "", ability))
	s.AbilityPurchases = setting(s.AbilityPurchases, name, p.Step-1)
	return latest, held
}

// setting returns a new map in which name, however it was spelled, has this
// value; if that is zero, the name is left out.
func setting[V comparable](m map[string]V, name string, value V) map[string]V {
	next := make(map[string]V, len(m)+1)
	maps.Copy(next, m)
	old, _ := keyOf(m, name)
	delete(next, old)
	var zero V
	if value != zero {
		next[name] = value
	}
	return next
}
