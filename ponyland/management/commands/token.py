from argparse import ArgumentParser
from typing import Any

from accounts import commands, queries
from ponyland.management.base import PonylandCommand, prepare_database


class Command(PonylandCommand):
    help = "Print a new API token for an account."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, name: str, **options: Any) -> None:
        prepare_database()
        _, key = commands.issue_token(queries.named(name).pk, "From the command line")
        self.stdout.write(key)
