package nest

// Options are what the passes on nests need to know of the flags.
type Options struct {
	// Checking says that run-time checks are wanted.
	Checking bool
	// Threads says that parallel loops run on several threads.
	Threads bool
	// Heap says that a pass may add allocations, since the input leaves malloc and free to the C library.
	Heap bool
	// IndexBits is the width of an index.
	IndexBits int
	// CacheBytes is the size of the second-level cache of one core.
	CacheBytes int64
}
