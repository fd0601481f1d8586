"""A node as a typed value, in the steps that a template's tag takes."""

from icdl.values import read_value
from icdl.values.items import check_digits, conventions_for, item_text


def read_item(document, item, kind):
    check_digits(item, kind)
    conventions = conventions_for(document, item)
    return read_value(item_text(item, kind), kind, conventions, document.base, now=document.retrieved)
