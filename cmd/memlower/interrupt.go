package main

import (
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/memlower/memlower/internal/toolchain"
)

// heldSignals receives the signals that ask memlower to end, while it has something to clean up.
type heldSignals chan os.Signal

// holdSignals prepares for the last step of a run, which writes size bytes. Catching signals starts two threads, which
// costs a small run a tenth of its time, so a write that takes an instant is finished instead.
func holdSignals(size int64) heldSignals {
	const instant = 256 << 10
	held := make(heldSignals, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if size <= instant {
			signal.Ignore(s)
		} else if !signal.Ignored(s) {
			signal.Notify(held, s)
		}
	}
	return held
}

// check returns an interruption if a signal has come.
func (held heldSignals) check() error {
	select {
	case s := <-held:
		return interruption(s.(syscall.Signal))
	default:
		return nil
	}
}

// An interruptible is a file whose writes fail when a signal has come.
type interruptible struct {
	io.WriteCloser
	signals heldSignals
}

func (file interruptible) Write(data []byte) (int, error) {
	if err := file.signals.check(); err != nil {
		return 0, err
	}
	return file.WriteCloser.Write(data)
}

// An interruption is a signal that was held back.
type interruption = toolchain.Interruption

// resume lets the signal end the process, so that a shell or make stops too. Where a process cannot signal itself, it
// returns the status that a shell would give.
func resume(i interruption) int {
	signal.Reset(syscall.Signal(i))
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(syscall.Signal(i)) == nil {
		time.Sleep(time.Second) // another thread may receive it
	}
	return 128 + int(i)
}
