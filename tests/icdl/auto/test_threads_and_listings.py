import pytest
from made_up_pages import POSTS, json_ld, listing, page, thread

from icdl.auto.threads.posts import shown_posts
from pml.document import read_html

URL = "https://forum.example/threads/12"
MARKUPS = [
    None,
    """<table><tr><td><b>{name}</b><br>Registered: 2019-05-01<td><span>Posted 2026-04-0{day} 09:30</span>
       <div>{text}</div></table>""",
    """<article><header><span class="x1 authorName">{name}</span><time datetime="2026-04-0{day}T09:30">then</time>
       </header><div class="x2"><p>{text}</p></div><footer><button>Reply</button></footer></article>""",
    # Each reply is nested in the post before it.
    """<div class=reply><p><a href=/u/{name}>{name}</a> <i>Apr {day}, 2026 at 9:30 am</i></p>
       <div class=md>{text}</div>""",
]


@pytest.mark.parametrize("post", MARKUPS)
def test_posts_in_any_markup(read, post):
    found = [(one["author"], one["published"], one["text"]) for one in read(thread(post), URL)[0]["comment"]]
    assert found == [(name, f"2026-04-0{day}T09:30:00", text) for day, (name, text) in enumerate(POSTS, start=2)]


def test_a_time_that_cannot_be_placed_is_kept_as_it_is_shown(read):
    post = "<div class=post><a href=/u/{name}>{name}</a><p>{day} days ago</p><div>{text}</div></div>"
    first = read(thread(post), URL)[0]["comment"][0]
    assert (first["published"], first["shown_time"]) == (None, "2 days ago")


def test_posts_that_are_only_stated(read):
    answer = {"text": "Thread moss.", "author": {"name": "oolong42"}, "upvoteCount": 3}
    question = {"@type": "Question", "name": "Which moss?", "text": "It is silver.", "acceptedAnswer": answer}
    entity, _ = read(page("Which moss?", "", json_ld({"@type": "QAPage", "mainEntity": question})), URL)
    assert [(one["text"], one["votes"]) for one in entity["comment"]] == [("It is silver.", None), ("Thread moss.", 3)]


def test_a_listings_records(read):
    records = read(listing())[0]["records"]
    wanted = {"position": 2, "name": "Clay pot no. 2", "url": "https://shop.example/products/pot-2"}
    wanted |= {"price": {"amount": 2.5, "currency": "GBP"}, "old_price": {"amount": 6, "currency": "GBP"}}
    assert len(records) == 12
    assert records[1].items() >= (wanted | {"image": "https://shop.example/pot-2.jpg"}).items()


@pytest.mark.parametrize(
    ("pager", "wanted"),
    [
        ('<a rel=next href="?p=3">›</a>', "?p=3"),
        ('<a href="?page=1">1</a> 2 <a href="?page=3">3</a> <a href="?page=9">9</a>', "?page=3"),
        ('<a href="?page=1">Zurück</a><a href="?after=x">Nächste Seite</a>', "?after=x"),
        ('<a href="?page=1">Previous</a><a href="#">Next</a>', None),
        ('<a href="https://other.example/">Next</a>', None),
    ],
)
def test_the_next_page(read, pager, wanted):
    entity, _ = read(listing(pager=pager), "https://shop.example/pots?page=2")
    assert entity["next_page"] == (wanted and "https://shop.example/pots" + wanted)


def teasers(titles):
    story = """<article class="post"><h2><a href="/story/{n}">{title}</a></h2><a href="/author/w{n}">Writer {n}</a>
        <time>{n} May 2024</time><p>Story {n} is about pots, and tells how they came to be made.</p></article>"""
    stories = (story.format(n=n, title=title) for n, title in enumerate(titles, start=1))
    return "<title>Pots</title><h1>Pots</h1>" + "".join(stories)


def test_teasers_with_authors_and_dates_are_records_and_their_titles_give_no_price(read):
    titles = ["A £1bn kiln", "Clay sells for $3 million", "Gifts under £20 for potters", "Glazes", "On wheels"]
    entity, _ = read(teasers(titles))
    assert [(record["name"], record["price"]) for record in entity["records"]] == [(title, None) for title in titles]


def test_what_holds_several_whole_posts_is_not_one_post():
    answer = '<div class="answer"><a href="/members/{0}">{0}</a><time>1 May 2024</time><div>{1}</div></div>'
    said = {"ann": "Fire it slowly, and let it cool overnight. " * 4, "bob": "Use a thinner glaze next time. " * 5}
    answers = "".join(answer.format(*pair) for pair in said.items())
    rules = "<div>" + "Keep your answer to the point, and be kind to others. " * 10 + "</div>"
    page = f'<title>Cracks</title><h1>Cracks</h1><div class="entry">{answers}{rules}</div>'
    posts = shown_posts(read_html(page, "https://pots.example/questions/7"))
    assert {post.author: post.text for post in posts} == {name: text.strip() for name, text in said.items()}
