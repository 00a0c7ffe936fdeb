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
MODULE_BODY = re.compile(r"^(char CPyDef_\w*__top_level__\(void\)) \{$", re.MULTILINE)
UNOPTIMISED = """#if defined(__clang__)
#define RUNS_ONCE __attribute__((optnone, noinline))
#elif defined(__GNUC__)
#define RUNS_ONCE __attribute__((optimize("O0")))
#else
#define RUNS_ONCE
#endif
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


def skip_optimising_module_bodies(source: Path) -> None:
    """Each runs once, at import, and they are so long that optimising them nearly doubles the C compiler's time."""
    code = source.read_text("utf-8")
    source.write_text(UNOPTIMISED + MODULE_BODY.sub(r"RUNS_ONCE \1 {", code), "utf-8")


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
        skip_optimising_module_bodies(Path(source))
    return [native, *stubs]


setup(ext_modules=extensions(), options={"build_ext": {"parallel": os.cpu_count()}})
