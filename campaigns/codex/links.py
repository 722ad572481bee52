"""The addresses of the codex's pages."""

from django.urls import reverse


def term_url(kind: str, term_id: str, league: int | None = None) -> str:
    """The page of a term of `rules.codex.index`. Whoever is not in `league` gets the built-in rules there."""
    return reverse("codex-term", args=[kind, term_id], query={} if league is None else {"league": league})
