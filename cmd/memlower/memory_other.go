//go:build !linux

package main

// prepareHeap has nothing to ask of other systems.
func prepareHeap(int64) {}
