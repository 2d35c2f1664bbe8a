"""Fit the networks of model/tagger.hpp to the words that `fit_reader words` wrote: without each fold, and with all.

    fit_tagger.py WORK_FOLDER

Each fit has one thread and a fixed seed, so that the same words give the same weights.
"""

import itertools
import multiprocessing
import random
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

# Chosen by cross-validation, within the time that a refit and a reading may take.
NETWORKS = 2
EMBEDDING = 64
UNITS = 48
SIMILARITY = 32
TWINS_SEEN = 8
WRITTEN_SEEN = 3
WORDS_OF_BATCH = 2600
RATE = 0.01
HIDDEN_RATE = 0.022
DECAY = 0.25
DROPOUT = 0.12
# With its lists, its vector or its very spelling masked, a word must be told by its place.
MASKED = {"word.is.": 0.25, "word.": 0.1, "list.": 0.1, "vector": 0.1}
ROLE_CLASSES = slice(1, 13)  # Those of titles, employers and agencies, by class_of. They count double.


@dataclass
class Cv:
    fold: int
    is_original: bool
    is_of_twin: bool
    words: np.ndarray  # The columns of TaggerData::WordRow.
    vectors: np.ndarray
    columns: np.ndarray
    values: np.ndarray


class Corpus:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            def take(kind: str, width: int = 1) -> np.ndarray:
                return np.fromfile(file, kind, int(np.fromfile(file, "u8", 1)[0]) * width).reshape(-1, width)

            self.classes, self.hints, self.components = map(int, np.fromfile(file, "i4", 3))
            self.keys, names = take("u4").ravel(), take("u1").tobytes().decode().split("\n")[:-1]
            cvs, words, vectors = take("i4", 4), take("i2", 4 + self.hints), take("i1", self.components)
            columns, values = take("u2").ravel(), take("f4").ravel()
        # No feature should be much above 1. A sample of its values is enough to tell.
        self.scales = np.ones(len(names), "f4")
        np.maximum.at(self.scales, columns[::7], values[::7] / 1.5)
        self.groups = torch.tensor([next((place for place, start in enumerate(MASKED) if name.startswith(start)),
                                         len(MASKED)) for name in names])
        ends = cvs[:, 0].cumsum()
        feature_ends = np.r_[0, words[:, 0].cumsum()][ends]
        parts = zip(np.split(words, ends), np.split(vectors, ends), np.split(columns, feature_ends),
                    np.split(values / self.scales[columns], feature_ends))
        self.cvs = [Cv(fold, is_original, is_of_twin, *part)
                    for (size, fold, is_original, is_of_twin), part in zip(cvs, parts) if size > 0]


def pooled(words: Tensor, groups: Tensor, is_word: Tensor) -> tuple[Tensor, Tensor]:
    """Each line's or segment's mean word beside its first, and whether it has any."""
    shape = (len(words), int(groups.max()) + 1)
    places = torch.arange(words.shape[1]).expand_as(groups)
    first = torch.full(shape, words.shape[1] - 1).scatter_reduce(1, groups, places, "amin")
    sizes = torch.zeros(shape).scatter_add(1, groups, is_word.float())
    sums = words.new_zeros(*shape, words.shape[2]).scatter_add(1, groups[..., None].expand_as(words), words)
    return torch.cat([sums / sizes.clamp(min=1)[..., None], picked(words, first)], 2), sizes > 0


def picked(rows: Tensor, places: Tensor) -> Tensor:
    starts = rows.shape[1] * torch.arange(len(rows))[:, None]
    return rows.flatten(0, 1).index_select(0, (places + starts).flatten()).view(*places.shape, -1)


def dropped(states: Tensor) -> Tensor:
    """The same units throughout a CV."""
    return states * ((torch.rand(len(states), 1, states.shape[2]) > DROPOUT) / (1 - DROPOUT))


