from campaigns import jobs


def finish(api, job):
    """Do a queued job here and now, as a worker would, and return it as the API then shows it."""
    jobs.perform(job["id"])
    return api.get(f"jobs/{job['id']}/")
