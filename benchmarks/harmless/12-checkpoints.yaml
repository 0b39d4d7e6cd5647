"12.4":
  The statement leaves free when checkpoints are written: 7e965b ddee9c 9ea908
"12.5":
  The statement leaves the wording of the result free: 0a356b b0fdf0 4dfdd3
