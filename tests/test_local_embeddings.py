"""The `local` extra, with the real embedding model. .ci/run installs it in .venv-local."""

import pytest
from support import ROOT, need, run

SCRIPT = """
import pathlib, numpy, helpers
from helpers.knowledge import KnowledgeBase
from helpers.replay.recording import Recording, shipped_path

model = helpers.embeddings()
recorded = Recording.load(shipped_path("07-rag")).vectors
texts = list(recorded.texts)[::5]
drift = numpy.array(model.embed_documents(texts)) - [recorded.get(text) for text in texts]
print("The shipped vectors are this model's:", abs(drift).max() < 0.001)

pathlib.Path("documents").mkdir()
for name, text in {"pay": "工资于每月10日发放。", "hotel": "住酒店每晚最多报销400元。"}.items():
    pathlib.Path(f"documents/{name}.txt").write_text(text, encoding="utf-8")
KnowledgeBase(model, "index").add_folder("documents")
print(KnowledgeBase(model, "index").search("When do I get my wages?")[0].metadata["source"])
"""


@pytest.mark.full
def test_the_local_model_made_the_shipped_vectors_and_searches_across_languages(tmp_path):
    installed = list(ROOT.glob(".venv-local/lib/*/site-packages/langchain_huggingface"))
    packages = need(installed, "the local extra, in .venv-local")[0].parent
    (tmp_path / "trial.py").write_text(SCRIPT, encoding="utf-8")
    settings = {"COURSE_MODE": "live", "COURSE_EMBEDDINGS": "local", "OMP_NUM_THREADS": "1"}
    result = run("trial", cwd=tmp_path, PYTHONPATH=str(packages), **settings)
    assert "this model's: True\npay.txt\n" in result.stdout, result.stdout
