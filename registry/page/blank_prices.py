"""A price takes two columns of a table even where it is null, which only its concept can tell."""

from typing import TYPE_CHECKING, Any

from icdl.urls.page_url import page_url
from registry.catalog.catalog import Catalog

if TYPE_CHECKING:
    from icdl.compile.site import Site


def with_blank_prices(result: dict[str, Any], site: "Site | None") -> dict[str, Any]:
    """The result, with a null amount and currency in place of each null price."""
    if site is None:
        return result

    def filled(entity: Any) -> Any:
        if not isinstance(entity, dict) or entity.get("@type") not in site.ontology.classes:
            return entity
        fields, own = site.ontology.fields(entity["@type"]), dict(entity)
        for name, value in entity.items():
            if isinstance(value, list):
                own[name] = list(map(filled, value))
            elif value is None and name in fields and fields[name].type == "price":
                own[name] = {"amount": None, "currency": None}
        return own

    return result | {"entities": list(map(filled, result["entities"]))}


def for_tables(result: dict[str, Any], catalog: Catalog) -> dict[str, Any]:
    """The same for a result whose page is gone, so that its template is looked up again."""
    if not result["entities"]:
        return result
    if result["template"] is None:
        from icdl.auto.entities import concepts

        return with_blank_prices(result, concepts())
    candidates = catalog.candidates(page_url(result["url"]), platforms=True)
    sites = (one.files.site for one in candidates if one.match.template == result["template"])
    return with_blank_prices(result, next(sites, None))
