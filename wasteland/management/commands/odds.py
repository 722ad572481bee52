import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from rules.combat import RESULTS, Attack, attack_of
from rules.odds import odds
from rules.refusal import Refusal
from rules.rulebook import builtin

NEEDED = {"stat": "the statistic that is tested", "luck": "the attacker's Luck", "endurance": "the target's Endurance"}
OPTIONAL = {
    "bonus": "Bonus Dice, apart from those for the target's Harm",
    "amount": "the Critical Effect's X (1)",
    "health": "the target's Health (1)",
    "injuries": "the target's Injuries",
    "harm": "the target's Harm",
    "harm-limit": "4 with Power Armor or Burly (3)",
    "agility": "the target's Agility, for Ignite",
    "target-luck": "the target's Luck, for Meltdown, Odd Anatomy and Toughness",
    "called-hits": "the Hits that are called with V.A.T.S.",
}
SWITCHES = {
    "unlucky": "as when out of range",
    "no-bonus": "as with Area, Pulse or Unwieldy: not even for the target's Harm",
    "starter-harm": "an Injury's own Harm never makes a second",
    "non-lethal": "the weapon has this Trait",
    "penetrator": "the attacker has this Perk",
    "four-leaf-clover": "the attacker has this Perk",
    "odd-anatomy": "the target has this Perk",
    "toughness": "the target has this Perk, not yet used",
}


class Command(BaseCommand):
    help = "The exact odds of an attack."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("test", help="such as 4P")
        for name, text in (NEEDED | OPTIONAL).items():
            parser.add_argument(f"--{name}", type=int, metavar="N", required=name in NEEDED, help=text)
        for name, text in SWITCHES.items():
            parser.add_argument(f"--{name}", action="store_true", help=text)
        parser.add_argument("--critical", metavar="ID", help="such as pierce")
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, *args: Any, as_json: bool, **options: Any) -> None:
        try:
            found = odds(attack_of({name: options.get(name) for name in Attack.model_fields}, builtin()))
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None
        labels = [*RESULTS.values(), "Critical Effect", "Target removed"]
        table = (f"{label:16}{chance:7.1%}" for label, chance in zip(labels, found.values(), strict=True))
        self.stdout.write(json.dumps(found) if as_json else "\n".join(table))
