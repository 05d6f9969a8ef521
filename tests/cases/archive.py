from tests.support.cases import HOSTS, STABLEMASTER, Case


def own_archive(evening):
    content = evening.host.send("GET", f"{evening.base}/archive/").content
    return {"file": ("meadow.ponyland", content)}


CASES = [
    Case("GET", "campaigns/{campaign}/archive/", STABLEMASTER),
    Case("POST", "campaigns/import/", HOSTS, files=own_archive),
    Case("POST", "campaigns/{campaign}/delete/", STABLEMASTER, {"name": "Test Meadow"}),
]
