"""Runs the site under granian, with a process for jobs beside it."""

import atexit
import math
import multiprocessing
import multiprocessing.connection
import os
import signal
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address
from typing import Any

import django
import ifaddr
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server

from wasteland import tuning


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for a club's Wi-Fi first."""
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = (address for address in found if not (address.is_loopback or address.is_link_local))
    # A router keeps the address that ends in 1, so ours is then on a network of virtual machines, or our own hotspot.
    return [str(a) for a in sorted(usable, key=lambda a: (a.packed[3] == 1, not str(a).startswith("192.168."), a))]


def why_unusable(address: str, port: int) -> str | None:
    """Why the port cannot be used, or None. granian shares ports, so it would not notice another server there."""
    if not 0 < port < 2**16:
        return "A port is a number from 1 to 65535"
    try:
        socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET).close()
    except OSError as error:
        return (error.strerror or str(error)).partition(" (while attempting")[0]
    return None


class PolledEvent(threading.Event):
    """On Windows, Python runs no signal handler while it waits on an `Event`, but Ctrl+C does end a `sleep`."""

    def wait(self, timeout: float | None = None) -> bool:
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        while not self.is_set() and time.monotonic() < deadline:
            time.sleep(0.2)
        return self.is_set()


def run(address: str, port: int, workers: int, *, stop_on_hangup: bool = False) -> None:
    # Spawned workers read the settings afresh, and inherit no database connection.
    multiprocessing.set_start_method("spawn", force=True)
    server = Server(
        "wasteland.gateway:application",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        # On Windows, granian can run only one.
        workers=1 if os.name == "nt" else workers,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.warning,
    )
    # granian's main thread waits on this, for its own handler of Ctrl+C to set it.
    server.main_loop_interrupt = PolledEvent()
    # Closing a terminal sends SIGHUP, at which granian would restart its workers and go on unseen.
    if stop_on_hangup and hasattr(signal, "SIGHUP"):
        server.on_startup(lambda: signal.signal(signal.SIGHUP, server.signal_handler_interrupt))
    with _job_process():
        server.serve(target_loader=_load_in_worker, wrap_loader=False)


@contextmanager
def _job_process() -> Iterator[None]:
    """Run the job process, and restart it if it dies. Killing it at the end is safe: interrupted jobs run again."""
    stopping = threading.Event()

    def supervise() -> None:
        while not stopping.is_set():
            process = multiprocessing.Process(target=_run_jobs, daemon=True)
            process.start()
            while not stopping.wait(1) and process.is_alive():
                pass
            process.kill()
            process.join()

    supervisor = threading.Thread(target=supervise)
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()


def _run_jobs() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    django.setup()
    from wasteland import jobs

    tuning.warm_up()
    tuning.lower_priority()
    jobs.work()


def _load_in_worker() -> Callable[..., Any]:
    # Ctrl+C reaches every process, and the parent then stops its workers. One that gets both signals hangs.
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    from wasteland.gateway import application

    # granian's threads panic if they call Python while it is shutting down. This runs once every request has ended.
    atexit.register(os._exit, 0)
    tuning.warm_up()
    return application


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        multiprocessing.connection.wait([parent.sentinel])
        os._exit(1)
