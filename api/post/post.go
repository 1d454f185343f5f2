// Package post finds the commands in a forum post, and runs them.
//
// It knows no ruleset, and does no reading itself: internal/markup makes plain
// blocks of a post, internal/command finds the commands in them, and
// internal/reader makes a request of each. This package finds whose a command is,
// sends it, keeps an edit from rolling again, and words the reply.
//
// The package is kept for compatibility, and is not meant for outside use.
package post

import (
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// Limits on a post.
const (
	MaxText     = 100_000 // characters
	MaxCommands = 50
)

// Input is a post as its forum now shows it.
type Input struct {
	Source   string        `json:"source" minLength:"1" maxLength:"200" pattern:"\\S" patternDescription:"more than spaces" doc:"Your name for the forum or the thread. With post_id, it tells a repeat or an edit from a new post."`
	PostID   ID            `json:"post_id"`
	Author   string        `json:"author,omitzero" maxLength:"200" doc:"The handle of the player who wrote it; the caller unless given."`
	Text     string        `json:"text" maxLength:"100000" doc:"With 50 commands at most."`
	Round    int           `json:"round,omitzero" minimum:"1" maximum:"1000000" doc:"The round that its plans, turns and reactions are for; unless given, the first that takes them."`
	DryRun   bool          `json:"dry_run,omitzero" doc:"Only say how each command is read, and what is wrong."`
	Salt     string        `json:"salt,omitzero" maxLength:"1000" doc:"Any text. It is mixed into the faces of every command."`
	Format   render.Format `json:"format,omitzero" enum:"bbcode,markdown,html,text" doc:"Of the reply; bbcode unless given."`
	Lang     domain.Lang   `json:"lang,omitzero" enum:"ru,en" doc:"Of the reply; the campaign's unless given."`
	MaxChars int           `json:"max_chars,omitzero" minimum:"100" maximum:"1000000" doc:"The longest that a part of the reply may be, markup included, in UTF-16 units."`

	Style render.Telling `json:"style,omitzero" enum:"full,story" doc:"Of the reply, as of a report; full unless given."`
	Forum render.Forum   `json:"forum,omitzero" enum:"plain,mybb,phpbb,xenforo,discourse" doc:"Where the reply will be posted, as for a report."`

	Reading Reading `json:"reading,omitzero" enum:"tags,natural" doc:"With tags, the default, commands are found only in tags. With natural, also under a label such as «Заявка:» or «Ход:»."`
	Markup  string  `json:"markup,omitzero" enum:"html,bbcode" doc:"html is a post as a forum renders it. Unless given, it is BBCode and Markdown at once; with bbcode, an indent is no code, and a > quotes only its own line."`
	// Choices is a pointer so that an Input can still be compared.
	Choices *[]CommandChoice `json:"choices,omitzero" maxItems:"50" doc:"What the GM or the author says that commands mean."`
}

// Reading says where a post's commands are looked for.
type Reading string

// The readings.
const (
	Tags    Reading = "tags"
	Natural Reading = "natural"
)

// CommandChoice settles one command of a post.
type CommandChoice struct {
	Number int          `json:"number" minimum:"1" maximum:"50" doc:"The command's."`
	Body   *CommandBody `json:"body,omitzero" doc:"Runs as that command: a candidate's, or any other. With none, the command is dismissed."`
}

// CommandBody is what a command amounts to, with ids and not names.
type CommandBody struct {
	_ wire.Open `additionalProperties:"true"`

	Actions []wire.Raw `json:"actions,omitzero" maxItems:"50" shape:"action" doc:"Of a plan or a turn, with micro or end_turn."`
	Micro   []string   `json:"micro,omitzero" maxItems:"50" minLength:"1" maxLength:"200"`
	EndTurn *bool      `json:"end_turn,omitzero"`
	Orders  wire.Raw   `json:"orders,omitzero" doc:"A patch to the standing orders, alone or beside a plan or a turn."`
	Choice  string     `json:"choice,omitzero" maxLength:"200" doc:"The answer to a hit that is waiting."`

	Expression string     `json:"expression,omitzero" doc:"Of a roll."`
	Buy        *game.Wish `json:"buy,omitzero" doc:"The body of a purchase."`

	Character domain.ID `json:"character,omitzero" doc:"Of a test, with request or with the game's own fields."`
	Request   domain.ID `json:"request,omitzero"`
	// Terms are the game's own fields of a test.
	Terms wire.Raw `json:",embed" hidden:"true"`
}

// CommandCandidate is one thing that a command may have meant.
type CommandCandidate struct {
	Reading string       `json:"reading"`
	Body    *CommandBody `json:"body" doc:"To send back in choices."`
}

// ID is a forum's own id of a post. In JSON, 17 and "17" are the same one.
type ID string

// Schema implements [huma.SchemaProvider].
func (ID) Schema(huma.Registry) *huma.Schema {
	text := &huma.Schema{Type: huma.TypeString, MinLength: new(1), MaxLength: new(200), Pattern: `\S`}
	number := &huma.Schema{Type: huma.TypeInteger, Minimum: new(0.0), Maximum: new(1e20)}
	text.PrecomputeMessages()
	number.PrecomputeMessages()
	return &huma.Schema{Description: "The forum's own id of the post: a string, or a whole number.", AnyOf: []*huma.Schema{text, number}}
}

// UnmarshalJSON keeps a number's digits, since a chat's ids pass what a float holds.
func (id *ID) UnmarshalJSON(raw []byte) error {
	if wire.Raw(raw).Kind() == '"' {
		return wire.Unmarshal(raw, (*string)(id))
	}
	if *id = ID(raw); strings.Trim(string(raw), "0123456789") == "" {
		return nil
	}
	number, err := strconv.ParseFloat(string(raw), 64)
	*id = ID(strconv.FormatFloat(number, 'f', -1, 64))
	return err
}

// Result is what came of a post.
type Result struct {
	Results []CommandResult `json:"results" doc:"The commands that ran, now or before, in the post's order; then those that were removed from it."`
	Errors  []CommandError  `json:"errors" doc:"The commands that did nothing."`
	Reply   []string        `json:"reply" doc:"To post in answer, one part a post. It is always the public view, and empty if there is nothing to say."`
	Repeat  bool            `json:"repeat,omitzero" doc:"These commands have come before and nothing new came of them, so the reply need not be posted again."`

	Withdrawn bool `json:"withdrawn,omitzero" doc:"A plan or a turn that the post had left sealed is withdrawn, since it was removed or dismissed."`

	// Remarks are the lines of the reply that the log does not tell: mistakes,
	// and that a sealed plan or a secret answer was taken. They are plain text.
	Remarks []string `json:"-"`
}

// CommandHead says which command is meant.
type CommandHead struct {
	Command string `json:"command" doc:"With its tags. Only the author and the GM get the words of a plan, or of what could tell a secret."`
	Kind    string `json:"kind" enum:"roll,test,plan,turn,react" doc:"What it amounts to, whichever tag it is in. Standing orders and purchases count as the game's plan or turn, and are told apart by their body."`
	Number  int    `json:"number,omitzero" doc:"Its place among the post's commands, from 1; absent once it is removed."`
}

// CommandResult is a command that ran, as the caller may see it.
type CommandResult struct {
	CommandHead
	Reading   string               `json:"reading,omitzero" doc:"How it was understood."`
	Body      *CommandBody         `json:"body,omitzero" doc:"What it amounts to. It is as secret as the command."`
	Synonym   *campaign.Synonym    `json:"synonym,omitzero" doc:"For the GM, after a choice: a word with which the command would have been read so. Send it to the campaign's synonyms to keep it."`
	Edit      string               `json:"edit,omitzero" enum:"changed,removed" doc:"The post no longer holds the command as it ran. The result stands."`
	Encounter domain.ID            `json:"encounter,omitzero"`
	Round     int                  `json:"round,omitzero"`
	Test      *campaign.TestView   `json:"test,omitzero"`
	Roll      *campaign.RollView   `json:"roll,omitzero"`
	Events    []campaign.EventView `json:"events,omitzero" doc:"Of a plan, a turn or a reaction."`
	Withheld  bool                 `json:"withheld,omitzero" doc:"The test or the roll is secret, and only the GM gets it."`
}

// CommandError is a command that did nothing, and why.
type CommandError struct {
	CommandHead
	Code       string `json:"code"`
	Detail     string `json:"detail" doc:"In the language asked for, or else the campaign's."`
	Suggestion string `json:"suggestion,omitzero" doc:"The nearest valid spelling."`
	// Candidates is a pointer so that a CommandError can still be compared.
	Candidates *[]CommandCandidate `json:"candidates,omitzero" maxItems:"5" doc:"What it may have meant, the likeliest first. They are as secret as the command, and only a post's first three errors have them."`
}
