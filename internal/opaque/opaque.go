// Package opaque lets the public packages hand each other results that their callers cannot look into.
package opaque

// Of holds a T that only this module can reach.
type Of[T any] struct{ content T }

// Wrap hides content.
func Wrap[T any](content T) *Of[T] { return &Of[T]{content} }

// Unwrap returns what Wrap hid.
func Unwrap[T any](box *Of[T]) T { return box.content }
