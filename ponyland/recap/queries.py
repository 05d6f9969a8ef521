def last_time(setting):
    return None
