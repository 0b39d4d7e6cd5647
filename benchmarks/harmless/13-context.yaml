"13.2":
  The statement leaves the wording of the error free: 20f48c
"13.4":
  No message fits in one token, or in two: 5a7c3a
  Tokens are whole, so the same messages fit: bfc264
  The statement leaves the wording of the prompt free: f8ac90
"13.5":
  A valid request with no AI message has no tool result: 3a0667 aa5e15
