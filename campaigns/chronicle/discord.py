"""Each league's queue of Discord posts. The job process sends them, oldest first, so no failure holds up play."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import Error, transaction
from django.db.models import Min, Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone
from django_tasks import task

from campaigns.chronicle import queries, webhooks
from campaigns.core.writing import entry_written
from campaigns.models import Campaign, DiscordPost, EntryKind
from rosters.models import Entry
from rules.refusal import Refusal
from rules.words import counted, one_line

logger = logging.getLogger(__name__)
Status = DiscordPost.Status

LONGEST_MESSAGE = 2000
# Characters to escape. They include the colon of a URL, and the full stop after a leading number (a list item).
MARKDOWN = r"[\\*_~`|>#\[\]<@-]|:(?=//)|(?<=^\d)\.|(?<=^\d\d)\."
# Discord lets a channel take 30 webhook posts a minute.
PAUSE = timedelta(seconds=2)
FIRST_RETRY, LONGEST_RETRY = timedelta(seconds=10), timedelta(minutes=5)
GIVE_UP_AFTER = timedelta(days=3)
# Long enough for an organiser who looks in only on league nights.
REPORTED_FOR = timedelta(days=14)


def check_webhook(url: str) -> None:
    if url and not webhooks.endpoint(url):
        raise Refusal(
            "That is not a Discord webhook. Copy the address from the channel's Integrations: it starts with "
            "https://discord.com/api/webhooks/. For a thread, add ?thread_id= and the thread's number.",
            field="discord_webhook",
        )


def message(passage: queries.Passage) -> dict[str, Any]:
    lines = [passage.text, *([f"“{passage.quote}” ({passage.by})"] if passage.quote else [])]
    return _without_mentions(_cut(_escaped("\n".join(map(one_line, lines))), LONGEST_MESSAGE))


def edition_text(lines: Sequence[str]) -> str:
    """An edition of the Gazette: its headline, its paragraphs and, last, a link that is never cut off."""
    *words, link = map(one_line, lines)
    text, end = "**The Wasteland Gazette**\n## " + "\n\n".join(map(_escaped, words)), f"\n\n<{link}>"
    return _cut(text, LONGEST_MESSAGE - _length(end)) + end


def _message_of(entry: Entry) -> dict[str, Any]:
    if entry.kind == EntryKind.EDITION:
        return _without_mentions(edition_text(entry.notes))
    return message(*queries.passages([entry]))


def _without_mentions(content: str) -> dict[str, Any]:
    return {"content": content, "allowed_mentions": {"parse": []}}


def _escaped(text: str) -> str:
    return re.sub(MARKDOWN, r"\\\g<0>", text)


def _length(text: str) -> int:
    """Discord counts UTF-16 code units, in which an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _cut(text: str, most: int) -> str:
    if _length(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def announce(campaign: Campaign, entry: int) -> None:
    """Queue a post for an entry that is part of the story. Call it in the entry's own transaction."""
    is_told = campaign.discord_webhook and queries.story(campaign).filter(pk=entry).exists()
    if is_told and not campaign.discord_posts.filter(status=Status.STOPPED).exists():
        campaign.discord_posts.get_or_create(entry_id=entry)


@receiver(entry_written)
def _announce_entry(campaign: Campaign, entry: Entry, **kwargs: Any) -> None:
    announce(campaign, entry.pk)


@task()
def post(campaign_id: int, entry_id: int, attempt: int) -> str:
    """Kept for jobs that an earlier release queued. It adds the post to the league's queue."""
    announce(Campaign.objects.get(pk=campaign_id), entry_id)
    return "queued"


def reset_queue(campaign: Campaign) -> None:
    """After a change of webhook: forget past failures, and send the waiting posts to the new one."""
    campaign.discord_posts.exclude(status=Status.WAITING).delete()
    campaign.discord_posts.update(failures=0, failed_at=None, problem="")
    Campaign.objects.filter(pk=campaign.pk).update(last_post_at=None)


def due() -> QuerySet[DiscordPost]:
    """The next post of each league that may post now. `last_post_at` holds the earliest time for its next post."""
    is_free = Q(campaign__last_post_at=None) | Q(campaign__last_post_at__lte=timezone.now())
    waiting = DiscordPost.objects.filter(is_free, status=Status.WAITING)
    firsts = waiting.values("campaign").annotate(first=Min("entry")).values("first")
    return DiscordPost.objects.filter(pk__in=firsts).order_by("pk")


def send_due() -> None:
    """The caller holds the lock on jobs, so no post is sent by two servers."""
    for post in due().select_related("campaign"):
        entry = queries.story(post.campaign).filter(pk=post.pk).first()
        if entry is None or not post.campaign.discord_webhook:
            post.delete()
            continue
        try:
            reply = webhooks.send(post.campaign.discord_webhook, _message_of(entry))
        except Error:
            raise
        except Exception:
            # Left at the head of its queue, it would hold up every later post.
            logger.exception("The Discord post of entry %s could not be made", post.pk)
            reply = webhooks.Reply("refused", "The server could not make the post, and its log says why.")
        _record(post, reply)


@transaction.atomic
def _record(post: DiscordPost, reply: webhooks.Reply) -> None:
    now, wait = timezone.now(), max(PAUSE, reply.wait)
    league = Campaign.objects.filter(pk=post.campaign_id, discord_webhook=post.campaign.discord_webhook)
    is_same_webhook = league.select_for_update().exists()
    if reply.outcome == "posted":
        post.delete()
    elif is_same_webhook:
        if reply.outcome == "gone":
            post.status = Status.STOPPED
        elif reply.outcome == "refused" or now - post.created_at > GIVE_UP_AFTER:
            post.status = Status.GIVEN_UP
        elif not reply.wait:
            wait = min(FIRST_RETRY * 2 ** min(post.failures, 10), LONGEST_RETRY)
        post.failures, post.failed_at, post.problem = post.failures + 1, now, reply.problem
        post.save()
        if post.status != Status.WAITING:
            logger.warning("A Discord post of league %s was given up. %s", post.campaign_id, reply.problem)
        if post.status == Status.STOPPED:
            behind = post.campaign.discord_posts.filter(status=Status.WAITING)
            behind.update(status=Status.GIVEN_UP, failed_at=now, problem=reply.problem)
    league.update(last_post_at=now + wait)


def failed() -> QuerySet[DiscordPost]:
    """The failed posts that organisers are shown."""
    lately = Q(status=Status.GIVEN_UP, failed_at__gt=timezone.now() - REPORTED_FOR)
    return DiscordPost.objects.filter(Q(status=Status.STOPPED) | lately)


@dataclass(frozen=True)
class PostingStatus:
    """How a league's posting is going, for its organisers."""

    state: str
    waiting: int
    given_up: list[str]
    problem: str


def posting_status(campaign: Campaign) -> PostingStatus:
    if not campaign.discord_webhook:
        return PostingStatus("off", 0, [], "")
    waiting = campaign.discord_posts.filter(status=Status.WAITING)
    lost = list(failed().filter(campaign=campaign).order_by("pk"))
    entries = queries.story(campaign).filter(pk__in=[post.pk for post in lost]).reverse()
    given_up, count = [passage.text for passage in queries.passages(list(entries))], waiting.count()
    if stopped := next((post for post in lost if post.status == Status.STOPPED), None):
        problem = f"Posting to Discord has stopped. {stopped.problem} Make a new webhook, and paste it in Settings."
        return PostingStatus("stopped", count, given_up, problem)
    said = [f"Discord did not get {counted(len(lost), 'post')}. {lost[-1].problem}"] if lost else []
    if held := waiting.exclude(problem="").first():
        said.append(f"{held.problem} The server keeps {counted(count, 'post')}, and is trying again.")
    return PostingStatus("retrying" if held else "posting", count, given_up, " ".join(said))
