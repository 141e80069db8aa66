"""Prints the globals of ../weights.mlir."""
rows = [[int(k == (j + 1) % 24) for j in range(24)] for k in range(24)]
for name in "only_multiplied", "also_read":
    print(f'memref.global "private" constant @{name} : memref<24x24xi32> = dense<{rows}>')
