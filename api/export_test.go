package api

// What the tests in package api_test need of the inside.
var (
	Reference = reference
	Catalogue = catalogue
)
