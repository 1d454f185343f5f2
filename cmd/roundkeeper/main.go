// Command roundkeeper referees tabletop RPG combat for people who play by forum post.
package main

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
)

// version is set when a release is built.
var version = "dev"

type commands struct {
	Serve       serveCommand       `cmd:"" help:"Run the server."`
	Migrate     migrateCommand     `cmd:"" help:"Bring the database's schema up to date, as serve does when it starts."`
	Token       tokenCommand       `cmd:"" help:"Replace the stored admin token, and print the new one."`
	DatabaseURL databaseURLCommand `cmd:"" name:"database-url" help:"Print the address of the private Postgres while serve runs, for pg_dump and psql."`
	Restore     restoreCommand     `cmd:"" help:"Load a backup into the private Postgres of a new data folder."`
	Import      importCommand      `cmd:"" help:"Import a campaign's export of any size, even while the server runs."`
	Rekey       rekeyCommand       `cmd:"" help:"Give every campaign fresh dice keys, after restoring an old backup or leaking one."`
	Verify      verifyCommand      `cmd:"" help:"Check a campaign's chain of dice. It needs no database."`
	Health      healthCommand      `cmd:"" help:"Exit with 0 if the server at an address is ready."`
	OpenAPI     openAPICommand     `cmd:"" name:"openapi" help:"Print the API reference."`
	Version     versionCommand     `cmd:"" help:"Print the version."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal is not caught, and so ends a drain at once.
	context.AfterFunc(ctx, stop)

	unsetEmptySettings()
	cli := kong.Parse(&commands{},
		kong.Name("roundkeeper"),
		kong.Description("A referee for tabletop RPG combat played by forum post."),
		kong.BindTo(ctx, (*context.Context)(nil)))
	cli.FatalIfErrorf(cli.Run())
}

// unsetEmptySettings gives a variable with no value its default, since that is
// what a blank line in a settings file, or compose's ${NAME:-}, is meant to do.
func unsetEmptySettings() {
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "ROUNDKEEPER_") && strings.TrimSpace(value) == "" {
			_ = os.Unsetenv(name) // fails only for a name that cannot have been set
		}
	}
}
