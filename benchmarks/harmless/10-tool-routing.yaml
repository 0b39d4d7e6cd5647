"10.3":
  The statement sets no recursion limit: e72d7e e232cc 3e314e c4aac6
"10.4":
  Any threshold above every score is as cheap: 09cb9e
"10.5":
  The statement sets no recursion limit: 29844c 405cb4 b4c1ac 0b0667
