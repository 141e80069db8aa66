package codegen

import "github.com/memlower/memlower/internal/llbuild"

// Outline is the builder's, with stack memory of its own for the new function. The body must not return or branch out.
func (f *Function) Outline(role string, params []llbuild.Type, body func(params []llbuild.Value)) llbuild.Closure {
	stack, outlined := f.stack, f.outlined
	f.stack, f.outlined = stackScope{}, true
	closure := f.Builder.Outline(role, params, body)
	f.stack, f.outlined = stack, outlined
	return closure
}
