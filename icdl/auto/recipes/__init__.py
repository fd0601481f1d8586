"""The sources of a recipe's ingredients and steps."""
