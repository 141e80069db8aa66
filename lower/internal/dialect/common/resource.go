package common

import (
	"fmt"

	"github.com/memlower/memlower/internal/ir"
)

// CheckResource refuses a dense_resource that the parser found no data for. Any other attribute passes.
func CheckResource(value ir.Attr) error {
	if missing, _ := value.(ir.Dialect); missing.Name == "dense_resource" {
		return fmt.Errorf("the file has no data for dense_resource<%s>; "+
			"print it again without eliding large constants", missing.Body)
	}
	return nil
}
