"02.3":
  The prompt may have other words around the numbered code: 2b988e
"02.4":
  The statement asks for no description of the schema itself: 532c5c
  The statement names no method, so the client's default will do: b09f26
"02.5":
  The statement leaves the wording of errors free: 0b2a9b
  The statement names no method, so the client's default will do: 0cff88
