"""Lets a value draw itself in Jupyter."""


class Drawn:
    """A value that has a picture."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        # The one import that points up, made only when a notebook asks for a picture.
        from .figures import standalone

        return standalone(self)
