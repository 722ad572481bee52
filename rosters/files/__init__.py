"""Crews in and out as files."""
