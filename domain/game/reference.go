package game

import (
	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Reference describes a game to clients and to readers. It is built from the
// tables that the rules themselves use, and never changes.
type Reference struct {
	domain.Term
	Input       string          `json:"input" enum:"plans,turns" doc:"How combatants say what they do."`
	Map         bool            `json:"map" doc:"Whether combatants have positions."`
	Advancement bool            `json:"advancement" doc:"Whether characters earn and spend experience."`
	Actions     []ActionInfo    `json:"actions"`
	Reactions   []domain.Term   `json:"reactions" doc:"Every choice that a reaction prompt can offer."`
	Modifiers   []ModifierInfo  `json:"modifiers"`
	Conditions  []domain.Term   `json:"conditions"`
	Tables      []TableInfo     `json:"tables" doc:"The game's lists of terms, such as characteristics, difficulties and locations."`
	HouseRules  []HouseRuleInfo `json:"house_rules"`
	Rules       []RuleInfo      `json:"rules"`
	Forms       Forms           `json:"forms"`
	SampleSheet wire.Raw        `json:"sample_sheet" shape:"sheet" doc:"A valid sheet to start from."`
	// SampleSheetEN may be empty.
	SampleSheetEN wire.Raw `json:"sample_sheet_en,omitzero" shape:"sheet" doc:"The same, with its gear and abilities named in English."`
}

// Table returns the rows of the table with this id, or nil.
func (r *Reference) Table(id string) []TableRow {
	table, _ := lists.Find(r.Tables, func(t TableInfo) bool { return t.ID == id })
	return table.Rows
}

// ActionInfo describes one action.
type ActionInfo struct {
	domain.Term
	MinAP  int         `json:"min_ap"`
	MaxAP  int         `json:"max_ap"`
	Takes  []string    `json:"takes" doc:"The fields that it accepts, besides otherwise, which every action does."`
	Effect domain.Text `json:"effect"`
	Ruling bool        `json:"ruling" doc:"True if the action is ours and not the game's."`
}

// ModifierInfo describes one line of the modifier tables.
type ModifierInfo struct {
	domain.Term
	AppliesTo string `json:"applies_to"`
	Value     int    `json:"value"`
	Rule      string `json:"rule"`
}

// TableInfo is one of a game's lists.
type TableInfo struct {
	domain.Term
	Rows []TableRow `json:"rows"`
}

// TableRow is a term and the numbers that go with it, if any.
type TableRow struct {
	domain.Term
	Values []int `json:"values,omitzero"`
}

// HouseRuleInfo describes one option of a campaign.
type HouseRuleInfo struct {
	domain.Term
	Default wire.Raw    `json:"default"`
	Values  []wire.Raw  `json:"values,omitzero" doc:"Every value, where they can be listed."`
	Effect  domain.Text `json:"effect"`
}

// RuleInfo describes one rule id.
type RuleInfo struct {
	domain.Term
	Game   domain.Text `json:"game,omitzero" doc:"What the game itself says."`
	Ruling domain.Text `json:"ruling,omitzero" doc:"What we rule where it is silent."`
}

// Forms describes a game's input as labelled fields, so that a client can draw
// a form for it and know none of its rules.
type Forms struct {
	Sheet  []Field `json:"sheet"`
	Orders []Field `json:"orders"`
	Test   []Field `json:"test" doc:"What may be added to the fields that choose a test."`
	Setup  []Field `json:"setup" doc:"A new encounter, bar its combatants."`
	Entry  []Field `json:"entry" doc:"A new combatant, bar id, character, side and copies."`
	// Changes has a group for each kind of ruling, whose id is the kind.
	Changes []Field `json:"changes" doc:"One group for each kind of ruling. The group's id is the kind."`
}

// FieldType says what a [Field] holds.
type FieldType string

// The types of field.
const (
	FieldText       FieldType = "text"
	FieldInteger    FieldType = "integer"
	FieldNumber     FieldType = "number"
	FieldFlag       FieldType = "flag"
	FieldDice       FieldType = "dice"       // notation, as a string
	FieldChoice     FieldType = "choice"     // the id of one of Choices
	FieldChoices    FieldType = "choices"    // an array of them
	FieldWords      FieldType = "words"      // an array of free strings
	FieldPoint      FieldType = "point"      // {"x", "y"}
	FieldCharacter  FieldType = "character"  // a character's id
	FieldCharacters FieldType = "characters" // an array of them
	FieldCombatants FieldType = "combatants" // an array of combatant ids
	FieldGroup      FieldType = "group"      // an object of Fields
	FieldList       FieldType = "list"       // an array of objects of Fields
	FieldNamed      FieldType = "named"      // free names, each to an object of Fields
)

// Field is one input. Its id is its JSON name.
type Field struct {
	domain.Term
	Type     FieldType     `json:"type" enum:"text,integer,number,flag,dice,choice,choices,words,point,character,characters,combatants,group,list,named" doc:"A group is an object of fields, a list an array of such objects, and named an object of them under free names."`
	Required bool          `json:"required,omitzero"`
	Default  wire.Raw      `json:"default,omitzero"`
	Choices  []domain.Term `json:"choices,omitzero"`
	Fields   []Field       `json:"fields,omitzero"`
	For      []string      `json:"for,omitzero" doc:"In a list whose items have a kind: the kinds that take this field. Absent if all do."`
}
