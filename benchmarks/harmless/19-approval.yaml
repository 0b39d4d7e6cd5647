"19.2":
  The statement allows any question: 0d69bc
"19.3":
  Batched mode is the default: 1b3dfb
"19.5":
  The statement leaves the wording of errors free: 515391 2f97e2 efe72f
  The length is tested twice, and either test raises ValueError in time: af2dcc a47853 3f62bb 66fa2d
  The statement asks for no durability: ade894 70901b 836b82 390b77 8ca66c fac0c5
"19.6":
  The statement leaves the wording of errors free: 08aa50
