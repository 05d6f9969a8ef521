"""What every `ponyland` command shares: a ready database, and failures in one line."""

from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from groundwork.errors import Problem
from rulebook.errors import BadValue, Refusal


class PonylandCommand(BaseCommand):
    requires_system_checks = []
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except (Problem, BadValue, Refusal) as error:
            raise CommandError(error.detail) from None
        except DatabaseError as error:
            reason = str(error).strip().partition("\n")[0]
            raise CommandError(f"Ponyland cannot use its database: {reason}") from None

    def run_from_argv(self, argv: list[str]) -> None:
        # Django would put "CommandError:" before each of our sentences.
        self.stderr.style_func = None
        options = vars(self.create_parser(*argv[:2]).parse_args(argv[2:]))
        try:
            self.execute(**options)
        except CommandError as error:
            raise SystemExit(str(error)) from None


def prepare_database() -> None:
    with FileLock(settings.DATA_FOLDER / "migrate.lock"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
