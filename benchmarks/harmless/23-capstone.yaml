"23.1":
  Any default but success gives the same result: 39d585 05c405
"23.6":
  The statement leaves the wording of refusals free: 423236 e76ae1
  The statement gives an error result's status, and leaves its text free: e0b112 82e2b1 2d13ff
