"""Ways to find the passage for a question in other words, on questions that nothing was tuned on.

python benchmarks/paraphrases.py [--cross-encoder NAME] [--chat] [--every N]

Embeddings are those of COURSE_EMBEDDINGS, by default `local`. --cross-encoder needs the `local`
extra. --chat runs the solutions of exercises 17.4 and 17.5 on the chat model in `.env`.
"""

import argparse
import json
import os
import sys
import time
from functools import partial
from pathlib import Path

from retrieval import Search, hit_rates

from helpers import DATA, chat_model, embeddings
from helpers.knowledge import KnowledgeBase

HERE = Path(__file__).parent


def with_cross_encoder(base: KnowledgeBase, name: str) -> Search:
    from langchain_classic.retrievers import ContextualCompressionRetriever
    from langchain_classic.retrievers.document_compressors import CrossEncoderReranker
    from langchain_community.cross_encoders import HuggingFaceCrossEncoder

    reranker = CrossEncoderReranker(model=HuggingFaceCrossEncoder(model_name=name), top_n=3)
    return ContextualCompressionRetriever(
        base_compressor=reranker, base_retriever=base.as_retriever(k=20)
    ).invoke


def with_chat_model(base: KnowledgeBase) -> dict[str, Search]:
    sys.path.append(str(HERE.parent / "tests"))
    from lesson_code import LessonCode

    code, llm = LessonCode("17-retrieval"), chat_model(temperature=0, max_tokens=150)
    lesson = code.load(["Search = object", *code.definitions()])  # A name in its annotations.
    first_ten = partial(base.search, k=10)
    return {
        "Two rewrites, fused": lesson.with_rewrites(llm, first_ten, 2),
        "The chat model reranks 10": lambda text: lesson.rerank(llm, text, first_ten(text), 3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cross-encoder", metavar="NAME")
    parser.add_argument("--chat", action="store_true")
    parser.add_argument("--every", type=int, default=1, help="ask only every Nth question")
    options = parser.parse_args()
    os.environ.setdefault("COURSE_EMBEDDINGS", "local")
    os.environ["COURSE_MODE"] = "live"
    keywords, base = KnowledgeBase(), KnowledgeBase(embeddings())
    for index in (keywords, base):
        index.add_folder(DATA / "handbook")
    ways: dict[str, Search] = {"Keywords": keywords.search, "With embeddings": base.search}
    if options.cross_encoder:
        ways["A cross-encoder reranks 20"] = with_cross_encoder(base, options.cross_encoder)
    if options.chat:
        ways |= with_chat_model(base)

    labelled = json.loads((HERE / "held_out_questions.json").read_bytes())["questions"]
    print("| Way | Questions | hit@1 | hit@3 | Seconds each |\n|---|---|---|---|---|")
    for name, search in ways.items():
        for kind in ("paraphrased", "cross-language", "literal")[: 2 if options.chat else 3]:
            asked = [
                (q["question"], q["source"], [q["answer"]]) for q in labelled if q["kind"] == kind
            ]
            asked, start = asked[:: options.every], time.perf_counter()
            rates = hit_rates(search, asked)
            seconds = (time.perf_counter() - start) / len(asked)
            print(f"| {name} | {len(asked)} {kind} | {rates} | {seconds:.2f} |", flush=True)


if __name__ == "__main__":
    main()
