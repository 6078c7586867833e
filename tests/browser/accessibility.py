"""Check the screen as it stands with axe."""

from sitebuild.paths import NODE_MODULES

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
RUN = """async () => {
    for (const animation of document.getAnimations()) animation.finish();
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await axe.run({ runOnly: tags, preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    assert page.evaluate(RUN) == []
