"21.1":
  The statement leaves the layout of the description free: 2f0717
"21.5":
  The statement names no method for structured output: e6cfbf
  The statement leaves the wording of the prompt free: f1bba2
  The job stays on the list, and the next step skips it because it has succeeded: 09d8ed
