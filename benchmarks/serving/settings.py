"""The product's settings, with one more page to compare against."""

from ponyland.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.serving.urls"
