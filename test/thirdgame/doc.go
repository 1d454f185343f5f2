// Package thirdgame proves that a game needs no edit outside its own files. Its
// tests hold a whole, tiny one, and play it through the real server.
package thirdgame
