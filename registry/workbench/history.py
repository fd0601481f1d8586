"""A tab's steps of undo, brought up to date with the files as they are stored."""

from collections.abc import Collection
from typing import Self

from pydantic import BaseModel, model_validator

from registry.workbench.drafts import Draft, DraftFile


class History(BaseModel):
    steps: list[Draft]
    position: int

    @model_validator(mode="after")
    def _is_at_a_step(self) -> Self:
        if not 0 <= self.position < len(self.steps):
            raise ValueError("the position is not that of a step")
        return self


def _moved(step: Draft, sent: Draft, stored: Draft, written: Collection[str]) -> Draft:
    """A step moves on to the versions that this tab wrote. It keeps its own where another editor wrote, so that
    going back to it and saving is a conflict."""
    files: list[DraftFile] = []
    for file in step.files:
        before, after = sent.file(file.name), stored.file(file.name)
        moves_on = file.name in written and before is not None and file.version == before.version
        files.append(file.model_copy(update={"version": after.version if after else None}) if moves_on else file)
    for file in stored.files:
        if file.name in written and not step.file(file.name):
            was_new = (before := sent.file(file.name)) is not None and before.version is None
            files.append(file.model_copy(update={"text": None}) if was_new else file)
    return stored.with_files(files)


def rebased(history: History, sent: Draft, stored: Draft, written: Collection[str]) -> list[Draft]:
    """`stored` came in answer to `sent`, of which the `written` files were saved. What was typed since then stays."""
    typed = {file.name for file in history.steps[history.position].files if file != sent.file(file.name)}
    steps = [_moved(step, sent, stored, written) for step in history.steps]
    kept = {file.name: file for file in steps[history.position].files if file.name in typed}
    steps[history.position] = stored.with_files(({file.name: file for file in stored.files} | kept).values())
    return steps