class Tagger(nn.Module):
    def __init__(self, corpus: Corpus) -> None:
        super().__init__()
        self.corpus = corpus
        self.features = nn.Parameter(torch.randn(len(corpus.keys), EMBEDDING) * 0.05)
        self.vector = nn.Linear(corpus.components, EMBEDDING)
        self.words, self.lines, self.words_again = (nn.LSTM(inputs, UNITS, bidirectional=True, batch_first=True)
                                                    for inputs in (EMBEDDING, 4 * UNITS, 2 * UNITS))
        self.line_output = nn.Linear(2 * UNITS, 2 * UNITS)
        self.similarity = nn.Linear(4 * UNITS, SIMILARITY)
        self.message = nn.Linear(4 * UNITS, 2 * UNITS)
        self.message.weight.data *= 0.2
        self.output = nn.Linear(2 * UNITS, corpus.classes + corpus.hints)

    def embedded(self, cvs: list[Cv], sizes: Tensor) -> Tensor:
        columns = torch.from_numpy(np.concatenate([cv.columns for cv in cvs]).astype("i8"))
        values = torch.from_numpy(np.concatenate([cv.values for cv in cvs]))
        vectors = padded([cv.vectors for cv in cvs]).flatten(0, 1) / 8
        is_shown = torch.rand(len(sizes), len(MASKED) + 1) >= torch.tensor([*MASKED.values(), 0])
        values = values * is_shown[torch.repeat_interleave(sizes), self.corpus.groups[columns]]
        sums = functional.embedding_bag(columns, self.features, sizes.cumsum(0) - sizes, mode="sum",
                                        per_sample_weights=values)
        return torch.tanh(sums + self.vector(vectors * is_shown[:, -2, None])).view(len(cvs), -1, EMBEDDING)

    def loss(self, cvs: list[Cv]) -> Tensor:
        words = padded([cv.words for cv in cvs]).long()
        is_word = words[..., 0] > 0
        lines, segments = (words[..., column].cumsum(1) - 1 for column in (1, 2))
        first = self.words(dropped(self.embedded(cvs, words[..., 0].flatten())))[0] * is_word[..., None]
        states = first + picked(self.line_output(self.lines(dropped(pooled(first, lines, is_word)[0]))[0]), lines)
        groups, is_segment = pooled(first, segments, is_word)
        places = self.similarity(groups)
        attention = places @ places.transpose(1, 2) / 2 - places.square().sum(2)[:, None] / 4
        attention = attention.masked_fill(~is_segment[:, None] | torch.eye(groups.shape[1], dtype=torch.bool), -1e4)
        states = states + picked(attention.softmax(2) @ self.message(groups), segments)
        outputs = self.output(dropped(states + self.words_again(dropped(states))[0])[is_word])
        classes, hints = outputs.split([self.corpus.classes, self.corpus.hints], 1)
        truth = words[is_word]
        weights = torch.ones(self.corpus.classes)
        weights[ROLE_CLASSES] = 2
        return (functional.cross_entropy(classes, truth[:, 3], weights)
                + 0.5 * functional.binary_cross_entropy_with_logits(hints, truth[:, 4:].float(), truth[:, 4:] >= 0,
                                                                    reduction="sum") / len(truth))

    def to_bytes(self) -> bytes:
        """In the order of TaggerWeights::visit."""
        arrays = [self.features / torch.from_numpy(self.corpus.scales)[:, None], self.vector.weight.T / 8,
                  self.vector.bias]
        for layer in (self.line_output, self.similarity, self.message, self.output):
            arrays += [layer.weight.T, layer.bias]
        for lstm in (self.words, self.lines, self.words_again):
            for of_input, of_state, input_bias, state_bias in lstm.all_weights:
                arrays += [of_input.T, input_bias + state_bias, of_state.T]
        flat = [self.corpus.keys, *(array.detach().numpy().ravel() for array in arrays)]
        return b"".join(array.size.to_bytes(8, "little") + array.tobytes() for array in flat)


def padded(arrays: list[np.ndarray]) -> Tensor:
    return nn.utils.rnn.pad_sequence([torch.from_numpy(array) for array in arrays], batch_first=True)


def batches_of(cvs: list[Cv]) -> list[list[Cv]]:
    """CVs of like length go together, so that little is padding."""
    batches: list[list[Cv]] = [[]]
    for cv in sorted(cvs, key=lambda cv: len(cv.words) * random.uniform(0.95, 1.05)):
        if len(batches[-1]) * len(cv.words) > WORDS_OF_BATCH:
            batches.append([])
        batches[-1].append(cv)
    return random.sample(batches, len(batches))


def course_of(cvs: list[Cv]) -> list[list[Cv]]:
    """It ends with mostly twins, as they are the nearest to real CVs."""
    parts: tuple[list[Cv], list[Cv]] = ([], [])
    for cv in cvs:
        for _ in range((TWINS_SEEN if cv.is_of_twin else WRITTEN_SEEN) if cv.is_original else 1):
            parts[random.random() < (0.4 if cv.is_of_twin else 0.075)].append(cv)
    return batches_of(parts[0]) + batches_of(parts[1])


def fit(held_out: int, seed: int) -> bytes:
    torch.manual_seed(seed)
    random.seed(seed)
    tagger = Tagger(corpus)
    batches = course_of([cv for cv in corpus.cvs if cv.fold != held_out])
    edges = [tagger.features, tagger.output.weight, *(each for each in tagger.parameters() if each.ndim == 1)]
    hidden = [each for each in tagger.parameters() if not any(each is edge for edge in edges)]
    # In as many steps, Muon reaches a loss on held-out twins that is 6% below AdamW's.
    optimisers = [torch.optim.AdamW(edges, RATE, (0.9, 0.98), weight_decay=DECAY, fused=True),
                  torch.optim.Muon(hidden, HIDDEN_RATE, DECAY, momentum=0.9, adjust_lr_fn="match_rms_adamw")]
    schedules = [torch.optim.lr_scheduler.OneCycleLR(each, each.defaults["lr"], len(batches), pct_start=0.05,
                                                     anneal_strategy="linear", cycle_momentum=False)
                 for each in optimisers]
    for batch in batches:
        tagger.zero_grad()
        tagger.loss(batch).backward()
        nn.utils.clip_grad_norm_(tagger.parameters(), 1)
        for each in optimisers + schedules:
            each.step()
    return tagger.to_bytes()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    work = Path(sys.argv[1])
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    corpus = Corpus(work / "tagger-data")  # The forked workers share it.
    folds = range(max(cv.fold for cv in corpus.cvs) + 1, -1, -1)
    with multiprocessing.get_context("fork").Pool() as pool:
        networks = pool.starmap(fit, itertools.product(folds, range(NETWORKS)), chunksize=1)
    for place, fold in enumerate(folds):
        (work / f"tagger.{fold}").write_bytes(b"".join(networks[place * NETWORKS:(place + 1) * NETWORKS]))
