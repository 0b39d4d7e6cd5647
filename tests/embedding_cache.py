"""Fill a Hugging Face cache of the tests' own with the embedding model's ONNX file.

.venv-local/bin/python tests/embedding_cache.py .venv-local/hub

Some mirrors serve a model's weights but not that file. Then it is exported from the weights, with
the inputs and the output that the published one has.
"""

import sys
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError
from transformers import AutoModel

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
INPUTS = ["input_ids", "attention_mask", "token_type_ids"]


def export(path):
    ids = torch.arange(8)[None]
    example = dict(zip(INPUTS, [ids, torch.ones_like(ids), torch.zeros_like(ids)], strict=True))
    path.parent.mkdir(exist_ok=True)
    torch.onnx.export(
        AutoModel.from_pretrained(MODEL, attn_implementation="eager").eval(),
        f=path,
        kwargs=example,
        dynamic_shapes={name: {1: "tokens"} for name in INPUTS},
        external_data=False,
        verbose=False,
    )


if __name__ == "__main__":
    snapshot = Path(hf_hub_download(MODEL, "tokenizer.json", cache_dir=sys.argv[1])).parent
    if not (snapshot / "onnx" / "model.onnx").exists():
        try:
            hf_hub_download(MODEL, "onnx/model.onnx", cache_dir=sys.argv[1])
        except EntryNotFoundError:
            print("The hub did not serve the ONNX file, so the tests use an export of the weights.")
            export(snapshot / "onnx" / "model.onnx")
