"""How Python functions become machine code, and how that code is kept and loaded.

Kernels import `jit`, `intrinsics` and `lanes`, none of which imports Numba. At an entry's first
call, `native` loads its code from the `cache`, and only on a miss asks the `compiler` for it.
A browser loads the files that `wasm` built beforehand. Both call the code through `calls`.
"""
