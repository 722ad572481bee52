"""Settings of the interpreter for a process that lives long."""

import gc
import os

from django.urls import get_resolver

from rules.rulebook import builtin


def settle_in() -> None:
    """Load what every request needs, and spare the garbage collector from walking it again and again."""
    _ = get_resolver().reverse_dict, builtin().digest
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


def give_way() -> None:
    """A pack can wait, and a player's page cannot. Windows has no `nice`."""
    if hasattr(os, "nice"):
        os.nice(15)
