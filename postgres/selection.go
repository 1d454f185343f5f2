package postgres

import (
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

// selection builds a SELECT from the filters that a query sets, so that each
// combination gets its own plan. Values only ever travel as parameters.
type selection struct {
	sql  string
	args []any
}

// inCampaign starts a selection of one campaign's rows.
func inCampaign(id domain.ID, columns, table string) *selection {
	return &selection{sql: "SELECT " + columns + " FROM " + table + " WHERE campaign_id = $1", args: []any{key(id)}}
}

// and adds a condition if it applies. A ? in it stands for the value.
func (s *selection) and(applies bool, condition string, value ...any) *selection {
	if applies {
		s.args = append(s.args, value...)
		s.sql += " AND " + strings.Replace(condition, "?", "$"+strconv.Itoa(len(s.args)), 1)
	}
	return s
}

// andID adds a condition on an id that is not zero.
func (s *selection) andID(condition string, id domain.ID) *selection {
	return s.and(id != domain.ID{}, condition, key(id))
}

// ranged ends a selection with its order and its limit.
func ranged[Key comparable](s *selection, column string, r campaign.Range[Key]) {
	var start Key
	past, direction := " > ?", ""
	if r.Descending {
		past, direction = " < ?", " DESC"
	}
	s.and(r.After != start, column+past, r.After)
	s.sql += " ORDER BY " + column + direction
	if r.Limit > 0 {
		s.args = append(s.args, r.Limit)
		s.sql += " LIMIT $" + strconv.Itoa(len(s.args))
	}
}
