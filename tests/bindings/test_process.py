"""Forking and exiting while other threads are inside kernpick."""

BUSY = """
import itertools, os, signal, threading, time, numpy as np, kernpick as kp
kp.config.set(num_threads=2, cache="off")
a = np.ones((256, 256), np.float32)
kp.matmul(a, a)

@kp.config.override(benchmark_kernel=True)
def race_for_ever():
    for rows in itertools.count(300):
        kp.matmul(np.ones((rows, 256), np.float32), a)

threading.Thread(target=race_for_ever, daemon=True).start()
while kp.cache.stats().benchmarks == 0:
    time.sleep(0.01)
"""


def test_exits_cleanly_with_a_daemon_thread_in_an_operator(python):
    # The object's finaliser holds the interpreter's shutdown open while the operator returns.
    linger = "slow = type('Slow', (), {'__del__': lambda self, wait=time.sleep: wait(0.5)})()"
    result = python("-c", f"{BUSY}{linger}; time.__dict__['slow'] = slow; del slow")
    assert (result.returncode, result.stderr) == (0, "")


def test_a_forked_child_runs_inherited_plans_and_races(python):
    fork = """
for _ in range(3):
    if os.fork() == 0:
        signal.alarm(30)
        inherited = kp.matmul(a, a).numpy()
        kp.config.benchmark_kernel = True
        raced = kp.matmul(a[1:], a).numpy()
        os._exit(0 if (inherited == 256).all() and (raced == 256).all() else 1)
    print(os.wait()[1])
"""
    assert python("-c", BUSY + fork).stdout.split() == ["0"] * 3
