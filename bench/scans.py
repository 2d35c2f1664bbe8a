#!/usr/bin/python3
"""Makes seeded scans and photos of CVs' first pages, each with its true text, for bench/parsing.py.

A source is a text PDF, or a marked-up CV (see reader/corpus), which is set in small, thin, grey or italic type.
Sources go in turn to OUT/development and OUT/unseen. Needs the group [bench] of scripts/packages.txt.
"""

import argparse
import io
import math
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from twins import EMPHASIS, MARK, read_twin

DPI = 300
POINT = DPI / 72
FAMILIES = [  # Regular, bold and italic.
    ("Carlito-Regular", "Carlito-Bold", "Carlito-Italic"),
    ("LiberationSerif-Regular", "LiberationSerif-Bold", "LiberationSerif-Italic"),
    ("Lato-Light", "Lato-Regular", "Lato-LightItalic"),
    ("LiberationSans-Regular", "LiberationSans-Bold", "LiberationSans-Italic"),
    ("Caladea-Regular", "Caladea-Bold", "Caladea-Italic"),
    ("OpenSans-Light", "OpenSans-Semibold", "OpenSans-LightItalic"),
    ("LiberationSansNarrow-Regular", "LiberationSansNarrow-Bold", "LiberationSansNarrow-Italic"),
]


@dataclass
class Page:
    picture: Image.Image
    text: str


def rendered(pdf: Path) -> Page:
    picture = subprocess.check_output(["pdftoppm", "-gray", "-l", "1", "-scale-to", "3508", pdf])
    return Page(Image.open(io.BytesIO(picture)), subprocess.check_output(["pdftotext", "-l", "1", pdf, "-"], text=True))


def typeset(source: Path, random: Random) -> Page:
    twin, family = read_twin(source), random.choice(FAMILIES)
    shrink, body, dates = random.uniform(0.85, 1), random.choice([0, 0, 70]), random.choice([0, 90, 130])
    band, on_band = random.choice([(255, 0), (215, 40), (70, 255)])
    picture = Image.new("L", (2480, 3508), 255)
    draw, words, y = ImageDraw.Draw(picture), [], 50 * POINT
    for (size, indent, gap, *stops), line in zip(twin.settings, twin.lines):
        em = max(size * shrink, 8) * POINT
        y += em * (1.2 + min(gap, 200) / 100)
        if y > 760 * POINT:
            break
        ink = on_band if "{H" in line else dates if "{D" in line else body
        if "{H" in line:
            draw.rectangle((40 * POINT, y - em, 555 * POINT, y + 0.3 * em), band)
        x = left = (50 + min(indent, 250)) * POINT
        emphasis = set[str]()
        for piece in EMPHASIS.split(MARK.sub(r"\4", line)):
            if EMPHASIS.fullmatch(piece):
                emphasis ^= {piece}
                continue
            font = ImageFont.truetype(f"{family[1 if '**' in emphasis else 2 if emphasis else 0]}.ttf", round(em))
            for word in piece.replace("⇥", " ⇥ ").split():
                if word == "⇥":
                    x = max(x + em, (50 + (stops.pop(0) if stops else 0)) * POINT)
                    continue
                if x + font.getlength(word) > 550 * POINT:
                    x, y, ink = left, y + 1.2 * em, body if "{H" in line else ink
                draw.text((x, y), word, ink, font, anchor="ls")
                x += font.getlength(f"{word} ")
                words.append(word)
    return Page(picture, " ".join(words))


def resized(picture: Image.Image, scale: float) -> Image.Image:
    return picture.resize((round(picture.width * scale), round(picture.height * scale)), Image.BILINEAR)


def noise(size: tuple[int, int], random: Random) -> Image.Image:
    return Image.frombytes("L", size, random.randbytes(size[0] * size[1]))


