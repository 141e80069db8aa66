package toolchain

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// A Workshop is a temporary folder, and runs the tools that work in it. While it is open, a signal that would end this
// process is handed to the tool instead, and ends the step with an Interruption, so that the folder is always removed.
type Workshop struct {
	// Messages receives what the tools have to say, and the commands if Verbose is set.
	Messages io.Writer
	Verbose  bool
	// Announce is told of each stage of a build.
	Announce func(stage string)

	folder  string
	files   int
	signals chan os.Signal
}

// An Interruption is a signal that was held back.
type Interruption syscall.Signal

func (i Interruption) Error() string { return syscall.Signal(i).String() }

// An Ending tells how a process ended.
type Ending struct {
	// Status is what a shell would give: the exit status, or 128 plus the number of the Signal.
	Status int
	// Signal is 0 for a process that exited.
	Signal syscall.Signal
}

func endedBy(s syscall.Signal) Ending { return Ending{128 + int(s), s} }

// fatalSignals are those that end a Go program and can be caught.
var fatalSignals = []os.Signal{
	os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGABRT,
	syscall.SIGILL, syscall.SIGTRAP, syscall.SIGBUS, syscall.SIGFPE, syscall.SIGSEGV,
}

// Open returns a workshop that says nothing.
func Open() (*Workshop, error) {
	w := &Workshop{Messages: io.Discard, Announce: func(string) {}, signals: make(chan os.Signal, 1)}
	for _, s := range fatalSignals {
		if !signal.Ignored(s) {
			signal.Notify(w.signals, s)
		}
	}
	// A tool would inherit a SIGPIPE that is ignored, but not one that is caught.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	folder, err := os.MkdirTemp("", "memlower-")
	if err != nil {
		signal.Stop(w.signals)
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	w.folder = folder
	return w, nil
}

// Close removes the folder, and lets signals end the process again.
func (w *Workshop) Close() {
	os.RemoveAll(w.folder)
	signal.Stop(w.signals)
}

// Await does work that runs no tool. After a signal it returns at once, and leaves the work to end with the process.
func (w *Workshop) Await(work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case s := <-w.signals:
		return Interruption(s.(syscall.Signal))
	case err := <-done:
		return err
	}
}

// newFile returns a free path for what is made of an input. It holds the input's name, since linkers' errors show it.
func (w *Workshop) newFile(input, suffix string) string {
	w.files++
	const longest = 100
	name := filepath.Base(input)
	name = strings.ToValidUTF8(strings.Trim(name[:min(len(name), longest)], "<>"), "") // as in <stdin>
	return filepath.Join(w.folder, strconv.Itoa(w.files)+"-"+name+suffix)
}

// save writes a new file, and returns its path.
func (w *Workshop) save(input, suffix string, content io.WriterTo) (string, error) {
	path := w.newFile(input, suffix)
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	_, err = content.WriteTo(file)
	return path, cmp.Or(err, file.Close())
}

// command prepares a tool, whose own temporary files go into the folder too.
func (w *Workshop) command(words []string) *exec.Cmd {
	command := exec.Command(words[0], words[1:]...)
	command.Env = append(os.Environ(), "TMPDIR="+w.folder)
	return command
}

// execute runs a tool that messages call name.
func (w *Workshop) execute(name string, command *exec.Cmd) (Ending, error) {
	ending, handed, err := w.supervise(command)
	switch {
	case err != nil:
		return ending, fmt.Errorf("cannot run '%s': %w", name, err)
	case handed != 0:
		return ending, Interruption(handed)
	}
	return ending, nil
}

// call runs a tool that must succeed, and passes on its warnings.
func (w *Workshop) call(tool string, warnings io.Writer, arguments ...string) error {
	words := append(commandWords(tool), arguments...)
	if w.Verbose {
		fmt.Fprintln(w.Messages, shellLine(words))
	}
	var said strings.Builder
	command := w.command(words)
	command.Stdout, command.Stderr = &said, &said
	ending, err := w.execute(tool, command)
	switch {
	case err != nil:
		return err
	case ending.Status != 0:
		return errors.New(strings.TrimSpace(fmt.Sprintf("'%s' failed with status %d\n%s", tool, ending.Status, &said)))
	case said.Len() > 0:
		fmt.Fprint(warnings, &said)
	}
	return nil
}

// supervise runs a command to its end and hands it the signals that arrive, of which it returns the last.
func (w *Workshop) supervise(command *exec.Cmd) (ending Ending, handed syscall.Signal, err error) {
	if err := command.Start(); err != nil {
		return Ending{}, 0, cmp.Or(errors.Unwrap(err), err)
	}
	done := make(chan error)
	go func() { done <- command.Wait() }()
	for {
		select {
		case s := <-w.signals:
			handed = s.(syscall.Signal)
			_ = command.Process.Signal(s) // it may just have ended
		case err := <-done:
			if command.ProcessState == nil {
				return Ending{}, handed, err
			}
			if status := command.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
				return endedBy(status.Signal()), handed, nil
			}
			return Ending{Status: command.ProcessState.ExitCode()}, handed, nil
		}
	}
}

// shellLine spells a command as a shell would read it.
func shellLine(words []string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=@_"
	spelled := make([]string, len(words))
	for i, word := range words {
		spelled[i] = word
		if word == "" || strings.Trim(word, plain) != "" {
			spelled[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(spelled, " ")
}
