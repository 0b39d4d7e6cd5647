"03.2":
  The human message need only hold the question: 42fcd3
"03.3":
  The human message need only hold the first reply's text: 8fef89
