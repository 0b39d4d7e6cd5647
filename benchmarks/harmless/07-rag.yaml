"07.1":
  A blank line is still cut at, as two line breaks: "611387"
"07.2":
  There is always one vector for each text: 383ef7 f07d06 61d21d
"07.3":
  The file's old chunks are deleted first, so random ids will do: 1de4bc 1576dd
"07.5":
  The statement leaves free what stands between the passages: "080243"
