"""All that differs between Unix, Windows and a browser.

    requests, replies   the two streams to the app
    progress            its one number times each call, and names the state if this process dies
    settle              takes on the limits of the first request
    on_interrupt        sets what happens when the app finds that a call has taken too long
    set_timer           calls `ring` after that long and then often, or for 0 seconds no more
"""

import sys

if sys.platform == "win32":
    from .systems import windows as own
elif sys.platform == "emscripten":
    from .systems import browser as own
else:
    from .systems import unix as own

requests, replies, progress = own.requests, own.replies, own.progress
settle, on_interrupt, set_timer = own.settle, own.on_interrupt, own.set_timer
