from django.urls import path

from campaigns.views import log

urlpatterns = [
    path("campaigns/<int:pk>/journal/", log, name="journal"),
]
