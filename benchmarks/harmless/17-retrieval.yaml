"17.4":
  The statement names no method for structured output: 54886d
  An empty string is as false as None: 1aea21
