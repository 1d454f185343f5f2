package api

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

// param is a query parameter. Each is checked before its route's handler runs,
// so reading one cannot fail.
type param struct {
	name, doc string
	schema    huma.Schema
	// expects describes what valid accepts.
	expects string
	valid   func(string) bool
}

func choiceParam(name, doc string, values ...string) param {
	schema := huma.Schema{Type: huma.TypeString, Enum: anys(values)}
	return param{name, doc, schema, strings.Join(values, " | "), func(s string) bool { return slices.Contains(values, s) }}
}

func numberParam(name, doc string, low, high int64) param {
	schema := huma.Schema{Type: huma.TypeInteger, Minimum: new(float64(low)), Maximum: new(float64(high))}
	expects := strconv.FormatInt(low, 10) + ".." + strconv.FormatInt(high, 10)
	return param{name, doc, schema, expects, func(s string) bool {
		n, err := strconv.ParseInt(s, 10, 64)
		return err == nil && low <= n && n <= high
	}}
}

func seqParam(name, doc string) param { return numberParam(name, doc, 0, 1<<53-1) }

func idParam(name, doc string) param {
	return param{name, doc, huma.Schema{Type: huma.TypeString, Format: "uuid"}, "UUID", func(s string) bool {
		_, err := uuid.Parse(s)
		return err == nil
	}}
}

func flagParam(name, doc string) param {
	p := choiceParam(name, doc, "true", "false")
	p.schema = huma.Schema{Type: huma.TypeBoolean}
	return p
}

func textParam(name, doc string) param {
	return param{name, doc, huma.Schema{Type: huma.TypeString}, "UTF-8", isText}
}

// pagedByID and pagedByNumber add the parameters of a list to its filters.
func pagedByID(filters ...param) []param     { return paged(idParam, filters) }
func pagedByNumber(filters ...param) []param { return paged(seqParam, filters) }

func paged(key func(name, doc string) param, filters []param) []param {
	cursor := key("cursor", "The `next` of the page before.")
	cursor.schema, cursor.expects = huma.Schema{Type: huma.TypeString}, "page.next"
	return append(filters, cursor,
		numberParam("limit", "The size of a page; 50 unless given.", 1, campaign.MaxPageSize),
		choiceParam("order", "Oldest first unless `desc`.", "asc", "desc"))
}

func (x *exchange) readQuery() error {
	if x.r.URL.RawQuery == "" {
		return nil
	}
	x.query = x.r.URL.Query()
	for _, p := range x.op.params {
		if value := x.query.Get(p.name); value != "" && !p.valid(value) {
			return errBadParam.New(p.name, p.expects).At("query." + p.name)
		}
	}
	return nil
}

// The readers give the zero value for a parameter that is absent.

func (x *exchange) number(name string) int64 {
	n, _ := strconv.ParseInt(x.query.Get(name), 10, 64)
	return n
}

func (x *exchange) uuid(name string) domain.ID {
	id, _ := uuid.Parse(x.query.Get(name))
	return id
}

func (x *exchange) flag(name string) *bool {
	if x.query.Get(name) == "" {
		return nil
	}
	return new(x.query.Get(name) == "true")
}

func (x *exchange) idRange() campaign.Range[domain.ID] { return pageFrom(x, x.uuid("cursor")) }
func (x *exchange) numberRange() campaign.Range[int64] { return pageFrom(x, x.number("cursor")) }

func pageFrom[Key any](x *exchange, cursor Key) campaign.Range[Key] {
	return campaign.Range[Key]{After: cursor, Descending: x.query.Get("order") == "desc", Limit: int(x.number("limit"))}
}

// pathNumber reads a number from the path. One that is malformed reads as 0,
// which is no round and no link.
func (x *exchange) pathNumber(name string) int {
	n, err := strconv.ParseUint(x.r.PathValue(name), 10, 31)
	if err != nil {
		return 0
	}
	return int(n)
}

// pathText reads a name from the path. chi leaves it escaped whenever the client
// escaped the path in a way of its own.
func (x *exchange) pathText(name string) string {
	value := x.r.PathValue(name)
	if plain, err := url.PathUnescape(value); err == nil && x.r.URL.RawPath != "" {
		return plain
	}
	return value
}
