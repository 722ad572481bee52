"""Leagues and all that happens in them, with the pages and API routes of leagues, crews, battles and steps."""
