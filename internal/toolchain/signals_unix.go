//go:build unix

package toolchain

import "syscall"

func init() { fatalSignals = append(fatalSignals, syscall.SIGSYS) }
