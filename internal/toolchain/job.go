package toolchain

import (
	"slices"
	"strings"
)

// A Job is one command that flang's driver would run. One for the front end has the form
//
//	flang -fc1 OPTION... -o OUTPUT OPTION... -x LANGUAGE SOURCE
type Job []string

// A plan is what flang -### prints, and its exit status.
type plan struct {
	jobs    []Job
	remarks []string
	status  int
}

func (p plan) linksWithoutOpenMP() bool {
	if len(p.jobs) == 0 {
		return false
	}
	last := p.jobs[len(p.jobs)-1]
	return !last.isFrontEnd() && !slices.Contains(last, "-lomp") && !slices.Contains(last, "-lgomp")
}

// hideOpenMP keeps -fopenmp from the front end, which would start to heed the directives in comments.
func (p plan) hideOpenMP() {
	for i, job := range p.jobs {
		p.jobs[i] = slices.DeleteFunc(job, func(word string) bool { return word == "-fopenmp" })
	}
}

// parsePlan splits a plan into jobs and other lines. A word of a job may hold a newline.
func parsePlan(text string) (jobs []Job, remarks []string) {
	for text != "" {
		var job Job
		for strings.HasPrefix(text, ` "`) {
			var word string
			word, text = unquote(text[2:])
			job = append(job, word)
		}
		var line string
		line, text, _ = strings.Cut(text, "\n")
		if job != nil {
			jobs = append(jobs, job)
		} else if line != " (in-process)" {
			remarks = append(remarks, line)
		}
	}
	return jobs, remarks
}

// unquote reads up to a closing quote. A backslash protects the next byte.
func unquote(text string) (word, rest string) {
	var read []byte
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			return string(read), text[i+1:]
		}
		if text[i] == '\\' && i+1 < len(text) {
			i++
		}
		read = append(read, text[i])
	}
	return string(read), ""
}

// Source returns the input of a job for the front end.
func (j Job) Source() string { return j[len(j)-1] }

// Value returns the word after the last use of an option, or "".
func (j Job) Value(option string) string {
	for i := len(j) - 2; i >= 0; i-- {
		if j[i] == option {
			return j[i+1]
		}
	}
	return ""
}

// WantsDebugInfo reports whether the command line had -g or its like.
func (j Job) WantsDebugInfo() bool {
	return slices.ContainsFunc(j, func(word string) bool { return strings.HasPrefix(word, "-debug-info-kind=") })
}

func makesCode(option string) bool {
	return option == "-emit-obj" || option == "-S" || option == "-emit-llvm" || option == "-emit-llvm-bc"
}

func (j Job) isFrontEnd() bool { return len(j) > 1 && j[1] == "-fc1" }

func (j Job) compilesFortran() bool {
	return j.isFrontEnd() && slices.ContainsFunc(j, makesCode) && strings.HasPrefix(j.Value("-x"), "f95")
}

func setsLevel(option string) bool { return len(option) == 3 && strings.HasPrefix(option, "-O") }

// printingFIR returns the first half of a job that compiles Fortran.
func (j Job) printingFIR(path string, checking bool) Job {
	half := slices.Clone(j)
	half[slices.Index(half, "-o")+1] = path
	action := slices.IndexFunc(half, makesCode)
	half = slices.Replace(half, action, action+1, firFlags...)
	if checking {
		half = slices.DeleteFunc(half, setsLevel)
	}
	return half
}

// readingIR returns the second half.
func (j Job) readingIR(path string) Job {
	return slices.Concat(j[:len(j)-2], Job{"ir", path})
}
