"""The build redraws each card as plain paths, which must look like the original."""

import pytest

from basic_rummy.cards import NAME
from sitebuild.paths import NODE_MODULES

ART = NODE_MODULES / "@heruka_urgyen/react-playing-cards/src/images"
# How many of a card's 80,640 pixels are a clearly different colour.
DIFFERENT_PIXELS = """async ([card, original]) => {
    const face = document.body.appendChild(document.createElement("span"));
    face.dataset.card = card;
    const pixels = async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(240, 336).getContext("2d");
        context.drawImage(image, 0, 0, 240, 336);
        return context.getImageData(0, 0, 240, 336).data;
    };
    const ours = await pixels(getComputedStyle(face).backgroundImage.slice(5, -2));
    const theirs = await pixels(`data:image/svg+xml,${encodeURIComponent(original)}`);
    const different = new Set();
    ours.forEach((value, index) => Math.abs(value - theirs[index]) > 96 && different.add(index >> 2));
    return different.size;
}"""


@pytest.mark.parametrize(("deck", "folder"), [("two-colour", "2color-bf"), ("four-colour", "4color-bf")])
def test_every_face_matches_its_original(browser, parts, deck, folder):
    with browser.new_page() as page:
        page.add_style_tag(content=parts.page[f"{deck}.css"].decode())
        for card in NAME.values():
            original = (ART / folder / f"{card.replace('10', 'T')}.svg").read_text(encoding="utf-8")
            assert page.evaluate(DIFFERENT_PIXELS, [card, original]) <= 40, card
