def shelf():
    return None
