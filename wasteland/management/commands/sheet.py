import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from campaigns.crews.serializers import unsaved_crew_data
from rosters.files import reading, safe
from rosters.files.crew_file import CrewFile
from rosters.printing import fonts, layouts, pdf
from rosters.printing.identity import Identity
from rosters.printing.sheet import Personal, sheet_of
from rules.refusal import Refusal
from rules.rulebook import builtin


class Command(BaseCommand):
    help = "Read a crew list and print it as a PDF, with no server."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="text, CSV, xlsx, .ros, .rosz or JSON")
        parser.add_argument("-o", "--output", type=Path, metavar="OUT.pdf", help="by default, FILE's name, here")
        parser.add_argument("--layout", help=", ".join(layouts.LAYOUTS))
        parser.add_argument("--paper", help=", ".join(layouts.PAPERS))
        parser.add_argument("--grouped", action="store_true", help="print identical models once")
        parser.add_argument("--save-ink", action="store_true", help="black lines on white, and no photos")
        parser.add_argument("--no-ploys", action="store_true", help="leave the Ploys out of the cards")
        parser.add_argument("--faction", default="", help="where the file does not tell")
        parser.add_argument("--json", action="store_true", dest="as_json", help="write the crew as the API gives it")

    def handle(self, *args: Any, file: Path, output: Path | None, as_json: bool, **options: Any) -> None:
        try:
            switches = {name: options[name] for name in layouts.SWITCHES}
            look = layouts.Options.asked(options["layout"], options["paper"], **switches)
            with file.open("rb") as opened:
                found = reading.read(opened.read(safe.LARGEST + 1), builtin(), options["faction"])
            crew = found.settled()
            data = unsaved_crew_data(*crew.unsaved())
            for sentence in [*found.notes, *([] if as_json else data["warnings"])]:
                self.stderr.write(sentence)
            if output or not as_json:
                output = output or Path(f"{file.stem}.pdf")
                document = _document(crew, look)
                output.write_bytes(pdf.render(document))
                if advice := fonts.advice(fonts.missing(document.html)):
                    self.stderr.write(advice)
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None
        except OSError as error:
            raise CommandError(f"{error.filename}: {error.strerror}.") from None
        self.stdout.write(json.dumps(data) if as_json else f"{crew.name}, Reputation {data['reputation']}: {output}")


def _document(crew: CrewFile, look: layouts.Options) -> layouts.Document:
    (row, state), book = crew.unsaved(), builtin()
    notes = {member.id: Personal(filed.notes) for member, filed in zip(state.members, crew.members, strict=True)}
    identity = Identity(row.look, row.backstory, notes)
    return layouts.crew_document(sheet_of(state, book), state, book, look, layouts.Standing(), identity)
