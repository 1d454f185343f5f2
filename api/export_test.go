package api

// What the tests in package api_test need of the inside.
var (
	Reference = reference
	Catalogue = catalogue
)

// ImportWith says how a file can be imported that is so many copies of a part.
func ImportWith(part []byte, copies int) string {
	var size exportSize
	for range copies {
		_, _ = size.Write(part)
	}
	return size.importWith()
}
