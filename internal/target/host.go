package target

import (
	"fmt"
	"runtime"
	"strings"

	"golang.org/x/sys/cpu"
)

// host describes the processor that memlower runs on.
func host() (model, error) {
	switch runtime.GOARCH {
	case "amd64", "386":
		return model{native, X86, hostX86()}, nil
	case "arm64":
		if runtime.GOOS == "darwin" {
			return findModel("apple-m1")
		}
		return findModel("armv8-a")
	}
	return model{}, fmt.Errorf("the CPU %q is not supported on %s", native, runtime.GOARCH)
}

// hostX86 gives features and no name, so that a compiler's -march=native still tunes for the very model.
func hostX86() CPU {
	x := &cpu.X86
	v3 := x.HasAVX2 && x.HasFMA && x.HasBMI1 && x.HasBMI2
	v4 := v3 && x.HasAVX512F && x.HasAVX512BW && x.HasAVX512CD && x.HasAVX512DQ && x.HasAVX512VL
	found := baseline
	if v4 {
		found = avx512
	} else if v3 {
		found = avx2
	}
	features := []string{"+sse2"}
	for _, group := range []struct {
		present  bool
		features string
	}{
		{x.HasSSE42 && x.HasPOPCNT && x.HasCX16, "+sse4.2,+popcnt,+cx16"},
		{v3, "+avx2,+fma,+f16c,+bmi,+bmi2,+lzcnt"},
		{v4, "+avx512f,+avx512bw,+avx512cd,+avx512dq,+avx512vl"},
		{v4 && x.HasAVX512VNNI, "+avx512vnni"},
		{v4 && x.HasAVX512VBMI, "+avx512vbmi"},
	} {
		if group.present {
			features = append(features, group.features)
		}
	}
	found.Features = strings.Join(features, ",")
	return found
}
