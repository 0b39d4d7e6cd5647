"""Files as offices have them give the same passages as clean ones, or a reason."""

import io
import os
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st
from office_files import GRID, ROWS, contents, paragraph, pdf, picture, ruled, saved, word_table
from reportlab import platypus
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont

from helpers.knowledge import KnowledgeBase
from helpers.knowledge.chunks import read_chunks
from helpers.knowledge.splitting import split

CHINESE = (
    "差旅制度\n\n一、住宿\n\n出差住酒店，每晚最多报销400元。\n\n二、餐费\n\n每人最多报销100元。\n"
)
ENGLISH = "Travel\n\n1. Hotels\n\nIt’s 400 yuan a night – that’s final.\n"
FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("digits", [{}, FULL_WIDTH], ids=["ascii", "full-width"])
def test_chinese_text_however_it_was_saved(newline, encoding, digits):
    data = f"\n\n{CHINESE}".translate(digits).replace("\n", newline).encode(encoding)
    assert contents(data, ".txt") == [
        "差旅制度 > 一、住宿\n出差住酒店，每晚最多报销400元。",
        "差旅制度 > 二、餐费\n每人最多报销100元。",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
def test_english_text_however_it_was_saved(encoding):
    expected = "Travel > 1. Hotels\nIt’s 400 yuan a night – that’s final."
    assert contents(ENGLISH.encode(encoding), ".txt") == [expected]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "Отпуск: 10 дней."),
        ("cp1251", "Стоимость гостиницы возмещается в размере не более 400 юаней за ночь."),
        ("koi8-r", "Стоимость гостиницы возмещается в размере не более 400 юаней за ночь."),
        ("cp1253", "Το κόστος του ξενοδοχείου επιστρέφεται έως 400 γιουάν τη νύχτα."),
        ("cp932", "ホテルの宿泊費は一泊あたり400元まで精算できます。"),
        ("cp949", "호텔 숙박비는 하룻밤에 400위안까지 환급됩니다."),
        ("big5", "出差住酒店，每晚最多報銷400元。計程車僅限午夜以後搭乘。"),
        ("gbk", "病假"),
    ],
)
def test_text_in_the_other_encodings_of_windows(encoding, text):
    assert contents(text.encode(encoding), ".txt") == [text]


def test_a_numbered_list_is_not_taken_for_headings():
    text = "Packing\n\n1. Passport\n2. Visa\n\nAsk Omar."
    assert contents(text.encode(), ".txt") == ["Packing\n1. Passport\n2. Visa\n\nAsk Omar."]


def test_markdown_headings_tables_and_code():
    table = "\n".join(f"| {' | '.join(row)} |" for row in [GRID[0], ["---"] * 3, *GRID[1:]])
    text = f"# Travel\n## Limits\n{table}\n\n## Tools\n```\n# not a heading\n```\n## Empty\n"
    assert contents(text.encode("utf-8-sig"), ".md") == [
        *(f"Travel > Limits\n{row}" for row in ROWS),
        "Travel > Tools\n```\n# not a heading\n```",
        "Travel\nEmpty",
    ]


def test_a_word_row_keeps_its_column_names_and_heading():
    blank = ["", "", ""]
    for grid in (GRID, [blank, GRID[0], GRID[1], blank, GRID[2], blank]):
        expected = [f"Travel > Limits\n{row}" for row in ROWS]
        assert contents(saved(word_table(grid)[0]), ".docx") == expected


def test_a_word_table_with_a_title_row_and_merged_cells():
    document, table = word_table([["In yuan", "", ""], *GRID[:2], ["Senior", "400", ""]])
    table.cell(0, 0).merge(table.cell(0, 2))
    table.cell(2, 2).merge(table.cell(3, 2))
    assert contents(saved(document), ".docx")[1].endswith(
        "\nIn yuan; Grade: Senior; Hotel: 400; Meals: 80"
    )


def test_word_text_is_read_with_its_tracked_changes_accepted():
    document = docx.Document()
    line = document.add_paragraph("The limit is ")._element
    line.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>300</w:delText></w:r></w:del>"))
    line.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>400</w:t></w:r></w:ins>"))
    assert contents(saved(document), ".docx") == ["The limit is 400"]


