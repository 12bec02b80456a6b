"""LLVM's text must come back as the module that it was printed from."""

import llvmlite.binding as llvm

from tilewise.engine.compile.calls import RUN
from tilewise.engine.compile.emit import object_code


def test_labels_that_differ_only_after_a_thousand_letters_stay_apart():
    label = "a" * 1100
    text = f"""define i32 @{RUN}(i1 %which) {{
        br i1 %which, label %{label}1, label %{label}2
        {label}1: ret i32 1
        {label}2: ret i32 2
    }}"""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    machine = llvm.Target.from_default_triple().create_target_machine()
    assert RUN.encode() in object_code(text, machine)
    assert object_code(text, machine) == object_code(text.replace(label, "short"), machine)
