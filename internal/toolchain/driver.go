package toolchain

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// A Driver carries out a command line of flang's. flang says which commands it would run, so only it reads options.
// Each command that would make code of Fortran becomes three steps: FIR, LLVM IR, and the code.
type Driver struct {
	*Workshop
	Flang string
	// Checking says that Lower adds run-time checks, and Threads that what it returns needs OpenMP's runtime.
	Checking, Threads bool
	// Lower turns the FIR of a job into LLVM IR.
	Lower func(job Job, fir string) (io.WriterTo, error)
}

// Drive returns the exit status that flang would give.
func (d *Driver) Drive(arguments []string) (status int, err error) {
	flang := commandWords(d.Flang)
	if slices.Contains(arguments, "-###") || slices.Contains(arguments, "-fc1") {
		return d.pass(slices.Concat(flang, arguments))
	}
	planned, err := d.plan(arguments)
	if err == nil && d.Threads && planned.linksWithoutOpenMP() {
		arguments = slices.Concat(openMPFlags(flang[0]), arguments)
		planned, err = d.plan(arguments)
		planned.hideOpenMP()
	}
	if err != nil {
		return 0, err
	}
	if !slices.ContainsFunc(planned.jobs, Job.compilesFortran) {
		return d.pass(slices.Concat(flang, arguments))
	}
	for _, remark := range planned.remarks {
		if d.Verbose || !isBanner(remark) {
			fmt.Fprintln(d.Messages, remark)
		}
	}
	status = planned.status
	for jobs := planned.jobs; status == 0 && err == nil && len(jobs) > 0; jobs = jobs[1:] {
		if jobs[0].compilesFortran() {
			status, err = d.compile(jobs[0])
		} else {
			status, err = d.start(jobs[0])
		}
	}
	return status, err
}

func (d *Driver) plan(arguments []string) (plan, error) {
	var said strings.Builder
	planner := d.command(slices.Concat(commandWords(d.Flang), []string{"-###"}, arguments))
	planner.Stderr = &said
	ending, err := d.execute(d.Flang, planner)
	jobs, remarks := parsePlan(said.String())
	return plan{jobs, remarks, ending.Status}, err
}

// isBanner reports whether a line is one that flang prints about itself for -v.
func isBanner(line string) bool {
	starts := func(label string) bool { return strings.HasPrefix(line, label) }
	labels := []string{"Target: ", "Thread model: ", "InstalledDir: ", "Build config: ", "Configuration file: "}
	return slices.ContainsFunc(labels, starts) || strings.Contains(line, "flang version ")
}

// lateOptions are those of the front end that only flang's own code generator heeds, and that change a program.
var lateOptions = []string{"-fno-underscoring", "-finstrument-functions"}

func (d *Driver) compile(job Job) (status int, err error) {
	for _, option := range lateOptions {
		if slices.Contains(job, option) {
			return 0, fmt.Errorf("%s is not supported; compile '%s' with flang", option, job.Source())
		}
	}
	printed := d.newFile(job.Source(), ".fir")
	status, err = d.start(job.printingFIR(printed, d.Checking))
	if status != 0 || err != nil {
		return status, err
	}
	var lowered string
	err = d.Await(func() error {
		fir, err := os.ReadFile(printed)
		if err != nil {
			return err
		}
		text, err := d.Lower(job, string(fir))
		if err != nil {
			return err
		}
		lowered, err = d.save(job.Source(), ".ll", text)
		return err
	})
	if err != nil {
		return 0, err
	}
	return d.start(job.readingIR(lowered))
}

// start shows a job as flang's -v does, since CMake reads the linker's line, and runs it.
func (d *Driver) start(job Job) (status int, err error) {
	if d.Verbose {
		fmt.Fprintf(d.Messages, " \"%s\" %s\n", job[0], shellLine(job[1:]))
	}
	return d.pass(job)
}

// pass runs a command with the standard streams of this process.
func (d *Driver) pass(words []string) (status int, err error) {
	command := d.command(words)
	command.Stdin, command.Stdout, command.Stderr = os.Stdin, os.Stdout, os.Stderr
	ending, err := d.execute(words[0], command)
	if err == nil && ending.Signal != 0 {
		err = fmt.Errorf("'%s' was ended by signal %d (%v)", words[0], ending.Signal, ending.Signal)
	}
	return ending.Status, err
}
