package api

import "github.com/go-chi/chi/v5"

func mountTable(chi.Router) {}
