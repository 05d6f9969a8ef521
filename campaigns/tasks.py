from contextlib import suppress

from celery import shared_task
from django.db import InterfaceError, OperationalError, close_old_connections

from campaigns import jobs


@shared_task(name="ponyland.perform_job", ignore_result=True)
def perform_job(job_id: int) -> None:
    close_old_connections()
    # The row stays unfinished, and is dispatched again once the database is back.
    with suppress(InterfaceError, OperationalError):
        jobs.perform(job_id)
