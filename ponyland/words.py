from campaigns.wording import Data, Words, sentences, words
from characters.words import names
from rulebook.phrases import count, listing


@words("roster_imported", "sparkles")
def _roster_imported(data: Data) -> Words:
    ponies, added = data["ponies"], [*data["abilities"], *data["powers"]]
    arrival = f"{names(ponies)} {'comes' if len(ponies) == 1 else 'come'} to Ponyland"
    text = sentences(arrival, f"New to the campaign: {listing(added)}" if added else "")
    return Words(text, f"bringing in {count(len(ponies), 'pony', 'ponies')}")


@words("starter_creature_copied", "paw-print", story=False)
def _starter_creature_copied(data: Data) -> Words:
    name = data["creature"]["name"]
    brought = f"The campaign gains {listing(data['brought'])}" if data["brought"] else ""
    return Words(sentences(f"{name} joins the bestiary", brought), f"copying {name}")


@words("adventure_added", "map", story=False)
def _adventure_added(data: Data) -> Words:
    return Words(f"The Stablemaster prepares “{data['title']}”.", "adding the adventure")
