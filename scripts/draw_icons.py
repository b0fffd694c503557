"""Draw the home screen's icons and the link preview from the first screen's SVG files."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from maumau.ui.hosts.assets import FONTS, OPENING
from tests.browser.server import launch_chromium

ICON = """<body style="margin: 0; height: 100vh; display: grid; place-items: center;
background: #b5321a"><div style="width: 78vw">{icon}</div>"""

PREVIEW = """<style>@font-face {{ font-family: Serif800; src: url(data:font/woff2;base64,{font}) }}
</style><body style="margin: 0; height: 100vh; display: grid; place-content: center; gap: 14px;
background: #211a15; color: #fffaf0; font: 64px Serif800; justify-items: center">
<div style="width: 720px">{scene}</div>Maumau Cearense"""


def main() -> None:
    icon = ICON.format(icon=(OPENING / "icon.svg").read_text("utf-8"))
    preview = PREVIEW.format(
        scene=(OPENING / "scene.svg").read_text("utf-8"),
        font=b64encode((FONTS / "serif.woff2").read_bytes()).decode(),
    )
    pictures = {
        "icon-192.png": (icon, 192, 192),
        "icon-512.png": (icon, 512, 512),
        "preview.png": (preview, 1200, 630),
    }
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        for name, (html, width, height) in pictures.items():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(html)
            page.evaluate("document.fonts.ready")
            page.screenshot(path=OPENING / name)


if __name__ == "__main__":
    main()
