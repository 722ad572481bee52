"""Links that let a player set a new password. They are those that a reset by e-mail sends, handed over in person."""

from django.contrib.auth.tokens import default_token_generator
from django.db.models import Q, QuerySet
from django.http import Http404
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from rules.storable import LARGEST_NUMBER
from rules.words import folded
from wasteland.accounts.models import User
from wasteland.owner.claims import accounts


def others(owner_id: int | None, words: str = "") -> QuerySet[User]:
    """Not the owner's own account, whose password is changed by giving the present one."""
    words = words.strip()
    matching = Q(folded_username__contains=folded(words)) | Q(display_name__icontains=words)
    return accounts().exclude(pk=owner_id or 0).filter(matching).order_by("folded_username", "namesake")


def account_or_404(owner_id: int | None, pk: int) -> User:
    if pk <= LARGEST_NUMBER and (user := others(owner_id).filter(pk=pk).first()):
        return user
    raise Http404(f"There is no other account {pk} with a password. A guest gets a new link from an organiser.")


def path_for(user: User) -> str:
    link = [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]
    return reverse("password-reset-confirm", args=link)
