from django.urls import path

from campaigns.views import log

urlpatterns = [
    path("campaigns/<int:pk>/sessions/", log, name="sessions"),
    path("sessions/<int:pk>/", log, name="session_log"),
]
