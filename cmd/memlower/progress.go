package main

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/memlower/memlower/internal/diag"
)

// A progress is the last line of a terminal. Once it is started, it shows the stage of a build.
type progress struct {
	out io.Writer

	mutex            sync.Mutex
	stage, shown     string
	started, stopped bool
}

// startAfter spares a short build the flicker.
func (p *progress) startAfter(delay time.Duration) {
	time.AfterFunc(delay, func() { p.above(func() { p.started = true }) })
}

func (p *progress) announce(stage string) { p.above(func() { p.stage = stage }) }

func (p *progress) stop() { p.above(func() { p.stopped = true }) }

func (p *progress) Write(message []byte) (n int, err error) {
	p.above(func() { n, err = p.out.Write(message) })
	return n, err
}

// above takes the line away while something else is printed or changed.
func (p *progress) above(do func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.shown != "" {
		fmt.Fprintf(p.out, "\r%s\r", strings.Repeat(" ", len(p.shown)))
		p.shown = ""
	}
	do()
	if p.started && !p.stopped {
		const longest = 60 // a line that wraps could not be taken away
		p.shown = "memlower: " + strings.Map(visible, diag.Shorten(p.stage, longest))
		fmt.Fprint(p.out, p.shown)
	}
}

func visible(c rune) rune {
	if unicode.IsControl(c) {
		return '?'
	}
	return c
}
