"""The lessons that have PostgreSQL cells, on a real server."""

import nbformat
import pytest
from lesson_code import LessonCode
from support import LESSONS, text_of

from helpers.authoring.source import read_source, tagged

WITH_POSTGRES = [lesson for lesson in LESSONS if tagged(read_source(lesson), "postgres")]


@pytest.mark.full
@pytest.mark.parametrize("lesson", WITH_POSTGRES, ids=lambda lesson: lesson.id)
def test_postgres_cells_run_for_real_and_can_be_run_again(lesson, postgres_url):
    without_server = tagged(nbformat.read(lesson.solution, as_version=4), "postgres")
    for cell in without_server:
        assert "DATABASE_URL" in text_of(cell) and len(text_of(cell).splitlines()) == 1

    needs_server = {cell.source for cell in without_server}
    code = LessonCode(lesson.id)
    sources = [source for source in code.without() for _ in range(1 + (source in needs_server))]
    cells = code.run(sources, DATABASE_URL=postgres_url)
    outputs = [text_of(cell) for cell in cells if cell.source in needs_server]
    assert outputs[::2] == outputs[1::2]
    assert all(text and "DATABASE_URL" not in text and postgres_url not in text for text in outputs)
