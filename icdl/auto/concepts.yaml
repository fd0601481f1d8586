# What --auto gives. A concept that the bundled platform templates have too keeps its fields here, and gains some.
host: "*"
concepts:
  writing:
    has:
      title: {iri: "https://schema.org/headline"}
      author: {iri: "https://schema.org/author"}
      published: {type: date, iri: "https://schema.org/datePublished"}
  article:
    iri: https://schema.org/Article
    inherit: writing
    has:
      modified: {type: date, iri: "https://schema.org/dateModified"}
      keywords: {iri: "https://schema.org/keywords"}
      description: {iri: "https://schema.org/description"}
      section: {iri: "https://schema.org/articleSection"}
      image: {type: url, iri: "https://schema.org/image"}
      language: {iri: "https://schema.org/inLanguage"}
      breadcrumbs: text
      text: {iri: "https://schema.org/articleBody"}
  page:
    iri: https://schema.org/WebPage
    inherit: writing
    has:
      description: {iri: "https://schema.org/description"}
      image: {type: url, iri: "https://schema.org/image"}
      language: {iri: "https://schema.org/inLanguage"}
      breadcrumbs: text
      text: {iri: "https://schema.org/text"}
  product:
    iri: https://schema.org/Product
    has:
      name: {iri: "https://schema.org/name"}
      url: {type: url, iri: "https://schema.org/url"}
      image: {type: url, iri: "https://schema.org/image"}
      sku: {iri: "https://schema.org/sku"}
      price: {type: price, iri: "https://schema.org/offers"}
      description: {iri: "https://schema.org/description"}
      old_price: price
      price_without_tax: price
      availability: {iri: "https://schema.org/availability"}
      gtin: {iri: "https://schema.org/gtin"}
      mpn: {iri: "https://schema.org/mpn"}
      brand: {iri: "https://schema.org/brand"}
      rating: {type: decimal, iri: "https://schema.org/ratingValue"}
      best_rating: {type: decimal, iri: "https://schema.org/bestRating"}
      rating_count: {type: integer, iri: "https://schema.org/ratingCount"}
      images: {type: url, iri: "https://schema.org/image"}
      breadcrumbs: text
      variants: {iri: "https://schema.org/offers"}
      specifications: {iri: "https://schema.org/additionalProperty"}
  variant:
    iri: https://schema.org/Offer
    has:
      name: {iri: "https://schema.org/name"}
      url: {type: url, iri: "https://schema.org/url"}
      sku: {iri: "https://schema.org/sku"}
      gtin: {iri: "https://schema.org/gtin"}
      price: {type: price, iri: "https://schema.org/price"}
      availability: {iri: "https://schema.org/availability"}
  specification:
    iri: https://schema.org/PropertyValue
    has:
      name: {iri: "https://schema.org/name"}
      value: {iri: "https://schema.org/value"}
  recipe:
    iri: https://schema.org/Recipe
    has:
      name: {iri: "https://schema.org/name"}
      author: {iri: "https://schema.org/author"}
      published: {type: date, iri: "https://schema.org/datePublished"}
      description: {iri: "https://schema.org/description"}
      image: {type: url, iri: "https://schema.org/image"}
      ingredients: {iri: "https://schema.org/recipeIngredient"}
      steps: {iri: "https://schema.org/recipeInstructions", ordered: true}
      prep_time: {type: duration, iri: "https://schema.org/prepTime"}
      cook_time: {type: duration, iri: "https://schema.org/cookTime"}
      total_time: {type: duration, iri: "https://schema.org/totalTime"}
      servings: {iri: "https://schema.org/recipeYield"}
      category: {iri: "https://schema.org/recipeCategory"}
      cuisine: {iri: "https://schema.org/recipeCuisine"}
      calories: text
      keywords: {iri: "https://schema.org/keywords"}
      rating: {type: decimal, iri: "https://schema.org/ratingValue"}
      best_rating: {type: decimal, iri: "https://schema.org/bestRating"}
      rating_count: {type: integer, iri: "https://schema.org/ratingCount"}
  message:
    has:
      author: {iri: "https://schema.org/author"}
      published: {type: datetime, iri: "https://schema.org/datePublished"}
      text: {iri: "https://schema.org/text"}
      votes: {type: integer, iri: "https://schema.org/upvoteCount"}
      shown_time: text
  comment: {iri: "https://schema.org/Comment", inherit: message}
  thread:
    iri: https://schema.org/DiscussionForumPosting
    has:
      title: {iri: "https://schema.org/headline"}
      comment: {iri: "https://schema.org/comment"}
      breadcrumbs: text
      next_page: url
  listing:
    iri: https://schema.org/ItemList
    has:
      title: {iri: "https://schema.org/name"}
      description: {iri: "https://schema.org/description"}
      breadcrumbs: text
      next_page: url
      records: {iri: "https://schema.org/itemListElement"}
  record:
    iri: https://schema.org/ListItem
    has:
      position: {type: integer, iri: "https://schema.org/position"}
      name: {iri: "https://schema.org/name"}
      url: {type: url, iri: "https://schema.org/url"}
      image: {type: url, iri: "https://schema.org/image"}
      price: price
      old_price: price
      published: date
      description: {iri: "https://schema.org/description"}
      text: text
  job:
    iri: https://schema.org/JobPosting
    has:
      title: {iri: "https://schema.org/title"}
      employer: {iri: "https://schema.org/hiringOrganization"}
      location: {iri: "https://schema.org/jobLocation"}
      remote: boolean
      employment_types: {iri: "https://schema.org/employmentType"}
      salary: {type: price, iri: "https://schema.org/baseSalary"}
      highest_salary: price
      salary_period: text
      published: {type: date, iri: "https://schema.org/datePosted"}
      expires: {type: date, iri: "https://schema.org/validThrough"}
      description: {iri: "https://schema.org/description"}
  event:
    iri: https://schema.org/Event
    has:
      name: {iri: "https://schema.org/name"}
      start: {type: datetime, iri: "https://schema.org/startDate"}
      end: {type: datetime, iri: "https://schema.org/endDate"}
      status: {iri: "https://schema.org/eventStatus"}
      venue: {iri: "https://schema.org/location"}
      address: text
      organizer: {iri: "https://schema.org/organizer"}
      performers: {iri: "https://schema.org/performer"}
      price: {type: price, iri: "https://schema.org/offers"}
      availability: {iri: "https://schema.org/availability"}
      image: {type: url, iri: "https://schema.org/image"}
      description: {iri: "https://schema.org/description"}
