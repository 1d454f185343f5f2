package campaign

// ArchiveStore reads and writes whole campaigns.
type ArchiveStore interface{}
