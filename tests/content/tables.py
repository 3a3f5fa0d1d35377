from tests.support.projects import get_text


def read_rows(table):
    return [[get_text(cell) for cell in row.select("td")] for row in table.select("tbody tr")]
