"""The knowledge base's quality and speed, beside baselines from the same run.

python benchmarks/retrieval.py path/to/cmrc2018/trial.json [--no-embeddings]

The file is the SQuAD-style trial split of CMRC 2018 (Cui et al., CC BY-SA 4.0). Embeddings are
those of COURSE_EMBEDDINGS, by default `local`.
"""

import argparse
import json
import multiprocessing
import os
import resource
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import bm25s
import rjieba
from langchain_chroma import Chroma
from langchain_core.documents import Document
from langchain_core.embeddings import Embeddings
from langchain_text_splitters import RecursiveCharacterTextSplitter

from helpers import DATA
from helpers.knowledge import KnowledgeBase
from helpers.providers.clients import embeddings_client
from helpers.providers.settings import load_settings

Search = Callable[[str], list[Document]]
Question = tuple[str, str, list[str]]  # The question, its source and its answers.
Passage = tuple[str, str]  # The title and the text.
TUTORIAL_SPLITTER = RecursiveCharacterTextSplitter(
    ["\n\n", "\n", "。", "！", "？", "；", "，", " ", ""], chunk_size=200, chunk_overlap=50
)


def read_cmrc(path: Path) -> tuple[list[Passage], list[Question]]:
    passages, questions = [], []
    for article in json.loads(path.read_bytes())["data"]:
        for paragraph in article["paragraphs"]:
            for item in paragraph["qas"]:
                answers = [answer["text"].rstrip("。，；！？.,") for answer in item["answers"]]
                questions.append((item["question"], f"0-{len(passages)}.txt", answers))
            passages.append((article["title"], paragraph["context"]))
    return passages, questions


def write_folder(folder: Path, passages: list[Passage], copies: int = 1) -> Path:
    """One text file for each passage, with its title on the first line."""
    folder.mkdir()
    for copy in range(copies):
        for number, (title, text) in enumerate(passages):
            heading = f"{title} {copy}" if copy else title
            (folder / f"{copy}-{number}.txt").write_text(f"{heading}\n\n{text}", encoding="utf-8")
    return folder


def hit_rates(search: Search, questions: list[Question]) -> str:
    """A hit is a chunk of the right file that contains an answer. A blank question misses."""
    first = top_three = 0
    for question, source, answers in questions:
        hits = [
            found.metadata["source"] == source and any(a in found.page_content for a in answers)
            for found in (search(question) if question.strip() else [])
        ]
        first, top_three = first + any(hits[:1]), top_three + any(hits[:3])
    return f"{first / len(questions):.3f} | {top_three / len(questions):.3f}"


def searches(folder: Path, embeddings: Embeddings | None) -> dict[str, Search]:
    bases = {"KnowledgeBase()": KnowledgeBase()}
    if embeddings:
        bases["KnowledgeBase(embeddings)"] = KnowledgeBase(embeddings)
    for base in bases.values():
        base.add_folder(folder)
    return {name: base.search for name, base in bases.items()}


def cmrc_quality(
    folder: Path, passages: list[Passage], questions: list[Question], embeddings: Embeddings | None
) -> None:
    methods = searches(folder, embeddings)
    if embeddings:
        sources = [{"source": f"0-{number}.txt"} for number in range(len(passages))]
        chunks = TUTORIAL_SPLITTER.create_documents([text for _, text in passages], sources)
        store = Chroma.from_documents(chunks, embeddings)
        methods["Tutorial recipe: dense"] = partial(store.similarity_search, k=3)
    print(f"\n| CMRC, {len(questions)} questions | hit@1 | hit@3 |\n|---|---|---|")
    for name, search in methods.items():
        print(f"| {name} | {hit_rates(search, questions)} |", flush=True)


