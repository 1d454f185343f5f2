package api

import (
	"net/http"
	"path"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-chi/chi/v5"
	"github.com/swaggest/swgui"
	"github.com/swaggest/swgui/v5emb"

	"roundkeeper/domain/game"
)

// mountDocs serves Swagger UI from files in the binary, so it needs no network.
func (s *Server) mountDocs(router chi.Router) {
	const specPath = "/docs/page.json"
	page := v5emb.NewHandlerWithConfig(swgui.Config{
		Title: "Roundkeeper", SwaggerJSON: specPath, BasePath: "/docs/",
		SettingsUI: map[string]string{"defaultModelsExpandDepth": "0", "showExtensions": "false", "filter": "true"},
	})
	spec := sync.OnceValues(func() ([]byte, error) { return pageReference(s.svc.Rulesets()) })
	router.Get("/docs", page.ServeHTTP)
	router.Get("/docs/*", page.ServeHTTP)
	router.Get(specPath, func(w http.ResponseWriter, r *http.Request) {
		if body, err := spec(); err != nil {
			s.fail(w, r, err, "")
		} else {
			write(w, http.StatusOK, "application/json", body)
		}
	})
}

// pageReference is the reference as Swagger UI can show it quickly. To open an
// operation it unfolds all that this refers to, so events' data is left to the
// list of schemas; and it is in OpenAPI 3.0, whose resolver is much the faster.
func pageReference(rulesets []game.Ruleset) ([]byte, error) {
	spec, err := published(rulesets)
	if err != nil {
		return nil, err
	}
	spec.ExternalDocs = &huma.ExternalDocs{URL: "/openapi.yaml", Description: "openapi.yaml, for generating a client"}
	schemas := spec.Components.Schemas.Map()
	schemas["EventView"].AllOf = nil
	schemas[knownFact] = schemas[anyFact]
	for _, pair := range schemas[eventByKind].AnyOf {
		delete(schemas, path.Base(pair.Ref))
	}
	delete(schemas, eventByKind)
	return spec.Downgrade()
}
