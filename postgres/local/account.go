package local

import embedded "github.com/fergusstrange/embedded-postgres/v2"

// account is the unprivileged user as whom root runs Postgres.
type account struct {
	embedded.User
	name string
}
