"""XPath 2.0 on a document. Only this package talks to the XPath libraries."""

from pml.xpath.expression import Expression
from pml.xpath.functions import Function, Library

__all__ = ["Expression", "Function", "Library"]
