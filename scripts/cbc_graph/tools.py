"""Running the compiler and Graphviz."""

import subprocess
from collections.abc import Sequence


class Failure(Exception):
    """What went wrong, for the user."""


def run(command: Sequence[str], given: bytes = b"") -> bytes:
    """The output of COMMAND, whose messages go straight to the user."""
    try:
        return subprocess.run(command, input=given, stdout=subprocess.PIPE,
                              check=True).stdout
    except OSError as error:
        raise Failure(f"cannot run '{command[0]}': {error.strerror}") from error
    except subprocess.CalledProcessError as error:
        raise Failure(f"'{command[0]}' failed") from error
