<!-- A recipe. The lists that it shows win where it states none, or states them run together or without amounts. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <plugin name="page"/>
  <call name="shown-ingredients" select="auto:shown-ingredients()"/>
  <call name="shown-steps" select="auto:shown-steps()"/>
  <call name="types" select="'Recipe'"/>

  <!-- What the page states for machines counts the same in each syntax. -->
  <statementwhenever name="stated" test="auto:states($syntax, $types)">
    <setMetadata name="recipe.name" content="auto:stated($syntax, $types, 'name headline')" weight="0.7"/>
    <setMetadata name="recipe.author" content="page:names(auto:all-stated($syntax, $types, 'author'))" weight="0.7"/>
    <setMetadata name="recipe.published" weight="0.7"
        content="auto:as('date', auto:stated($syntax, $types, 'datePublished'))"/>
    <setMetadata name="recipe.description" content="auto:stated($syntax, $types, 'description')" weight="0.7"/>
    <setMetadata name="recipe.image" weight="0.7"
        content="auto:as('url', auto:stated($syntax, $types, 'image.url image.contentUrl image'))"/>
    <setMetadata name="recipe.ingredients" content="auto:stated-ingredients($syntax)" weight="0.7"/>
    <setMetadata name="recipe.steps" content="auto:stated-steps($syntax)" weight="0.7"/>
    <setMetadata name="recipe.prep_time" weight="0.7"
        content="auto:as('duration', auto:stated($syntax, $types, 'prepTime'))"/>
    <setMetadata name="recipe.cook_time" weight="0.7"
        content="auto:as('duration', auto:stated($syntax, $types, 'cookTime'))"/>
    <setMetadata name="recipe.total_time" weight="0.7"
        content="auto:as('duration', auto:stated($syntax, $types, 'totalTime'))"/>
    <setMetadata name="recipe.total_time" weight="0.3"
        content="auto:added((auto:as('duration', auto:stated($syntax, $types, 'prepTime')),
                             auto:as('duration', auto:stated($syntax, $types, 'cookTime'))))"/>
    <setMetadata name="recipe.servings" content="auto:stated($syntax, $types, 'recipeYield yield')" weight="0.7"/>
    <setMetadata name="recipe.category" content="auto:stated($syntax, $types, 'recipeCategory')" weight="0.7"/>
    <setMetadata name="recipe.cuisine" content="auto:stated($syntax, $types, 'recipeCuisine')" weight="0.7"/>
    <setMetadata name="recipe.calories" content="auto:stated($syntax, $types, 'nutrition.calories')" weight="0.7"/>
    <setMetadata name="recipe.keywords" weight="0.7"
        content="auto:words(auto:all-stated($syntax, $types, 'keywords'))"/>
    <setMetadata name="recipe.rating" weight="0.7"
        content="auto:as('positive', auto:stated($syntax, $types, 'aggregateRating.ratingValue'))"/>
    <setMetadata name="recipe.best_rating" weight="0.7"
        content="auto:as('positive', auto:stated($syntax, $types, 'aggregateRating.bestRating'))"/>
    <setMetadata name="recipe.rating_count" weight="0.7"
        content="auto:as('count', auto:stated($syntax, $types, 'aggregateRating.ratingCount aggregateRating.reviewCount'))"/>
    <whenever test="auto:says-more($shown-ingredients, auto:stated-ingredients($syntax))">
      <setMetadata name="recipe.ingredients" content="$shown-ingredients" weight="0.7"/>
    </whenever>
    <whenever test="auto:says-more($shown-steps, auto:stated-steps($syntax))">
      <setMetadata name="recipe.steps" content="$shown-steps" weight="0.7"/>
    </whenever>
  </statementwhenever>
  <rule context="/" skipEmpty="true">
    <call name="syntax" select="'json-ld'"/>
    <check><whenever test="$syntax = 'json-ld'"><refwhenever name="stated"/></whenever></check>
  </rule>
  <rule context="/" skipEmpty="true">
    <call name="syntax" select="'microdata'"/>
    <check><whenever test="$syntax = 'microdata'"><refwhenever name="stated"/></whenever></check>
  </rule>
  <rule context="/" skipEmpty="true">
    <call name="syntax" select="'rdfa'"/>
    <check><whenever test="$syntax = 'rdfa'"><refwhenever name="stated"/></whenever></check>
  </rule>

  <rule context="/" skipEmpty="true">
    <call name="prep" select="auto:labelled-fact('prep')"/>
    <call name="cook" select="auto:labelled-fact('cook')"/>
    <setMetadata name="recipe.name" content="auto:headline()" weight="0.4"/>
    <setMetadata name="recipe.name" content="auto:metadata('title')" weight="0.25"/>
    <setMetadata name="recipe.ingredients" content="$shown-ingredients" weight="0.4"/>
    <setMetadata name="recipe.steps" content="$shown-steps" weight="0.4"/>
    <setMetadata name="recipe.prep_time" content="$prep" weight="0.4"/>
    <setMetadata name="recipe.cook_time" content="$cook" weight="0.4"/>
    <setMetadata name="recipe.total_time" content="auto:labelled-fact('total')" weight="0.45"/>
    <setMetadata name="recipe.total_time" content="auto:added(($prep, $cook))" weight="0.2"/>
    <setMetadata name="recipe.servings" content="auto:labelled-fact('servings')" weight="0.4"/>
  </rule>
</rules>
