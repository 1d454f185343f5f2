package game

import (
	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

// Options is what a combatant may do next.
type Options struct {
	Combatant string   `json:"combatant"`
	APLeft    int      `json:"ap_left"`
	Actions   []Option `json:"actions" doc:"Every action of the game, in the rulebook's order."`
	InLine    []string `json:"in_line,omitzero" doc:"The combatants in his clear line. Absent on a field with no walls, where all are."`
}

// Option is one action, as it stands for one combatant.
type Option struct {
	Action string `json:"action"`
	Name   string `json:"name"`
	NameEN string `json:"name_en"`
	AP     int    `json:"ap" doc:"The least that it can cost."`
	// Legal is true exactly when some form of the action would be accepted.
	Legal   bool           `json:"legal"`
	Reason  *Refusal       `json:"reason,omitzero" doc:"Why it is not legal."`
	Targets []TargetOption `json:"targets" doc:"Whom it may name."`
	Choices []Choice       `json:"choices" doc:"Forms of the action that are accepted as they stand. A legal action has at least one."`
	// Adjustable fields are those whose values are too many to list.
	Adjustable []string `json:"adjustable,omitzero" doc:"Fields that a client may set on a choice, such as to, area, location or text. Setting to or area replaces any other destination, or centre of a fire zone."`
}

// TargetOption is someone whom an action may name.
type TargetOption struct {
	Ref
	Chance *dice.Chance `json:"chance,omitzero" doc:"To hit him as things stand, with the weapon that would be used if none were named."`
}

// Choice is an action that is ready to send.
type Choice struct {
	Action wire.Raw     `json:"action" shape:"action"`
	Label  string       `json:"label" doc:"What sets it apart from the action's other choices; may be empty."`
	AP     int          `json:"ap"`
	Chance *dice.Chance `json:"chance,omitzero"`
	// Warning is set for a choice that is accepted because it might come to work.
	Warning *Refusal `json:"warning,omitzero" doc:"Why it would come to nothing as things stand."`
	Caution *Refusal `json:"caution,omitzero" doc:"Why it is seldom meant, though it is allowed: ally for harm to one's own side, down for harm only to those who are down, enemy for helping another, unhurt for healing that has nothing to heal, nobody for a use that reaches nobody."`
	Travel  *Travel  `json:"travel,omitzero" doc:"For a move. Among very many walls and places, the last choices have neither this nor a warning; a preview gives both."`
	Blast   *Blast   `json:"blast,omitzero" doc:"For a use that has a radius."`
}

// Travel is where a move would go, and how far along its way, in metres.
type Travel struct {
	Distance float64 `json:"distance"`
	Short    float64 `json:"short" doc:"How much farther it is to where he is heading; 0 if he gets there."`
	To       Point   `json:"to" doc:"Where he ends."`
	Way      []Point `json:"way" doc:"Where he starts, each corner that he rounds, and where he ends."`
	Rest     []Point `json:"rest,omitzero" doc:"If he falls short, the way on from where he ends."`
}

// Preview is the forecast of a plan or a turn.
type Preview struct {
	Combatant string       `json:"combatant"`
	APLeft    int          `json:"ap_left"`
	Actions   []Forecast   `json:"actions"`
	Options   []Option     `json:"options" doc:"What may still be added."`
	Assumes   []Assumption `json:"assumes"`
	InLine    []string     `json:"in_line,omitzero" doc:"The combatants in his clear line once these actions are done. Absent on a field with no walls, where all are."`
}

// Forecast is what one action would do, after those before it.
type Forecast struct {
	Action  domain.Term    `json:"action"`
	AP      int            `json:"ap"`
	Warning *Refusal       `json:"warning,omitzero" doc:"Why it would come to nothing as things stand."`
	Caution *Refusal       `json:"caution,omitzero" doc:"Why it is seldom meant, as in a choice."`
	Travel  *Travel        `json:"travel,omitzero"`
	Blast   *Blast         `json:"blast,omitzero" doc:"For a use that has a radius, or a custom action that has an area."`
	Rolls   []RollForecast `json:"rolls"`
	// The forecasts that follow go on from whichever of the two would be played.
	Otherwise *Forecast `json:"otherwise,omitzero" doc:"What its fallback would do in its place."`
	FallsBack bool      `json:"falls_back,omitzero" doc:"As things stand, the fallback is what would be played; warning says why."`
}

// RollForecast is the exact odds of one roll.
type RollForecast struct {
	Purpose string `json:"purpose"`
	Against Ref    `json:"target,omitzero"`
	// Target is nil for a hit that needs no roll.
	*Target
	Chance dice.Chance  `json:"chance" doc:"To hit, pass or win, before any defence."`
	Jam    *dice.Chance `json:"jam,omitzero"`
	Damage *dice.Spread `json:"damage,omitzero" doc:"Health that the target loses, through defence, armour and resistance. A miss counts as 0."`
}

// Assumption is something that a forecast takes for granted.
type Assumption struct {
	ID        string `json:"id"`
	Combatant string `json:"combatant,omitzero"`
	Detail    string `json:"detail"`
}
