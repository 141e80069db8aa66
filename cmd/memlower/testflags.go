package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/testfile"
)

// testFlags are mlir-opt's flags for test files.
type testFlags struct {
	inputMarker, outputMarker, verify string
	given                             func(flag string) bool
}

const verifyAll, verifyExpected = "all", "only-expected"

func addTestFlags(command *cobra.Command) *testFlags {
	flags := command.Flags()
	t := &testFlags{given: flags.Changed}
	flags.StringVar(&t.inputMarker, "split-input-file", "", "process each part between `MARKER`s on its own")
	flags.Lookup("split-input-file").NoOptDefVal = testfile.DefaultMarker
	flags.StringVar(&t.outputMarker, "output-split-marker", testfile.DefaultMarker, "print `MARKER` between the outputs of the parts")
	flags.StringVar(&t.verify, "verify-diagnostics", "", "check diagnostics against expected-* comments; `WHICH` is all or only-expected")
	flags.Lookup("verify-diagnostics").NoOptDefVal = verifyAll
	return t
}

// withTwoDashes respells the test flags that have one dash, as they do in most of MLIR's own tests.
func withTwoDashes(args []string) []string {
	for i, arg := range args {
		switch name, _, _ := strings.Cut(arg, "="); name {
		case "--":
			return args
		case "-split-input-file", "-output-split-marker", "-verify-diagnostics":
			args[i] = "-" + arg
		}
	}
	return args
}

// wrap returns a converter that heeds the flags. convert works with options, and its result goes to output.
func (t *testFlags) wrap(options *memlower.Options, output string, convert converter) converter {
	// An empty value, as in --verify-diagnostics=, asks for the default.
	if t.given("split-input-file") {
		t.inputMarker = cmp.Or(t.inputMarker, testfile.DefaultMarker)
	}
	if t.given("verify-diagnostics") {
		t.verify = cmp.Or(t.verify, verifyAll)
	}
	if t.inputMarker == "" && t.verify == "" {
		return convert
	}
	return func(file *diag.Source) (text, error) {
		if !slices.Contains([]string{"", verifyAll, verifyExpected}, t.verify) {
			return nil, usageError{fmt.Errorf("--verify-diagnostics takes %s or %s, not '%s'", verifyAll, verifyExpected, t.verify)}
		}
		var warnings []*diag.Diagnostic
		if t.verify != "" {
			options.Warn = func(w memlower.Warning) {
				warnings = append(warnings, &diag.Diagnostic{Pos: file.At(w.Line, w.Column), Message: w.Message, Warning: true})
			}
		}
		result, reports, err := t.convertCases(file, convert)
		if err != nil {
			return nil, err
		}
		if t.verify != "" {
			reports = t.differences(file, warnings, reports)
		}
		if len(reports) == 0 {
			return result, nil
		}
		for _, report := range reports {
			show(report)
		}
		// FileCheck still gets to see the cases that passed, but a file is not touched.
		if output == standardStream {
			err = writeOutput(output, result)
		}
		if err == nil {
			err = exitStatus(exitFailure)
		}
		return nil, err
	}
}

// convertCases returns the outputs of the cases that pass, and a report for each that does not.
func (t *testFlags) convertCases(file *diag.Source, convert converter) (texts, []*diag.Report, error) {
	var (
		result  texts
		reports []*diag.Report
	)
	cases, warnings := testfile.Split(file, t.inputMarker)
	show(diag.NewReport(file, warnings...))
	for i, c := range cases {
		if i > 0 {
			result = append(result, strings.NewReader(t.outputMarker+"\n"))
		}
		var report *diag.Report
		switch converted, err := convert(c.Source()); {
		case errors.As(err, &report):
			reports = append(reports, c.InFile(report))
		case err != nil:
			return nil, nil, err
		default:
			result = append(result, converted)
		}
	}
	return result, reports, nil
}

// differences returns a report of how the warnings and reports differ from what the file expects, or none if they do not.
func (t *testFlags) differences(file *diag.Source, warnings []*diag.Diagnostic, reports []*diag.Report) []*diag.Report {
	found := warnings
	for _, report := range reports {
		found = append(found, report.Diagnostics...)
	}
	if faults := testfile.Verify(file, found, t.verify == verifyExpected); len(faults) > 0 {
		return []*diag.Report{diag.NewReport(file, faults...)}
	}
	return nil
}
