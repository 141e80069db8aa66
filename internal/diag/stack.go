package diag

import (
	"bytes"
	"path"
	"regexp"
)

// panicSite finds the file and line that panicked in a stack trace: all that a bug report needs of it.
func panicSite(stack []byte) string {
	_, frames, _ := bytes.Cut(stack, []byte("\npanic("))
	site := regexp.MustCompile(`/memlower/.*\n\t(\S+)`).FindSubmatch(frames)
	if site == nil {
		return "unknown place"
	}
	return path.Base(string(site[1]))
}
