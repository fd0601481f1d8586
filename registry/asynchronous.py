"""`Registry` for coroutines. Each call is `Registry`'s own, made on a thread."""

from __future__ import annotations

import asyncio
import builtins
import inspect
from abc import abstractmethod
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from contextvars import ContextVar, copy_context
from functools import partial, wraps
from pathlib import Path
from threading import Semaphore, Thread
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, Self, TypeVar

from pml.errors import InputError, Problem
from pml.limits import Limits
from registry.api import Registry
from registry.arguments import StrPath
from registry.net.access import Access
from registry.progress import CANCELLATION, Cancellation, OnProgress
from registry.runs.batch.results import Batch
from registry.runs.context import Context

if TYPE_CHECKING:
    from pydantic import BaseModel

    from registry.page.result import Result
    from registry.runs.batch.summary import Summary
    from registry.runs.crawl.run import Crawl
    from registry.stores.answers import QueryAnswer

_P = ParamSpec("_P")
_T = TypeVar("_T")
_V = TypeVar("_V")
_M = TypeVar("_M", bound="BaseModel")
SHORT_CALLS_AT_ONCE = 64
_MOST_UNREAD = 16
_ON_RESULT = ContextVar["Callable[[Result], None] | None"]("on_result", default=None)


class _ThreadRegistry(Registry):
    """Hands a crawl's results to the call that runs it."""

    def _context(self, progress: OnProgress, auto: bool = False) -> Context:
        return super()._context(progress, auto)._replace(on_result=_ON_RESULT.get())


class _Run(Generic[_T]):
    """A long call on a thread of its own. `runs` has the registry's others."""

    def __init__(self, function: Callable[[], _T], runs: set[_Run[Any]]) -> None:
        self.cancellation, self.future = Cancellation(), Future[_T]()
        # A run that was dropped may not have let go of its files yet.
        stopping = [run.future for run in runs.copy() if run.cancellation.is_requested]
        runs.add(self)
        self.future.set_running_or_notify_cancel()
        self.future.add_done_callback(lambda _: runs.discard(self))
        Thread(target=copy_context().run, args=(self._run, function, stopping), name="icdl run", daemon=True).start()

    def _run(self, function: Callable[[], _T], stopping: list[Future[Any]]) -> None:
        CANCELLATION.set(self.cancellation)
        try:
            wait(stopping)
            Cancellation.check()
            self.future.set_result(function())
        except BaseException as error:
            self.future.set_exception(error)

    async def result(self) -> _T:
        try:
            return await asyncio.wrap_future(self.future)
        except asyncio.CancelledError:
            await self.stop()
            raise

    async def stop(self) -> None:
        """Returns once the run has saved its work and closed its files."""
        self.cancellation.request()
        with suppress(Exception):
            await asyncio.wrap_future(self.future)


class _Channel(Generic[_V]):
    """From a run's thread to a coroutine. The run waits while the reader is behind."""

    def __init__(self) -> None:
        self._loop, self._room = asyncio.get_running_loop(), Semaphore(_MOST_UNREAD)
        self.values, self.changed = deque[_V](), asyncio.Event()

    def put(self, value: _V) -> None:
        self._room.acquire()
        Cancellation.check()
        self.values.append(value)
        self.wake()

    def wake(self, *_: object) -> None:
        with suppress(RuntimeError):  # the loop is closed, so nobody waits
            self._loop.call_soon_threadsafe(self.changed.set)

    def make_room(self) -> None:
        self._room.release()


class _Stream(AsyncIterator[_V]):
    """What a run puts out. The run starts with the first value that is asked for, and stops if this is dropped."""

    def __init__(
        self, produce: Callable[[Callable[[_V], None]], Any], start: Callable[[Callable[[], Any]], _Run[Any]]
    ) -> None:
        self.run: _Run[Any] | None = None
        self._produce, self._start_run = produce, start

    def __del__(self) -> None:
        if self.run and not self.run.future.done():
            self.run.cancellation.request()

    def _start(self) -> _Run[Any]:
        self._channel = channel = _Channel[_V]()
        run = self._start_run(partial(self._produce, channel.put))
        run.cancellation.on_request(channel.make_room)
        run.future.add_done_callback(channel.wake)
        return run

    async def __anext__(self) -> _V:
        self.run = run = self.run or self._start()
        channel = self._channel
        while not run.cancellation.is_requested:
            channel.changed.clear()
            has_ended = run.future.done()
            if channel.values:
                channel.make_room()
                return channel.values.popleft()
            if has_ended:
                run.future.result()
                raise StopAsyncIteration
            try:
                await channel.changed.wait()
            except asyncio.CancelledError:
                await run.stop()
                raise
        raise InputError("this run was stopped, so it has no more results")


