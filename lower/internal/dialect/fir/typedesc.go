package fir

import (
	"errors"
	"fmt"
	"strings"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// typeDescriptorName returns the global that describes a record to the runtime: _QMmE.dt.t.-3 for _QMmTtKN3.
// Fortran's names are in lower case, so every capital is a marker.
func typeDescriptorName(record *ir.RecordType) string {
	scope, name, _ := strings.Cut(record.Name, "T")
	return scope + "E.dt." + strings.ReplaceAll(strings.ReplaceAll(name, "KN", ".-"), "K", ".")
}

// describingSymbol returns the type descriptor of t. Intrinsic types have none, nor have the runtime's own records.
func describingSymbol(m *ir.Module, user *ir.Op, t ir.Type) (*ir.Op, error) {
	record, ok := t.(*ir.RecordType)
	if !ok || strings.HasPrefix(record.Name, "_QM__fortran_type_infoT") {
		return nil, nil
	}
	s, err := m.Lookup(user, typeDescriptorName(record), "fir.global")
	if err != nil && !errors.Is(err, ir.ErrReported) {
		err = fmt.Errorf("%s needs a type descriptor, but %w", record, err)
	}
	return s, err
}

// describingAddress returns the address of a verified describingSymbol, which is null if there is none.
func describingAddress(f *codegen.Function, user *ir.Op, t ir.Type) llbuild.Value {
	if symbol, _ := describingSymbol(f.Input, user, t); symbol != nil {
		return f.Address(f.Module.ItemOf(symbol).Object)
	}
	return llbuild.Zero(f.BytePointer())
}
