"05.2":
  The statement asks for no descriptions of the arguments: 45a81d ff7e4e 73b0dd bc2e10
"05.4":
  The statement leaves the wording of errors free: d2b9b1 ada5ea d05e37 59ab8c d4d9bd d96945
  The same number, written another way: f33d0d
