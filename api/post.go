package api

func postRoutes() []route { return nil }
