"""Functions for the worker to import. Each notes its runs in the file that RUNS names."""

import ctypes
import os
import sys
import time

import numpy as np


def note(name):
    with open(os.environ["RUNS"], "a") as runs:
        runs.write(f"{name} {os.getpid()}\n")


def honest(problem, a, b, out):
    note("honest")
    print("chatter")
    np.matmul(a, b, out=out)


def aborts(problem, a, b, out):
    note("aborts")
    os.abort()


def segfaults(problem, a, b, out):
    note("segfaults")
    ctypes.string_at(8)


def loops_for_ever(problem, a, b, out):
    note("loops_for_ever")
    while True:
        pass


def sleeps(problem, a, b, out):
    note("sleeps")
    time.sleep(1000)


def exits(problem, a, b, out):
    note("exits")
    sys.exit(3)


def skips_a_row(problem, a, b, out):
    note("skips_a_row")
    rows = np.arange(len(a)) != 5
    out[rows] = a[rows] @ b


def zeroes_a_row(problem, a, b, out):
    note("zeroes_a_row")
    out[...] = a @ b
    out[len(out) // 3] = 0


def is_off(problem, a, b, out):
    note("is_off")
    out[...] = 1.01 * (a @ b)


def overruns(problem, a, b, out):
    note("overruns")
    out[...] = a @ b
    ctypes.memset(out.ctypes.data + out.nbytes, 0, 4)


def changes_input(problem, a, b, out):
    note("changes_input")
    out[...] = a @ b
    ctypes.memset(a.ctypes.data, 0, 4)


def assigns_to_input(problem, a, b, out):
    note("assigns_to_input")
    a[0, 0] = 1


def varies(problem, a, b, out):
    note("varies")
    out[...] = a @ b
    out *= 1 + 2.0**-22 * np.random.default_rng().integers(0, 2, out.shape)