class _ResultRun(Coroutine[Any, Any, _T]):
    """A run that is awaited or iterated. It is a coroutine, so that `create_task` takes it."""

    def __init__(self, runs: set[_Run[Any]]) -> None:
        self._runs, self._own = runs, set[_Run[Any]]()
        self._awaited: Coroutine[Any, Any, _T] | None = None

    @abstractmethod
    async def _result(self) -> _T: ...

    @abstractmethod
    def _produce(self, put: Callable[[Result], None]) -> None: ...

    def _coroutine(self) -> Coroutine[Any, Any, _T]:
        self._awaited = self._awaited or self._result()
        return self._awaited

    def __await__(self) -> Generator[Any, None, _T]:
        return self._result().__await__()

    def send(self, value: Any) -> Any:
        return self._coroutine().send(value)

    def throw(self, *error: Any) -> Any:
        return self._coroutine().throw(*error)

    def close(self) -> None:
        self._coroutine().close()

    def __aiter__(self) -> AsyncIterator[Result]:
        return self._stream(self._produce)

    def _stream(self, produce: Callable[[Callable[[_V], None]], object]) -> AsyncIterator[_V]:
        return _Stream(produce, self._start)

    def _start(self, function: Callable[[], _V]) -> _Run[_V]:
        self._own.add(run := _Run(function, self._runs))
        return run

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        """Stop it if it is still running, and wait until it has closed its files."""
        for run in [run for run in self._own if not run.future.done()]:
            await run.stop()


class AsyncCrawl(_ResultRun["Crawl"]):
    """Iterate it for each page's result as it is read. Await it, after that or alone, for the finished `Crawl`."""

    def __init__(self, crawl: Callable[[], Crawl], runs: set[_Run[Any]]) -> None:
        super().__init__(runs)
        self._crawl, self._is_iterated = crawl, False
        self._finished: Crawl | None = None

    def __aiter__(self) -> AsyncIterator[Result]:
        if self._own or self._is_iterated:
            raise InputError("this crawl has been run already; iterate the Crawl that awaiting it gives")
        self._is_iterated = True
        return super().__aiter__()

    def _produce(self, put: Callable[[Result], None]) -> None:
        given = set[str]()

        def give(result: Result) -> None:
            if result.url not in given:
                given.add(result.url)
                put(result)

        _ON_RESULT.set(give)
        self._finished = self._crawl()
        for result in self._finished:  # those that were read before a resumed crawl stopped
            give(result)

    async def _result(self) -> Crawl:
        if self._finished is None and self._own:
            raise InputError("this crawl hasn't ended; take all of its results first, or crawl again with resume=True")
        self._finished = self._finished or await self._start(self._crawl).result()
        return self._finished


def _of_batch(
    call: Callable[Concatenate[Batch, _P], _T],
) -> Callable[Concatenate[AsyncBatch, _P], Coroutine[Any, Any, _T]]:
    @wraps(call)
    async def awaited(self: AsyncBatch, /, *arguments: _P.args, **keywords: _P.kwargs) -> _T:
        return await self._start(partial(call, self._batch, *arguments, **keywords)).result()

    return awaited


class AsyncBatch(_ResultRun["AsyncBatch"]):
    """A `Batch` for `async for`, whose calls are awaited. It is ready as it is; awaiting it gives itself."""

    def __init__(self, batch: Batch, runs: set[_Run[Any]]) -> None:
        super().__init__(runs)
        self._batch = batch

    write = _of_batch(Batch.write)
    to_arrow = _of_batch(Batch.to_arrow)

    @property
    def summary(self) -> Summary:
        return self._batch.summary

    def items(self, model: type[_M], concept: str | None = None) -> AsyncIterator[_M]:
        return self._stream(partial(self._put_all, self._batch.items(model, concept)))

    def _produce(self, put: Callable[[Result], None]) -> None:
        self._put_all(self._batch, put)

    def _put_all(self, values: Iterable[_V], put: Callable[[_V], None]) -> None:
        with self._batch:
            for value in values:
                put(value)

    async def _result(self) -> AsyncBatch:
        return self


def _awaited(
    call: Callable[Concatenate[Registry, _P], _T],
) -> Callable[Concatenate[AsyncRegistry, _P], Coroutine[Any, Any, _T]]:
    """A call that takes `progress` is a long one, which is stopped when it is cancelled."""
    is_long = "progress" in inspect.signature(call).parameters

    @wraps(call)
    async def awaited(self: AsyncRegistry, /, *arguments: _P.args, **keywords: _P.kwargs) -> _T:
        function = partial(call, self._registry, *arguments, **keywords)
        return await (_Run(function, self._runs).result() if is_long else self._in_pool(function))

    return awaited


