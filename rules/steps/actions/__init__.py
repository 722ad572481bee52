"""The Story Actions. Importing the package registers their kinds of step."""

from rules.steps.actions import (  # noqa: F401
    captive_effects,
    captives,
    deals,
    errands,
    home_turf,
    improving,
    menu,
    recruiting,
    recuperating,
)
