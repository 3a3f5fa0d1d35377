"""A page object for one widget."""

import os

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.reference_board import (
    ReferenceBoard,
    format_square,
    get_square_index,
    parse_square,
    split_squares,
)

TIMEOUT_MILLISECONDS = 20_000
expect.set_options(timeout=TIMEOUT_MILLISECONDS)

_LIST_CIRCLES = """(root, name) => [...root.querySelectorAll(`.board .${name} circle`)]
    .map((circle) => [circle.cy, circle.cx].map((length) => (length.baseVal.value - 5) / 10))"""
_READ_TABLE = """(table) => [...table.rows]
    .map((row) => [...row.cells].map((cell) => cell.textContent))"""
_RESPOND = """async ([index, data]) => {
    requests.at(index).respond({data});
    for (const _ of [1, 2]) await new Promise((resolve) => setTimeout(resolve));
}"""


def skip_outside_ci(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


class WidgetDriver:
    def __init__(self, page, index=0):
        self.page = page
        self.size = 8
        self.widget = page.locator(".reversi-figure.widget").nth(index)
        self.status = self.widget.locator(".status")
        self.review = self.widget.locator(".review")

    def get_cell(self, square):
        return self.widget.locator(f'[role=gridcell][aria-label^="{square},"]')

    def get_centre(self, square):
        box = self.get_cell(square).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def click_square(self, square):
        self.page.mouse.click(**self.get_centre(square))

    def tap_square(self, square):
        self.page.touchscreen.tap(**self.get_centre(square))

    def type_square(self, square):
        """Move the cursor to `square` with the arrow keys, and press Enter or Space."""
        (row, column), (start_row, start_column) = parse_square(square), parse_square(self.cursor)
        row_offset, column_offset = row - start_row, column - start_column
        keys = ["ArrowDown"] * row_offset + ["ArrowUp"] * -row_offset
        keys += ["ArrowRight"] * column_offset + ["ArrowLeft"] * -column_offset
        for key in [*keys, "Enter" if row % 2 else "Space"]:
            self.page.keyboard.press(key)

    def get_button(self, label):
        return self.widget.get_by_role("button", name=label, exact=True)

    def press_button(self, label):
        self.get_button(label).click()

    def open_menu(self):
        self.widget.locator(".menu summary").click()

    def select_option(self, setting, option):
        self.open_menu()
        self.widget.get_by_label(setting).select_option(label=option)
        self.open_menu()

    def paste_text(self, text):
        self.widget.locator("textarea").fill(text)
        self.widget.locator("[type=submit]").click()

    def send_worker_result(self, data, index=-1):
        """Respond to one of the mock worker's requests, and let the page act on it."""
        self.page.evaluate(_RESPOND, [index, data])

    def send_move(self, square, index=-1, margin=None):
        data = {"square": get_square_index(square, self.size), "depth": 4, "margin": margin}
        self.send_worker_result(data, index)

    def play_moves(self, transcript, side="X", after=""):
        """Click the moves of `side`, and send the other side's from the mock worker."""
        game = ReferenceBoard(self.size, split_squares(after))
        for square in split_squares(transcript):
            (self.click_square if game.turn == side else self.send_move)(square)
            game.play_move(square)

    def advance_clock(self, seconds):
        self.page.evaluate(f"advanceClock({seconds})")

    def expect_status(self, text):
        expect(self.status).to_contain_text(text)

    def assert_board(self, transcript, size=8):
        assert self.board == ReferenceBoard(size, split_squares(transcript)).board

    def get_field(self, name):
        return self.widget.locator(f"[data-show={name}]").text_content()

    def list_drawn_squares(self, css_class):
        return [format_square(cell) for cell in self.widget.evaluate(_LIST_CIRCLES, css_class)]

    def read_table(self, selector):
        return self.widget.locator(f"{selector} table").evaluate(_READ_TABLE)

    def get_statistics(self, level):
        """Return played, won, win rate, streak, best streak and best time."""
        header, *rows = self.read_table(".statistics")
        return [row[header.index(level)] for row in rows]

    def write_storage(self, entries):
        self.page.evaluate("entries => { Object.assign(localStorage, entries) }", entries)

    def find_violations(self):
        return Axe().run(self.page).response["violations"]

    @property
    def labels(self):
        cells = self.widget.locator("[role=gridcell]")
        return cells.evaluate_all("cells => cells.map((cell) => cell.ariaLabel)")

    @property
    def board(self):
        discs = {"black": "X", "white": "O", "empty": "-"}
        return "".join(discs[label.split(", ")[1]] for label in self.labels)

    @property
    def cursor(self):
        return self.page.evaluate("document.activeElement.ariaLabel").split(",")[0]

    @property
    def requests(self):
        return self.page.evaluate("requests.map(({request}) => request)")

    @property
    def storage(self):
        return self.page.evaluate("({...localStorage})")