def sensed(picture: Image.Image, blur: float, grain: int, random: Random) -> Image.Image:
    speckle = noise(picture.size, random).point(lambda grey: 128 + (grey - 128) * grain // 128)
    return ImageChops.add(picture.filter(ImageFilter.GaussianBlur(blur)), speckle, offset=-128)


def scanned(page: Image.Image, dpi: int, random: Random) -> Image.Image:
    askew = page.rotate(random.uniform(-2, 2), Image.BILINEAR, fillcolor=255)
    ink, paper = random.randint(10, 50), random.randint(228, 250)
    toned = resized(askew, dpi / DPI).point(lambda grey: ink + grey * (paper - ink) // 255)
    return sensed(toned, random.uniform(0.4, 0.7) * dpi / 200, 8, random)


def photographed(page: Image.Image, width: int, random: Random) -> Image.Image:
    """Slightly bowed, at an angle on a desk, and under a lamp and a shadow."""
    bow, (across, down), step = random.uniform(-14, 14), page.size, 40

    def sag(x: int) -> float:
        return bow * math.sin(math.pi * x / across)

    bowed = page.transform(page.size, Image.MESH, [
        ((x, 0, x + step, down), (x, sag(x), x, down - sag(x), x + step, down - sag(x + step), x + step, sag(x + step)))
        for x in range(0, across, step)], Image.BILINEAR, fillcolor=255).point(lambda grey: 35 + grey * 200 // 255)
    size = (2400, 3200)
    zoom, turn = down / size[1] * random.uniform(1.06, 1.2), random.uniform(-0.05, 0.05)
    tilt_x, tilt_y = random.uniform(-1e-5, 1e-5), random.uniform(-3e-5, 3e-5)
    # In coordinates about the centres, which keeps the sheet in view.
    depth = 1 - (tilt_x * size[0] + tilt_y * size[1]) / 2
    terms = [zoom + across / 2 * tilt_x, turn + across / 2 * tilt_y,
             across / 2 * depth - (zoom * size[0] + turn * size[1]) / 2,
             down / 2 * tilt_x - turn, zoom + down / 2 * tilt_y,
             down / 2 * depth - (zoom * size[1] - turn * size[0]) / 2, tilt_x, tilt_y]
    desk = resized(bowed.transform(size, Image.PERSPECTIVE, [term / depth for term in terms], Image.BILINEAR,
                                   fillcolor=random.choice([50, 110, 190])), width / size[0])
    light = noise((3, 4), random).point(lambda grey: 175 + grey * 80 // 255).resize((150, 200), Image.BICUBIC)
    shadow = Image.new("L", light.size, 255)
    x, y = random.randint(-40, 110), random.randint(110, 170)
    ImageDraw.Draw(shadow).ellipse((x, y, x + 80, y + 160), random.randint(140, 220))
    light = ImageChops.multiply(light, shadow.filter(ImageFilter.GaussianBlur(2))).resize(desk.size, Image.BILINEAR)
    return sensed(ImageChops.multiply(desk, light), random.uniform(0.7, 1.2) * width / 2400, 9, random)


def bilevel(page: Image.Image, random: Random) -> Image.Image:
    level = random.randint(175, 195)
    return scanned(page, random.choice([200, 300]), random).point(lambda grey: 255 * (grey > level), "1")


DEVICES: dict[str, tuple[Callable[[Image.Image, Random], Image.Image], dict[str, Any]]] = {
    "office.pdf": (lambda page, random: scanned(page, random.choice([200, 300]), random), {"resolution": 200}),
    "draft.jpg": (lambda page, random: scanned(page, 150, random), {"quality": 45}),
    "bilevel.tiff": (bilevel, {"compression": "group4"}),
    "photo.jpg": (lambda page, random: photographed(page, 2400, random), {"quality": 85}),
    "messenger.jpg": (lambda page, random: photographed(page, 1200, random), {"quality": 70}),
    "screenshot.png": (lambda page, random: page.resize(resized(page, random.uniform(96, 130) / DPI).size,
                                                        Image.LANCZOS), {}),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("sources", type=Path, nargs="+")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for index, source in enumerate(options.sources):
        random = Random(f"{options.seed} {source.name}")
        page = typeset(source, random) if source.suffix == ".cv" else rendered(source)
        device, (degrade, settings) = list(DEVICES.items())[index // 2 % len(DEVICES)]
        path = options.out / ("development", "unseen")[index % 2] / f"{source.stem}-{device}"
        path.parent.mkdir(parents=True, exist_ok=True)
        degrade(page.picture, random).save(path, **settings)
        Path(f"{path}.truth").write_text(page.text, encoding="utf-8")


if __name__ == "__main__":
    main()
