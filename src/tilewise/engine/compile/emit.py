"""From LLVM's language to an object file that stands alone."""

from typing import Any

import llvmlite.binding as llvm

from tilewise.engine.compile.calls import RESULT_FORMAT, RUN

# What any process has, from the C library. LLVM adds its own calls to copy and fill memory.
_MATHS = {"exp", "exp2", "expm1", "ldexp", "log", "log10", "log1p", "log2", "pow", "sqrt", "tanh"}


def object_code(text: str, machine: Any) -> bytes:
    """Optimise a module as a whole program, and translate it for a machine."""
    # A label holds its kernel's argument types. Cut to LLVM's usual length, two could become one.
    llvm.set_option("tilewise", "-non-global-value-max-name-size=-1")
    module = llvm.parse_assembly(text, llvm.create_context())
    module.verify()
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    # Once LLVM sees every caller of a kernel, it drops the many arguments that are never read.
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in (RUN, RESULT_FORMAT):
            symbol.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    # Unrolled, the loops over lanes run out of registers.
    options.loop_unrolling = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    _check_links(module)
    return bytes(machine.emit_object(module))


def _check_links(module: Any) -> None:
    """A symbol that is missing when the code is loaded would crash the process."""
    symbols = (*module.functions, *module.global_variables)
    outside = {symbol.name for symbol in symbols if symbol.is_declaration}
    if missing := sorted(name for name in outside - _MATHS if not name.startswith("llvm.")):
        raise TypeError(f"A kernel needs {', '.join(missing)}, which only Numba's runtime has.")
