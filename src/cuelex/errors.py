"""The error that users can put right themselves."""


class UserError(ValueError):
    """Bad input or settings. The message is one line that names file, place and cause."""


def describe(error: UserError | OSError) -> str:
    """The one line shown for an error, by a command and by the workflow alike."""
    if isinstance(error, OSError) and error.strerror:
        text = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    else:
        text = str(error)
    return "cuelex: error: " + " ".join(text.splitlines())
