"""Runs the site under granian, with a process for jobs beside it."""

import logging
import multiprocessing
import multiprocessing.connection
import os
import socket
import threading
import time
from collections.abc import Callable
from ipaddress import IPv4Address
from typing import Any

import django
import ifaddr
from django.core.management import call_command
from django.db import DatabaseError, connections
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for a club's Wi-Fi first."""
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = (address for address in found if not (address.is_loopback or address.is_link_local))
    return [str(address) for address in sorted(usable, key=lambda a: (not str(a).startswith("192.168."), a))]


def why_unusable(address: str, port: int) -> str | None:
    """granian's sockets share a port, so it would not notice a second server on the same one."""
    try:
        socket.create_server((address, port)).close()
    except OSError as error:
        return os.strerror(error.errno) if error.errno else str(error)
    except OverflowError:
        return "A port is a number from 1 to 65535"
    return None


def run(address: str, port: int, workers: int) -> None:
    # Spawned workers read the settings afresh, and inherit no database connection.
    multiprocessing.set_start_method("spawn", force=True)
    multiprocessing.Process(target=_run_jobs, daemon=True).start()
    server = Server(
        "wasteland.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=4,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.warning,
    )
    server.serve(target_loader=_load_in_worker, wrap_loader=False)


def _run_jobs() -> None:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    django.setup()
    while True:
        try:
            call_command("db_worker", "--no-reload", verbosity=0)
            return
        except DatabaseError:
            logging.exception("The job worker lost the database, and starts again")
            connections.close_all()
            time.sleep(5)


def _load_in_worker() -> Callable[..., Any]:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    from wasteland.wsgi import application

    return application


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        multiprocessing.connection.wait([parent.sentinel])
        os._exit(1)
