package declension

// Naming corrects what Russian reports guess from a name's ending.
type Naming struct {
	Gender    Gender    `json:"gender,omitzero" since:"2" enum:"male,female" doc:"It settles how the name declines in Russian stories: a woman's «Ким» stays as it is."`
	NameForms NameForms `json:"name_forms,omitzero" since:"2" doc:"The name in the cases that are guessed wrong. A new name drops them, unless new ones come with it."`
}

// NameForms is a name in the oblique cases of Russian. Any may be left out.
type NameForms struct {
	Genitive      string `json:"genitive,omitzero" maxLength:"200" doc:"Кого нет: Веры."`
	Dative        string `json:"dative,omitzero" maxLength:"200" doc:"Кому: Вере."`
	Accusative    string `json:"accusative,omitzero" maxLength:"200" doc:"В кого: Веру."`
	Instrumental  string `json:"instrumental,omitzero" maxLength:"200" doc:"С кем: Верой."`
	Prepositional string `json:"prepositional,omitzero" maxLength:"200" doc:"О ком: Вере."`
}
