from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns.models.table import Table


class Job(models.Model):
    """Slow work. The row is the truth, so a lost Celery message or worker loses nothing."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    table = models.ForeignKey(Table, models.CASCADE, related_name="jobs")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    kind = models.CharField(max_length=40)
    # What it is about, such as "encounter:12", so that a page can find its latest job.
    subject = models.CharField(max_length=80, blank=True)
    parameters = models.JSONField()
    status = models.CharField(max_length=8, choices=Status, default=Status.QUEUED, db_index=True)
    progress = models.FloatField(default=0)
    result = models.JSONField(null=True)
    error = models.TextField(blank=True)
    file_name = models.TextField(blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)
    # When it was last sent to the queue or, while running, last gave a sign of life.
    heard = models.DateTimeField(null=True)
