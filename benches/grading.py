#!/usr/bin/env python3
"""Measures `neurona grade` against its targets. Usage: grading.py NEURONA [--course DIR] [--sizes 100 1000]

Run it on an idle machine with a release binary. "Training" is the sum of the `seconds` that `neurona run --json`
reports for each distinct experiment in the submissions, each run alone on one core (the least of --repeats tries).
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path


def timed(command: list[str], out: Path) -> tuple[float, float, float, int]:
    """Wall seconds, CPU seconds, peak MB and exit code. The peak is read from /proc, since ru_maxrss includes ours."""
    began, peak = time.perf_counter(), 0
    with out.open("wb") as file:
        child = subprocess.Popen(command, stdout=file, stderr=subprocess.DEVNULL)
        while True:
            pid, status, usage = os.wait4(child.pid, os.WNOHANG)
            if pid:
                break
            for line in Path(f"/proc/{child.pid}/status").read_text().splitlines():
                if line.startswith("VmHWM"):
                    peak = int(line.split()[1])
            time.sleep(0.01)
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, peak / 1024, os.waitstatus_to_exitcode(status)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("neurona", type=Path)
    parser.add_argument("--course", type=Path)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--repeats", type=int, default=1)
    args = parser.parse_args()
    cores = os.sched_getaffinity(0)
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        program = [str(args.neurona.resolve()), "--home", str(work / "home"), "--lang", "en"]
        if args.course:
            shutil.copytree(args.course, work / "course")
            program += ["--course", str(work / "course")]
        (work / "course").mkdir(exist_ok=True)
        subprocess.run(
            [*program, "course", "sample", str(work / "all"), "--students", str(max(args.sizes))], check=True
        )
        seconds: dict[str, float] = {}

        def training(experiment: str) -> float:
            if experiment not in seconds:
                path = work / "course" / "experiment.yaml"
                path.write_text(experiment)
                os.sched_setaffinity(0, {min(cores)})
                tries = [
                    subprocess.run([*program, "run", str(path), "--json"], capture_output=True, check=True)
                    for _ in range(args.repeats)
                ]
                os.sched_setaffinity(0, cores)
                seconds[experiment] = min(json.loads(one.stdout)["seconds"] for one in tries)
            return seconds[experiment]

        for size in args.sizes:
            files, distinct = work / str(size), set()
            files.mkdir()
            for number in range(1, size + 1):
                text = (work / "all" / f"student-{number}.json").read_text()
                damaged = number % 50 == 0
                (files / f"{number}.json").write_text(text[: number - 50] if damaged else text)
                for exercise in [] if damaged else json.loads(text)["exercises"].values():
                    distinct |= {json.dumps(run) for one in exercise["experiments"].values() for run in one["runs"]}
            ideal = sum(map(training, distinct)) / len(cores)
            print(
                f"{size} files: {len(distinct)} distinct runs, {ideal:.2f} s of training on each of {len(cores)} cores"
            )
            for form in ["canvas", "json"]:
                wall, cpu, peak, code = timed([*program, "grade", str(files), "--format", form], work / form)
                print(
                    f"  {form:7}{wall:7.2f} s = {wall / ideal:.2f}x (target 1.2x), CPU {cpu:.2f} s, peak {peak:.1f} MB, exit {code}"
                )
            report = json.loads((work / "json").read_text())
            full = sum(one["score"] == one["max_score"] for one in report["students"])
            print(
                f"  {full} with full marks and {len(report['errors'])} errors; expected {size - size // 50} and {size // 50}"
            )


if __name__ == "__main__":
    main()
