# A subtle mistake: Manhattan distance, plus 2 for every pair of tiles
# that are in their own row or column but in the wrong order.
# Three tiles in reverse make three pairs, yet only two must step aside.

N: int  # the width, which Search Lab defines


def heuristic(board: list[int], goal_board: list[int]) -> float:
    # For each tile: its row and column, then those of its home.
    tiles = [divmod(cell, N) + divmod(goal_board.index(tile), N)
             for cell, tile in enumerate(board) if tile != 0]
    total = 0
    for index, (row, col, home_row, home_col) in enumerate(tiles):
        total += abs(row - home_row) + abs(col - home_col)
        for row2, col2, home_row2, home_col2 in tiles[index + 1:]:
            if row == row2 == home_row == home_row2 and home_col > home_col2:
                total += 2
            if col == col2 == home_col == home_col2 and home_row > home_row2:
                total += 2
    return total
