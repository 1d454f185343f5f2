package api_test

import (
	"testing"

	"roundkeeper/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }
