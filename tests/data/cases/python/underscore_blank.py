TARGET = "12345678_"


def taxi(board, target):
    steps = 0
    for place, piece in enumerate(board):
        if piece != "_":
            home = target.index(piece)
            steps += abs(place // 3 - home // 3) + abs(place % 3 - home % 3)
    return steps
