"""One module for each kind of system, each with the names that `system` passes on."""
