"""Has CMake build the extension module and the nonet command. The rest is in pyproject.toml."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.install_scripts import install_scripts

ROOT = Path(__file__).resolve().parent
# A release names a finished CMake build, so that one build serves all of its packages.
FINISHED = os.environ.get("NONET_FINISHED_BUILD")
BUILD = ROOT / (FINISHED or "build-wheel")


def compile_with_cmake() -> None:
    options = ["-DNONET_PYTHON=ON", "-DNONET_MPI=OFF", f"-DPython_EXECUTABLE={sys.executable}"]
    options += shlex.split(os.environ.get("CMAKE_ARGS", ""))
    # pip builds in a new environment each time, so what CMake remembers of Python is stale.
    (BUILD / "CMakeCache.txt").unlink(missing_ok=True)
    subprocess.run(["cmake", "-S", ROOT, "-B", BUILD, *options], check=True)
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count() or 1))
    targets = ["--target", "nonet_python", "nonet"]
    subprocess.run(["cmake", "--build", BUILD, "--parallel", jobs, *targets], check=True)


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        if not FINISHED:
            compile_with_cmake()
        module = Path(self.get_ext_fullpath(extension.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(BUILD / "python" / "nonet" / module.name, module)
        if (page := BUILD / "classroom" / "classroom.html").exists():
            shutil.copy(page, module.parent)


class InstallProgram(install_scripts):  # type: ignore[misc]
    def run(self) -> None:
        super().run()
        self.mkpath(self.install_dir)
        self.outfiles.append(shutil.copy(BUILD / "nonet", self.install_dir))


setup(
    version=re.findall(r"project\(nonet VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    license="MIT",
    ext_modules=[Extension("nonet._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake, "install_scripts": InstallProgram},
    options={"build": {"build_base": os.path.relpath(BUILD / "setuptools", ROOT)}},
)
