"16.2":
  The statement has no style called Heading 0 or Heading 10, and nor has Word: 0dcd7b 804b32
  The new heading replaces the old one of its level anyway: 8b6939
"16.5":
  The statement leaves the wording of the prompt free: c9fd90
