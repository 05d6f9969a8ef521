import getpass
import sys

from django.core.management import CommandError


def ask_for_password() -> str:
    """Asked twice at a terminal; otherwise one line of standard input."""
    if not sys.stdin.isatty():
        if password := sys.stdin.readline().rstrip("\r\n"):
            return password
        raise CommandError("No password was given. Type one at a terminal, or pipe one in.")
    password = getpass.getpass("Password: ")
    if password != getpass.getpass("Once more: "):
        raise CommandError("Those two did not match.")
    return password