def _crawl(call: Callable[Concatenate[Registry, _P], Crawl]) -> Callable[Concatenate[AsyncRegistry, _P], AsyncCrawl]:
    @wraps(call)
    def crawl(self: AsyncRegistry, /, *arguments: _P.args, **keywords: _P.kwargs) -> AsyncCrawl:
        return AsyncCrawl(partial(call, self._registry, *arguments, **keywords), self._runs)

    return crawl


def _batch(call: Callable[Concatenate[Registry, _P], Batch]) -> Callable[Concatenate[AsyncRegistry, _P], AsyncBatch]:
    @wraps(call)
    def batch(self: AsyncRegistry, /, *arguments: _P.args, **keywords: _P.kwargs) -> AsyncBatch:
        return AsyncBatch(call(self._registry, *arguments, **keywords), self._runs)

    return batch


def _query(
    call: Callable[Concatenate[Registry, _P], QueryAnswer],
) -> Callable[Concatenate[AsyncRegistry, _P], Coroutine[Any, Any, QueryAnswer]]:
    @wraps(call)
    async def query(self: AsyncRegistry, /, *arguments: _P.args, **keywords: _P.kwargs) -> QueryAnswer:
        return (await self._in_pool(lambda: call(self._registry, *arguments, **keywords).for_another_thread()))()

    return query


class AsyncRegistry:
    """It takes what `Registry` takes, and has the same calls, which are awaited."""

    def __init__(
        self, directory: StrPath | None = None, *, limits: Limits | None = None, access: Access | None = None
    ) -> None:
        self.__setstate__(_ThreadRegistry(directory, limits=limits, access=access))

    @classmethod
    def from_templates(cls, *files: StrPath, limits: Limits | None = None, access: Access | None = None) -> Self:
        """A registry of just these files, which are checked now."""
        registry = cls.__new__(cls)
        registry.__setstate__(_ThreadRegistry.from_templates(*files, limits=limits, access=access))
        return registry

    def __getstate__(self) -> Registry:
        return self._registry

    def __setstate__(self, registry: Registry) -> None:
        self._registry, self._runs = registry, set[_Run[Any]]()
        self._threads = ThreadPoolExecutor(SHORT_CALLS_AT_ONCE, "icdl call")

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Stop the runs that are under way, and end the workers. The registry can be used again."""
        await asyncio.gather(*(run.stop() for run in self._runs.copy()))
        await self._in_pool(self._registry.close)

    async def _in_pool(self, function: Callable[[], _T]) -> _T:
        return await asyncio.wrap_future(self._threads.submit(function))

    @property
    def limits(self) -> Limits:
        return self._registry.limits

    @property
    def directory(self) -> Path:
        return self._registry.directory

    @property
    def warnings(self) -> builtins.list[Problem]:
        return self._registry.warnings

    batch = _batch(Registry.batch)
    crawl = _crawl(Registry.crawl)
    query = _query(Registry.query)
    fetch = _awaited(Registry.fetch)
    parse = _awaited(Registry.parse)
    refresh = _awaited(Registry.refresh)
    sync = _awaited(Registry.sync)
    status = _awaited(Registry.status)
    export = _awaited(Registry.export)
    register = _awaited(Registry.register)
    remove = _awaited(Registry.remove)
    update = _awaited(Registry.update)
    import_ = _awaited(Registry.import_)
    hosts = _awaited(Registry.hosts)
    list = _awaited(Registry.list)
    show = _awaited(Registry.show)
    lookup = _awaited(Registry.lookup)
    matches = _awaited(Registry.matches)
    check = _awaited(Registry.check)
    convert = _awaited(Registry.convert)
    compile = _awaited(Registry.compile)
    discover = _awaited(Registry.discover)
    learn = _awaited(Registry.learn)
    learn_site = _awaited(Registry.learn_site)
    test = _awaited(Registry.test)
    add_fixture = _awaited(Registry.add_fixture)
    orphans = _awaited(Registry.orphans)
    repair = _awaited(Registry.repair)
    repair_host = _awaited(Registry.repair_host)
    segment = _awaited(Registry.segment)
    outline = _awaited(Registry.outline)
    explain = _awaited(Registry.explain)
    pattern = _awaited(Registry.pattern)


# The lines above are for type checkers. A call that lacks its line is there all the same.
for _name, _call in vars(Registry).items():
    if inspect.isfunction(_call) and _name[0] != "_" and _name not in vars(AsyncRegistry):
        setattr(AsyncRegistry, _name, _awaited(_call))
