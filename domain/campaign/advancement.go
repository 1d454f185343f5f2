package campaign

import (
	"cmp"
	"context"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// MaxLedger is the most entries that one character's ledger holds.
const MaxLedger = 5000

func (c *character) means() game.Means {
	var m game.Means
	for _, e := range c.Ledger {
		m.Experience += e.Experience
		m.Missions += e.Missions
	}
	return m
}

// AwardInput is the body of an award. Negative numbers correct a mistake.
type AwardInput struct {
	Experience int    `json:"experience,omitzero" minimum:"-1000000" maximum:"1000000"`
	Missions   int    `json:"missions,omitzero" minimum:"-1000" maximum:"1000"`
	Reason     string `json:"reason,omitzero" maxLength:"2000"`
}

// RefundInput is the body of a refund.
type RefundInput struct {
	Reason string `json:"reason,omitzero" maxLength:"2000"`
}

// Booking is a new ledger entry, and the character as it leaves him.
type Booking struct {
	LedgerEntry
	Character CharacterView `json:"character"`
}

// Award gives experience and missions. Only the GM may.
func (s *Session) Award(ctx context.Context, id domain.ID, in AwardInput) (Booking, error) {
	c, err := s.characterForGM(ctx, id)
	if err != nil {
		return Booking{}, err
	}
	return s.award(ctx, c, in)
}

func (s *Session) award(ctx context.Context, c *character, in AwardInput) (Booking, error) {
	if _, err := s.advancer(); err != nil {
		return Booking{}, err
	}
	means := c.means()
	experience, missions := means.Experience+in.Experience, means.Missions+in.Missions
	if experience < 0 || missions < 0 || in.Experience == 0 && in.Missions == 0 {
		return Booking{}, ErrBadAward.New(experience, missions).At("experience")
	}
	return s.addToLedger(ctx, c, c.sheet(), LedgerEntry{Kind: Award, Experience: in.Experience, Missions: in.Missions, Reason: in.Reason})
}

// Buy spends the experience of a character whom the caller plays.
func (s *Session) Buy(ctx context.Context, id domain.ID, wish game.Wish) (Booking, error) {
	c, err := s.characterToChange(ctx, id)
	if err != nil {
		return Booking{}, err
	}
	shop, err := s.advancer()
	if err := cmp.Or(err, c.requireActive(), c.requireAtRest()); err != nil {
		return Booking{}, err
	}
	sheet, bought, err := shop.Buy(c.sheet(), c.means(), wish)
	if err != nil {
		return Booking{}, err
	}
	return s.addToLedger(ctx, c, sheet, LedgerEntry{Kind: Purchase, Experience: -bought.Price, Purchase: &bought})
}

// Refund takes a purchase back at the price paid. Only the GM may.
func (s *Session) Refund(ctx context.Context, id, purchase domain.ID, in RefundInput) (Booking, error) {
	c, err := s.characterForGM(ctx, id)
	if err != nil {
		return Booking{}, err
	}
	shop, err := s.advancer()
	if err := cmp.Or(err, c.requireAtRest()); err != nil {
		return Booking{}, err
	}
	paid, err := find(c.Ledger, func(e LedgerEntry) bool { return e.ID == purchase && e.Kind == Purchase })
	if err != nil {
		return Booking{}, err
	}
	if slices.ContainsFunc(c.Ledger, func(e LedgerEntry) bool { return e.Refunds == purchase }) {
		return Booking{}, ErrRefunded.New()
	}
	sheet, err := shop.Refund(c.sheet(), *paid.Purchase)
	if err != nil {
		return Booking{}, err
	}
	return s.addToLedger(ctx, c, sheet, LedgerEntry{Kind: Refund, Experience: -paid.Experience, Reason: in.Reason, Purchase: paid.Purchase, Refunds: purchase})
}

func (s *Session) addToLedger(ctx context.Context, c *character, sheet game.Sheet, entry LedgerEntry) (Booking, error) {
	if len(c.Ledger) >= MaxLedger {
		return Booking{}, domain.ErrTooMany.New(MaxLedger)
	}
	entry.ID, entry.At, entry.Balance = newID(), s.now, c.means().Experience+entry.Experience
	c = s.edit(c)
	c.setSheet(sheet)
	c.Ledger = append(slices.Clip(c.Ledger), entry)
	s.logAbout(c, ExperienceChanged{About: c.about(), Entry: entry})
	v, err := s.viewCharacter(ctx, c)
	return Booking{LedgerEntry: entry, Character: v}, err
}

// Ledger lists the entries of a character whose sheet the caller sees. Its
// cursor is an entry's place, from 1.
func (s *Session) Ledger(ctx context.Context, id domain.ID, r Range[int64]) (Page[LedgerEntry], error) {
	c, _, err := s.characterToAdvance(ctx, id)
	if err != nil {
		return Page[LedgerEntry]{}, err
	}
	return collectNumbered(r, len(c.Ledger), func(n int) (LedgerEntry, bool, error) { return c.Ledger[n-1], true, nil })
}

// PriceView is what one next step costs.
type PriceView struct {
	game.Purchase
	Missions  int           `json:"missions" doc:"How many he must have completed."`
	Available bool          `json:"available"`
	Blocked   *game.Refusal `json:"blocked,omitzero" doc:"Why it cannot be bought now."`
}

// Prices lists, on one page, each next step of a character whose sheet the
// caller sees.
func (s *Session) Prices(ctx context.Context, id domain.ID) (page Page[PriceView], err error) {
	c, shop, err := s.characterToAdvance(ctx, id)
	if err != nil {
		return page, err
	}
	page.Items, err = s.viewPrices(ctx, c, shop.Prices(c.sheet(), c.means())...)
	return page, err
}

// PreviewPurchase prices one wish of a character whose sheet the caller sees.
func (s *Session) PreviewPurchase(ctx context.Context, id domain.ID, wish game.Wish) (PriceView, error) {
	c, shop, err := s.characterToAdvance(ctx, id)
	if err != nil {
		return PriceView{}, err
	}
	quoter, ok := shop.(game.Quoter)
	if !ok {
		return PriceView{}, game.ErrNotInThisGame.New(domain.Text{RU: "цены вне списка", EN: "prices beyond the list"})
	}
	price, err := quoter.Quote(c.sheet(), c.means(), wish)
	if err != nil {
		return PriceView{}, err
	}
	return first(s.viewPrices(ctx, c, price))
}

func (s *Session) viewPrices(ctx context.Context, c *character, prices ...game.Price) (views []PriceView, err error) {
	_, e, err := s.live(ctx, c)
	unable := c.requireActive()
	if e != nil { // which it is not for those from whom he hides
		unable = cmp.Or(unable, c.requireAtRest())
	}
	for _, p := range prices {
		blocked := game.Refuse(s.Voice(), cmp.Or(unable, p.Blocked))
		views = append(views, PriceView{Purchase: p.Purchase, Missions: p.Missions, Available: blocked == nil, Blocked: blocked})
	}
	return views, err
}

func (s *Session) characterToAdvance(ctx context.Context, id domain.ID) (*character, game.Advancer, error) {
	c, err := s.character(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	if !s.seesSheet(c) {
		return nil, nil, ErrSecretSheet.New(c.Name)
	}
	shop, err := s.advancer()
	return c, shop, err
}

func (s *Session) advancer() (game.Advancer, error) {
	shop, ok := s.rules.(game.Advancer)
	if !ok {
		return nil, game.ErrNotInThisGame.New(domain.Text{EN: "experience", RU: "опыт"})
	}
	return shop, nil
}
