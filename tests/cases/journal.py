from tests.support.cases import MEMBERS, STABLEMASTER, Case
from tests.support.world import SECRET


def write_entries(evening):
    """One on the TV, one shared, and one that was shared and shown before it became private."""

    def write(**entry):
        return evening.host.post(f"{evening.base}/journal/", **entry)["id"]

    evening.private_entry = write(title=f"{SECRET} lair", body=SECRET, shared=True, on_tv=True)
    evening.host.patch(f"journal/{evening.private_entry}/", shared=False)
    evening.shown_entry = write(title="The mill", body="# A lair", shared=True, on_tv=True)
    evening.shared_entry = write(title="The miller", kind="friend", shared=True)


def case(*args, **options):
    return Case(*args, setup=write_entries, **options)


CASES = [
    case("GET", "campaigns/{campaign}/journal/", MEMBERS),
    case("GET", "campaigns/{campaign}/journal/?search=lair", MEMBERS),
    case(
        "POST",
        "campaigns/{campaign}/journal/",
        STABLEMASTER,
        {"title": "The pond", "shared": True, "on_tv": True},
    ),
    case("GET", "journal/{shared_entry}/", MEMBERS),
    case("GET", "journal/{private_entry}/", STABLEMASTER, hidden=True),
    case("PATCH", "journal/{shared_entry}/", STABLEMASTER, {"on_tv": True}),
    case("PATCH", "journal/{shown_entry}/", STABLEMASTER, {"shared": False}),
    case("PATCH", "journal/{private_entry}/", STABLEMASTER, {"body": "New"}, hidden=True),
    case("DELETE", "journal/{shown_entry}/", STABLEMASTER),
    case("DELETE", "journal/{private_entry}/", STABLEMASTER, hidden=True),
    case("GET", "/campaigns/{campaign}/journal/", MEMBERS),
    case("GET", "/campaigns/{campaign}/journal/?search=lair", MEMBERS),
    case("GET", "/journal/{shown_entry}/", MEMBERS),
    case("GET", "/journal/{private_entry}/", STABLEMASTER, hidden=True),
]
