"""The preview in a browser."""

from playwright.sync_api import expect

from tests.support.preview import start_preview

LONG_TEXT = "A line.\n\n" * 200


def test_the_error_overlay_scrolls_and_the_page_returns_to_its_position(browser, project):
    project.write_files({"index.md": LONG_TEXT})
    with start_preview(project) as preview, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{preview.port}/")
        page.evaluate("scrollTo(0, 900)")
        dead_links = "".join(f"[<b>](gone-{number}.md)\n\n" for number in range(40))
        project.write_files({"index.md": LONG_TEXT + dead_links})
        overlay = page.get_by_role("alert")
        expect(overlay).to_contain_text("401 | [<b>]", timeout=30_000)
        page.mouse.move(300, 300)
        for _ in range(3):  # past the overlay's end
            page.mouse.wheel(0, 2000)
        page.wait_for_function("document.querySelector('[role=alert]').scrollTop > 1000")
        project.write_files({"index.md": LONG_TEXT + "Corrected."})
        expect(page.locator("article")).to_contain_text("Corrected.", timeout=30_000)
        expect(overlay).to_have_count(0)
        page.wait_for_function("scrollY === 900")
