"""Builds the meaning table: one short vector for each root word, from all-MiniLM-L6-v2."""

from pathlib import Path

import language_sources as sources
import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from ai.language import lexicon

MODEL = "Xenova/all-MiniLM-L6-v2"
WIDTH = 224
# A word alone is embedded partly by its spelling; its definition adds what it means.
GLOSS_SHARE = 0.4
BATCH = 128


def embed(texts: list[str]) -> NDArray[np.float64]:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.enable_padding()
    tokenizer.enable_truncation(32)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
    order = sorted(range(len(texts)), key=lambda at: len(texts[at]))
    vectors = np.zeros((len(texts), 384))
    for start in range(0, len(texts), BATCH):
        batch = order[start : start + BATCH]
        encoded = tokenizer.encode_batch([texts[at] for at in batch])
        ids = np.array([text.ids for text in encoded])
        mask = np.array([text.attention_mask for text in encoded])
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0}
        vectors[batch] = (session.run(None, inputs)[0] * mask[..., None]).sum(axis=1)
    return _unit(vectors)


def _unit(vectors: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def build(folder: Path) -> None:
    glosses = sources.wordnet().glosses
    defined: dict[str, str] = {}
    for word in lexicon.vocabulary():
        found = lexicon.entry(word)
        if found and (found.zipf > 1.9 or found.level <= 35) and found.root not in defined:
            gloss = glosses.get(found.parts[:1].replace("p", "n"), {}).get(found.root)
            defined[found.root] = f"{found.root}: {gloss}" if gloss else found.root
    alone, explained = embed(list(defined)), embed(list(defined.values()))
    mixed = (1 - GLOSS_SHARE) * (alone - alone.mean(0))
    mixed += GLOSS_SHARE * (explained - explained.mean(0))
    axes = np.linalg.svd(mixed, full_matrices=False)[2][:WIDTH]
    vectors = mixed @ axes.T
    # Sixty-three steps compress far better than a full byte would.
    steps = np.round(31 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
    names = np.frombuffer(" ".join(defined).encode(), np.uint8)
    np.savez_compressed(folder / "meanings.npz", words=names, vectors=steps)