def test_a_pdf_gives_headings_whole_paragraphs_rows_and_pages():
    sentence = "Receipts are handed in " + "very " * 30 + "soon."
    data = pdf(
        paragraph("Travel", 20),
        paragraph(sentence),
        paragraph("Limits", 14),
        ruled(GRID[:2]),
        platypus.PageBreak(),
        ruled([GRID[2], ["Intern", "", "50"]], ("SPAN", (1, 0), (1, 1))),
        platypus.PageBreak(),
        platypus.Image(picture()),
    )
    chunks, (warning,) = read_chunks(data, ".pdf", 200)
    assert [(chunk.place["page"], chunk.content) for chunk in chunks] == [
        (1, f"Travel\n{sentence}"),
        (1, f"Travel > Limits\n{ROWS[0]}"),
        (2, f"Travel > Limits\n{ROWS[1]}"),
        (2, "Travel > Limits\nGrade: Intern; Hotel: 400; Meals: 50"),
    ]
    assert "page 3" in str(warning)


def test_chinese_lines_in_a_pdf_are_joined_without_spaces():
    registerFont(UnicodeCIDFont("STSong-Light"))
    text = "出差住酒店的费用须凭发票报销，" * 8
    assert contents(pdf(paragraph(text, fontName="STSong-Light", wordWrap="CJK")), ".pdf") == [text]


def test_each_unreadable_file_is_named_with_its_reason_and_the_rest_are_indexed(tmp_path):
    scanned_word = docx.Document()
    scanned_word.add_picture(picture())
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * 31_000_000)
    ole = b"\xd0\xcf\x11\xe0" + bytes(600)
    bad = {
        "scan.pdf": (pdf(platypus.Image(picture())), "scanned"),
        "scan.docx": (saved(scanned_word), "scanned"),
        "locked.pdf": (pdf(paragraph("Secret"), encrypt="password"), "encrypted"),
        "locked.docx": (ole + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        "nothing.txt": (b"", "empty"),
        "spaces.md": (b"\xef\xbb\xbf \r\n", "empty"),
        "blank.docx": (saved(docx.Document()), "empty"),
        "cut.pdf": (pdf(paragraph("Hello"))[:300], "corrupt"),
        "cut.docx": (saved(docx.Document())[:5000], "corrupt"),
        "picture.txt": (picture().read(), "not text"),
        "old.DOC": (ole, "save it as .docx"),
        "renamed.docx": (ole, "save it as .docx"),
        "budget.xlsx": (b"x", "corrupt"),
        "budget.xls": (ole, "save it as .xlsx"),
        "talk.pptx": (ole + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        "song.mp3": (b"x", "not supported"),
        "wide.csv": (b"," * 1_000_001, "1,000,000 cells"),
        "quote.csv": (b'Item,Limit\nHotel,400\n"Taxi,80\nMeal,50\n', "line 3 is never closed"),
        "repeats.csv": (b"%b,Limit,Note\n" % (b"x" * 9000) + b"a,1,b\n" * 1000, "characters"),
        "deep.html": (b"<div>" * 3000 + b"Hello", "nested"),
        "spans.html": (b"<table><tr><td colspan=999999999>Hello", "cells"),
        "app.html": (b"<div id=root></div><script>start()</script>", "script"),
        "bomb.docx": (bomb.getvalue(), "too large"),
        "long.pdf": (pdf(*[paragraph("Hello"), platypus.PageBreak()] * 501), "500 pages"),
        "huge.txt": (b"", "too large"),
        "huge.pdf": (b"", "too large"),
    }
    good = {"制度/差旅 (新).TXT": CHINESE.encode("gbk"), "A.DOCX": saved(word_table(GRID)[0])}
    ignored = dict.fromkeys(["~$A.DOCX", ".DS_Store", "__MACOSX/a.txt", "Thumbs.db"], b"litter")
    for name, data in ({name: case[0] for name, case in bad.items()} | good | ignored).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    os.truncate(tmp_path / "huge.txt", 10_000_001)
    os.truncate(tmp_path / "huge.pdf", 50_000_001)

    base = KnowledgeBase()
    report = base.add_folder(tmp_path)
    assert set(report.added) == set(good) and set(report.skipped) == set(bad)
    lines = str(report).splitlines()
    for name, (_, reason) in bad.items():
        assert any(line.startswith(f"Skipped {name}: ") and reason in line for line in lines), name
    assert base.search("４００元")[0].metadata["source"] == "制度/差旅 (新).TXT"


@given(
    st.lists(st.sampled_from([*"ab 。，\n报销", ". ", "\n\n", "x" * 30]), max_size=200).map(
        "".join
    ),
    st.integers(1, 60),
)
def test_no_chunk_is_too_long_and_nothing_is_lost(skeleton, size):
    # Distinct letters show which positions are covered.
    text = "".join(chr(0x4E00 + i) if c.isalpha() else c for i, c in enumerate(skeleton))
    chunks = list(split(text, size))
    assert all(0 < len(chunk) <= size and chunk in text for chunk in chunks)
    assert {c for c in text if not c.isspace()} <= set("".join(chunks))
