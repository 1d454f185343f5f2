package postgres

import (
	"context"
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

// listRange is [list] for a range of a selection, in the order of a column.
func listRange[T any, Key comparable](
	ctx context.Context, s *Store, targets func(*T) []any, sel *selection, column string, r campaign.Range[Key],
) ([]T, error) {
	var start Key
	past, direction := " > ?", ""
	if r.Descending {
		past, direction = " < ?", " DESC"
	}
	sel.and(r.After != start, column+past, r.After)
	sel.sql += " ORDER BY " + column + direction
	if r.Limit > 0 {
		sel.args = append(sel.args, r.Limit)
		sel.sql += " LIMIT $" + strconv.Itoa(len(sel.args))
	}
	return list(ctx, s, targets, sel.sql, sel.args...)
}
