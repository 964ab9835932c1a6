import asyncio
import contextvars
import inspect
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import kernpick as kp

config = kp.config


def threads():
    return config.num_threads


def test_a_scope_changes_only_what_it_names_and_ends_on_an_exception():
    with pytest.raises(KeyError), config.override(num_threads=2, benchmark_kernel=None):
        config.benchmark_kernel = True
        config.num_threads = 5
        assert (threads(), config.benchmark_kernel) == (2, True)
        raise KeyError
    assert (threads(), config.benchmark_kernel) == (5, True)


def test_one_scope_can_be_entered_again_and_from_several_threads():
    scope, barrier = config.override(num_threads=2), threading.Barrier(4)

    def enter(own):
        with scope, config.override(num_threads=own):
            with scope:
                barrier.wait()
                inner = threads()
            barrier.wait()
            middle = threads()
        return inner, middle, threads()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(enter, range(3, 7))) == [(2, own, 0) for own in range(3, 7)]


def test_bind_carries_exactly_this_scope():
    with ThreadPoolExecutor(1) as pool, config.override(num_threads=2):
        assert pool.submit(threads).result() == 0
        bound = config.bind(lambda: (threads(), config.benchmark_kernel))
        assert pool.submit(bound).result() == (2, False)
    with config.override(benchmark_kernel=True):
        assert bound() == (2, False)
        assert config.benchmark_kernel


def test_tasks_do_not_see_each_other():
    async def task(own):
        with config.override(num_threads=own):
            await asyncio.sleep(0)
            return threads()

    async def main():
        return await asyncio.gather(task(1), task(2)), threads()

    assert asyncio.run(main()) == ([1, 2], 0)


def test_decorates_functions_and_methods():
    class Model:
        @config.override(num_threads=2)
        def step(self, add):
            """Documented."""
            return threads() + add

        @config.override(num_threads=3)
        @staticmethod
        def shared():
            return threads()

    assert (Model().step(add=1), Model().shared(), threads()) == (3, 3, 0)
    assert Model.step.__doc__ == "Documented."
    with pytest.raises(TypeError, match="decorates a function"):
        config.override()(Model)


def test_a_generator_holds_its_scopes_only_while_it_runs():
    closed_under = []

    @config.override(num_threads=2)
    def steps():
        try:
            own = yield threads()
            with config.override(num_threads=own):
                try:
                    yield threads()
                except KeyError:
                    yield threads(), config.benchmark_kernel
            yield threads()
        finally:
            closed_under.append(threads())

    assert inspect.isgeneratorfunction(steps)
    generator = steps()
    assert (next(generator), threads()) == (2, 0)
    assert (generator.send(7), threads()) == (7, 0)
    with config.override(benchmark_kernel=True):
        assert generator.throw(KeyError()) == (7, True)
    assert next(generator) == 2
    generator.close()
    assert (closed_under, threads()) == ([2], 0)


def test_a_coroutine_holds_its_scope_only_while_it_runs():
    @config.override(num_threads=2)
    async def work():
        await asyncio.sleep(0)
        return threads()

    assert inspect.iscoroutinefunction(work)
    coroutine = work()
    coroutine.send(None)
    assert threads() == 0
    with pytest.raises(StopIteration) as stop:
        coroutine.send(None)
    assert stop.value.value == 2


def test_an_async_generator_holds_its_scope_only_while_it_runs():
    seen = []

    @config.override(num_threads=2)
    async def stream():
        try:
            while True:
                await asyncio.sleep(0)
                yield threads()
        finally:
            seen.append(threads())

    async def main():
        items = stream()
        for _ in range(2):
            seen.extend([await anext(items), threads()])
        await items.aclose()

    asyncio.run(main())
    assert seen == [2, 0, 2, 0, 2]


def test_scopes_that_end_out_of_order_each_end_exactly():
    def suspended():
        with config.override(num_threads=2):
            yield

    generator = suspended()
    next(generator)
    with config.override(benchmark_kernel=True):
        generator.close()
        assert (threads(), config.benchmark_kernel) == (0, True)
    assert not config.benchmark_kernel


def test_a_long_chain_of_scopes_is_freed_without_recursion():
    scope = config.override(num_threads=2)

    def never_leave():
        for _ in range(300_000):
            scope.__enter__()
        return threads()

    assert contextvars.copy_context().run(never_leave) == 2
    assert threads() == 0
