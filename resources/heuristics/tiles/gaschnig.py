# Gaschnig's relaxation: any tile may jump into the blank.
# The exact cost of an easier puzzle is always consistent.
# It dominates Hamming, and on a few boards it even beats Manhattan.

def heuristic(board: list[int], goal_board: list[int]) -> float:
    jumps = 0
    while board != goal_board:
        blank = board.index(0)
        if goal_board[blank] != 0:
            source = board.index(goal_board[blank])
        else:
            source = next(cell for cell, tile in enumerate(board)
                          if tile != goal_board[cell])
        board[blank], board[source] = board[source], 0
        jumps += 1
    return jumps
