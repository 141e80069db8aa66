package main

import "io"

// A text is a command's output. It is written once, and need not be in memory as a whole.
type text interface {
	io.WriterTo
	// Size returns the most bytes that the text may have.
	Size() int64
}

// An executable is a program or a shared library.
type executable struct{ text }

// texts is several texts, one after another.
type texts []text

func (parts texts) Size() (size int64) {
	for _, part := range parts {
		size += part.Size()
	}
	return size
}

func (parts texts) WriteTo(w io.Writer) (written int64, err error) {
	for _, part := range parts {
		n, err := part.WriteTo(w)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}
