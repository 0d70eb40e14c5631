"""What runs beside a student's code. The app puts all that this reports into words.

    heuristics   serves one, with trials, calls, forms and clues
    searches     serves one, with searcher, interfaces, spies and results
    problems     serves one, with frameworks and states

All three load the file through loading and reach, and use channel, parameters, restraint and system.
"""
