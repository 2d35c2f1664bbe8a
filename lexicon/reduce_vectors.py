#!/usr/bin/env python3
"""Remake frequencies/vectors.bin from the word vectors of spaCy's en_core_web_lg 3.8 (Explosion, CC0).

It needs spaCy and that model. A row is the FNV-1a hash of a folded word, and then the first 40 principal components of
its vector, in four bits each. The rows are sorted by their hashes.
"""

from collections import defaultdict
from functools import reduce
from pathlib import Path

import numpy as np
import spacy

from count_words import words

COMPONENTS = 40
STEP = 0.33  # Of the standard deviation, for the least error with 16 levels.


def fnv(word: str) -> int:
    return reduce(lambda key, byte: (key ^ byte) * 16_777_619 % 2 ** 32, word.encode(), 2_166_136_261)


def main() -> None:
    vocabulary = spacy.load("en_core_web_lg").vocab
    spellings = defaultdict(list)
    for key, row in vocabulary.vectors.key2row.items():
        if vocabulary.strings[key].isalpha():
            for word in words(vocabulary.strings[key]):
                spellings[fnv(word)].append(row)
    keys = sorted(spellings)
    units = vocabulary.vectors.data / np.linalg.norm(vocabulary.vectors.data, axis=1, keepdims=True).clip(1e-9)
    vectors = np.stack([units[spellings[key]].mean(0) for key in keys])
    # Common words have several spellings, and the components should serve those.
    common = vectors[[len(spellings[key]) > 1 for key in keys]]
    axes = np.linalg.eigh(np.cov(common.T))[1][:, ::-1][:, :COMPONENTS]
    components = (vectors - common.mean(0)) @ axes / (common @ axes).std(0)
    levels = np.floor(components / STEP + 8).clip(0, 15).astype(np.uint8)
    rows = np.hstack([np.array(keys, "<u4").view(np.uint8).reshape(-1, 4), levels[:, ::2] | levels[:, 1::2] << 4])
    rows.tofile(Path(__file__).parent / "frequencies" / "vectors.bin")


if __name__ == "__main__":
    main()
