"""Compiles with mypyc every module whose first line is `# compiled`, where a C compiler works."""

import os
import re
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup

MARKER = "# compiled\n"
# Editable installs stay uncompiled, because a stale extension module hides edits to its source.
COMMANDS_THAT_COMPILE = {"bdist_wheel", "build", "build_ext", "install"}
# How mypyc opens the C functions that run once, at import, and those through which uncompiled code calls in.
IMPORTING = re.compile(
    r"^(char CPyDef_\w*__top_level__|(static )?int (CPyExec_|CPyGlobalsInit|exec_)\w*|PyObject \*CPyInit\w+)"
    r"\(.*\)\s\{$",
    re.MULTILINE,
)
WRAPPER = re.compile(
    r"^(PyObject \*CPyPy_\w+|static PyObject \*\n\w+_vectorcall|static int\n\w+_set_\w+)\(.*\)\s\{$", re.MULTILINE
)
ATTRIBUTES = """#if defined(__clang__)
#define RUNS_ONCE __attribute__((optnone, noinline))
#define KEEP_SMALL __attribute__((cold))
#elif defined(__GNUC__)
#define RUNS_ONCE __attribute__((optimize("O0")))
#define KEEP_SMALL __attribute__((cold))
#else
#define RUNS_ONCE
#define KEEP_SMALL
#endif
#include <CPy.h>
KEEP_SMALL void CPy_AddTraceback(const char *, const char *, int, PyObject *);
KEEP_SMALL void CPy_TypeError(const char *, PyObject *);
KEEP_SMALL void CPy_TypeErrorTraceback(const char *, const char *, int, PyObject *, const char *, PyObject *);
KEEP_SMALL void CPy_AttributeError(const char *, const char *, const char *, const char *, int, PyObject *);
"""


def compiler_works() -> bool:
    """Builds a trivial extension, which needs what the real one does: compiler, linker and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        build = Distribution({"ext_modules": [Extension("probe", [str(source)])]}).get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            build.ensure_finalized()
            build.run()
        except Exception as error:  # each platform's compiler fails in a way of its own
            print(f"driftdeck: no working C compiler ({error}); installing as pure Python", file=sys.stderr)
            return False
    return True


def spare_the_optimiser(source: Path) -> None:
    """Imports, wrappers and the paths that raise errors are most of the code, and no playout runs them."""
    code = IMPORTING.sub(r"RUNS_ONCE \g<0>", source.read_text("utf-8"))
    source.write_text(ATTRIBUTES + WRAPPER.sub(r"KEEP_SMALL \g<0>", code), "utf-8")


def extensions() -> list[Extension]:
    if not COMMANDS_THAT_COMPILE & set(sys.argv) or os.environ.get("DRIFTDECK_PURE") == "1" or not compiler_works():
        return []
    from mypyc.build import mypycify

    modules = [str(path) for path in sorted(Path("src").rglob("*.py")) if path.read_text("utf-8").startswith(MARKER)]
    # The run-time libraries are absent while building; scripts/test type-checks the whole source with them.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    optimisation = os.environ.get("MYPYC_OPT_LEVEL", "3")  # 0 builds much sooner, and runs slower
    # One C file, so that small methods are inlined across modules. Each module is then a stub that loads it.
    native, *stubs = mypycify(
        [*flags, *modules], opt_level=optimisation, debug_level="0", group_name="driftdeck._native"
    )
    for source in native.sources:
        spare_the_optimiser(Path(source))
    if "-Werror" in native.extra_compile_args:  # gcc or clang
        # Python's own flags turn this warning on, and gcc's check for it takes minutes in so long a file.
        native.extra_compile_args.append("-Wno-misleading-indentation")
    return [native, *stubs]


setup(ext_modules=extensions(), options={"build_ext": {"parallel": os.cpu_count()}})
