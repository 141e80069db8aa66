package parser

import "maps"

func init() {
	register("fir", func() dialect {
		ops := map[string]opSyntax{}
		for _, topic := range []func() map[string]opSyntax{firBoxOps, firMemoryOps, firControlOps, firSymbolOps, firValueOps} {
			maps.Copy(ops, topic())
		}
		return dialect{ops: ops, types: firTypes(), attrs: map[string]attrSyntax{"fir.type_is": typeGuard, "fir.class_is": typeGuard}}
	})
}
