import argparse
import asyncio

from benchmarks.serving import club, measures

MEASURES = {
    "kick": measures.kick_against_a_bare_view,
    "history": measures.long_campaign_against_short,
    "sockets": measures.idle_sockets,
    "phone": measures.first_load_of_a_phone,
    "club": club.busy_club,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure real servers on loopback.")
    parser.add_argument("names", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    names = parser.parse_args().names or list(MEASURES)
    if unknown := set(names) - set(MEASURES):
        parser.error(f"there is no measure called {min(unknown)}")
    for name in names:
        asyncio.run(MEASURES[name]())


main()
