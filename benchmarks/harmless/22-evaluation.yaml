"22.1":
  Trying seven years too fails only an agent that breaks the stated policy: 6fb724
  The script's final reply may be anything: 45d918
"22.5":
  The statement leaves the wording of errors free: 452cc2
