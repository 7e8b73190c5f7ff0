"""The processes that do all heavy work: in turn, within limits, and only while somebody wants it."""

import logging
import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from boardgen._common.errors import BoardgenError
from boardgen._common.files import MEGABYTE
from boardgen._common.messages import Message
from boardgen._http.work import FAILED, REFUSED, Answer, Crash, Lane, Ready, Step, Work, refusal
from boardgen._http.worker_process import WorkerProcess

#: Others start when they are needed, so that one user of a large machine does not pay for all its cores.
_KEPT_WARM = 2
_WATCH_SECONDS = 0.2


@dataclass(frozen=True)
class Limits:
    #: Of running, not of waiting.
    quick_seconds: float = 60
    long_seconds: float = 120
    #: For one worker. A large mat with a photo, in CMYK, takes 800.
    quick_megabytes: float = 1000
    long_megabytes: float = 2000
    #: In each lane.
    waiting: int = 100
    #: Apart from those: work with no body, such as the small pictures that one page asks for by the dozen.
    waiting_pictures: int = 1000
    waiting_megabytes: float = 300
    #: Work that nobody wants may finish within this, which is about what a new worker costs.
    grace_seconds: float = 2
    #: A worker's caches hold texts and pictures, so it is replaced this long after its first work.
    service_seconds: float = 300
    #: Or as soon as its work is done, if that has left it so large.
    resting_megabytes: float = 300


@dataclass(eq=False)
class Ticket:
    work: Work
    #: Called from any thread, with steps and then one answer. None once nobody listens.
    tell: Callable[[Step | Answer], None] | None
    started_at: float = math.inf
    dropped_at: float = math.inf

    def answer(self, answer: Answer) -> None:
        tell, self.tell = self.tell, None
        if tell:
            tell(answer)

    def refuse(self, message: Message, status: int = REFUSED) -> None:
        self.answer(refusal(self.work, BoardgenError(message), status))


class _Worker:
    def __init__(self, module: str, heard: Callable[["_Worker", object], None]) -> None:
        self.is_ready = False
        self.is_warming = False
        self.ticket: Ticket | None = None
        self.first_used_at = math.inf
        self.is_measured = True
        self.process = WorkerProcess(module, partial(heard, self))

    @property
    def is_free(self) -> bool:
        return self.is_ready and not (self.is_warming or self.ticket)


