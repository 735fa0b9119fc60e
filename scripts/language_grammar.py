"""Trains the grammar network on sentences spoilt by script."""

from pathlib import Path

import language_sources as sources
import numpy as np
import torch
from language_drills import Drill, Driller
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import dropout, embedding, pad

from ai.language.judge import grammar, places
from game.core.dice import Dice

WIDTH, BATCH, ROUNDS, BATCHES_A_ROUND = 80, 96, 260, 50


def _driller() -> Driller:
    lore = places.lore()
    signs, hints = (
        sorted({cue.strip() for place in lore for cue in place[key].split(",")})
        for key in ("signs", "hints")
    )
    examples = [text for text in sources.wordnet().examples if len(text.split()) > 3]
    ours = [line for place in lore for line in place["lore"].strip().splitlines()]
    names = [place["name"] for place in lore]
    return Driller(examples + ours * 12, signs, hints, names, Dice.seeded("drills"))


def _start() -> dict[str, Tensor]:
    shapes = {"symbols": (grammar.SYMBOLS, WIDTH), "measures": (grammar.MEASURES, WIDTH)}
    for layer in range(len(grammar.REACHES)):
        shapes |= {f"layer{layer}": (3 * WIDTH, WIDTH), f"bias{layer}": (1, WIDTH)}
    shapes |= {"out": (WIDTH, 2), "out_bias": (1, 2)}
    return {name: (0.05 * torch.randn(shape)).requires_grad_() for name, shape in shapes.items()}


def _loss(weights: dict[str, Tensor], drills: list[Drill]) -> Tensor:
    """The same sums as `grammar._run`, for a batch."""
    size = (len(drills), max(len(drill.words) for drill in drills))
    symbols = np.zeros((*size, 4), np.int64)
    measures = np.zeros((*size, grammar.MEASURES), np.float32)
    present, dropped = np.zeros(size, np.float32), np.zeros(size, np.float32)
    for row, drill in enumerate(drills):
        count = len(drill.words)
        symbols[row, :count], measures[row, :count] = grammar.inputs(drill.words)
        present[row, :count], dropped[row, list(drill.dropped)] = 1, 1
    mask = torch.tensor(present)
    state = dropout(embedding(torch.tensor(symbols), weights["symbols"]).sum(2), 0.1)
    state = state + torch.tensor(measures) @ weights["measures"]
    for layer, reach in enumerate(grammar.REACHES):
        state = state * mask[..., None]
        padded = pad(state, (0, 0, reach, reach))
        around = torch.cat([padded[:, : -2 * reach], state, padded[:, 2 * reach :]], 2)
        state = state + (around @ weights[f"layer{layer}"] + weights[f"bias{layer}"]).relu()
    heap, stray = (state @ weights["out"] + weights["out_bias"]).unbind(2)
    jumbled = torch.tensor([float(drill.jumbled) for drill in drills])
    whole = cross_entropy((heap * mask).sum(1) / mask.sum(1), jumbled)
    each = cross_entropy(heap, jumbled[:, None].expand(size), mask)
    strays = cross_entropy(stray, torch.tensor(dropped), mask * (1 - jumbled[:, None]))
    return whole + 0.5 * each + 8 * strays


def build(folder: Path) -> None:
    torch.manual_seed(0)
    driller, weights = _driller(), _start()
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 3e-3, total_steps=ROUNDS * BATCHES_A_ROUND, pct_start=0.05
    )
    for done in range(ROUNDS):
        # Batches of like length waste no work on padding.
        drills = [driller.drill() for _ in range(BATCH * BATCHES_A_ROUND)]
        drills.sort(key=lambda drill: len(drill.words))
        starts = list(range(0, len(drills), BATCH))
        driller.dice.shuffle(starts)
        total = 0.0
        for start in starts:
            optimiser.zero_grad()
            loss = _loss(weights, drills[start : start + BATCH])
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        if done % 10 == 9:
            print(f"Grammar: round {done + 1}, loss {total / len(starts):.3f}", flush=True)
    arrays = {name: value.detach().numpy().astype(np.float16) for name, value in weights.items()}
    np.savez_compressed(folder / "grammar.npz", allow_pickle=False, **arrays)
