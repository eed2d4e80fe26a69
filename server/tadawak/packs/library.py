"""The packs in the data folder, which every room is offered."""

from pathlib import Path


def offered(data_dir: Path, game: str) -> dict[str, Path]:
    """Files in `packs/<game>/` are offered for that game, and those in `packs/` for any."""
    folder = data_dir / "packs"
    files = (*sorted(folder.glob("*")), *sorted(folder.glob(f"{game}/*")))
    return {file.name: file for file in files if file.is_file() and not file.name.startswith(".")}
