package render

import (
	// A program that imports this package alone can word the games of the first
	// release. The sentences of any other are imported where it is listed, in app.
	_ "roundkeeper/internal/prose/d100prose"
	_ "roundkeeper/internal/prose/d6prose"
)
