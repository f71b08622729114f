"""Plays the shards of `tafl sim`, `sweep` or `report` on a Ray cluster, and prints what the command alone would.

Every node needs the same version of `tafl`. The mods are sent along: those of --mod and --against, and your own.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import ray

Files = dict[str, bytes]
USUAL_HOMES = {
    "win32": Path(os.environ.get("APPDATA", ""), "tafl/data"),
    "darwin": Path.home() / "Library/Application Support/tafl",
    "linux": Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share", "tafl"),
}


def read(source: Path, name: str) -> Files:
    """A file, or a folder without what is hidden in it, under a new name."""
    if source.is_dir():
        inner = [read(path, f"{name}/{path.name}") for path in source.iterdir() if not path.name.startswith(".")]
        return {path: content for files in inner for path, content in files.items()}
    return {name: source.read_bytes()}


def play_shard(command: list[str], files: Files) -> subprocess.CompletedProcess[bytes]:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        environment = {**os.environ, "TAFL_HOME": "home"}
        return subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)


def gather_mods(options: argparse.Namespace) -> tuple[list[str], Files]:
    """The flags that name the mods on a node, and their files."""
    home = Path(os.environ.get("TAFL_HOME") or USUAL_HOMES.get(sys.platform, USUAL_HOMES["linux"]))
    flags: list[str] = []
    files: Files = {}
    for own in ("mods", "settings.toml"):
        files |= read(home / own, f"home/{own}") if (home / own).exists() else {}
    for flag, paths in (("--mod", options.mod), ("--against", options.against)):
        for path in paths:
            is_baseline_alone = (flag, path) == ("--against", "none")
            name = path if is_baseline_alone else f"sent/{len(flags)}/{Path(path).resolve().name}"
            files |= {} if is_baseline_alone else read(Path(path), name)
            flags.append(f"{flag}={name}")
    return flags, files


def parse() -> tuple[argparse.Namespace, list[str], list[str]]:
    """The driver's own options, the command for the shards, and the flags for the merge."""
    usage = "%(prog)s [options] {sim,sweep,report} GAME [the command's own flags]"
    parser = argparse.ArgumentParser(description=__doc__, usage=usage, allow_abbrev=False)
    parser.add_argument("--address", default="auto", help="the cluster's; by default the one that this machine is in")
    parser.add_argument("--shards", type=int, help="by default, four for each core of the cluster")
    parser.add_argument("--tafl", default="tafl", help="the program, here and on every node")
    parser.add_argument("--mod", action="append", default=[], help=argparse.SUPPRESS)
    parser.add_argument("--against", action="append", default=[], nargs="?", const="none", help=argparse.SUPPRESS)
    for flag in ("--json", "--csv"):
        parser.add_argument(flag, action="append_const", dest="output", const=flag, help=argparse.SUPPRESS)
    for flag in ("--out", "--svg", "--record"):
        parser.add_argument(flag, action="append", dest="output", type=f"{flag}={{}}".format, help=argparse.SUPPRESS)
    options, command = parser.parse_known_args()
    if command[:1] not in (["sim"], ["sweep"], ["report"]):
        parser.error("the command must be sim, sweep or report")
    if options.shards is not None and options.shards < 1:
        parser.error("--shards must be at least 1")
    if "TAFL_SOURCE" in os.environ:
        parser.error("TAFL_SOURCE is set, but the nodes would play the games that are built into their program")
    return options, command, options.output or []


def main() -> int:
    options, command, output = parse()
    flags, files = gather_mods(options)
    # Ray prints its warnings, and the output must be the merge's alone.
    sys.stdout = sys.stderr
    ray.init(address=options.address, log_to_driver=False)
    count = options.shards or 4 * max(1, int(ray.available_resources().get("CPU", 1)))
    # Ray plays a shard again on another node if its own is lost.
    task, sent = ray.remote(num_cpus=1, max_retries=10)(play_shard), ray.put(files)
    shard = [options.tafl, *command, *flags, "--threads=1"]
    waiting = [task.remote([*shard, f"--shard={number}/{count}"], sent) for number in range(1, count + 1)]
    with tempfile.TemporaryDirectory() as folder:
        parts: list[str] = []
        while waiting:
            [finished], waiting = ray.wait(waiting)
            played = ray.get(finished)
            if played.returncode != 0 or not parts:
                sys.stderr.buffer.write(played.stderr)
            if played.returncode != 0:
                return 2 if played.returncode == 2 else 1
            parts.append(f"{folder}/{len(parts)}")
            Path(parts[-1]).write_bytes(played.stdout)
            print(f"{len(parts)} of {count} shards", file=sys.stderr)
        return subprocess.run([options.tafl, "merge", *parts, *output], check=False).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        sys.exit(f"error: {error}")
