def heuristic(board):
    return sum(t not in (0, i + 1) for i, t in enumerate(board))


typed = [int(word) for word in input("Nine numbers: ").split()]
print(heuristic(typed))
