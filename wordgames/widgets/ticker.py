"""Calling a function again and again while the kernel goes on answering clicks and cells."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Future


class Ticker:
    def __init__(self, tick: Callable[[], object], seconds: float) -> None:
        self._tick, self.seconds = tick, seconds
        self._task: Future[None] | None = None
        # A widget's callbacks may come on another thread, so remember the loop that runs cells.
        self._loop: asyncio.AbstractEventLoop | None
        try:
            self._loop = asyncio.get_running_loop()
        except RuntimeError:  # a plain script, which has no screen to keep up to date
            self._loop = None

    @property
    def running(self) -> bool:
        return self._task is not None and not self._task.done()

    def start(self) -> None:
        if self._loop is not None and not self.running:
            self._task = asyncio.run_coroutine_threadsafe(self._run(), self._loop)

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()

    async def _run(self) -> None:
        spent = 0.0
        while True:
            await asyncio.sleep(max(self.seconds - spent, self.seconds / 4))
            started = time.monotonic()
            self._tick()
            spent = time.monotonic() - started
