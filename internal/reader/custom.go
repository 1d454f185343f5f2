package reader

import (
	"slices"

	"roundkeeper/internal/vocabulary"
)

// describe gives a custom action its text, and reads the fields that stand before it.
func (p *parser) describe(st *step) error {
	text := tidy(st.span.of(p.typed))
	if st.verb.role != actionName {
		// Only an item makes "кидаю" an action, and the rest is for the GM to read.
		if !slices.ContainsFunc(st.said, func(t token) bool { return t.role == value && t.field == vocabulary.ItemField }) && p.tool.Is != vocabulary.Item {
			return p.unknownAction(st, st.verb)
		}
		st.said = slices.DeleteFunc(st.said, func(t token) bool {
			return t.role != cost && t.role != doubt && t.role != number && t.role != count && t.field != vocabulary.ItemField
		})
		if !hasRole(st.said, value) {
			st.ids[vocabulary.ItemField] = p.tool.ID
		}
	} else {
		var fields []span
		fields, text = p.customParts(st.verb.text)
		for _, within := range fields {
			if err := p.customFields(st, within); err != nil {
				return err
			}
		}
		// The action has no field for a weapon, so that is for the GM to read too.
		if i := slices.IndexFunc(st.said, func(t token) bool { return t.role == value && t.field == vocabulary.WeaponField }); i >= 0 {
			text = st.said[i].of(p.typed) + ": " + text
			st.said = slices.Delete(st.said, i, i+1)
		}
	}
	if text != "" {
		st.ids[vocabulary.TextField] = text
	}
	return nil
}

// customFields reads a stretch of fields, of which a test is the last.
func (p *parser) customFields(st *step, within span) error {
	for _, t := range p.compound(p.tokens(within)) {
		if t.role == cue && t.field == vocabulary.TestField {
			terms, err := p.soloTest(span{t.end, within.end}.of(p.typed), p.self.Sheet)
			st.values[t.field] = terms
			return err
		}
		if t.role != filler && t.role != and {
			st.said = append(st.said, t)
		}
	}
	return nil
}
