#!/usr/bin/env python
from ponyland.cli import manage

if __name__ == "__main__":
    manage()
