def forecast_panel(setting, encounter):
    return None
