"""The modules of the cbc-graph command."""
