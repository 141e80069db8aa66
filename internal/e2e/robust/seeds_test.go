// Package robust tests that any input gets a diagnostic, or IR that LLVM verifies.
package robust

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

const separator = "// -----"

var comment = regexp.MustCompile(`(?m)(^|[ \t]+)//.*`)

// seeds returns each case of the lit tests, and the generic form of those that upstream reads.
var seeds = sync.OnceValues(func() (all []string, err error) {
	byTool := map[string][]string{}
	err = filepath.WalkDir("../../../testdata", func(path string, _ fs.DirEntry, err error) error {
		tool := map[string]string{".mlir": "mlir-opt-22", ".fir": "fir-opt-22"}[filepath.Ext(path)]
		if err != nil || tool == "" {
			return err
		}
		text, err := os.ReadFile(path)
		all, byTool[tool] = append(all, cases(string(text))...), append(byTool[tool], string(text))
		return err
	})
	if err != nil {
		return nil, err
	}
	for tool, texts := range byTool {
		upstream := exec.Command(tool, "--split-input-file", "--mlir-print-op-generic", "--mlir-print-local-scope")
		upstream.Stdin = strings.NewReader(strings.Join(texts, "\n"+separator+"\n"))
		// Many cases are wrong on purpose, so the exit status says nothing.
		generic, err := upstream.Output()
		if len(generic) == 0 {
			return nil, err
		}
		all = append(all, cases(string(generic))...)
	}
	slices.Sort(all)
	return slices.Compact(all), nil
})

func cases(text string) []string {
	list := strings.Split(text, separator)
	for i := range list {
		list[i] = strings.TrimSpace(comment.ReplaceAllString(list[i], "")) + "\n"
	}
	return list
}
