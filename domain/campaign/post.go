package campaign

// PostStore keeps forum posts.
type PostStore interface{}

// PostChanges is what a command writes about posts.
type PostChanges struct{}
