SOLVED = [1, 2, 3, 8, 0, 4, 7, 6, 5]


def out_of_place(board):
    return len([t for t, want in zip(board, SOLVED) if t and t != want])
