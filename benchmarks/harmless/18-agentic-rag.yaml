"18.1":
  The statement leaves the wording of the prompt free: 3f8bc4
"18.2":
  The statement asks for no system prompt: b8c8de da2af3 9952db
  The statement asks for no step limit: d16eb0 5e83d6
"18.5":
  The statement leaves the wording of the prompt free: f0b22e 302152
  A reply that does not fit the schema has no quotation that has just failed: 7472be
