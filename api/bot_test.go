package api_test

import (
	"context"

	"github.com/jackc/pgx/v5"

	"roundkeeper/api/apitest"
)

// withBot gives the table a bot that Telegram has once answered. Its address is the
// server's own, which the address guard refuses, so its name is put in by hand.
func withBot(s *stage) {
	tb := s.GM.TB
	s.GM.Post(s.Path+"/bot", `{"bot_token": "1:%s", "url": %q}`, s.ID, s.server.URL).OK()
	apitest.Eventually(tb, "the bot is tried", func() bool { return s.GM.Get(s.Path+"/bot").Text("state") == "failing" })
	db, err := pgx.Connect(tb.Context(), s.server.Database)
	if err == nil {
		defer db.Close(context.Background())
		_, err = db.Exec(tb.Context(), `UPDATE bot_pollers SET username = 'underhive_bot', problem = '', holder = NULL, leased_until = now() + interval '1 hour'`)
	}
	if err != nil {
		tb.Fatal(err)
	}
}

func withOwnAddress(s *stage) { s.names["server"] = s.server.URL }

var botAccess = map[string]access{
	"setBot":        {may: gm, body: `{"bot_token": "123456:AbC", "url": "$server/telegram"}`, prepare: withOwnAddress},
	"getBot":        {may: anyMember, prepare: withBot},
	"deleteBot":     {may: gm},
	"inviteToBot":   {may: playing, prepare: withBot},
	"unlinkFromBot": {may: owner, prepare: func(s *stage) { s.names["member"] = s.Vera.ID }},
}
