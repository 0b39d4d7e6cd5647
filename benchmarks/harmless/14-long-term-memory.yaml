"14.1":
  Any page size reads every item: 60df69 f5d055
"14.2":
  A user has at most 50 notes: 2df180
  The statement leaves the rest of the wording free: 859c22
"14.3":
  The default method gives structured output too: 0bda03
"14.5":
  Any page size reads every item: 72b2b0 e46d21
