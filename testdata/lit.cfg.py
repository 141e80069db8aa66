"""Configures lit for testdata/ and examples/. README.md describes the substitutions."""
import atexit
import os
import pathlib
import shlex
import shutil
import subprocess
import sys
import tempfile

import lit.formats

LLVM_TOOLS = "/usr/lib/llvm-22/bin"
ROOT = pathlib.Path(__file__).resolve().parent.parent
TOOLS = ROOT / "testdata" / "tools"


def scratch_folder() -> pathlib.Path:
    """Makes a folder outside the tree. It goes when lit exits, unless --param keep=1 is given."""
    folder = tempfile.mkdtemp(prefix="memlower-lit-")
    if "keep" not in lit_config.params:
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return pathlib.Path(folder)


def build_memlower(folder: pathlib.Path) -> pathlib.Path:
    binary = folder / "memlower"
    if subprocess.run(["go", "build", "-o", binary, "./cmd/memlower"], cwd=ROOT, check=False).returncode:
        lit_config.fatal("memlower does not build")
    return binary


def command(*words: object) -> str:
    return shlex.join(map(str, words))


scratch = scratch_folder()
memlower = os.path.abspath(lit_config.params.get("memlower") or build_memlower(scratch))

config.name = "memlower"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".fir", ".f90", ".test"]
config.excludes = ["Inputs", "tools"]
config.test_exec_root = str(scratch / "tests")
# Tests that run the go command need its settings and caches.
config.environment.update({name: value for name, value in os.environ.items() if name.startswith(("GO", "HOME", "XDG_"))})
config.environment.update(MEMLOWER=memlower, LC_ALL="C", PATH=LLVM_TOOLS + os.pathsep + os.environ["PATH"])
config.substitutions += [
    ("%memlower", command(memlower)),
    ("%run22", command(TOOLS / "run", "opaque")),
    ("%run", command(TOOLS / "run", "both")),
    ("%cross", command(TOOLS / "cross")),
    ("%follow", command(TOOLS / "follow")),
    ("%fortran", command(TOOLS / "run", "fortran")),
    ("%errors", command(sys.executable, "-S", TOOLS / "errors.py")),
    ("%differential", command(sys.executable, ROOT / "scripts" / "differential", memlower)),
    ("%examples", command(ROOT / "examples")),
]
