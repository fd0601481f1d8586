"""A discussion's posts as a page states them for machines."""

from collections.abc import Iterator

from icdl.auto.page.moments import moment_in
from icdl.auto.page.stated import StatedThing, subject
from icdl.auto.threads.posts import Post
from pml.document import Document

THREAD_TYPES = "DiscussionForumPosting Question SocialMediaPosting"
_REPLIES = ("acceptedAnswer", "suggestedAnswer", "comment")


def _with_replies(opening: StatedThing) -> Iterator[StatedThing]:
    pending, seen = [opening], set[int]()
    while pending:
        if id((post := pending.pop()).thing) not in seen:  # references can run in a circle
            seen.add(id(post.thing))
            yield post
            pending += [reply for name in _REPLIES for reply in post.parts(name)][::-1]


def stated_posts(document: Document, syntax: str) -> list[Post]:
    opening = subject(document, syntax, THREAD_TYPES)
    return [
        Post(
            author=post.text("author creator"),
            published=moment_in(document, post.text("datePublished dateCreated")),
            shown_time="",
            text=text,
            votes=post.text("upvoteCount"),
            node=post.node,
        )
        for post in (_with_replies(opening) if opening else ())
        if (text := post.text("text articleBody"))
    ]
