"""Posts the chronicle to a league's Discord webhook. It is a job, so no failure here holds up play."""

import json
import re
import urllib.error
import urllib.request
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.utils import timezone
from django_tasks import task

from campaigns.chronicle import queries
from campaigns.models import Campaign
from rules.refusal import Refusal
from rules.words import one_line

LONGEST_MESSAGE = 2000
# Also the colon that makes a link of an address, and the point that makes a list of a leading number.
MARKDOWN = r"[\\*_~`|>#\[\]<@-]|:(?=//)|(?<=^\d)\.|(?<=^\d\d)\."
ATTEMPTS = 5
# Discord lets a channel take 30 webhook posts a minute.
PAUSE = timedelta(seconds=2)


def check_webhook(url: str) -> None:
    origins = "|".join(map(re.escape, settings.DISCORD_ORIGINS))
    if url and not re.fullmatch(rf"(?:{origins})/api/(?:v\d+/)?webhooks/\d+/[\w-]+", url, re.ASCII):
        raise Refusal(
            "That is not a Discord webhook. Copy the address from the channel's Integrations: it starts with "
            "https://discord.com/api/webhooks/.",
            field="discord_webhook",
        )


def announce(campaign: Campaign, entry: int) -> None:
    """Queue a post for an entry that is part of the story. Call it under the league's lock."""
    if campaign.discord_webhook and queries.story(campaign).filter(pk=entry).exists():
        _queue(campaign, entry, 1, timedelta())


def _queue(campaign: Campaign, entry: int, attempt: int, wait: timedelta) -> None:
    """Each post takes the league's next free slot, which keeps them in order and within the rate limit."""
    slot = timezone.now() + wait
    if campaign.last_post_at:
        slot = max(slot, campaign.last_post_at + PAUSE)
    Campaign.objects.filter(pk=campaign.pk).update(last_post_at=slot)
    post.using(run_after=slot).enqueue(campaign.pk, entry, attempt)


def message(passage: queries.Passage) -> dict[str, Any]:
    lines = [passage.text, *([f"“{passage.quote}” ({passage.by})"] if passage.quote else [])]
    plain = re.sub(MARKDOWN, r"\\\g<0>", "\n".join(map(one_line, lines)))
    # Discord counts UTF-16 code units, in which an emoji is two.
    units = plain.encode("utf-16-le")
    if len(units) > 2 * LONGEST_MESSAGE:
        plain = units[: 2 * (LONGEST_MESSAGE - 1)].decode("utf-16-le", "ignore") + "…"
    return {"content": plain, "allowed_mentions": {"parse": []}}


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *args: Any, **kwargs: Any) -> None:
        return None


@task()
def post(campaign_id: int, entry_id: int, attempt: int) -> str:
    campaign = Campaign.objects.get(pk=campaign_id)
    entry = queries.story(campaign).filter(pk=entry_id).first()
    if entry is None or not campaign.discord_webhook:
        return "no longer wanted"
    check_webhook(campaign.discord_webhook)
    headers = {"Content-Type": "application/json", "User-Agent": "WastelandLedger"}
    request = urllib.request.Request(
        campaign.discord_webhook, json.dumps(message(queries.passage(entry))).encode(), headers
    )
    wait = 10.0 * 2**attempt
    try:
        urllib.request.build_opener(_NoRedirects).open(request, timeout=10).close()
    except urllib.error.HTTPError as error:
        if error.code != 429 and error.code < 500:
            return f"refused with {error.code}"
        if re.fullmatch(r"\d{1,5}(\.\d+)?", asked := error.headers.get("Retry-After", "")):
            wait = float(asked)
    except OSError:
        pass
    else:
        return "posted"
    if attempt == ATTEMPTS:
        return "given up"
    _queue(campaign, entry_id, attempt + 1, timedelta(seconds=wait))
    return "to be tried again"
