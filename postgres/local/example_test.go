package local_test

import (
	"context"
	"fmt"
	"log"

	"github.com/jackc/pgx/v5"

	"roundkeeper/postgres/local"
)

func ExampleStart() {
	ctx := context.Background()
	server, err := local.Start(ctx, local.Config{Settings: map[string]string{"max_connections": "20"}})
	if err != nil {
		log.Panic(err)
	}
	defer server.Close() // With no DataDir, this deletes the data too.

	conn, err := pgx.Connect(ctx, server.URL())
	if err != nil {
		log.Panic(err)
	}
	defer conn.Close(ctx)
	var most string
	if err := conn.QueryRow(ctx, "SHOW max_connections").Scan(&most); err != nil {
		log.Panic(err)
	}
	fmt.Println(most)
	// Output: 20
}
