"""`COURSE_EMBEDDINGS=local`, with real models. .ci/run installs the extra in .venv-local."""

import numpy
import pytest
from support import LESSONS, ROOT, need, run

from helpers.providers.onnx_embeddings import OnnxEmbeddings
from helpers.replay.recording import Recording, shipped_path

pytestmark = pytest.mark.full

SCRIPT = """
import pathlib, sys, helpers
from helpers.knowledge import KnowledgeBase

model = helpers.embeddings()
pathlib.Path("documents").mkdir()
for name, text in {"pay": PAY, "hotel": HOTEL}.items():
    pathlib.Path(f"documents/{name}.txt").write_text(text, encoding="utf-8")
KnowledgeBase(model, "index").add_folder("documents")
found = KnowledgeBase(model, "index").search("When do I get my wages?")[0]
print(found.metadata["source"], "PyTorch:", "torch" in sys.modules)
"""


def search(folder, pay, hotel, **settings):
    script = f"PAY, HOTEL = {pay!r}, {hotel!r}{SCRIPT}"
    (folder / "trial.py").write_text(script, encoding="utf-8")
    settings |= {"COURSE_MODE": "live", "COURSE_EMBEDDINGS": "local", "OMP_NUM_THREADS": "1"}
    return run("trial", cwd=folder, **settings).stdout


def test_the_onnx_file_gives_the_vectors_that_were_recorded_with_pytorch(cached_embedder):
    model, compared = OnnxEmbeddings(), 0
    for lesson in LESSONS:
        recorded = Recording.load(shipped_path(lesson.id)).vectors
        longest = sorted(recorded.texts, key=len)[-2:]  # These test where a text is cut off.
        for text in [*list(recorded.texts)[::5], *longest]:
            drift = numpy.array(model.embed_query(text)) - recorded.get(text)
            assert abs(drift).max() < 0.001, text
            compared += 1
    assert compared > 100


def test_the_default_model_searches_across_languages_without_pytorch(tmp_path, cached_embedder):
    printed = search(tmp_path, "工资于每月10日发放。", "住酒店每晚最多报销400元。")
    assert "pay.txt PyTorch: False\n" in printed, printed


def test_another_model_runs_with_the_local_extra(tmp_path):
    installed = list(ROOT.glob(".venv-local/lib/*/site-packages/langchain_huggingface"))
    printed = search(
        tmp_path,
        "Salaries are paid on the 10th.",
        "Hotels cost up to 400 yuan.",
        PYTHONPATH=str(need(installed, "the local extra, in .venv-local")[0].parent),
        COURSE_EMBEDDINGS_MODEL="sentence-transformers/all-MiniLM-L6-v2",
    )
    assert "pay.txt PyTorch: True\n" in printed, printed
