from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.models import Table
from ponyland.urls import urlpatterns as product


@login_required
def insert_one_row(request: HttpRequest) -> HttpResponse:
    Table.objects.create(kind="bare")
    return HttpResponse("ok")


urlpatterns = [path("bare/", insert_one_row), *product]
