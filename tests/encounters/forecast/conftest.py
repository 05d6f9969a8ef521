import pytest

from tests.support.jobs import finish


class Forecaster:
    """The forecast's routes for one encounter, as its Stablemaster."""

    def __init__(self, host, encounter):
        self.host = host
        self.id = encounter
        self.base = f"encounters/{encounter}"

    def ask(self, **body):
        return self.host.post(f"{self.base}/forecast/", **body)

    def forecast(self, **body):
        job = finish(self.host, self.ask(**body))
        assert (job["status"], job["progress"]) == ("done", 1), job
        return job["result"]

    def outlook(self):
        return self.host.get(f"{self.base}/forecast/")

    def propose(self, direction):
        return finish(self.host, self.host.post(f"{self.base}/proposals/", direction=direction))

    def apply(self, job):
        return self.host.post(f"{self.base}/proposals/apply/", job=job["id"])

    def page(self):
        return self.host.page(f"/{self.base}/")


@pytest.fixture
def about(evening):
    return lambda encounter: Forecaster(evening.host, encounter)
