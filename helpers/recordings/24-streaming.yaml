version: 1
entries:
- request:
    messages:
    - role: user
      content: Future Tech Ltd. repays hotel bills up to 400 yuan a night. My room in Hangzhou costs 450
        yuan a night. Tell me in two short sentences who pays what.
  reply:
    text: Future Tech repays 400 yuan a night. You pay the other 50 yuan a night yourself.
  origin: authored
