def on_tv(viewer):
    return None
