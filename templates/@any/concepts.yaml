# What the platform templates give. Each is lenient, since a theme can change any part of a page.
host: "*"
concepts:
  writing:
    has:
      title: {iri: "https://schema.org/headline"}
      author: {iri: "https://schema.org/author"}
      published: {type: date, iri: "https://schema.org/datePublished"}
  post:
    iri: https://schema.org/BlogPosting
    inherit: writing
    has:
      keywords: {iri: "https://schema.org/keywords"}
  article:
    iri: https://schema.org/Article
    inherit: writing
    has:
      modified: {type: date, iri: "https://schema.org/dateModified"}
      keywords: {iri: "https://schema.org/keywords"}
  manual:
    iri: https://schema.org/TechArticle
    has:
      title: {iri: "https://schema.org/headline"}
      sections: {iri: "https://schema.org/articleSection"}
  product:
    iri: https://schema.org/Product
    has:
      name: {iri: "https://schema.org/name"}
      url: {type: url, iri: "https://schema.org/url"}
      image: {type: url, iri: "https://schema.org/image"}
      sku: {iri: "https://schema.org/sku"}
      price: {type: price, iri: "https://schema.org/offers"}
      description: {iri: "https://schema.org/description"}
  message:
    has:
      author: {iri: "https://schema.org/author"}
      published: {type: datetime, iri: "https://schema.org/datePublished"}
      text: {iri: "https://schema.org/text"}
      votes: {type: integer, iri: "https://schema.org/upvoteCount"}
  comment: {iri: "https://schema.org/Comment", inherit: message}
  thread:
    iri: https://schema.org/DiscussionForumPosting
    has:
      title: {iri: "https://schema.org/headline"}
      comment: {iri: "https://schema.org/comment"}
  answer:
    iri: https://schema.org/Answer
    inherit: message
    has: {accepted: boolean}
  question:
    iri: https://schema.org/Question
    inherit: message
    has:
      title: {iri: "https://schema.org/name"}
      keywords: {iri: "https://schema.org/keywords"}
      answer: {iri: "https://schema.org/suggestedAnswer"}
