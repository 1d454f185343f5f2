package app_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"net/http"
	"strings"

	"roundkeeper/app"
	"roundkeeper/postgres"
	"roundkeeper/postgres/local"
)

// A whole server inside another program, on a Postgres that is thrown away.
func Example() {
	ctx, stop := context.WithCancel(context.Background())
	database, err := local.Start(ctx, local.Config{})
	check(err)
	defer database.Close()
	store, err := postgres.Open(ctx, database.URL())
	check(err)
	defer store.Close()

	server, err := app.New(store, app.Settings{Addr: "127.0.0.1:0", AdminToken: "a long secret"}, slog.New(slog.DiscardHandler))
	check(err)
	stopped := make(chan error)
	go func() { stopped <- server.Run(ctx) }()

	request, err := http.NewRequest(http.MethodPost, server.LocalURL+"/v1/campaigns", strings.NewReader(`{"name": "Ярусы", "ruleset": "d100"}`))
	check(err)
	request.Header.Set("Authorization", "Bearer a long secret")
	response, err := http.DefaultClient.Do(request)
	check(err)
	check(response.Body.Close())
	fmt.Println(response.Status)

	stop()
	check(<-stopped)
	// Output: 201 Created
}

func ExampleRulesets() {
	for _, ruleset := range app.Rulesets() {
		fmt.Println(ruleset.Reference().ID, "takes", ruleset.Reference().Input)
	}
	// Output:
	// d100 takes plans
	// d6 takes turns
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}
