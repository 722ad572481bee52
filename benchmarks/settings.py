"""The site as it ships, with one more page: the empty one that the others are compared with."""

from wasteland.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.urls"
