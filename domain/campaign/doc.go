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
//	Declared elsewhere   alias (the stored types, and the failures of other packages)
//	The campaign         admin, campaign, member*, me, rekey
//	Characters           character*, naming, advancement, secrecy (who may know of whom)
//	Gear                 gear (the armoury), loot, ruling_party (rulings between fights)
//	Dice                 dice, roll, test, request
//	Fights               encounter*, command (one step), play, plan, ruling, round*, forecast, undo*
//	Deadlines            prompt, clock, timer*, absence
//	The log              event (writing), log (the one filter for reading), facts*
//	Forums               post*, synonym, thread, webhook*, bot
//	Export and import    archive
//
// Jobs that need no session are packages under internal:
//
//	stored         declares the records, as the database and an export hold them
//	archive        writes an export, checks one, and audits its dice
//	rehearsal      tries an export's fights
//	cache          holds a state's decoded records
//	format         finds the format that a value needs
//	timers         shares out the timers that are due
//	throws         gives undone dice out again
//
// Outside services have theirs under the module's internal: destination knows each
// one's settings, botsetup has the Telegram bot's use cases, and follow a thread's.
//
// Export, Import and the webhooks' use cases are released methods, so they stay here,
// and the packages that they call cannot import this one. So archive asks, through its
// Target, for the few checks that need a session, and the types that both use are
// declared in stored.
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
