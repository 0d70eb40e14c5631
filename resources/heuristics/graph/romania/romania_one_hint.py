# Admissible but not consistent: it knows about one city, and says 0 elsewhere.
# From Arad, A* puts Zerind off, reaches Oradea the long way, and must reopen it.

def heuristic(city: str, goal: str) -> float:
    return 300 if city == "Zerind" and goal == "Bucharest" else 0
