package api

func archiveRoutes() []route { return nil }
