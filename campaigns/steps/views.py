from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.battles.summary import has_summary, summarise, summarise_answers
from campaigns.core import answering, policy, watches
from campaigns.core.loader import StateLoader, open_steps
from campaigns.core.steps.queries import answered_with, next_steps
from campaigns.models import EntryKind, Step
from campaigns.steps.forms import answer_from, keeps_rolling
from rules.refusal import Refusal
from rules.steps import Answer
from web.live import live
from web.requests import actor
from web.responses import STATUS


@live(watches.step, in_play=True)
def step(request: HttpRequest, pk: int) -> HttpResponse:
    """An open step shows its question. An answered one shows what came of it, above the next question."""
    step = policy.find_or_404(policy.steps, request.user, pk)
    refusal, doubt = None, ""
    if request.method == "POST":
        try:
            answer = answer_from(request.POST)
            if not (doubt := _confirmation_question(request, step, answer)):
                if keeps_rolling(request.POST):
                    answering.answer_and_roll(actor(request), step, answer)
                    return redirect(f"{step.get_absolute_url()}?rolling=1")
                return redirect(answering.answer_step(actor(request), step, answer))
        except Refusal as refused:
            refusal = refused
            step.refresh_from_db()
    access, loader = policy.access_of(request.user, step.campaign), StateLoader()
    access = loader.access_in(access, step.battle_id)
    waiting = sorted(open_steps([step.crew_id]), key=lambda each: each != step)
    crew, battle = loader.crew(step.crew_id), loader.battle(step.battle_id) if step.battle_id else None
    upcoming = next_steps(loader, access, waiting, step.battle_id, following=step.crew_id)
    is_through = not any(each.crew_id == crew.pk and each.battle_id == step.battle_id for each in waiting)
    is_answer = step.closed_by is not None and step.closed_by.kind in (EntryKind.STEP, EntryKind.MENU)
    context = {
        "step": step,
        "crew": crew,
        "owns": access.owns(crew),
        "battle": battle,
        "battle_title": loader.title(step.battle_id) if step.battle_id else "",
        "answers": summarise_answers(answered_with(step, and_since="rolling" in request.GET)),
        "may_undo": is_answer and (access.owns(crew) or access.organiser),
        "next_steps": upcoming,
        "is_through": is_through,
        "summary": summarise(battle, crew) if battle and is_through and has_summary(battle) else None,
        "refusal": refusal,
        "doubt": doubt,
    }
    return render(request, "steps/step.html", context, status=STATUS[refusal.code] if refusal else 200)


def _confirmation_question(request: HttpRequest, step: Step, answer: Answer | None) -> str:
    """A question that the user must confirm before this form is accepted. Empty if there is none."""
    if "sure" in request.POST or not (step.is_open and answer and answer.values is not None):
        return ""
    loader = StateLoader()
    access = loader.access_in(policy.access_of(request.user, step.campaign), step.battle_id)
    access.require_acts_for(loader.crew(step.crew_id))
    question = loader.question(step)
    return question.doubt_about(answer) if question else ""


@require_POST
def roll_for_absent(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect(answering.roll_for_absent(actor(request), policy.get_or_404(policy.battles(request.user), pk)))
