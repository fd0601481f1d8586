"""The entities of `--auto` as classes, for `Result.items`. A test holds them equal to concepts.yaml."""

from datetime import date, datetime, timedelta
from decimal import Decimal

from pydantic import BaseModel, ConfigDict, Field


class Money(BaseModel):
    """`currency` is an ISO 4217 code."""

    amount: Decimal
    currency: str | None = None


class _Kind(BaseModel):
    model_config = ConfigDict(validate_by_name=True)

    iri: str | None = Field(default=None, alias="@id")


class Variant(_Kind):
    __concept__ = "variant"

    name: str | None = None
    url: str | None = None
    sku: str | None = None
    gtin: str | None = None
    price: Money | None = None
    availability: str | None = None


class Specification(_Kind):
    __concept__ = "specification"

    name: str | None = None
    value: str | None = None


class Comment(_Kind):
    __concept__ = "comment"

    author: str | None = None
    published: datetime | None = None
    text: str | None = None
    votes: int | None = None
    shown_time: str | None = None


class ListItem(_Kind):
    __concept__ = "record"

    position: int | None = None
    name: str | None = None
    url: str | None = None
    image: str | None = None
    price: Money | None = None
    old_price: Money | None = None
    published: date | None = None
    description: str | None = None
    text: str | None = None


class Product(_Kind):
    __concept__ = "product"

    name: str | None = None
    url: str | None = None
    image: str | None = None
    sku: str | None = None
    price: Money | None = None
    description: str | None = None
    old_price: Money | None = None
    price_without_tax: Money | None = None
    availability: str | None = None
    gtin: str | None = None
    mpn: str | None = None
    brand: str | None = None
    rating: Decimal | None = None
    best_rating: Decimal | None = None
    rating_count: int | None = None
    images: list[str] = []
    breadcrumbs: list[str] = []
    variants: list[Variant] = []
    specifications: list[Specification] = []


class Recipe(_Kind):
    __concept__ = "recipe"

    name: str | None = None
    author: str | None = None
    published: date | None = None
    description: str | None = None
    image: str | None = None
    ingredients: list[str] = []
    steps: list[str] = []
    prep_time: timedelta | None = None
    cook_time: timedelta | None = None
    total_time: timedelta | None = None
    servings: str | None = None
    category: str | None = None
    cuisine: str | None = None
    calories: str | None = None
    keywords: list[str] = []
    rating: Decimal | None = None
    best_rating: Decimal | None = None
    rating_count: int | None = None


class Article(_Kind):
    __concept__ = "article"

    title: str | None = None
    author: str | None = None
    published: date | None = None
    modified: date | None = None
    keywords: list[str] = []
    description: str | None = None
    section: str | None = None
    image: str | None = None
    language: str | None = None
    breadcrumbs: list[str] = []
    text: str | None = None


class WebPage(_Kind):
    __concept__ = "page"

    title: str | None = None
    author: str | None = None
    published: date | None = None
    description: str | None = None
    image: str | None = None
    language: str | None = None
    breadcrumbs: list[str] = []
    text: str | None = None


class Thread(_Kind):
    __concept__ = "thread"

    title: str | None = None
    comment: list[Comment] = []
    breadcrumbs: list[str] = []
    next_page: str | None = None


class ItemList(_Kind):
    __concept__ = "listing"

    title: str | None = None
    description: str | None = None
    breadcrumbs: list[str] = []
    next_page: str | None = None
    records: list[ListItem] = []


class JobPosting(_Kind):
    __concept__ = "job"

    title: str | None = None
    employer: str | None = None
    location: str | None = None
    remote: bool | None = None
    employment_types: list[str] = []
    salary: Money | None = None
    highest_salary: Money | None = None
    salary_period: str | None = None
    published: date | None = None
    expires: date | None = None
    description: str | None = None


class Event(_Kind):
    __concept__ = "event"

    name: str | None = None
    start: datetime | None = None
    end: datetime | None = None
    status: str | None = None
    venue: str | None = None
    address: str | None = None
    organizer: str | None = None
    performers: list[str] = []
    price: Money | None = None
    availability: str | None = None
    image: str | None = None
    description: str | None = None
