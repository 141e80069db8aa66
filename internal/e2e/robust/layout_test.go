package robust

import (
	"fmt"
	"strings"
	"testing"

	"github.com/memlower/memlower"
)

// A module's data layout goes into the output, so it is accepted if and only if LLVM reads it.
func TestDataLayouts(t *testing.T) {
	for layout := range strings.FieldsSeq(`e-m:e-p:64:64:64:32-p270:32:32-i8:8:32-f80:128-v64:64:128-a:0:64-n8:16-ni:1:2-S128-Fn32-A0-G1
		module-p:64:64 e1 m:q m p:64 p:64:64:32 p:64:64:64:128 p1:0:8 i64 i0:8 i8:16 i64:24 i64:64:32 f32:0 a a:3 n0 n8:0 ni ni:0 S3 Fx8 G e:1`) {
		_, ours := memlower.Lower("input", fmt.Appendf(nil, "module attributes {llvm.data_layout = %q} {}", layout), memlower.Options{})
		if theirs := assemble("llvm-as-22", fmt.Appendf(nil, "target datalayout = %q", layout)); (ours == nil) != (theirs == nil) {
			t.Errorf("%s: memlower says %v, but LLVM says %v", layout, ours, theirs)
		}
	}
}
