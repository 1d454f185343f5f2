package api

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	table "roundkeeper/api/web/play"
)

func mountTable(router chi.Router) {
	page := table.Handler()
	router.Get("/", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "."+table.Path) // relative, so that a proxy may add a prefix
		w.WriteHeader(http.StatusFound)
	})
	router.Get(table.Path, page.ServeHTTP)
	router.Get(table.Path+"/*", page.ServeHTTP)
}
