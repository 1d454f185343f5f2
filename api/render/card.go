package render

import (
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

// Card is a test or a free roll in words, field by field, for a page, a picture
// or a forum's script to lay out. Every string is one line of plain text.
type Card struct {
	URL      string `json:"url"`
	Campaign string `json:"campaign"`
	Reason   string `json:"reason,omitzero"`
	// Throws has the actor's, and then any opponent's.
	Throws []Throw `json:"throws"`
	// Notes are what else happened, and how the dice were thrown if that is unusual.
	Notes []string `json:"notes,omitzero"`
	// Stamp says who rolled and when, and Proof where it is in the dice chain.
	Stamp string `json:"stamp"`
	Proof string `json:"proof"`
	// Text is the whole event in words.
	Text string `json:"text"`
}

// Throw is one character's roll on a [Card].
type Throw struct {
	Who string `json:"who"`
	// What is the subject of a test, or a free roll's expression.
	What string `json:"what"`
	Roll int    `json:"roll"`
	// Verdict is the outcome and the target in words; a free roll has none.
	Verdict string `json:"verdict,omitzero"`
	Outcome Style  `json:"outcome,omitzero"`
	// Workings are the faces and the parts of the target.
	Workings string `json:"workings,omitzero"`

	// Faces and Target are the same, for a layout with room for a table.
	Faces  string       `json:"-"`
	Target *game.Target `json:"-"`
}

// NewCard words a roll of a campaign.
func NewCard(lang domain.Lang, campaignName string, r campaign.Rolled) Card {
	c := Card{
		URL: r.URL, Campaign: OneLine(campaignName),
		Reason: phrase(lang, func(w *prose.Writer) { w.Maybe("«{1}»", "“{1}”", r.Reason) }),
		Text:   EventText(lang, campaign.EventView{Fact: r.Fact}),
		Stamp: phrase(lang, func(w *prose.Writer) {
			w.Say("Бросает {1}, {2}", "Rolled by {1}, {2}", r.MemberName, moment(w, r.At))
		}),
		Proof: phrase(lang, func(w *prose.Writer) {
			if pin(w, r.Proof); r.Proof == nil {
				w.Say("Кубики введены вручную, проверить их нельзя", "The dice were entered by hand, and cannot be checked")
			}
		}),
	}
	who := OneLine(roller(r.RollHead).Name)
	switch f := r.Fact.(type) {
	case campaign.DiceRolled:
		faces := phrase(lang, func(w *prose.Writer) { w.Maybe("выпало {1}", "rolled {1}", facesOf(lang, f.Result)) })
		c.Throws = []Throw{{Who: who, What: f.Expression, Roll: f.Total, Faces: faces, Workings: faces}}
	case campaign.TestRolled:
		c.test(lang, who, f.TestResult)
	}
	if r.Secret {
		c.note(lang, func(w *prose.Writer) {
			w.Say("Тайный бросок, раскрыт мастером", "A secret roll, revealed by the GM")
		})
	}
	return c
}

func (c *Card) test(lang domain.Lang, who string, t game.TestResult) {
	c.Throws = []Throw{newThrow(lang, who, t.Subject, ownCheck(t))}
	c.note(lang, func(w *prose.Writer) { w.Maybe("Помощь: {1}", "Helped by {1}", t.Helpers) })
	if a := t.Against; a != nil {
		c.Throws = append(c.Throws, newThrow(lang, OneLine(a.Name), a.Subject, a.Check))
		c.note(lang, func(w *prose.Writer) {
			w.Maybe("Помощь сопернику: {1}", "The opponent is helped by {1}", a.Helpers)
		})
		c.note(lang, func(w *prose.Writer) {
			w.Either(t.Success, "Встречный тест: {1} побеждает", "An opposed test: {1} wins",
				"Встречный тест: {1} проигрывает", "An opposed test: {1} loses", who)
		})
	}
	if t.Treatment != nil {
		c.note(lang, func(w *prose.Writer) {
			w.Say("Лечение", "Treatment")
			treatment(w, *t.Treatment)
		})
	}
}

func (c *Card) note(lang domain.Lang, write func(*prose.Writer)) {
	if note := phrase(lang, write); note != "" {
		c.Notes = append(c.Notes, note)
	}
}

func newThrow(lang domain.Lang, who string, subject domain.Term, check game.Check) Throw {
	t := Throw{Who: who, Roll: check.Roll, Target: check.Target, Outcome: Failure}
	if check.Success {
		t.Outcome = Success
	}
	t.What = phrase(lang, func(w *prose.Writer) { w.Either(prose.Absent(subject), "тест", "a test", "{1}", "{1}", subject) })
	t.Verdict = phrase(lang, func(w *prose.Writer) {
		w.Outcome(check)
		w.Capitalise(0)
		if check.Target != nil {
			w.Put(" (")
			w.Need(check.Target)
			w.Put(")")
		}
	})
	k := (&prose.Writer{Lang: lang}).Workings()
	if len(check.Faces) > 1 {
		k = k.Faces("", check.Faces...)
		t.Faces = k.String()
	}
	t.Workings = k.Target(check.Target).String()
	return t
}

// phrase returns what write writes, as it is.
func phrase(lang domain.Lang, write func(*prose.Writer)) string {
	w := prose.Writer{Lang: lang}
	w.Open(Prose)
	write(&w)
	return w.Last().Text()
}

// Title is the card in a few words.
func (c Card) Title() string {
	t := c.Throws[0]
	return t.Who + ": " + t.What + " — " + strconv.Itoa(t.Roll)
}
