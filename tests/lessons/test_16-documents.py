"""The cell that searches a learner's own folder."""

from lesson_code import LessonCode

CODE = LessonCode("16-documents")


def test_two_folders_of_one_name_typed_as_strings_have_an_index_each(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    (cell,) = CODE.containing("my_index =")
    lesson = CODE.load(CODE.definitions())
    lesson.scratch = tmp_path
    for year in ("2025", "2026"):
        (folder := tmp_path / year / "policies").mkdir(parents=True)
        (folder / f"{year}.txt").write_text(f"Hotels cost {year} yuan.")
        CODE.load([cell.replace('handbook / "it"', f'"~/{year}/policies"')], into=lesson)
        assert [found.metadata["source"] for found in lesson.mine.search("hotel")] == [
            f"{year}.txt"
        ]
