"""Small documents of each kind, and what the knowledge base reads in them."""

import io
import zipfile

import docx
import openpyxl
from PIL import Image
from reportlab import platypus
from reportlab.lib.styles import ParagraphStyle

from helpers.knowledge.chunks import read_chunks

GRID = [["Grade", "Hotel", "Meals"], ["Junior", "300", "80"], ["Senior", "400", "100"]]
ROWS = ["Grade: Junior; Hotel: 300; Meals: 80", "Grade: Senior; Hotel: 400; Meals: 100"]


def contents(data, suffix, size=200):
    return [chunk.content for chunk in read_chunks(data, suffix, size)[0]]


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def word_table(grid):
    document = docx.Document()
    document.add_heading("Travel", 0)
    document.add_heading("Limits", 1)
    table = document.add_table(len(grid), len(grid[0]))
    for row, values in zip(table.rows, grid, strict=True):
        for cell, value in zip(row.cells, values, strict=True):
            cell.text = value
    return document, table


def pdf(*parts, **options):
    platypus.SimpleDocTemplate(file := io.BytesIO(), **options).build(list(parts))
    return file.getvalue()


def paragraph(text, size=10, **style):
    return platypus.Paragraph(text, ParagraphStyle("", fontSize=size, leading=size * 1.3, **style))


def ruled(grid, *style):
    return platypus.Table(grid, style=[("GRID", (0, 0), (-1, -1), 1, "black"), *style])


def picture():
    Image.new("L", (50, 50)).save(file := io.BytesIO(), "PNG")
    file.seek(0)
    return file


def warnings(data, suffix):
    return "; ".join(map(str, read_chunks(data, suffix, 200)[1]))


def workbook(rows, title="Limits"):
    book = openpyxl.Workbook()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    return book


def repacked(data, change):
    """`change` edits a dict of the archive's members, as bytes by name."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    change(members)
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()
