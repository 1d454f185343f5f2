// Owner runs a private Postgres on the data folder that it is given, and prints
// its URL. Like a draining server it outlasts Ctrl-C: it stops when its input ends.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"

	"roundkeeper/postgres/local"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	server, err := local.Start(ctx, local.Config{DataDir: os.Args[1]})
	if err != nil {
		log.Fatal(err)
	}
	context.AfterFunc(ctx, func() { fmt.Println("interrupted") })
	fmt.Println(server.URL())
	io.Copy(io.Discard, os.Stdin)
	if err := server.Close(); err != nil {
		log.Fatal(err)
	}
}
