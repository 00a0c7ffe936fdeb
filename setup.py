"""Compiles with mypyc every module whose first line is `# compiled`, where a C compiler works.

If that fails, the install is pure Python, unless DRIFTDECK_MUST_COMPILE=1.
"""

import os
import re
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

MARKER = "# compiled\n"
# Editable installs stay uncompiled, because a stale extension module hides edits to its source.
COMMANDS_THAT_COMPILE = {"bdist_wheel", "build", "build_ext", "install"}
# How mypyc opens the C functions that run once, at import, and those through which uncompiled code calls in.
OPENINGS = {
    "RUNS_ONCE": (
        r"char CPyDef_\w*__top_level__",
        r"(static )?int CPyExec_\w*",
        r"(static )?int CPyGlobalsInit\w*",
        r"(static )?int exec_\w*",
        r"PyObject \*CPyInit\w+",
    ),
    "KEEP_SMALL": (r"PyObject \*CPyPy_\w+", r"static PyObject \*\n\w+_vectorcall", r"static int\n\w+_set_\w+"),
}
# What every playout calls. With the paths that raise errors, these look too long for the compiler to inline unasked.
SHORT_AND_HOT = (
    r"^\w+ CPyDef_(bag___Bag___(count|add|remove)|move_list___MoveList___(at|add|add_few)"
    r"|book___BaseMoveBook___(move|verb|thing|offer)"
    r"|board___Board___(range|frontier)|tileset___Tileset___(tile|shielded)|moves___Menu___add"
    r"|sheet___Sheet___(note|number|flag|code|one_of|put|at|_first_key|_first_place)"
    r"|instinct___Instinct____ask|memory___Memory___(set_count|saw_leave))\(.*\) \{$"
)
ATTRIBUTES = """#ifdef __GNUC__
#define INLINE inline
#define FIRST_BIT(bits) ((bits) ? __builtin_ctzll(bits) : -1)
#else
#define INLINE
#define FIRST_BIT CPyDef_bits___first
#endif
#if defined(__clang__)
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


def announce(step: str) -> None:
    """scripts/ shows these as its progress."""
    print(f"driftdeck: {step}", file=sys.stderr, flush=True)


def give_up(error: BaseException) -> None:
    cause = "mypyc refused the source" if isinstance(error, SystemExit) else error
    if os.environ.get("DRIFTDECK_MUST_COMPILE") == "1":
        sys.exit(f"error: {cause}")
    announce(f"cannot compile ({cause}); installing as pure Python")


def try_the_compiler() -> None:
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
            raise RuntimeError(f"no working C compiler: {error}") from error


def spare_the_optimiser(sources: list[str]) -> None:
    """Imports, wrappers and the paths that raise errors are most of the code, and no playout runs them."""
    unmatched = {opening for openings in OPENINGS.values() for opening in openings}
    for source in map(Path, sources):
        code = source.read_text("utf-8")
        for attribute, openings in OPENINGS.items():
            for opening in openings:
                code, count = re.subn(rf"^{opening}\(.*\)\s\{{$", rf"{attribute} \g<0>", code, flags=re.MULTILINE)
                if count:
                    unmatched.discard(opening)
        code = re.sub(SHORT_AND_HOT, r"INLINE \g<0>", code, flags=re.MULTILINE)
        source.write_text(ATTRIBUTES + code.replace("= CPyDef_bits___first(", "= FIRST_BIT("), "utf-8")
    if unmatched:
        raise RuntimeError(f"mypyc's output has changed, and setup.py finds no {' or '.join(sorted(unmatched))} in it")


def translate() -> list[Extension]:
    from mypyc.build import mypycify

    announce("translating to C")
    modules = [str(path) for path in sorted(Path("src").rglob("*.py")) if path.read_text("utf-8").startswith(MARKER)]
    # The run-time libraries are absent while building; scripts/test type-checks the whole source with them.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    optimisation = os.environ.get("MYPYC_OPT_LEVEL", "3")  # 0 builds much sooner, and runs slower
    # One C file, so that small methods are inlined across modules. Each module is then a stub that loads it.
    native, *stubs = mypycify(
        [*flags, *modules], opt_level=optimisation, debug_level="0", group_name="driftdeck._native"
    )
    spare_the_optimiser(native.sources)
    if os.name != "nt":  # gcc or clang
        # Python's own flags turn this warning on, and gcc's check for it takes minutes in so long a file.
        native.extra_compile_args.append("-Wno-misleading-indentation")
        native.extra_compile_args.append("--param=max-inline-insns-auto=45")  # enough for one look into a `vec`
    return [native, *stubs]


def extensions() -> list[Extension]:
    if not COMMANDS_THAT_COMPILE & set(sys.argv) or os.environ.get("DRIFTDECK_PURE") == "1":
        return []
    try:
        try_the_compiler()
        return translate()
    except (Exception, SystemExit) as error:  # mypyc exits when it has listed its errors
        give_up(error)
        return []


class AllOrNothing(build_ext):
    """A stub without the library that it loads, or one from an earlier build, would hide a module's source."""

    def run(self) -> None:
        announce("compiling the C")
        self.remove_native_files()
        try:
            super().run()
        except Exception as error:
            self.remove_native_files()
            self.extensions = []
            give_up(error)

    def remove_native_files(self) -> None:
        for path in Path(self.build_lib).rglob("*"):
            if path.suffix in (".so", ".pyd"):
                path.unlink()


setup(
    ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing}, options={"build_ext": {"parallel": os.cpu_count()}}
)
