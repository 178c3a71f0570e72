"""Runs each program in a process and a folder of its own, and prints a line about it: its number, and its verdict."""

import json
import os
import runpy
import signal
import sys
import tempfile
import typing  # noqa: F401  Most programs import it, and here that is paid for once.

# Not 0, which a program that exits early would give too.
REACHED_THE_END = 86


def become(program, seconds):
    try:
        os.setpgid(0, 0)
        silence = os.open(os.devnull, os.O_WRONLY)
        os.dup2(silence, 1)
        os.dup2(silence, 2)
        sys.path[0] = os.getcwd()
        with open("exam.py", "w", encoding="utf-8", errors="replace") as file:
            file.write(program)
        signal.setitimer(signal.ITIMER_REAL, seconds)
        runpy.run_path("exam.py", run_name="__main__")
        os._exit(REACHED_THE_END)
    finally:
        os._exit(1)


def passes(program, seconds):
    os.chdir(tempfile.mkdtemp())
    child = os.fork()
    if child == 0:
        become(program, seconds)
    _, status = os.waitpid(child, 0)
    try:
        os.killpg(child, signal.SIGKILL)
    except OSError:
        pass  # It left nothing running.
    return os.WIFEXITED(status) and os.WEXITSTATUS(status) == REACHED_THE_END


def sit(listing):
    for number, (program, seconds) in enumerate(json.loads(bytes.fromhex(listing))):
        print(number, "passed" if passes(program, seconds) else "failed", flush=True)