def handbook_quality(embeddings: Embeddings | None) -> None:
    labelled = json.loads((DATA / "handbook_questions.json").read_bytes())["questions"]
    print("\n| Handbook | Questions | hit@1 | hit@3 |\n|---|---|---|---|")
    for name, search in searches(DATA / "handbook", embeddings).items():
        for kind in ("literal", "paraphrased", "cross-language"):
            asked = [
                (q["question"], q["source"], [q["answer"]]) for q in labelled if q["kind"] == kind
            ]
            print(f"| {name} | {len(asked)} {kind} | {hit_rates(search, asked)} |", flush=True)


def unanswerable(cmrc: list[str]) -> None:
    """How often a keyword search of the handbook rightly finds nothing, for Chinese questions."""
    base = KnowledgeBase()
    base.add_folder(DATA / "handbook")
    held_out = json.loads(Path(__file__).with_name("held_out_questions.json").read_bytes())
    groups = {
        topic: [q["question"] for q in held_out["questions"] if q.get("topic") == topic]
        for topic in ("other", "workplace")
    }
    print("\n| No answer in the handbook | Finds nothing |\n|---|---|")
    for name, questions in (groups | {"CMRC": cmrc}).items():
        share = sum(not base.search(question) for question in questions) / len(questions)
        print(f"| {len(questions)} {name} | {share:.2f} |", flush=True)


def cost_of_indexing(folder: Path) -> tuple[float, float]:
    """Seconds, and megabytes added to the peak. It runs in a new process, on Linux."""
    rjieba.cut("词典")  # Loads the dictionary, which costs the same at any size.
    before, start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
    KnowledgeBase().add_folder(folder)
    seconds = time.process_time() - start
    return seconds, (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1000


def growth(small: Path, large: Path) -> None:
    # A fork server's children do not inherit this process's peak memory.
    context = multiprocessing.get_context("forkserver")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        (seconds, memory), (more_seconds, more_memory) = pool.map(cost_of_indexing, [small, large])
    print(f"\nTen times the files: CPU {seconds:.2f} -> {more_seconds:.2f} s", end=" ")
    print(f"({more_seconds / seconds:.1f}x), memory {memory:.0f} -> {more_memory:.0f} MB", end=" ")
    print(f"({more_memory / memory:.1f}x)")


def search_speed(folder: Path, questions: list[str]) -> None:
    base = KnowledgeBase()
    base.add_folder(folder)
    texts = [chunk.content for _, chunk in base._current().chunks]
    bare = bm25s.BM25()
    bare.index([rjieba.cut(text) for text in texts], show_progress=False)

    def bare_search(question: str) -> object:
        return bare.retrieve([rjieba.cut(question)], k=3, show_progress=False)

    def milliseconds(search: Callable[[str], object]) -> float:
        start = time.process_time()
        for question in questions:
            search(question)
        return (time.process_time() - start) * 1000 / len(questions)

    rounds = [(milliseconds(base.search), milliseconds(bare_search)) for _ in range(3)]
    ours, theirs = map(min, zip(*rounds, strict=True))
    print(
        f"A search over {len(texts):,} chunks: {ours:.2f} ms; bare bm25s {theirs:.2f} ms", end=" "
    )
    print(f"({ours / theirs:.1f}x)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cmrc", type=Path)
    parser.add_argument("--no-embeddings", action="store_true")
    options = parser.parse_args()
    os.environ.setdefault("COURSE_EMBEDDINGS", "local")
    endpoint = load_settings().embeddings_endpoint()
    embeddings = None if options.no_embeddings else embeddings_client(endpoint)
    passages, questions = read_cmrc(options.cmrc)
    with tempfile.TemporaryDirectory() as scratch:
        one, ten, many = (write_folder(Path(scratch, str(n)), passages, n) for n in (1, 10, 32))
        growth(one, ten)
        asked = [question for question, _, _ in questions if question.strip()]
        search_speed(many, asked)
        unanswerable(asked)
        cmrc_quality(one, passages, questions, embeddings)
        handbook_quality(embeddings)


if __name__ == "__main__":
    main()
