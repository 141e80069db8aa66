package lower

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/opaque"
	"github.com/memlower/memlower/lower/internal/explain"
)

// Explain describes each view that a module makes, and each allocation and copy that its tensors cause. The text is for
// people, and its form may change.
func Explain(module *opaque.Of[*ir.Module], options Options) ([]byte, error) {
	options.RuntimeChecks, options.PlainLoops = false, true
	c, err := declare(module, options)
	if err != nil {
		return nil, err
	}
	observer := explain.NewObserver()
	c.Explaining, c.Watch, c.note = true, observer.Watch, observer.Note
	if mistakes := c.runAll(through(lowering), oneByOne, nil); len(mistakes) > 0 {
		return nil, c.report(mistakes...)
	}
	return observer.Text(c.Input.Source), nil
}

func oneByOne(count int, run func(i int)) {
	for i := range count {
		run(i)
	}
}
