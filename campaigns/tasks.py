from celery import shared_task
from django.db import close_old_connections

from campaigns import jobs


@shared_task(name="ponyland.perform_job", ignore_result=True)
def perform_job(job_id: int) -> None:
    close_old_connections()
    jobs.perform(job_id)
