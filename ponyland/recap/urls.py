from django.urls import path

from campaigns.views import log

urlpatterns = [
    path("sessions/<int:pk>/recap/", log, name="recap"),
    path("characters/<int:pk>/growth/", log, name="growth"),
]
