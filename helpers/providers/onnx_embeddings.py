"""The model that the course's vectors come from, run without PyTorch."""

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from langchain_core.embeddings import Embeddings
from tokenizers import Tokenizer, Truncation

from helpers.errors import CourseError
from helpers.language import translate
from helpers.providers.settings import LOCAL_EMBEDDING_MODEL

_MAX_TOKENS = 128  # The model's own limit, from its sentence_bert_config.json.


class OnnxEmbeddings(Embeddings):
    def __init__(self) -> None:
        tokenizer = Tokenizer.from_file(_model_file("tokenizer.json"))
        tokenizer.truncation, tokenizer.padding = Truncation(max_length=_MAX_TOKENS), None
        self._tokenizer = tokenizer.compile()
        self._session = onnxruntime.InferenceSession(
            _model_file("onnx/model.onnx"), providers=["CPUExecutionProvider"]
        )

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        """The mean of the tokens' vectors, scaled to length 1."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        vector: list[float] = (mean / np.linalg.norm(mean)).tolist()
        return vector


def _model_file(name: str) -> str:
    """From the cache if it is there, so that later runs need no network."""
    if isinstance(cached := try_to_load_from_cache(LOCAL_EMBEDDING_MODEL, name), str):
        return cached
    try:
        return hf_hub_download(LOCAL_EMBEDDING_MODEL, name)
    except Exception as error:
        raise CourseError(
            translate(
                "The embedding model could not be downloaded ({reason}): check your connection "
                "and disk space, and try again. If Hugging Face is blocked where you are, set "
                "HF_ENDPOINT in .env to a mirror.",
                reason=type(error).__name__,
            )
        ) from None
