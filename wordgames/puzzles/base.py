"""What every kind of puzzle has in common."""

from dataclasses import dataclass

from wordgames.seeds import Seed


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    seed: Seed
    language: str | None = None
    title: str = ""

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """Show as a picture in a notebook. This is the one import that points down the layers."""
        from wordgames.drawing import ready_to_solve

        return ready_to_solve(self)._repr_mimebundle_()
