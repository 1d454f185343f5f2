package dice

import "roundkeeper/domain"

// purposes words what the dice of the bundled games are thrown for.
var purposes = map[string]domain.Text{
	"roll":          {RU: "бросок", EN: "the roll"},
	"test":          {RU: "тест", EN: "the test"},
	"check":         {RU: "проверка", EN: "the check"},
	"against":       {RU: "тест соперника", EN: "the opponent's test"},
	"surprise":      {RU: "внезапность", EN: "surprise"},
	"awareness":     {RU: "внимательность", EN: "awareness"},
	"agility":       {RU: "проворность", EN: "agility"},
	"turn_order":    {RU: "порядок ходов", EN: "the turn order"},
	"hit":           {RU: "попадание", EN: "the hit"},
	"target":        {RU: "в кого попало", EN: "who is hit"},
	"reaction":      {RU: "реакция", EN: "the reaction"},
	"defence":       {RU: "защита", EN: "the defence"},
	"escape":        {RU: "выход из ближнего боя", EN: "the escape"},
	"contest":       {RU: "встречный тест", EN: "the opposed test"},
	"resist":        {RU: "ответный тест", EN: "the opponent's test"},
	"stun":          {RU: "оглушение", EN: "the stun"},
	"resist_stun":   {RU: "против оглушения", EN: "resisting the stun"},
	"nerve":         {RU: "устоять под огнём", EN: "nerve under fire"},
	"recovery":      {RU: "прийти в себя", EN: "recovery"},
	"micro_action":  {RU: "микродействие", EN: "the micro-action"},
	"jump":          {RU: "прыжок", EN: "the jump"},
	"clear_jam":     {RU: "устранение заклинивания", EN: "clearing the jam"},
	"custom":        {RU: "особое действие", EN: "the custom action"},
	"use":           {RU: "применение", EN: "the use"},
	"location":      {RU: "часть тела", EN: "the location"},
	"damage":        {RU: "урон", EN: "damage"},
	"ruling_damage": {RU: "урон", EN: "damage"},
	"helpless":      {RU: "урон беспомощной цели", EN: "damage to the helpless"},
	"resistance":    {RU: "сопротивление урону", EN: "resistance"},
	"injury":        {RU: "травма", EN: "the injury"},
	"death":         {RU: "риск смерти", EN: "the risk of death"},
	"lost_limb":     {RU: "риск потерять конечность", EN: "the risk to a limb"},
	"heal":          {RU: "лечение", EN: "healing"},
	"healing":       {RU: "лечение", EN: "healing"},
	"fatigue":       {RU: "усталость", EN: "fatigue"},
}

// purpose words what a die is for. One of another game goes by its id.
func (d Die) purpose() domain.Text {
	if words, known := purposes[d.Purpose]; known {
		return words
	}
	return domain.Text{RU: d.Purpose, EN: d.Purpose}
}
