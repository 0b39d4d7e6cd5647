"""What it costs to reopen a saved index, and to update one file, beside building it.

python benchmarks/reopening.py path/to/cmrc2018/trial.json

The 3,072 documents are twelve copies of CMRC's passages. Each step runs in a new process, on Linux.
The vectors come from a stand-in that takes no time, which makes building as quick as it can be.
"""

import multiprocessing
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from langchain_core.embeddings import DeterministicFakeEmbedding
from retrieval import read_cmrc, write_folder

from helpers.knowledge import KnowledgeBase


def cost(step: str, folder: Path, index: Path, with_vectors: bool) -> tuple[float, float]:
    """Seconds, and the process's peak megabytes. Every step ends with one search."""
    if step == "Update one file":
        with (folder / "0-0.txt").open("a", encoding="utf-8") as file:
            file.write("新增一句。")
    start = time.perf_counter()
    base = KnowledgeBase(DeterministicFakeEmbedding(size=384) if with_vectors else None, index)
    if step != "Reopen":
        base.add_folder(folder)
    assert base.search("范廷颂是什么时候被任为主教的？")
    return time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def main() -> None:
    passages, _ = read_cmrc(Path(sys.argv[1]))
    context = multiprocessing.get_context("spawn")
    print("| Index | Step | Seconds | Ratio | Peak MB |\n|---|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory() as scratch,
        ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool,
    ):
        folder = write_folder(Path(scratch, "documents"), passages, copies=12)
        for kind, with_vectors in {"Keywords": False, "With vectors": True}.items():
            building = 0.0
            for step in ("Build", "Reopen", "Update one file"):
                job = pool.submit(cost, step, folder, Path(scratch, kind), with_vectors)
                seconds, memory = job.result()
                building = building or seconds
                print(
                    f"| {kind} | {step} | {seconds:.2f} | {seconds / building:.2f} | {memory:.0f} |"
                )


if __name__ == "__main__":
    main()
