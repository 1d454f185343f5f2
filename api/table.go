package api

import (
	"github.com/go-chi/chi/v5"

	table "roundkeeper/api/web/play"
)

func mountTable(router chi.Router) {
	page := table.Handler()
	router.Get(table.Path, page.ServeHTTP)
	router.Get(table.Path+"/*", page.ServeHTTP)
}
