// Package campaign holds the use cases: what can be done in a campaign, and who
// may do it. It names no game.
//
// Every use case is a method of [Session], one caller's hold on one campaign for
// one request. A session changes only its own draft. A [Service] opens sessions,
// and gives what they changed to the [Store] as one [Changes].
//
// The package is kept for compatibility, and is not meant for outside use.
//
// # Where things are
//
//	Running a request    service, session, state, receipt (idempotency), caller, ticket, page
//	What is stored       store, format (stamps, and the one place where records are read)
//	The campaign         admin, campaign, member*, me, rekey
//	Characters           character*, naming, advancement, secrecy (who may know of whom)
//	Gear                 gear (the armoury), loot, ruling_party (rulings between fights)
//	Dice                 dice, roll, test, request
//	Fights               encounter*, command (one step), play, plan, ruling, round*, forecast, undo*
//	Deadlines            prompt, clock, timer*, absence
//	The log              event (writing), log (the one filter for reading), facts*
//	Forums               post*, synonym, thread, webhook*, bot
//	Export and import    archive* (the records, and what an import checks)
//
// Jobs that need no session are packages under internal:
//
//	cache          holds a state's decoded records
//	format         finds the format that a value needs
//	timers         shares out the timers that are due
//	throws         gives undone dice out again
//	archive        is an export's envelope
//	audit          checks an export's dice
//	rehearsal      tries an export's fights
//	destination    knows each service's settings
//
// # Words
//
// An exported [Character] or [Encounter] is the record as stored. Its namesake in
// lower case adds the decoded sheet or fight. A scene is an encounter with its
// cast, the characters behind its combatants, as one viewer finds it.
//
// The type [Terms] is how an encounter is run. A field named Terms is, on a test,
// the game's own fields of it, and on a [Caller], the language of the game's words.
package campaign
