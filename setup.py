"""Compiles with mypyc every module whose first line is `# compiled`, where a C compiler works."""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup

MARKER = "# compiled\n"
# Editable installs stay uncompiled, because a stale extension module hides edits to its source.
COMMANDS_THAT_COMPILE = {"bdist_wheel", "build", "build_ext", "install"}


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


def extensions() -> list[Extension]:
    if not COMMANDS_THAT_COMPILE & set(sys.argv) or os.environ.get("DRIFTDECK_PURE") == "1" or not compiler_works():
        return []
    from mypyc.build import mypycify

    modules = [str(path) for path in sorted(Path("src").rglob("*.py")) if path.read_text("utf-8").startswith(MARKER)]
    # The run-time libraries are absent while building; scripts/test type-checks the whole source with them.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    optimisation = os.environ.get("MYPYC_OPT_LEVEL", "3")  # 0 builds much sooner, and runs slower
    return mypycify([*flags, *modules], opt_level=optimisation, debug_level="0", group_name="driftdeck._native")


setup(ext_modules=extensions())
