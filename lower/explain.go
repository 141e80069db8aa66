package lower

import (
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/opaque"
	"github.com/memlower/memlower/lower/internal/explain"
)

// Explain describes each view that a module makes. The text is for people, and its form may change.
func Explain(module *opaque.Of[*ir.Module], options Options) ([]byte, error) {
	observer := explain.NewObserver()
	options.RuntimeChecks = false
	m, err := newModule(module, options, observer.Dialects(dialects))
	if err != nil {
		return nil, err
	}
	m.Explaining, m.PlainLoops = true, true
	problems := m.Declare(m.Input.Body)
	for item := range m.Items {
		_, found := m.Define(item)
		problems = append(problems, found...)
	}
	if len(problems) > 0 {
		return nil, diag.NewReport(m.Source, problems...)
	}
	return observer.Text(m.Source), nil
}
