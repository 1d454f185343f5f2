package wire_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

func TestEveryLimitIsWordedInRussian(t *testing.T) {
	type limited struct {
		Flag   bool            `json:"flag,omitzero"`
		Count  int             `json:"count,omitzero" minimum:"1" maximum:"30"`
		Metres float64         `json:"metres,omitzero"`
		Name   string          `json:"name,omitzero" minLength:"2" maxLength:"3"`
		Reason string          `json:"reason,omitzero" pattern:"\\S" patternDescription:"more than spaces"`
		Hash   string          `json:"hash,omitzero" pattern:"^[0-9a-f]+$"`
		Size   string          `json:"size,omitzero" enum:"small,large"`
		Faces  []int           `json:"faces,omitzero" minItems:"1" maxItems:"2" uniqueItems:"true"`
		Skills map[string]int  `json:"skills,omitzero" maxProperties:"1"`
		Weapon *weapon         `json:"weapon,omitzero"`
		Owner  domain.ID       `json:"owner,omitzero" format:"uuid"`
		DueAt  time.Time       `json:"due_at,omitzero"`
		Damage dice.Expression `json:"damage,omitzero"`
	}
	for member, want := range map[string]string{
		`"colour": 1`:                "colour: неизвестное поле",
		`"flag": "да"`:               "flag: нужно true или false",
		`"count": 0`:                 "count: нужно число не меньше 1",
		`"count": 31`:                "count: нужно число не больше 30",
		`"count": 1.5`:               "count: нужно целое число",
		`"count": 2.0`:               "count: нужно целое число, без точки",
		`"metres": "1,5"`:            "metres: нужно число",
		`"name": 7`:                  "name: нужен текст",
		`"name": "я"`:                "name: знаков должно быть не меньше 2",
		`"name": "Вера"`:             "name: знаков должно быть не больше 3",
		`"reason": " "`:              "reason: нужен текст не из одних пробелов",
		`"hash": "x"`:                "hash: нужен текст по образцу ^[0-9a-f]+$",
		`"size": "vast"`:             "size: нужно одно из: small, large",
		`"faces": 1`:                 "faces: нужен список",
		`"faces": []`:                "faces: элементов должно быть не меньше 1",
		`"faces": [1, 2, 3]`:         "faces: элементов должно быть не больше 2",
		`"faces": [1, 1]`:            "faces: в списке не должно быть повторов",
		`"skills": {"a": 1, "b": 2}`: "skills: полей должно быть не больше 1",
		`"weapon": []`:               "weapon: нужен объект",
		`"weapon": {}`:               "weapon.name: обязательное поле",
		`"owner": "вера"`:            "owner: нужен UUID",
		`"due_at": "завтра"`:         "due_at: нужны дата и время",
		`"damage": "2д6+"`:           "ожидалось число",
	} {
		e, ok := errors.AsType[*domain.Error](wire.Decode([]byte("{"+member+"}"), new(limited)))
		if !ok {
			t.Errorf("%s is accepted", member)
		} else if got := e.Detail(domain.Voice{Lang: domain.Russian}); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q in it", member, got, want)
		}
	}
}
