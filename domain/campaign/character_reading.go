package campaign

import "roundkeeper/internal/sheetreader"

// SheetReadingInput is the body that has a text read.
type SheetReadingInput struct {
	Text string `json:"text" maxLength:"200000" doc:"BBCode, HTML, Markdown or plain text; cells copied from a spreadsheet; or CSV."`
	Of   string `json:"of,omitzero" enum:"characters,gear" doc:"What the text lists; characters unless given."`
}

// ReadSheets makes drafts of the characters, or of the gear, in a text. It stores
// nothing. Of the armoury, it uses only what the caller may know of.
func (s *Session) ReadSheets(in SheetReadingInput) (sheetreader.SheetReading, error) {
	if err := s.requirePlayer(); err != nil {
		return sheetreader.SheetReading{}, err
	}
	r := sheetreader.Reader{Game: s.ruleset, Rules: s.rules, Armoury: s.Armoury(), Lang: s.Lang()}
	if in.Of == "gear" {
		return r.Gear(in.Text)
	}
	return r.Characters(in.Text)
}
