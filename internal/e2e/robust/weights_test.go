//go:build linux

package robust

import (
	"bufio"
	"encoding/hex"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// weightsCost is what it takes the command to lower random f32 weights.
type weightsCost struct {
	usage       *os.ProcessState
	peak, ratio float64 // bytes of memory, and bytes of IR for each of the weights
}

func lowerWeights(t testing.TB, binary string, size int64) weightsCost {
	folder := t.TempDir()
	input, output := filepath.Join(folder, "weights.mlir"), filepath.Join(folder, "weights.ll")
	file, err := os.Create(input)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	text := bufio.NewWriter(file)
	fmt.Fprintf(text, `memref.global constant @w : memref<%dxf32> = dense<"0x`, size/4)
	io.CopyN(hex.NewEncoder(text), rand.NewChaCha8([32]byte{}), size)
	fmt.Fprintln(text, `">`)
	if err := text.Flush(); err != nil {
		t.Fatal(err)
	}

	command := exec.Command(binary, input, "-o", output)
	if complaint, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %.500s", err, complaint)
	}
	written, err := os.Stat(output)
	if err != nil {
		t.Fatal(err)
	}
	kilobytes := command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	return weightsCost{command.ProcessState, float64(kilobytes) * 1024, float64(written.Size()) / float64(size)}
}

// BenchmarkWeights lowers 80 MB of weights, and as many as the largest input can hold.
func BenchmarkWeights(b *testing.B) {
	binary := buildCommand(b)
	for name, size := range map[string]int64{"80MB": 80e6, "1GiB-file": 1<<29 - 64} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				cost := lowerWeights(b, binary, size)
				b.ReportMetric((cost.usage.UserTime() + cost.usage.SystemTime()).Seconds(), "cpu-s")
				b.ReportMetric(cost.peak/1e6, "peak-MB")
				b.ReportMetric(cost.ratio, "IR/weights")
			}
		})
	}
}
