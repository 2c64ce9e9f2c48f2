"""Runs clang-tidy on C++ files, with the flags of a configured GCC build. Use it through `./dev lint`.

    tools/tidy.py BUILD FILE ...

It writes BUILD/lint/build.ninja and leaves the rest to Ninja, so files are checked in parallel, and only if they,
their headers, their flags or .clang-tidy changed since they last passed. Each of GCC's precompiled headers is built
again with Clang. A header is checked through the sources that include it. Nothing needs to be compiled first.
"""

import json
import os
import shlex
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RULES = """\
rule pch
  command = clang++-22 $flags -w -fpch-instantiate-templates -x c++-header $in -o $out -MD -MF $out.d
  depfile = $out.d
  deps = gcc
  description = precompile $in
rule moc
  command = $moc --no-notes $in -o $out
  description = moc $in
rule tidy
  command = clang-tidy-22 --quiet $in -- $flags -Wp,-MD,$out.d && touch $out
  depfile = $out.d
  deps = gcc
  description = clang-tidy $in
"""


@dataclass
class Command:
    """What Clang needs of a GCC command line."""

    flags: list[str] = field(default_factory=lambda: ["-std=c++23", "-Wall", "-Wextra"])
    precompiled: Path | None = None


def translate(line: str) -> Command:
    command, words = Command(), iter(shlex.split(line))
    for word in words:
        if word == "-include":
            header = Path(next(words))
            if header.name == "cmake_pch.hxx":
                command.precompiled = header
            else:
                command.flags += [word, str(header)]
        elif word == "-isystem":
            command.flags.append(word + next(words))
        elif word.startswith(("-D", "-U", "-I", "-std=", "-march=", "-fPIC", "-Wno-")):
            command.flags.append(word)
    return command


def standard_library(compiler: str) -> list[str]:
    """Flags that make Clang read this compiler's libstdc++ rather than the system's."""
    report = subprocess.run([compiler, "-xc++", "-E", "-v", os.devnull], capture_output=True, text=True, check=True)
    folders = [line.strip() for line in report.stderr.splitlines() if line.startswith(" /") and "/c++" in line]
    return ["-nostdinc++", *(f"-isystem{Path(folder).resolve()}" for folder in folders if Path(folder).is_dir())]


def escape(path: Path) -> str:
    return str(path).replace("$", "$$").replace(" ", "$ ").replace(":", "$:")


def edge(output: Path, rule: str, source: Path, flags: list[str], needs: list[Path]) -> str:
    line = f"build {escape(output)}: {rule} {escape(source)} | {' '.join(map(escape, needs))}"
    return f"{line}\n  flags = {shlex.join(flags).replace('$', '$$')}\n"


def select(files: list[Path], known: list[Path]) -> list[Path]:
    """The sources among `files`, and those that include one of its headers directly."""
    includes = [f'"{file.relative_to(ROOT)}"' for file in files if file.suffix == ".h"]
    users = [source for source in known if source.exists() and any(line in source.read_text() for line in includes)]
    return sorted({*users, *(file for file in files if file.suffix == ".cpp")})


def main(build: Path, files: list[Path]) -> int:
    entries = json.loads((build / "compile_commands.json").read_text())
    # A file that is compiled several times, like the kernels, is checked once.
    commands = {Path(entry["file"]).resolve(): translate(entry["command"]) for entry in entries}
    common = [*standard_library(shlex.split(entries[0]["command"])[0]), "-Wno-unknown-warning-option"]
    tools = subprocess.check_output(["pkg-config", "--variable=libexecdir", "Qt6Core"], text=True).strip()

    edges: dict[Path, str] = {}
    for source in select(files, [source for source in commands if not source.is_relative_to(build)]):
        command, name = commands.get(source, Command()), source.relative_to(ROOT)
        flags, needs = [*common, *command.flags], [ROOT / ".clang-tidy"]
        if header := command.precompiled:
            pch = Path(f"{header.parent.stem}.pch")
            edges[pch] = edge(
                pch, "pch", header, [*common, *commands[header.with_suffix(".hxx.cxx").resolve()].flags], []
            )
            flags += ["-include-pch", str(pch)]
            needs.append(pch)
        if f'"{source.stem}.moc"' in source.read_text():
            moc = Path("moc", name).with_suffix(".moc")
            edges[moc] = edge(moc, "moc", source, [], [])
            # As a system header, moc's code is not checked. The build's own copy must not be found first.
            flags = [f"-isystem{moc.parent}", *(flag for flag in flags if "_autogen" not in flag)]
            needs.append(moc)
        passed = Path(f"{name}.passed")
        edges[passed] = edge(passed, "tidy", source, flags, needs)

    folder = build / "lint"
    folder.mkdir(exist_ok=True)
    (folder / "build.ninja").write_text(f"moc = {tools}/moc\n{RULES}{''.join(edges.values())}")
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(len(os.sched_getaffinity(0)))
    return subprocess.run(["ninja", "-k0", f"-j{jobs}"], cwd=folder, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), [Path(file).resolve() for file in sys.argv[2:]]))
