"01.1":
  Words of the answer's own stand beside the facts, and no two facts share a line: 431d16
