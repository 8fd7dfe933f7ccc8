"""The project as it lies on the disk, so that changes are tested before they are committed, and a tarball too."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def other_builds(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if name in (".git", "build") or Path(folder, name, "CMakeCache.txt").exists()]


def commit_copy(copy: Path) -> str:
    """Makes a repository with the branch main, and returns its URL."""
    shutil.copytree(ROOT, copy, ignore=other_builds, symlinks=True)
    for command in ["init", "--initial-branch=main"], ["add", "."], ["commit", "--message=Copy"]:
        subprocess.run(["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.invalid", *command],
                       env=os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}, check=True, stdout=subprocess.DEVNULL)
    return copy.as_uri()
