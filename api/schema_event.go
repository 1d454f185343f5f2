package api

import (
	"maps"
	"path"
	"reflect"
	"slices"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/casing"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

// The names of the schemas of events' data.
const (
	anyFact     = "AnyFact"     // of any kind, today's or not
	knownFact   = "KnownFact"   // of one of today's kinds
	eventByKind = "EventByKind" // each of today's, paired with its kind
	pairSuffix  = "Event"       // of each such pair, as in AttackRolledEvent
)

func (s *schemas) facts() []game.Fact {
	all := slices.Concat(campaign.Facts(), game.Facts())
	for _, rs := range s.rulesets {
		all = append(all, rs.Shapes().Facts...)
	}
	return all
}

// filedFacts is the union of the facts that a round's summary lists.
func (s *schemas) filedFacts() *huma.Schema {
	union := &huma.Schema{Description: "An event's data. Each schema's title is the `kind` that has it."}
	for _, f := range s.facts() {
		if _, filed := f.(game.Filed); filed {
			union.AnyOf = append(union.AnyOf, s.Schema(reflect.TypeOf(f), true, ""))
		}
	}
	return union
}

// pairKinds ties an event's data to its kind, so that a generated client that
// has tested the one knows the type of the other.
func (s *schemas) pairKinds(event *huma.Schema) {
	dataOf := map[string][]*huma.Schema{}
	for _, f := range s.facts() {
		s.Schema(reflect.TypeOf(f), false, "").Title = f.Kind()
		dataOf[f.Kind()] = append(dataOf[f.Kind()], s.Schema(reflect.TypeOf(f), true, ""))
	}
	// Each pair has a name, or generators would number them, and anew with every kind added.
	pair := func(name string, kind, data *huma.Schema) *huma.Schema {
		return s.define(casing.Camel(name)+pairSuffix, &huma.Schema{
			Type: huma.TypeObject, Required: []string{"kind", "data"},
			Properties: map[string]*huma.Schema{"kind": kind, "data": data},
			// Or Redocly would hold the event's other fields against every example.
			Extensions: map[string]any{"unevaluatedProperties": true},
		})
	}
	kinds := slices.Sorted(maps.Keys(dataOf))
	union := &huma.Schema{Description: "The `data` that goes with each `kind`. A kind that two games log has the form of the campaign's."}
	for _, kind := range kinds {
		data := dataOf[kind][0]
		if len(dataOf[kind]) > 1 {
			data = &huma.Schema{AnyOf: dataOf[kind]}
		}
		union.AnyOf = append(union.AnyOf, pair(kind, &huma.Schema{Type: huma.TypeString, Enum: []any{kind}}, data))
	}
	// A bare object admits any data, yet adds no field to the types above. Were its
	// members declared free, no test of the kind could rule them out.
	later := &huma.Schema{Type: huma.TypeString, Not: &huma.Schema{Enum: anys(kinds)}}
	union.AnyOf = append(union.AnyOf, pair("unknown", later, &huma.Schema{Type: huma.TypeObject}))
	event.AllOf = []*huma.Schema{s.define(eventByKind, union)}

	event.Properties["kind"].Description = "Ignore kinds that you do not know."
	listValues(event.Properties["kind"], kinds)
}

// withKnownFacts returns a request's schema with every event's data in it
// listed by kind, as an import checks it. The same type in an answer has no such
// list, which each new kind would outdate, so what changes is defined anew.
func (s *schemas) withKnownFacts(schema *huma.Schema, seen []string) *huma.Schema {
	changed := *schema
	switch name := path.Base(schema.Ref); {
	case name == anyFact:
		known := &huma.Schema{Description: "An event's data, of a kind that this server knows."}
		for _, f := range s.facts() {
			known.AnyOf = append(known.AnyOf, s.Schema(reflect.TypeOf(f), true, ""))
		}
		known.AnyOf = append(known.AnyOf, &huma.Schema{Ref: schema.Ref}) // so that an export's type fits
		changed.Ref = s.define(knownFact, known).Ref
	case schema.Ref != "" && !slices.Contains(seen, name):
		if inner := s.withKnownFacts(s.Map()[name], append(seen, name)); inner != s.Map()[name] {
			changed.Ref = s.define(name+"Input", inner).Ref
		}
	case schema.Items != nil:
		changed.Items = s.withKnownFacts(schema.Items, seen)
	default:
		changed.Properties = maps.Clone(schema.Properties)
		for name, property := range schema.Properties {
			changed.Properties[name] = s.withKnownFacts(property, seen)
		}
	}
	if changed.Ref == schema.Ref && changed.Items == schema.Items && maps.Equal(changed.Properties, schema.Properties) {
		return schema
	}
	return &changed
}