class WorkerPool:
    """Quick or long work may fill every core. There is one worker more, so that neither shuts the other out."""

    def __init__(self, module: str, cores: int, limits: Limits | None = None) -> None:
        self._module, self._cores, self._limits = module, cores, limits or Limits()
        self._lock = threading.RLock()
        self._waiting: list[Ticket] = []
        self._workers: list[_Worker] = []
        self._warm_up: Work | None = None
        self._is_closed = self._is_watched = self._cannot_start = False

    def keep_warm(self, warm_up: Work) -> None:
        """Starts workers ahead of need. A new one that finds nothing to do is given `warm_up`."""
        with self._lock:
            self._warm_up = warm_up
            self._dispatch()

    def submit(self, work: Work, tell: Callable[[Step | Answer], None]) -> Ticket:
        ticket = Ticket(work, tell)
        with self._lock:
            kind = work.lane, bool(work.body)
            lane = [each.work for each in self._waiting if (each.work.lane, bool(each.work.body)) == kind]
            most = self._limits.waiting if work.body else self._limits.waiting_pictures
            megabytes = sum(len(each.body) for each in (work, *lane)) / MEGABYTE
            if self._is_closed:
                ticket.refuse(Message("web.stopping"))
            elif len(lane) >= most or megabytes > self._limits.waiting_megabytes:
                ticket.refuse(Message("web.busy"))
            else:
                self._cannot_start = False
                self._waiting.append(ticket)
                self._dispatch()
        return ticket

    def drop(self, ticket: Ticket) -> None:
        with self._lock:
            ticket.tell, ticket.dropped_at = None, min(ticket.dropped_at, time.monotonic())
            if ticket in self._waiting:
                self._waiting.remove(ticket)
                self._dispatch()

    def close(self) -> None:
        """Refuses all work, and returns when the workers have ended."""
        with self._lock:
            self._is_closed, workers = True, self._workers.copy()
            for worker in workers:
                self._dismiss(worker, Message("web.stopping"))
            while self._waiting:
                self._waiting.pop().refuse(Message("web.stopping"))
        for worker in workers:
            worker.process.wait()

    def _running(self) -> list[Ticket]:
        return [worker.ticket for worker in self._workers if worker.ticket]

    def _next_in_turn(self) -> list[Ticket]:
        """Those that may start now, if there are workers for them."""
        lanes, chosen = [each.work.lane for each in self._running()], []
        for ticket in sorted(self._waiting, key=lambda each: each.work.lane):
            lane, quick = ticket.work.lane, lanes.count(Lane.QUICK)
            if lane == Lane.IDLE:  # It takes only a core that is spare, and leaves one for what comes next.
                fits = len(lanes) < self._cores and lanes.count(lane) < max(1, self._cores - 1)
            else:
                alike = quick if lane == Lane.QUICK else len(lanes) - quick
                fits = alike < self._cores and len(lanes) <= self._cores
            if fits:
                lanes.append(lane)
                chosen.append(ticket)
        return chosen

    def _dispatch(self) -> None:
        if self._is_closed:
            return
        # The oldest worker first: it has most likely drawn this user's last preview, and remembers parts of it.
        free = [worker for worker in self._workers if worker.is_free]
        for worker, ticket in zip(free, self._next_in_turn(), strict=False):
            self._waiting.remove(ticket)
            worker.ticket, ticket.started_at = ticket, time.monotonic()
            worker.first_used_at = min(worker.first_used_at, ticket.started_at)
            worker.process.send(ticket.work)
        for _ in range(self._workers_wanted() - len(self._workers)):
            self._workers.append(_Worker(self._module, self._heard))
        if self._workers and not self._is_watched:
            self._is_watched = True
            threading.Thread(target=self._watch, daemon=True).start()

    def _workers_wanted(self) -> int:
        lanes = [each.work.lane for each in (*self._running(), *self._next_in_turn())]
        if self._cannot_start:
            return min(len(lanes), 1)
        if not self._warm_up:
            return len(lanes)
        spare_for_a_preview = 0 if Lane.QUICK in lanes else 1
        return max(min(self._cores, _KEPT_WARM), len(lanes) + spare_for_a_preview)

    def _heard(self, worker: _Worker, event: object) -> None:
        with self._lock:
            if worker not in self._workers:
                return
            if isinstance(event, Step):
                if worker.ticket and worker.ticket.tell:
                    worker.ticket.tell(event)
                return
            if isinstance(event, Ready):
                self._greet(worker)
            elif isinstance(event, Answer | Crash):
                self._finish(worker, event)
            else:
                self._bury(worker)
            self._dispatch()

    def _greet(self, worker: _Worker) -> None:
        worker.is_ready = True
        if self._warm_up and not self._next_in_turn():
            worker.is_warming = True
            worker.process.send(self._warm_up)

    def _finish(self, worker: _Worker, outcome: Answer | Crash) -> None:
        ticket, worker.ticket, worker.is_warming, worker.is_measured = worker.ticket, None, False, False
        if isinstance(outcome, Crash):
            logging.error("A worker failed.\n%s", outcome.traceback)
            if ticket:
                ticket.refuse(Message("web.failed"), FAILED)
        elif ticket:
            ticket.answer(outcome)
            # A class that opens the page together waits for one board, not for thirty.
            for twin in [each for each in self._waiting if outcome.is_common and each.work == ticket.work]:
                self._waiting.remove(twin)
                twin.answer(outcome)
            # On a busy server, no worker is ever found at rest.
            self._retire_if_due(worker)

    def _bury(self, worker: _Worker) -> None:
        self._dismiss(worker, Message("web.died"))
        if not worker.is_ready or worker.is_warming:
            # The next would fare no better, so one is started only for work, and that is refused in turn.
            self._cannot_start = True
            if not any(each.is_ready for each in self._workers) and (first := self._next_in_turn()):
                self._waiting.remove(first[0])
                first[0].refuse(Message("web.died"))

    def _dismiss(self, worker: _Worker, cause: Message | None = None) -> None:
        self._workers.remove(worker)
        worker.process.kill()
        if worker.ticket and cause:
            worker.ticket.refuse(cause)

    def _retire_if_due(self, worker: _Worker) -> None:
        """One at a time, so that another is warm meanwhile."""
        is_due = time.monotonic() - worker.first_used_at > self._limits.service_seconds
        if is_due and all(each.is_ready and not each.is_warming for each in self._workers):
            self._dismiss(worker)

    def _check_running(self, worker: _Worker, ticket: Ticket) -> None:
        limits, now = self._limits, time.monotonic()
        is_quick = ticket.work.lane == Lane.QUICK
        seconds = limits.quick_seconds if is_quick else limits.long_seconds
        megabytes = limits.quick_megabytes if is_quick else limits.long_megabytes
        if now - ticket.dropped_at > limits.grace_seconds:
            self._dismiss(worker)
        elif now - ticket.started_at > seconds:
            self._dismiss(worker, Message("web.stopped", seconds=seconds))
        elif now - ticket.started_at > _WATCH_SECONDS and worker.process.megabytes() > megabytes:
            self._dismiss(worker, Message("web.memory", most=round(megabytes)))

    def _check_resting(self, worker: _Worker) -> None:
        is_measured, worker.is_measured = worker.is_measured, True
        if not is_measured and worker.process.megabytes() > self._limits.resting_megabytes:
            self._dismiss(worker)
        else:
            self._retire_if_due(worker)

    def _watch(self) -> None:
        while True:
            time.sleep(_WATCH_SECONDS)
            with self._lock:
                for worker in self._workers.copy():
                    if worker.ticket:
                        self._check_running(worker, worker.ticket)
                    elif worker.is_free:
                        self._check_resting(worker)
                self._dispatch()
                if not self._workers:
                    self._is_watched = False
                    return
