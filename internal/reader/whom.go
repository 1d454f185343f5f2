package reader

import (
	"cmp"
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
)

func (p *parser) noteTarget(st *step, t token) error {
	if !t.role.isWho() {
		return nil
	}
	id, err := p.whom(st, t)
	p.target = cmp.Or(id, p.target)
	if t.role == pronoun {
		return nil
	}
	return err
}

func (p *parser) placeCombatant(st *step, t token, field string) error {
	if t.role == pronoun && st.ids[field] != "" {
		return nil
	}
	id, err := p.whom(st, t)
	list := st.holding(vocabulary.Combatants)
	switch {
	case err != nil:
		return err
	case id == "", t.lent && st.isAttack() && !p.isEnemy(id):
		return nil
	case st.isAttack() && !st.formal && !p.isEnemy(id) && field != vocabulary.TowardField && field != vocabulary.AwayField && !st.takes(vocabulary.AreaField):
		// "Кидаю гранату Анне" is no attack. One on an ally goes by the rulebook's name.
		m := &Mistake{Err: postcode.ErrOwnSide.New(p.figure(id).Name, st.info.Term)}
		return m.rewrite(p.typed, st.span, st.info.ID+" "+id).rewrite(p.typed, t.span, "")
	case field == list, field == vocabulary.TargetField && st.ids[field] != "" && list != "":
		st.others = append(st.others, id)
		return nil
	}
	return p.set(st, t, field, id)
}

// whom finds the combatant that a token stands for. A pronoun may stand for nobody.
func (p *parser) whom(st *step, t token) (string, error) {
	var ids []string
	switch t.role {
	case nearest:
		return nearestID, nil
	case pronoun:
		return p.target, nil
	case ordinal:
		ids = p.numberedEnemies(t.id)
	default:
		for _, s := range t.senses {
			ids = slices.Concat(ids, map[role][]string{combatant: {s.id}, group: p.groups[s.id]}[s.role])
		}
		ids = prefer(ids, func(id string) bool { return domain.SameName(id, t.of(p.text)) })
	}
	if t.role == group && !slices.ContainsFunc(st.said, isEpithet) {
		ids = prefer(prefer(ids, func(id string) bool { return id == p.target }), func(id string) bool { return st.Close && slices.Contains(p.self.Engaged, id) })
		ids = prefer(ids, func(id string) bool {
			return (p.figure(id).Health == game.Down) == (st.With != "" && st.With == st.info.ID && len(st.Refines) > 0)
		})
	}
	switch len(ids) {
	case 0:
		return "", p.wrong(st, t.as(sense{}))
	case 1:
		return ids[0], nil
	}
	senses := make([]sense, len(ids))
	for i, id := range ids {
		senses[i] = sense{role: combatant, id: id}
	}
	return "", p.ambiguous(t, senses)
}

// numberedEnemies lists those whom "второго" may mean: of the last target's
// group, if he has one.
func (p *parser) numberedEnemies(n string) (ids []string) {
	groupOf := func(id string) (string, int) {
		if f := p.figure(id); f != nil {
			return numbered(f.Name)
		}
		return "", 0
	}
	for _, f := range p.view.Combatants {
		if _, own := groupOf(f.ID); strconv.Itoa(own) == n && p.isEnemy(f.ID) {
			ids = append(ids, f.ID)
		}
	}
	last, _ := groupOf(p.target)
	return prefer(ids, func(id string) bool { name, _ := groupOf(id); return name == last })
}
