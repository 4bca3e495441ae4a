"""The gdb command cbc-trace, which prints a thread's latest gotos.

plugin/inspect/trace.cc describes the ring that it reads.
"""

import re

import gdb

RING_LENGTH = 64


def read_ring() -> list[int]:
    """The words of the selected thread's ring."""
    if not gdb.selected_inferior().threads():
        raise gdb.GdbError("The program is not being run.")
    try:
        ring = gdb.parse_and_eval("(unsigned long *) &__cbc_trace")
        return [int(ring[i]) for i in range(1 + 2 * RING_LENGTH)]
    except gdb.error as error:
        if "No symbol" in str(error):
            raise gdb.GdbError(
                "No trace: compile with -fplugin-arg-cbc-trace.") from error
        if "not yet allocated" in str(error):
            return [0]
        raise gdb.GdbError(str(error)) from error


def read_site(address: int) -> list[str]:
    """The strings at ADDRESS: from, to, file and line."""
    text = gdb.Value(address).cast(gdb.lookup_type("char").pointer())
    fields = []
    for _ in range(4):
        raw = text.string("latin-1").encode("latin-1")
        fields.append("".join(c if c.isprintable() else "?"
                              for c in raw.decode(errors="replace")))
        text += len(raw) + 1
    return fields


def function_at(address: int) -> str:
    """The name of a function as written, without GCC's suffixes."""
    answer = gdb.execute(f"info symbol {address}", to_string=True) or ""
    found = re.match(r"([^.@ ]+)\S* in section", answer)
    return found[1] if found else hex(address)


def describe(site: int, target: int) -> str:
    try:
        source, direct, file, line = read_site(site)
    except gdb.MemoryError:
        return "(in code that is no longer loaded)"
    return f"{source} -> {direct or function_at(target)} at {file}:{line}"


class TraceCommand(gdb.Command):
    """Print the latest gotos of the selected thread, oldest first.
Usage: cbc-trace [COUNT]
The program must be compiled with -fplugin-arg-cbc-trace, which keeps 64.
For every thread, use "thread apply all cbc-trace"."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        if argument and not (argument.isdecimal() and int(argument)):
            raise gdb.GdbError("COUNT must be a positive number.")
        total, *words = read_ring()
        if not total:
            print("No gotos in this thread.")
        shown = min(int(argument or RING_LENGTH), RING_LENGTH, total)
        for number in range(total - shown, total):
            site, target = words[number % RING_LENGTH::RING_LENGTH]
            print(f"#{number + 1:<{len(str(total))}}  {describe(site, target)}")


TraceCommand("cbc-trace", gdb.COMMAND_STACK)
