package llbuild

import (
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/target"
)

// The output never has LLVM's bfloat. LLVM 14 cannot compile one for most targets, and later versions move it through
// a float with __truncsfbf2, which few systems have. A bf16 is held as an i16, and Coerce puts that in the low bits of
// a carrier to cross a call.

// BFloat returns the type of a bf16 that is an argument, or the only result.
func (t *Target) BFloat() Type { return carrierTypes[t.BFloatAlone] }

// BFloatMember returns the type of a bf16 that is one of several results.
func (t *Target) BFloatMember() Type { return carrierTypes[t.BFloatAmongResults] }

var carrierTypes = [...]Type{target.InFloat: types.Float, target.InHalf: types.Half, target.InInteger: types.I16}
