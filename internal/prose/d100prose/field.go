package d100prose

import (
	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

// fieldSentences are for doors, walls and smoke.
var fieldSentences = []prose.Sentence{
	prose.On(func(w *prose.Writer, f d100.DoorMoved) {
		w.Item()
		w.Either(f.Open, "{1} открывает дверь «{2}»", "{1} opens the door “{2}”", "{1} закрывает дверь «{2}»", "{1} shuts the door “{2}”", f.Actor, f.Door)
	}),
	prose.On(fieldChanged),
	prose.On(func(w *prose.Writer, f d100.SmokeLaid) {
		w.Item()
		w.Say("Дым заволакивает всё в {1} м от точки {2}", "Smoke fills everything within {1} m of {2}", w.Decimal(f.Radius), f.At)
		w.Lasting(f.Rounds)
	}),
	prose.Timed(func(w *prose.Writer, f d100.SmokeCleared) {
		w.Item()
		w.Say("Дым у точки {1} рассеивается", "The smoke at {1} clears", f.At)
	}, func(d100.SmokeCleared) bool { return true }),
}

// placeOf names the place that a deed is about: a door, the centre of a fire zone,
// or where he goes or sends something.
func placeOf(w *prose.Writer, d d100.Deed) {
	nearest, zone := d.Place == game.Nearest, d.Action.ID == "suppress" || d.Action.ID == "overwatch"
	switch {
	case d.Place == "":
	case d.Action.ID == "door":
		w.Either(nearest, " (ближайшая)", " (the nearest)", " «{1}»", " “{1}”", d.Place)
		if d.Open != nil {
			w.Either(*d.Open, " — открыть", ", to open it", " — закрыть", ", to shut it")
		}
	case zone:
		w.Either(nearest, " по ближайшему укрытию", " at the nearest cover", " по месту «{1}»", " at “{1}”", d.Place)
	default:
		w.Either(nearest, " к ближайшему укрытию", " to the nearest cover", " к месту «{1}»", " to “{1}”", d.Place)
	}
}

func fieldChanged(w *prose.Writer, f d100.FieldChanged) {
	if f.Added+f.Changed+f.Removed > 0 || len(f.Doors) == 0 {
		w.Item()
		w.Say("Обстановка изменилась, сверьтесь с картой", "The ground has changed, so look at the map")
	}
	for _, d := range f.Doors {
		w.Item()
		w.Either(d.Open, "Дверь «{1}» открыта", "The door “{1}” is open", "Дверь «{1}» закрыта", "The door “{1}” is shut", d.Door)
		if d.Locked {
			w.Either(d.Open, " и не поддаётся", " and will not move", " и заперта", " and locked")
		}
	}
}
