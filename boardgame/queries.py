def games_of(user_id):
    return []
